"""An open query stands in every output, and a closed one warns in none."""

import json
import re
import shutil

import pytest
from pypdf import PdfReader

from anchorpress import load_bundle

from helpers.markup import with_ids, words
from helpers.programs import all_items, ask, everything_said, in_process
from helpers.queried import (
    COMMENT,
    EXPERT,
    MODEL,
    STATEMENT,
    card_of,
    first_sentence,
    give,
    matrix_rows,
    object_to_the_statement,
    of_class,
    page,
    prov_of,
    search_hits,
    waive,
)
from helpers.reviewing import CHAPTER, CUT, LOG, PASS, PASSAGES, ROSE
from helpers.tampering import problems
from helpers.vaults import SMALL, Vault, files_of, nodes_of, run

WHY = "A reviewer judged that the evidence contradicts the claim."
REPLY = "The south meter is in appendix B."
TEXT = "chapters/01-findings.html"
WARNING = re.compile(r'Queried|data-tone="queried"|data-adverse|ap:adverseVerdict|ap:queried')


@pytest.fixture(scope="module")
def objected(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("objected") / "vault"))
    earlier = shutil.copytree(vault.build(), vault.site.with_name("earlier"))
    object_to_the_statement(vault)
    waive(vault, REPLY)
    vault.build("--since", earlier)
    return vault


@pytest.fixture(scope="module")
def site(objected):
    return objected.site


def written(site):
    """All but the theme, which is the same in every site, and the reviewer's own page."""
    own = (p for p in files_of(site) if not p.startswith("assets/") and ".review." not in p)
    return {path: (site / path).read_text("utf-8") for path in own if not path.endswith(".pdf")}


def warning_files(site):
    return [path for path, text in written(site).items() if WARNING.search(text)]


def pdf_texts(site):
    files = sorted(site.rglob("*.pdf"))
    assert len(files) == 2
    pages = (PdfReader(file).pages for file in files)
    return [" ".join(" ".join(p.extract_text() for p in own).split()) for own in pages]


def test_the_marker_its_shading_and_the_bar(site):
    chapter = page(site, TEXT)
    first, *others = of_class(chapter, "ap-marker")
    shown = [first.get(f"data-{name}") for name in ("label", "tone", "status")]
    assert shown == ["Queried", "queried", "grounded"]
    assert [marker.get("data-label") for marker in others] == ["Grounded", "Contested", "Posit"]
    assert chapter.find(".//*[@data-covers]").get("data-tone") == "queried"
    assert words(of_class(chapter, "ap-bar")[0]).endswith("Queried 1")
    card = card_of(chapter, first)
    assert card.startswith(f"Queried: {WHY}") and card.index(COMMENT) < card.index("Assertion")
    assert "Queried" not in card_of(chapter, others[0])


@pytest.mark.parametrize(
    ("path", "part"),
    [
        (TEXT, "ap-endnotes"),
        (TEXT, "ap-queries"),
        ("chapters/01-findings.evidence.html", "ap-entry"),
        ("chapters/01-findings.matrix.html", "ap-matrix"),
        ("chapters/01-findings.map.html", "ap-queries"),
        ("chapters/01-findings.quotations.html", "ap-queries"),
        ("assertions/metering-cut-use.html", "ap-queries"),
        ("distillates/documents/meter-log.html", "ap-queries"),
        ("contents/queries.html", "ap-rows"),
        ("index.html", "ap-rows"),
    ],
)
def test_pages_say_why_who_and_where(site, path, part):
    holder = of_class(page(site, path), part)[0]
    [box] = holder.findall(".//*[@data-query]")
    assert all(said in words(box) for said in ("Queried", WHY, EXPERT, "1 Mar 2026", REPLY))
    assert box.find(".//a").get("href").endswith("distillates/documents/meter-log.html#s1")


