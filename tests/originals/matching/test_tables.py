"""Tables compare cell by cell."""

import pytest

from anchorpress.originals.document import Cell, Document, Segment
from anchorpress.originals.matching.finder import Finder
from anchorpress.originals.readers.plain_text import read_text

from helpers.pdfs import Text, find, find_row, finder_of, words_of

HEADER = "District | 2024 | 2025 | Change"
ROWS = [
    HEADER,
    "Old Quay | 12 | 345 | 20.1%",
    "Upper Millbrook | 7 | 9 | −3%",
    "Harbour | | 41 | new",
    "Net total | 19 | 395 | 5 points",
]
GRID = [[cell.strip() for cell in row.split("|")] for row in ROWS]


def with_cells():
    cells = (
        Segment(text, cell=Cell(0, r, c))
        for r, row in enumerate(GRID)
        for c, text in enumerate(row)
    )
    return Finder(Document(tuple(cell for cell in cells if cell.text)))


def on_a_page(wrapped=False, by_line=False):
    texts = [
        Text(line, 100 + 30 * r + 12 * n, 60 + 110 * c)
        for r, row in enumerate(GRID)
        for c, text in enumerate(row)
        for n, line in enumerate(text.split() if wrapped else [text])
    ]
    return finder_of(sorted(texts, key=lambda text: text.top) if by_line else texts)


KINDS = {
    "cells": with_cells,
    "page": on_a_page,
    "wrapped": lambda: on_a_page(wrapped=True),
    "wrapped, drawn line by line": lambda: on_a_page(wrapped=True, by_line=True),
}


@pytest.fixture(scope="module", params=KINDS)
def finder(request):
    return KINDS[request.param]()


@pytest.mark.parametrize("row", ROWS[1:])
def test_a_row_is_found(finder, row):
    assert find_row(finder, HEADER, row).outcome == "found"


def test_a_whole_table_is_found_and_no_row_of_it_can_be_dropped(finder):
    table = [f"|{row}|" for row in (HEADER, "-|-|-|-", *ROWS[1:])]
    assert find(finder, "\n".join(table)).outcome == "found"
    assert find(finder, "\n".join(table[:3] + table[4:])).outcome == "differs"


def test_a_table_goes_on_under_its_repeated_header_on_the_next_page():
    def page(number, *rows):
        cells = [
            Text(t, 600 + 14 * r, 60 + 110 * c)
            for r, n in enumerate(rows)
            for c, t in enumerate(GRID[n])
        ]
        return [*cells, Text(f"Page {number}", 800)]

    finder = finder_of(page(1, 0, 1, 2), page(2, 0, 3, 4))
    table = [f"|{row}|" for row in (HEADER, "-|-|-|-", *ROWS[1:])]
    assert find(finder, "\n".join(table)).pages == (1, 2)
    assert find(finder, "\n".join(table)).outcome == "found"
    for row in (3, 4):
        assert find(finder, "\n".join(table[:row] + table[row + 1 :])).outcome == "differs"


@pytest.mark.parametrize(
    "row",
    [
        "Old Quay | 345 | 12 | 20.1%",
        "Old Quay | 123 | 45 | 20.1%",
        "Old Quay | 12345 | | 20.1%",
        "Old Quay | 12 345 | | 20.1%",
        "Old Quay 12 | | 345 | 20.1%",
        "Old Quay | 12 | 9 | −3%",
        "Old Quay | 12 | 345 | 20.1",
        "Upper Millbrook | 7 | 9 | 3%",
        "Harbour | 41 | | new",
        "total | 19 | 395 | 5 points",
        "Net total | 19 | 395 | 5",
    ],
)
def test_a_changed_moved_or_shortened_cell_is_caught(finder, row):
    assert find_row(finder, HEADER, row).outcome in ("differs", "not-found")


def test_the_differing_cell_is_named(finder):
    assert words_of(find_row(finder, HEADER, "Old Quay | 12 | 354 | 20.1%")) == [("354", "345")]


