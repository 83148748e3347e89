"""Figures and quoted phrases cannot be changed in a bundle or on a page without `verify` seeing."""

import json
import shutil

import pytest

from helpers.queried import give
from helpers.specimens import CHAPTER, SETTINGS
from helpers.tampering import BUNDLE, Forgery, problems, verification
from helpers.tracing import CLAIM, PASSAGE, add_chain
from helpers.vaults import SMALL, Vault, nodes_of

PAGE = "chapters/01-findings.html"
OTHER = "10_markdown/documents/meter-log#^a2"
EVIDENCE = 'We billed 3,264,000 litres at 77 homes, and "the mains are in good order".'
SENTENCE = (
    "They billed 2,264,000 litres, or about 3.3 million, at 77 homes, which is 264 more, "
    'and wrote that "the mains are in good order" and "no pipe has ever burst".'
)
TABLE = "| Site | Litres (thousands) |\n|---|---|\n| All | 3,264 |\n| Homes | 77 |"
WAIVER = {"code": "W-FIGURE", "path": CHAPTER, "text": "264", "reason": "Counted by us."}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("traces") / "vault"))
    add_chain(vault, f"{SENTENCE}[^t]\n\nTable 1: Billing.[^t]\n\n{TABLE}", EVIDENCE)
    vault.write(SETTINGS, json.dumps({"allow": [WAIVER]}))
    vault.build()
    return vault


@pytest.fixture
def forgery(built, tmp_path):
    return Forgery(built.site, tmp_path / "site")


def sentence(nodes):
    return next(node for node in nodes.values() if node.get("text") == SENTENCE)


def trace(nodes, text):
    own = sentence(nodes)
    return next(each for each in own["figures"] + own["quotes"] if each["text"] == text)


def drop_query(nodes, text):
    for node in nodes.values():
        node["reasons"] = [r for r in node.get("reasons", ()) if r.get("detail") != text]


def point(text, words, outcome="found", at=PASSAGE, shown=None):
    """Give a missing one a place in the evidence, and take its query away."""

    def change(nodes):
        start = nodes[at]["text"].index(words)
        found = {"node": at, "text": shown or words, "span": [start, start + len(words)]}
        trace(nodes, text).pop("explained", None)
        trace(nodes, text).update({"outcome": outcome, "in": [at], "occurrences": [found]})
        drop_query(nodes, text)

    return change


def set_fields(text, /, **fields):
    return lambda nodes: trace(nodes, text).update(fields)


def delete(nodes):
    sentence(nodes)["figures"].remove(trace(nodes, "2,264,000"))


def as_uncompared(nodes):
    missing = trace(nodes, "2,264,000")
    delete(nodes)
    sentence(nodes)["uncompared_figures"] = [missing | {"outcome": "not-compared"}]


def test_the_honest_site_passes_also_against_its_vault(built):
    outcomes = [each["outcome"] for each in sentence(nodes_of(built.site))["figures"]]
    assert outcomes == ["missing", "rounded", "found", "missing"]
    assert problems(built.site, "--vault", built.root) == []
    assert "no outcome" not in " ".join(verification(built.site)["remarks"])


FORGED = {
    "another number": (point("2,264,000", "3,264,000"), "does not agree"),
    "rounded from it": (point("2,264,000", "3,264,000", "rounded"), "does not agree"),
    "no number": (point("2,264,000", "litres"), "does not agree"),
    "misquoted": (point("2,264,000", "3,264,000", shown="2,264,000"), "do not stand there"),
    "not beneath it": (point("2,264,000", "14", at=OTHER), "not beneath it"),
    "other words": (point("no pipe has ever burst", "the mains are"), "does not agree"),
    "without evidence": (set_fields("2,264,000", outcome="found"), "without evidence"),
    "exact": (set_fields("3.3 million", outcome="found"), "does not agree"),
    "withheld": (set_fields("2,264,000", outcome="withheld"), "all its evidence is shown"),
    "not compared": (as_uncompared, "all its evidence has a text"),
    "unknown outcome": (set_fields("77", outcome="proven"), "does not allow"),
    "reviewed": (set_fields("2,264,000", explained="review"), "without a person's pass"),
    "waived": (set_fields("no pipe has ever burst", explained="waiver"), "without a waiver"),
    "waiver for another": (set_fields("2,264,000", explained="waiver"), "nothing in its words"),
    "other holder": (set_fields("77", **{"in": [OTHER]}), "other nodes"),
    "moved": (set_fields("77", span=[0, 2]), "where its text does not"),
    "out of range": (set_fields("77", span=[-5, 10**15]), "where its text does not"),
    "in a cell": (set_fields("77", text="78", cell=[1, 1]), "where its text does not"),
    "query dropped": (lambda nodes: drop_query(nodes, "2,264,000"), "with no query"),
    "trace dropped": (delete, "nothing in its words is missing"),
}


