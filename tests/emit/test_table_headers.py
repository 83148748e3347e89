"""A cited row of a table means nothing without its header, so it is never shown without it."""

import pytest
from pypdf import PdfReader

from anchorpress import load_bundle

from helpers.markup import words
from helpers.programs import all_items, in_process
from helpers.queried import HEADER, ROW, STATEMENT, cite_a_row, page
from helpers.reviewing import CHAPTER, PASSAGES
from helpers.tampering import problems
from helpers.vaults import run


def test_every_view_of_the_row_has_it(vault):
    cite_a_row(vault)
    vault.edit(f"{CHAPTER}.md", "## Leaks\n", f"![[{ROW}]]\n\n## Leaks\n")
    site = vault.build()
    views = (f"chapters/01-findings.{view}html" for view in ("", "evidence.", "quotations."))
    for path in (*views, "sources/documents/meter-log.html", "assertions/metering-cut-use.html"):
        boxes = page(site, path).findall(f".//*[@data-text='{ROW}']")
        assert {tuple(map(words, box.iter("th"))) for box in boxes} == {HEADER}, path
    markdown = (site / "chapters/01-findings.evidence.md").read_text("utf-8")
    assert "The table’s header: Site \\| Before \\| After" in markdown
    [row] = all_items(in_process(load_bundle(site)), "trace", id=STATEMENT)
    assert row["quoted"]["table_header"] == "Site | Before | After"
    assert problems(site) == []


def test_a_whole_source_has_it_once(vault):
    cite_a_row(vault)
    vault.write("anchorpress.yml", "sources: full")
    site = vault.build()
    [whole] = page(site, "sources/documents/meter-log.html").findall(".//*[@class='ap-document']")
    assert words(whole).count("Before") == 1 and problems(site) == []


def test_swapped_columns_are_a_change(vault, tmp_path):
    cite_a_row(vault)
    earlier = vault.build().rename(tmp_path / "earlier")
    vault.edit(PASSAGES, "Before | After", "After | Before")
    site = vault.build("--since", earlier)
    assert f"reworded: passage {ROW} (header)" in run("diff", earlier, site).stdout
    assert "Passage of a source: table header changed" in words(page(site, "changes.html"))


@pytest.mark.slow
def test_the_pdf_has_it(vault):
    cite_a_row(vault)
    pdf = PdfReader(vault.build("--pdf") / "chapters/01-findings.evidence.pdf")
    text = " ".join(" ".join(sheet.extract_text() for sheet in pdf.pages).split())
    assert "Site Before After North 100 88" in text
