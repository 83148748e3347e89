"""Every view says how a copy compares with its original, and none says more than is known."""

import json
import shutil

import pytest

from anchorpress import load_bundle
from anchorpress.commands.verify.review_tables import spelled_out

from helpers import compared_site as c
from helpers.leaks import found_in
from helpers.markup import words
from helpers.programs import ask, in_process, rendered
from helpers.queried import cite_a_row, of_class, page
from helpers.specimens import PUBLICATION, SETTINGS, SOURCE
from helpers.tampering import problems
from helpers.vaults import PROJECT, SMALL, Vault, bundle_of, files_of, nodes_of, run

COPY = "the vault’s copy, never compared with the original"
FOUND, DIFFERS = "found in the original, p. 12", "differs from the original, p. 13"
SHORTENED = "The authors shortened this quotation where it shows […]."
INSERTED = "The authors inserted words in square brackets."
EVIDENCE = "chapters/01-findings.evidence"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    vault = Vault(shutil.copytree(SMALL, tmp_path_factory.mktemp("originals") / "vault"))
    c.add_log(vault, leaks=c.LEAKS_TEXT.replace("14", "41"))
    c.shorten_quotation(vault)
    return vault.build("--pdf")


def tally(site, path="method.html"):
    (counts,) = page(site, path).findall(".//*[@data-tally]")
    return {words(row[0]): int(words(row[1])) for row in counts}


def test_the_bundle(site):
    nodes = nodes_of(site)
    digest = nodes[c.USE]["original"]["sha256"]
    shared = {"sha256": digest, "by": "build"}
    assert nodes[c.USE]["original"] == {"outcome": "found", "page": 2, "label": "12", **shared}
    differences = [{"ours": "14", "span": [17, 19]}]
    assert nodes[c.LEAKS]["original"] == shared | {
        "outcome": "differs",
        "page": 3,
        "label": "13",
        "differences": differences,
    }
    text, altered = nodes[c.QUOTATION]["text"], nodes[c.QUOTATION]["original"]["alterations"]
    assert [(each["kind"], text[slice(*each["span"])]) for each in altered] == [
        ("omission", "[…]"),
        ("insertion", "[water]"),
    ]
    assert {name for name, node in nodes.items() if "original" in node} == {
        c.USE,
        c.LEAKS,
        c.QUOTATION,
    }
    assert problems(site) == []


@pytest.mark.parametrize(
    "path",
    [
        c.CHAPTER_PAGE,
        f"{EVIDENCE}.html",
        "chapters/01-findings.quotations.html",
        "sources/documents/meter-log.html",
        "distillates/documents/meter-log.html",
    ],
)
def test_a_step_gives_the_outcome_and_the_page_and_marks_the_difference(site, path):
    assert (c.line_of(site, c.USE, path), c.line_of(site, c.LEAKS, path)) == (FOUND, DIFFERS)
    assert c.marked(c.step_of(site, c.LEAKS, path)) == ["14"]
    assert c.marked(c.step_of(site, c.USE, path)) == []


def test_a_quotation_shows_what_the_quoter_did_and_its_page_once(site):
    step = c.step_of(site, c.QUOTATION)
    assert c.line_of(site, c.QUOTATION) == "found in the original, on the page cited"
    assert words(step).count("p. 4") == 1
    assert c.marked(step, "ap-altered") == ["[…]", "[water]"]
    assert f"{SHORTENED} {INSERTED}" in words(step)


@pytest.mark.parametrize("citation", ["guide2024, p. 44", "guide2024, pp. 4–5", "guide2024"])
def test_any_other_citation_gets_the_page(vault, citation):
    c.add_guide(vault)
    vault.edit(PUBLICATION, "guide2024, p. 4", citation)
    assert c.line_of(vault.build(), c.QUOTATION) == "found in the original, p. 4"


def test_endnotes_references_and_markdown(site):
    endnotes = words(of_class(page(site, c.CHAPTER_PAGE), "ap-endnotes")[0])
    references = words(of_class(page(site, f"{EVIDENCE}.html"), "ap-references")[0])
    assert f"Meter log ({FOUND})" in endnotes and f"Meter log ({DIFFERS})" in endnotes
    assert f"({FOUND}; {DIFFERS})" in references
    for path in ("chapters/01-findings.md", "llms-full.txt", f"{EVIDENCE}.md"):
        said = words(rendered((site / path).read_text("utf-8")))
        assert FOUND in said and DIFFERS in said, path
    assert "The copy differs at “14”." in said and SHORTENED in said