@pytest.mark.parametrize(("change", "said"), FORGED.values(), ids=FORGED)
def test_a_forged_bundle(forgery, change, said):
    forgery.edit_bundle(lambda _, nodes: change(nodes))
    found = problems(forgery.seal())
    assert [m for check, path, m in found if (check, path) == ("texts", BUNDLE) and said in m], (
        found
    )


def test_part_of_a_number_is_not_confirmed(forgery):
    forgery.edit_bundle(lambda _, nodes: point("264", "264")(nodes))
    remarks = verification(forgery.seal())["remarks"]
    assert any("taken on trust" in remark and "264 in 40_output" in remark for remark in remarks)


def test_a_figure_that_is_deleted_with_its_query_is_named(forgery):
    forgery.edit_bundle(lambda _, nodes: (delete(nodes), drop_query(nodes, "2,264,000")))
    report = verification(forgery.seal())
    assert any("no outcome" in each and "2,264,000 in" in each for each in report["remarks"])
    assert any(problem["path"] == PAGE for problem in report["problems"])


def test_a_quotation_that_is_deleted_with_its_query_is_named(forgery):
    phrase = "no pipe has ever burst"

    def change(_, nodes):
        sentence(nodes)["quotes"].remove(trace(nodes, phrase))
        drop_query(nodes, phrase)

    forgery.edit_bundle(change)
    report = verification(forgery.seal())
    assert any("no outcome" in each and f"“{phrase}” in" in each for each in report["remarks"])
    assert any(problem["path"] == PAGE for problem in report["problems"])


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        ('data-outcome="missing"', 'data-outcome="found"'),
        ('data-outcome="missing"', 'data-outcome="missing" data-explained="review"'),
        (' data-explained="waiver"', ""),
        ('<span class="ap-trace"[^>]*>(2,264,000)</span>', r"\1"),
        ('(<span class="ap-trace"[^>]*>)2,264,000</span> litres', r"2,264,000 \1litres</span>"),
        ('data-from="3,264,000"', 'data-from="3,300,000"'),
        (">2,264,000<", ' data-words="3,264,000">2,264,000<'),
        (r'(<span data-at="\d+">)77</span> homes', r"77 \1homes</span>"),
        ("We looked", '<span class="ap-trace" data-outcome="found">We</span> looked'),
        (r'(data-cells=.*?data-outcome=)"\w+"', r'\1"withheld"'),
        (' data-cells="[^"]*"', ""),
        ("(The figures?) 2,264,000", r"\1 2,264,001"),
    ],
)
def test_a_forged_page(forgery, pattern, replacement):
    forgery.edit(PAGE, pattern, replacement)
    assert {path for _, path, _ in problems(forgery.seal())} == {PAGE}


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        (r'(data-count="missing".*?<td[^>]*>)\d+', r"\g<1>0"),
        (r'(data-count="found".*?<td[^>]*>)', r"\g<1>1"),
        ('<tr data-count="missing">.*?</tr>', ""),
        (">Missing<", ">Found<"),
        ("<table[^>]*data-figures.*?</table>", ""),
    ],
)
def test_forged_counts(forgery, pattern, replacement):
    forgery.edit("method.html", pattern, replacement)
    assert {path for _, path, _ in problems(forgery.seal())} == {"method.html"}


