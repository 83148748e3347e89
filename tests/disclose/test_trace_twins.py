"""Twin projects differ in withheld evidence alone. A guess is right in one; the sites are equal."""

import shutil

import pytest

from anchorpress.commands.serve.preview import Preview
from anchorpress.project.options import BuildOptions

from helpers import ard, dossier
from helpers.programs import everything_said, in_process
from helpers.signed import AUDITOR, give
from helpers.specimens import *  # noqa: F403
from helpers.tracing import PASSAGE, STATEMENT, add_chain, cited, traced_findings
from helpers.vaults import Vault, files_of, make_edition, run

# ruff: noqa: F405

GUESS = "They paid 118 and said “no more than that”."
RIGHT, WRONG = "118 and no more than that", "530 and not a penny less"
BOARD = "audiences: {board: The board, staff: The staff}\n"
CONFIDENTIAL = edit(SOURCE, "confidential: false", "confidential: true")
PRIVATE_TERM = write(
    "glossary/plan.md",
    f"---\ntype: glossary\nterm: {RIGHT}\npublish: false\n"
    f"created: 2026-01-05\nupdated: 2026-01-05\n---\n\n# {RIGHT}\n",
)


def withdrawn(name):
    return write("takedowns.yml", f'- {{id: "{name}", by: Clerk, date: 2026-02-10, reason: Asked}}')


def passage(text):
    return lambda vault: add_chain(vault, GUESS, text, statement=GUESS, assertion=GUESS)


def quotation(vault):
    vault.edit(PUBLICATION, "leaks grew rarer", f"they paid {RIGHT}")
    vault.edit(PUBLICATION, "Metered sites came to have fewer leaks.", GUESS)
    vault.edit(CHAPTER, "Whether leaks rose or fell is disputed.", GUESS)


def computation(vault):
    vault.edit(FIGURES, "`310`", f"`310, {RIGHT}`")
    vault.edit(CHAPTER, "Together they drew 310 m³.", GUESS)


def negation(vault):
    claim = "The crews paid the bill for the meters in full."
    add_chain(vault, claim, claim.replace("paid", "duly paid"), statement=claim, assertion=claim)


PLACES = {
    "passage": passage(f"We paid {RIGHT}."),
    "heading": together(passage("We paid."), edit(SOURCE, "## Entries", f"## Paid {RIGHT}")),
    "header": together(
        passage("ROW"), edit(SOURCE, "ROW", f"| Site | Paid {RIGHT} |\n|---|---|\n| North | yes |")
    ),
    "title": together(
        passage("We paid."),
        edit(SOURCE, "  title: Meter log\n", ""),
        edit(SOURCE, "# Meter log", f"# Paid {RIGHT}"),
    ),
}
WAYS = {
    "confidential": CONFIDENTIAL,
    "released": together(CONFIDENTIAL, append(SETTINGS, f"release: [{DISTILLATE}]\n")),
    "restricted": field(SOURCE, "audience: [board]"),
    "withdrawn": withdrawn(SOURCE[:-3]),
}
CASES = {
    **{
        f"{way} {place}": together(PLACES[place], WAYS[way])
        for place in ("heading", "header", "title")
        for way in ("released", "withdrawn")
    },
    "restricted heading": together(PLACES["heading"], WAYS["restricted"]),
    "unpublished distillate": together(PLACES["passage"], field(DISTILLATE, "publish: false")),
    "withdrawn statement": together(PLACES["passage"], withdrawn(STATEMENT)),
    "withdrawn row's header": together(PLACES["header"], withdrawn(PASSAGE)),
    "link in a passage": together(PRIVATE_TERM, passage(f"We paid [[glossary/plan|{RIGHT}]].")),
    "link in a heading": together(
        PRIVATE_TERM,
        passage("We paid."),
        edit(SOURCE, "## Entries", f"## Paid [[glossary/plan|{RIGHT}]]"),
    ),
    "link in a header": together(
        PRIVATE_TERM,
        passage("ROW"),
        edit(SOURCE, "ROW", f"| Site | [[glossary/plan\\|{RIGHT}]] |\n|---|---|\n| North | yes |"),
    ),
    "link in a title": together(
        PRIVATE_TERM,
        passage("We paid."),
        edit(SOURCE, "  title: Meter log\n", ""),
        edit(SOURCE, "# Meter log", f"# Paid [[glossary/plan|{RIGHT}]]"),
    ),
    "confidential quotation": together(quotation, field(PUBLICATION, "confidential: true")),
    "restricted quotation": together(quotation, field(PUBLICATION, "audience: [board]")),
    "undisclosed quotation": together(quotation, append(SETTINGS, "sources: none\n")),
    "confidential result": together(
        computation, edit(DATA, "confidential: false", "confidential: true")
    ),
    "restricted result": together(computation, field(DATA, "audience: [board]")),
    "undisclosed result": together(computation, append(SETTINGS, "sources: none\n")),
    "withdrawn result": together(computation, withdrawn(f"{FIGURES[:-3]}#^s1")),
}