def test_the_pdfs(site):
    pdfs = {path: content for path, content in files_of(site).items() if path.endswith(".pdf")}
    found = found_in(pdfs, [FOUND, DIFFERS])
    assert {len({name.partition("!")[0] for name in found[said]}) for said in found} == {len(pdfs)}
    assert len(found) == 2


def test_the_matrix_and_prov(site):
    cells = page(site, "chapters/01-findings.matrix.html").iterfind(".//th//*[@data-originals]")
    assert {FOUND, DIFFERS} < set(map(words, cells))
    entities = json.loads((site / "bundle/prov.json").read_bytes())["entity"].values()
    compared = [(e["ap:original"], e["ap:pageLabel"]) for e in entities if "ap:original" in e]
    assert sorted(compared) == [("differs", "13"), ("found", "12"), ("found", "4")]


def test_the_query_stands_in_every_view_of_the_sentence(site):
    said = "copy of the evidence differs from the original"
    views = (".html", ".md", ".evidence.html", ".evidence.md", ".matrix.html")
    holders = found_in(site, [said])[said]
    assert {f"chapters/01-findings{view}" for view in views} <= set(holders)
    assert "W-DIFFERS" in (site / "chapters/01-findings.matrix.csv").read_text("utf-8")


def test_mcp(site):
    server = in_process(load_bundle(site))
    node = ask(server, "read", id=c.LEAKS)["node"]
    assert node["voice"] == "differs from the original"
    assert node["original"] == {"outcome": "differs", "page": 3, "by": "build"}
    assert (node["quoted"]["page_label"], node["quoted"]["differs_at"]) == ("13", "14")


def test_the_review_page_has_the_lines_and_the_same_digests(site, vault):
    def sheet(folder):
        scripts = page(folder, "chapters/01-findings.review.html").iter("script")
        return spelled_out(next(s.text for s in scripts if "data-sheet" in s.attrib))

    def lines(sheet):
        [side] = [side for side in sheet["sides"] if side[0] == c.LEAKS]
        return [sheet["texts"][line] for line in side[11]]

    c.shorten_quotation(vault)
    (vault.root / c.GUIDE_FILE).unlink()
    data, plain = sheet(site), sheet(vault.build())
    assert lines(data) == [DIFFERS, "The copy differs at “14”."]
    assert lines(plain) == [COPY]
    assert [side[5] for side in data["sides"]] == [side[5] for side in plain["sides"]]


def test_the_counts(site):
    counts = {"Found in the original": 2, "Different from the original": 1, "Never compared": 0}
    assert tally(site) == counts
    assert tally(site, "sources/documents/meter-log.html")["Found in the original"] == 1
    home = words(page(site, "method.html"))
    assert "3 results come from this build." in home and "not show that the file is genuine" in home
    assert "- Found in the original: 2" in (site / "llms.txt").read_text("utf-8")


def test_a_copy_says_that_it_is_one(vault):
    site = vault.build()
    assert c.line_of(site, c.USE) == c.line_of(site, c.QUOTATION) == COPY
    assert "No cited passage or quotation has been compared" in words(page(site, "method.html"))
    pages = {p: content for p, content in files_of(site).items() if p.endswith((".html", ".md"))}
    assert found_in(pages, ["source’s own words", "sources’ own words"]) == {}


def test_an_unreadable_original_and_one_that_lacks_the_words(vault):
    vault.write(c.LOG_FILE, b"%PDF-1.4 broken")
    c.add_guide(vault, "Rain fell on the hills for a whole week and filled the reservoir.")
    site = vault.build()
    assert c.line_of(site, c.USE) == "the vault’s copy, as the original could not be read"
    assert c.line_of(site, c.QUOTATION) == "not found in the original"
    assert sorted(tally(site).values()) == [0, 0, 1, 2]
    assert problems(site) == []