def test_a_cell_of_a_dataset_is_looked_up(vault, tmp_path):
    vault.write(SETTINGS, "sources: full")
    cell = vault.read("10_markdown/data/readings.csv").split()[-1].split(",")[-1]
    vault.edit(CHAPTER, "they drew 310 m³.", f"they drew 310 m³, one of them {cell}.")
    forgery = Forgery(vault.build(), tmp_path / "site")
    assert problems(forgery.site) == []

    def move(_, nodes):
        figures = (each for node in nodes.values() for each in node.get("figures", ()))
        next(each for each in figures if each["text"] == cell)["occurrences"][0]["cell"] = [0, 0]

    forgery.edit_bundle(move)
    assert any("do not stand there" in message for *_, message in problems(forgery.seal()))


HONEST = {
    "stacked markers": ("Both drew 310 m³ at 77 homes, not 78.[^t][^2]", EVIDENCE),
    "stacked on a posit": ("There were 77 homes, not 78.[^4][^t]", EVIDENCE),
    "range over two markers": (
        "It was between 3[^t] and 4 million.[^t]",
        "3 million to 4 million.",
    ),
    "hedge before the marker": ("It was about[^2] 3 million.[^t]", EVIDENCE),
    "quotation over two sentences": (
        'They wrote: "The mains are old.[^t] They are in good order."[^t]',
        "The mains are old. They are in good order.",
    ),
    "formatting": ("It was **3,264**,000 or ~~77~~ *7*8 or 10<sup>6</sup>.", EVIDENCE),
    "code and pictures": ("Port `x 8080` gave 77.", EVIDENCE),
    "a quotation in code": ('Type `say "all is well with us"` at 77 homes.', EVIDENCE),
    "another language": (
        "Use was 1,200.5 litres.",
        "Es sind in der Summe 1.200,5 Liter für die Stadt.",
    ),
    "scaled evidence": ("They billed 3,264,000 litres.", TABLE),
    "a marker in a cell": ("| Litres (thousands) |\n|---|\n| 3,264[^t] |", EVIDENCE),
    "two markers in a caption": (
        f"Table 1: Use,[^2] and bills.[^t]\n\n{TABLE}\n| Sum | 310 |",
        EVIDENCE,
    ),
    "the source's date": ("On 6 June 2025 it rained.", "On 6 June it rained."),
    "uncited": ("So it was.[^t] Some 77 homes had 999 taps.", EVIDENCE),
}


@pytest.mark.parametrize(("words", "evidence"), HONEST.values(), ids=HONEST)
def test_no_false_alarm(vault, words, evidence):
    add_chain(vault, words, evidence)
    report = verification(vault.build("--draft"))
    assert report["problems"] == [] and "no outcome" not in " ".join(report["remarks"])


@pytest.mark.parametrize(
    ("path", "content"),
    [
        (SETTINGS, "sources: none"),
        ("takedowns.yml", f"- {{id: {PASSAGE}, by: Editor, date: 2026-03-01, reason: No.}}"),
    ],
)
def test_withheld_evidence_passes(vault, path, content):
    add_chain(vault, SENTENCE, EVIDENCE, statement="It was 5,000.", title="The 6,000 entries")
    vault.write(path, content)
    site = vault.build("--draft")
    assert {each["outcome"] for each in sentence(nodes_of(site))["figures"]} == {"withheld"}
    assert problems(site, "--vault", vault.root) == []


def test_a_figure_that_a_person_has_passed_verifies(vault):
    add_chain(vault, SENTENCE, EVIDENCE, statement="It was 5,000.")
    give(vault, pair=f"{sentence(nodes_of(vault.build()))['id']}<-{CLAIM[:-3]}", scope="chapter")
    site = vault.build()
    assert trace(nodes_of(site), "2,264,000")["explained"] == "review"
    assert problems(site, "--vault", vault.root) == []