def twin_of(vault, right=RIGHT, wrong=WRONG):
    twin = Vault(shutil.copytree(vault.root, vault.root.parent / "twin" / vault.root.name))
    for path, content in files_of(twin.root).items():
        twin.write(path, content.replace(right.encode(), wrong.encode()))
    assert traced_findings(vault, "--no-computations") != traced_findings(twin, "--no-computations")
    return twin


def assert_same_sites(vault, twin, *flags):
    ours, theirs = (files_of(each.build("--no-computations", *flags)) for each in (vault, twin))
    assert [p for p in ours.keys() | theirs.keys() if ours.get(p) != theirs.get(p)] == []


@pytest.fixture
def vault(vault):
    vault.write(SETTINGS, BOARD)
    return vault


@pytest.mark.parametrize("case", CASES)
def test_each_kind_of_evidence_and_each_way_to_withhold_it(vault, case):
    CASES[case](vault)
    twin = twin_of(vault)
    assert_same_sites(vault, twin, "--draft")
    run("verify", twin.site, expect=0)


@pytest.mark.parametrize("way", ["confidential", "released", "restricted"])
def test_a_negation(vault, way):
    together(negation, WAYS[way])(vault)
    assert_same_sites(vault, twin_of(vault, "duly paid", "never paid"))


@pytest.mark.parametrize(
    ("setting", "flags"), [("chapters: [40_output/*]\n", ()), ("", ("--audience", "staff"))]
)
def test_a_part_of_the_vault(vault, setting, flags):
    together(PLACES["passage"], WAYS["restricted"], append(SETTINGS, setting))(vault)
    assert_same_sites(vault, twin_of(vault), *flags)


def test_a_persons_pass(vault):
    together(PLACES["passage"], WAYS["released"])(vault)
    twin = twin_of(vault)
    for each in (vault, twin):
        for pair in (GUESS, STATEMENT):
            give(each, pair, "fully supports", **AUDITOR)
    assert_same_sites(vault, twin)


@pytest.mark.slow
def test_the_zip_the_pdfs_the_changes_the_preview_and_the_tools(vault):
    together(PLACES["passage"], WAYS["released"])(vault)
    said = []
    for each in (vault, twin_of(vault)):
        earlier, bag = each.root.with_name("earlier"), each.root.with_name("site.zip")
        run("build", each.root, "-o", earlier, expect=0)
        each.edit(CHAPTER, "They paid", "Then they paid")
        site = each.build("--pdf", "--zip", bag, "--since", earlier)
        edition = make_edition(each.root)
        answers = everything_said(in_process(edition), edition.nodes, ["118", "paid"])
        preview = Preview(each.root, BuildOptions())
        preview.refresh()
        served = preview.snapshot.content("SHA256SUMS")
        said.append((files_of(site), bag.read_bytes(), answers, served))
    assert said[0] == said[1]