def test_a_file_without_pages(vault):
    vault.edit(SOURCE, "meter-log.pdf", "meter-log.txt")
    vault.write("00_sources/meter-log.txt", f"{c.USE_TEXT}\n\n{c.LEAKS_TEXT}\n")
    assert c.line_of(vault.build(), c.USE) == "found in the original"


def test_a_record_is_named_with_its_date_and_is_no_change(vault):
    c.add_log(vault)
    earlier = shutil.copytree(vault.build(), vault.root.parent / "earlier")
    run("locate", vault.root, "--apply", expect=0)
    (vault.root / c.LOG_FILE).unlink()
    site = vault.build()
    day, month, year = c.line_of(site, c.USE).removeprefix(f"{FOUND}, as recorded on ").split()
    date = nodes_of(site)[c.USE]["original"]["date"]
    assert (int(day), year) == (int(date[8:]), date[:4])
    home = words(page(site, "method.html"))
    assert f"2 results come from the authors’ records of {day} {month} {year}" in home
    assert problems(site) == []
    assert json.loads(run("diff", earlier, site, "--format", "json").stdout)["changes"] == []


def test_a_waived_difference_never_reads_as_found_and_is_a_change(vault):
    c.add_log(vault)
    earlier = shutil.copytree(vault.build(), vault.root.parent / "earlier")
    c.add_log(vault, leaks=c.LEAKS_TEXT.replace("14", "41"))
    c.waive_difference(vault)
    site = vault.build("--since", earlier)
    step = c.step_of(site, c.LEAKS)
    assert (c.line_of(site, c.LEAKS), c.marked(step)) == (DIFFERS, ["14"])
    assert "The log has a misprint." in words(step)
    assert [waiver["code"] for waiver in bundle_of(site)["waivers"]] == ["W-DIFFERS"]
    (change,) = json.loads(run("diff", earlier, site, "--format", "json").stdout)["changes"]
    assert [change[key] for key in ("id", "field", "old", "new")] == [
        c.LEAKS,
        "original",
        "found",
        "differs",
    ]
    said = "Was found in the original Now differs from the original"
    assert said in words(page(site, "changes.html"))
    assert problems(site) == []


@pytest.mark.parametrize(("name", "cell", "mark"), [("after", 83, "88"), ("later", 88, "after")])
def test_a_row_is_marked_in_its_cell_or_its_header(vault, name, cell, mark):
    cite_a_row(vault, ["Site", "Use before", "Use after"])
    vault.edit(SOURCE, "meter-log.pdf", "meter-log.html")
    table = f"<tr><th>Site<th>Use before<th>Use {name}<tr><td>North<td>100<td>{cell}"
    vault.write("00_sources/meter-log.html", f"<table>{table}</table><p>{c.LEAKS_TEXT}</p>")
    site = vault.build()
    assert c.marked(c.step_of(site, c.USE)) == [mark]
    assert problems(site) == []


def test_an_embed_says_it_too(vault):
    c.add_log(vault, leaks=c.LEAKS_TEXT.replace("14", "41"))
    vault.edit("40_output/01-findings.md", "## Leaks\n", f"## Leaks\n\n![[{c.LEAKS}]]\n")
    site = vault.build()
    (embed,) = of_class(page(site, c.CHAPTER_PAGE), "ap-embed")
    assert DIFFERS in words(embed) and c.marked(embed) == ["14"]
    assert problems(site) == []


def test_in_german(vault):
    c.add_log(vault)
    vault.write(SETTINGS, "language: de")
    site = vault.build()
    assert c.line_of(site, c.USE) == "im Original gefunden, S. 12"
    assert problems(site) == []


@pytest.mark.parametrize("sample", ["dossier", "ksor", "ard/*"])
def test_the_other_formats_speak_of_no_vault(tmp_path, sample):
    folder = min((PROJECT / "examples").glob(sample))
    run("build", folder, "-o", tmp_path / "site", expect=0)
    files = {p: b for p, b in files_of(tmp_path / "site").items() if not p.startswith("assets/")}
    assert found_in(files, ["vault’s copy", "found in the original"]) == {}
    assert "been compared with" in words(page(tmp_path / "site", "method.html"))