def test_the_header_over_a_row_is_compared_too(finder):
    match = find_row(finder, "District | 2025 | 2024 | Change", ROWS[1])
    assert match.outcome == "differs"
    assert "2025" in match.differences[0].ours and match.differences[0].span is None
    assert find_row(finder, " | | | ", ROWS[1]).outcome == "found"


@pytest.mark.parametrize(
    ("row", "outcome"),
    [
        ("North | Quay | 5", "found"),
        (" | Mill | 7", "found"),
        ("North | Mill | 7", "found"),
        ("Total | Total | 21", "found"),
        ("Total | | 21", "found"),
        ("South | Mill | 7", "differs"),
        ("North | Ford | 9", "differs"),
    ],
)
def test_a_merged_cell_may_be_repeated_where_it_reaches(row, outcome):
    cells = {
        Cell(0, 0, 0, rows=2): "North", Cell(0, 0, 1): "Quay", Cell(0, 0, 2): "5",
        Cell(0, 1, 1): "Mill", Cell(0, 1, 2): "7",
        Cell(0, 2, 0, rows=2): "South", Cell(0, 2, 1): "Weir", Cell(0, 2, 2): "0",
        Cell(0, 3, 1): "Ford", Cell(0, 3, 2): "9",
        Cell(0, 4, 0, columns=2): "Total", Cell(0, 4, 2): "21",
    }  # fmt: skip
    finder = Finder(Document(tuple(Segment(text, cell=cell) for cell, text in cells.items())))
    assert find_row(finder, " | | ", row).outcome == outcome


@pytest.mark.parametrize("row", ["Old Quay | 12 | 345 | ", " | 12 | 345 | 20.1%"])
def test_a_value_at_a_rows_end_cannot_be_blanked(finder, row):
    assert find_row(finder, HEADER, row).outcome == "differs"
    table = [f"|{row}|" for row in (HEADER, "-|-|-|-", row, ROWS[2])]
    assert find(finder, "\n".join(table)).outcome == "differs"


def test_a_cell_cannot_be_parted_to_fill_the_row(finder):
    assert find_row(finder, HEADER, "Old | Quay | 12 | 345").outcome in ("differs", "not-found")


def test_a_cell_and_its_header_may_both_differ(finder):
    match = find_row(finder, HEADER.replace("2024", "2023"), "Old Quay | 12 | 354 | 20.1%")
    assert words_of(match) == [("354", "345"), ("2023", "2024")]


@pytest.mark.parametrize("between", ["\t", "   ", " | "])
def test_a_typed_table_has_cells(between):
    finder = Finder(read_text("\n".join(map(between.join, GRID)).encode()))
    assert {find_row(finder, HEADER, row).outcome for row in ROWS[1:]} == {"found"}
    for row in ("Quay | 12 | 345 | 20.1%", "Old | Quay | 12 | 345", "Old Quay | 12 | 345 | "):
        assert find_row(finder, HEADER, row).outcome == "differs"


@pytest.mark.parametrize(("first", "size"), [("^1^As", 10), ("1As", 9)])
def test_a_table_goes_on_past_a_footnote_with_stretched_spaces(first, size):
    def rows(*numbers):
        return [
            Text(t, 600 + 14 * r, 60 + 110 * c)
            for r, n in enumerate(numbers)
            for c, t in enumerate(GRID[n])
        ]

    note = [Text(word, 700, 60 + 110 * c, size) for c, word in enumerate([first, "it", "is"])]
    finder = finder_of([*rows(0, 1, 2), *note], rows(4))
    table = [f"|{row}|" for row in (HEADER, "-|-|-|-", *ROWS[1:3], ROWS[4])]
    assert find(finder, "\n".join(table)).outcome == "found"
    assert find(finder, "\n".join(table[:3] + table[4:])).outcome == "differs"