@pytest.mark.parametrize(
    ("path", "queried"),
    [
        ("contents/assertions.html", {CUT}),
        ("contents/distillates.html", {LOG}),
        ("contents/chapters.html", {CHAPTER}),
        ("sources/documents/meter-log.html", {STATEMENT, LOG, CUT, "sentence"}),
        ("changes.html", {"sentence"}),
    ],
)
def test_badges_in_lists(site, path, queried):
    sentence = first_sentence(nodes_of(site))
    shown = with_ids(page(site, path), {n["url"]: name for name, n in nodes_of(site).items()})
    badges = (b for b in of_class(shown, "ap-badge") if words(b) == "Queried")
    assert {b.get("data-of", sentence).replace(sentence, "sentence") for b in badges} == queried


def test_the_project_page_and_the_map(site):
    assert "1 Queried" in words(page(site, "index.html"))
    home = page(site, "method.html")
    legend = [words(badge) for badge in of_class(of_class(home, "ap-legend")[0], "ap-badge")]
    assert legend == ["Grounded", "Contested", "Queried", "Posit"]
    picture = of_class(page(site, "chapters/01-findings.map.html"), "ap-map")[0]
    boxes = picture.findall(".//a[@data-tone='queried']")
    assert len(boxes) == 3 and all(re.search(r"· Queried: .*\? ", words(box)) for box in boxes)


def test_a_note_that_is_only_held_down_says_by_what(site):
    said = words(of_class(page(site, "assertions/leaks-rose.html"), "ap-status")[0])
    assert said.startswith("Contested") and "Queried" not in said


@pytest.mark.parametrize(
    "path", ["chapters/01-findings.md", "chapters/01-findings.evidence.md", "llms-full.txt"]
)
def test_markdown(site, path):
    text = (site / path).read_text("utf-8")
    assert all(said in text for said in (f"**Queried:** {WHY}", EXPERT, COMMENT, REPLY))
    assert "Verified" not in text


def test_files_for_programs(site):
    assert "Queried. One footnoted sentence is queried" in (site / "llms.txt").read_text("utf-8")
    first, *others = matrix_rows(site)
    assert first["status"] == "grounded"
    assert first["queried"] == f"W-OBJECTION (contradicts): {STATEMENT}"
    assert [row["queried"] for row in others] == [""] * 3
    entities = prov_of(site)["entity"]
    assert entities[f"node:{CUT}"]["ap:queried"] == ["W-OBJECTION"]
    assert "ap:queried" not in entities[f"node:{ROSE}"]


def test_search_hits(site):
    def said(start):
        [hit] = (hit for hit in search_hits(site) if hit["text"].startswith(start))
        queries = [words for label, words in hit["warnings"] if label == "Queried"]
        return hit["badge"] and hit["badge"]["label"], len(queries)

    for start in ("Meters cut use on", "Both sites used", "Use fell on both"):
        assert said(start) == ("Queried", 1)
    assert said("We looked at two") == ("No footnote", 0)
    assert said("After meters were") == (None, 0)
    assert said("Whether leaks") == ("Contested", 0)


def test_mcp(site):
    server, sentence = in_process(load_bundle(site)), first_sentence(nodes_of(site))
    answer = ask(server, "search", query="Meters cut use", kind="citation")
    [hit] = answer["items"]
    [query] = hit["queries"]
    assert (hit["status"], hit["queried"]) == ("grounded", True) and answer["statuses"]["queried"]
    assert (query["why"], query["about"]["id"]) == (WHY, STATEMENT)
    assert query["by"][0]["quoted"] == {"reviewer": EXPERT, "comment": COMMENT}
    assert query["quoted"] == {"reply": REPLY}
    assert all_items(server, "read", id=sentence)[0]["role"] == "query"


def test_diff_lists_the_sentence_once(objected):
    earlier = objected.site.with_name("earlier")
    changes = json.loads(run("diff", earlier, objected.site, "--format", "json").stdout)["changes"]
    own = [(c["field"], c["new"]) for c in changes if c["kind"] == "citation"]
    assert own == [("query", "queried")]
    assert "Was Verified (declared) Now Queried" in words(page(objected.site, "changes.html"))


