"""A sentence with several footnotes counts once."""

import pytest

from helpers.markup import words
from helpers.queried import matrix_rows, page
from helpers.reviewing import CHAPTER
from helpers.vaults import run

SOURCE = "10_markdown/documents/meter-log"
WHOLE = "Meters cut use on one, and on the other, though nobody knows why."


@pytest.fixture
def site(vault):
    both = "Meters cut use on one,[^1] and on the other,[^1] though nobody knows why."
    vault.edit(f"{CHAPTER}.md", "Meters cut use on both.[^1]", both)
    return vault.build()


def test_the_matrix_has_a_row_for_each_sentence(site):
    matrix = page(site, "chapters/01-findings.matrix.html")
    first, *others = matrix.iterfind(".//tbody/tr")
    assert len(others) == 3
    assert matrix.find(".//*[@data-wording]").get("data-wording").endswith("of 4")
    assert words(first.find(".//p")) == WHOLE
    assert "partly without a footnote" in words(first)
    assert words(first.find("td")) == "1"  # both notes lead to the same passage


def test_the_csv_keeps_a_row_for_each_footnote_and_names_its_sentence(site):
    rows = matrix_rows(site)
    assert (len(rows), len({row["sentence_id"] for row in rows})) == (5, 4)
    assert [row["whole_sentence"] for row in rows[:2]] == [WHOLE, WHOLE]


def test_what_would_fall_with_a_source(vault, site):
    folds = page(site, "sources/documents/meter-log.html").iterfind(".//*[@data-fate]")
    assert words(next(folds)) == "One sentence would lose all its support"
    assert "Lose all support: 1 sentence," in run("impact", vault.root, SOURCE, expect=0).stdout