def test_a_confidential_attestation(tmp_path):
    research = ard.Research.copy(ard.CLASSIC, tmp_path / "research")
    research.write(SETTINGS, "sources: cited\n")
    research.probe(f"{GUESS[:-1]} [tide-gauge]{{1}}.")
    research.edit(ard.GAUGE, "on 31 days", f"and paid {RIGHT}")
    research.add_field(ard.GAUGE, "confidential: true")
    assert_same_sites(research, twin_of(research), "--draft")


@pytest.mark.parametrize("words", ["on 31 days", "on the north pier"])
def test_an_undisclosed_attestation(tmp_path, words):
    research = ard.Research.copy(ard.CLASSIC, tmp_path / "research")
    research.write(SETTINGS, "sources: none\n")
    research.probe(f"{GUESS[:-1]} [tide-gauge]{{1}}.")
    research.edit(ard.GAUGE, words, f"and paid {RIGHT}")
    assert_same_sites(research, twin_of(research), "--draft")


@pytest.mark.parametrize(
    "withhold", [write(SETTINGS, "sources: none\n"), withdrawn("references/gauge_2021")]
)
def test_a_dossiers_quote(tmp_path, withhold):
    drafts = dossier.copy_drafts(tmp_path)
    drafts.edit(dossier.SURVEY, "It has not changed", f"{GUESS[:-1]}, and it has not changed")
    drafts.edit(dossier.EVIDENCE, "at the March equinox", f"and we paid {RIGHT}")
    withhold(drafts)
    assert_same_sites(drafts, twin_of(drafts), "--draft")


def test_a_quotation_with_a_withheld_link_is_neither_found_nor_missing(vault):
    PRIVATE_TERM(vault)
    words = "They paid 118 and said “we follow the [[glossary/plan|Plan]] each day”."
    add_chain(vault, words, "For 118, we follow the Plan each day.")
    assert traced_findings(vault) == []
    citation = cited(vault)
    assert [trace.outcome for trace in (*citation.figures, *citation.quotes)] == [
        "found",
        "withheld",
    ]
    assert not citation.queries
    run("verify", vault.build(), expect=0)


@pytest.mark.parametrize("way", WAYS)
def test_no_report_repeats_a_private_text(vault, way):
    add_chain(
        vault,
        "They paid 7319, 6318 and said “no more than that sum”.",
        "We paid 7318 and 1000 and no more than zebra sum.",
        statement="They paid 8642 and said “quagga was never there”.",
    )
    WAYS[way](vault)
    said = reports_on(vault)
    assert "7319" in said or way == "withdrawn"
    assert [word for word in ("7318", "zebra", "8642", "quagga") if word in said] == []


@pytest.mark.parametrize("name", ["readings.csv", "other.csv"])
def test_no_report_repeats_a_private_dataset_or_its_copy(vault, name):
    vault.write(DATASET, "site,m3\nnorth,7318\nsouth,1000\n")
    (vault.root / DATASET).with_name(name).write_bytes(b"site,m3\r\nnorth,7318\r\nsouth,1000")
    secret = vault.read(DATA).replace("confidential: false", "confidential: true")
    vault.write(DATA.replace("readings", "secret"), secret.replace("readings.csv", name))
    vault.edit(CHAPTER, "drew 310 m³", "drew 310 m³, then 7319 and 6318")
    said = reports_on(vault)
    assert "7319" in said
    assert "7318" not in said


def reports_on(vault):
    commands = [("check", "--format", name) for name in ("text", "json", "sarif", "github")]
    results = (run(*each, vault.root, "--no-computations") for each in (*commands, ("promote",)))
    return "".join(result.output for result in results)


def test_a_withheld_link_beside_a_wrong_figure_hides_no_query(vault):
    PRIVATE_TERM(vault)
    table = "| [[glossary/plan]] | Paid |\n|---|---|\n| North | 777 |"
    words = "By [[glossary/plan]] they paid 118.[^t] They said “not so. It is far too much”.[^t]"
    add_chain(vault, f"{words}\n\nTable: The bills.[^t]\n\n{table}", "We paid 530.")
    queries = make_edition(vault.root)[CHAPTER[:-3]].queries
    assert {query.detail for query in queries} == {"118", "not so. It is far too much", "777"}