def test_the_site_verifies(site):
    assert problems(site) == []


@pytest.mark.slow
def test_pdfs_have_an_objection_only_while_it_stands(vault):
    object_to_the_statement(vault)
    for text in pdf_texts(vault.build("--pdf")):
        assert all(said in text for said in ("Queried", WHY, EXPERT, COMMENT))
    give(vault, pair=STATEMENT, date="2026-03-02")
    for text in pdf_texts(vault.build("--pdf")):
        assert not re.search("Queried|contradicts|Earlier verdicts", text)


@pytest.mark.parametrize("corrected", [False, True])
def test_a_later_pass_leaves_only_history(vault, corrected):
    object_to_the_statement(vault)
    if corrected:
        vault.edit(PASSAGES, "by 9%", "by 8%")
    give(vault, pair=STATEMENT, date="2026-03-02")
    site = vault.build()
    assert warning_files(site) == [] and problems(site) == []
    for path, text in written(site).items():
        unasked = re.sub(r'(?s)<details class="ap-fold ap-history">.*?</details>', "", text)
        assert COMMENT not in text, path
        assert "contradicts" not in unasked or path.endswith(".json"), path
    [fold] = of_class(page(site, TEXT), "ap-history")
    assert words(fold).startswith("Earlier verdicts") and "contradicts" in words(fold)

    server = in_process(load_bundle(site))
    [traced] = all_items(server, "trace", id=STATEMENT)
    assert [verdict["verdict"] for verdict in traced["verdicts"]] == [PASS]
    [link] = (item for item in all_items(server, "read", id=STATEMENT) if "verdicts" in item)
    assert [verdict.get("history") for verdict in link["verdicts"]] == [None, True]
    said = everything_said(server, [CUT, STATEMENT, CHAPTER], ["meters"])
    assert not re.search('"queried"|A reviewer judged', "".join(said.values()))


def test_a_waiver_closes_a_models_objection_and_shows_its_reason(vault):
    object_to_the_statement(vault, by=MODEL)
    waive(vault, REPLY)
    site = vault.build()
    assert warning_files(site) == [] and problems(site) == []
    chapter = page(site, TEXT)
    said = f"The authors’ reason: {REPLY}"
    assert said in card_of(chapter, of_class(chapter, "ap-marker")[0])
    assert said in words(of_class(chapter, "ap-endnotes")[0])
    assert said in (site / "chapters/01-findings.md").read_text("utf-8")
    node = ask(in_process(load_bundle(site)), "read", id=CUT)["node"]
    assert [(q["open"], q["quoted"]) for q in node["queries"]] == [(False, {"reply": REPLY})]
    assert "queried" not in node and "cautions" not in node


def test_an_objection_to_one_of_two_sentences_with_one_footnote(vault):
    vault.edit(f"{CHAPTER}.md", "We looked at two sites.", "We looked at two sites.[^1]")
    sentence = first_sentence(nodes_of(vault.build()))
    give(vault, "overreaches", pair=f"{sentence}<-{CUT}", scope="chapter")
    site = vault.build()
    chapter = page(site, TEXT)
    labels = [marker.get("data-label") for marker in of_class(chapter, "ap-marker")[:2]]
    assert labels == ["Queried", "Verified (declared)"]
    [box] = of_class(chapter, "ap-endnotes")[0].findall(".//*[@data-query]")
    assert words(box.find(".//a")) == "Note 1: We looked at two sites."
    assert problems(site) == []


def test_in_german(vault):
    vault.write("anchorpress.yml", "language: de")
    object_to_the_statement(vault)
    site = vault.build()
    [box] = of_class(page(site, TEXT), "ap-endnotes")[0].findall(".//*[@data-query]")
    assert words(box).startswith("Beanstandet: Laut einer Begutachtung widerspricht")
    assert problems(site) == []
