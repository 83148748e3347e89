"""Read a CSV or TSV dataset, as a spreadsheet may have saved it."""

import csv
import io
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

from anchorpress.model.nodes import DataPreview
from anchorpress.support.patterns import regex

DELIMITED = (".csv", ".tsv")
PREVIEW_ROWS = 50
_PREVIEW_COLUMNS = 60
_END = "end"
_NUMBER = regex(r"[-+−]?[0-9][0-9.,]* ?%?")


def read_table(text: str) -> DataPreview | None:
    """The first rows. Raises `csv.Error`."""
    _, remaining = read_rows(text)
    first = [tuple(row[:_PREVIEW_COLUMNS]) for row in islice(remaining, PREVIEW_ROWS + 1)]
    if not first:
        return None
    # A separator at the end of each line makes no column.
    width = max(n for row in first for n, cell in enumerate(row, 1) if cell.strip() or n == 1)
    header, *body = ((row + ("",) * width)[:width] for row in first)
    return DataPreview(header, tuple(body), len(body) + sum(1 for _ in remaining))


def read_rows(text: str) -> tuple[str, Iterator[list[str]]]:
    """The delimiter, and the rows from the header on. Both may raise `csv.Error`."""
    delimiter = None
    if text.startswith("sep=") and text[5:6] == "\n":
        delimiter, text = text[4], text[6:]

    delimiter = delimiter or _delimiter(text)
    if has_quoting := delimiter != "\t" or _is_well_quoted(text):
        _refuse_open_quote(text, delimiter)
    remaining = _rows(text, delimiter, has_quoting=has_quoting)
    first = list(islice(remaining, PREVIEW_ROWS + 1))
    return delimiter, chain(first[_count_titles(first) :], remaining)


def _count_titles(rows: list[list[str]]) -> int:
    """Those above the header fill only the first cell. So do numbers with a remark beside some."""
    top = next((n for n, row in enumerate(rows) if any(map(str.strip, row[1:]))), 0)
    is_column = top > 1 and all(_NUMBER.fullmatch(row[0]) for row in rows[top - 1 : top + 1])
    return 0 if is_column else top


def _rows(text: str, delimiter: str, *, has_quoting: bool = True) -> Iterator[list[str]]:
    quote = '"' if has_quoting else None
    read = csv.reader(
        io.StringIO(text), delimiter=delimiter, quotechar=quote, skipinitialspace=True
    )
    return (row for row in read if any(cell.strip() for cell in row))


def _delimiter(text: str) -> str:
    """The one that gives the most rows of equal width. Among equals the first, since a comma is
    far more often part of a cell than a tab or a semicolon is."""

    def regularity(delimiter: str) -> int:
        rows = list(islice(_rows(text, delimiter), PREVIEW_ROWS))
        widths = [len(row) for row in rows if len(row) > 1]
        # Under a header of one cell, these are numbers with a decimal or a thousands comma.
        is_column = delimiter == "," and len(rows) > 1 and len(rows[0]) == 1
        if is_column and all(_NUMBER.fullmatch(",".join(row)) for row in rows[1:]):
            return 0
        return max(map(widths.count, widths), default=0)

    return max("\t;,|", key=regularity)


def _is_well_quoted(text: str) -> bool:
    """Spreadsheets quote the cells of a TSV file. Databases and scripts write them as they are."""
    if '"' in text:
        try:
            deque(csv.reader(io.StringIO(text), delimiter="\t", strict=True), maxlen=0)
        except csv.Error:
            return False
    return True


def _refuse_open_quote(text: str, delimiter: str) -> None:
    """The reader would take all the rows after it for one cell."""
    if text.count('"') % 2 == 0:
        return
    lines = [*text.split("\n"), _END]
    read = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    start = 1
    for row in read:
        if read.line_num == len(lines) and row != [_END]:
            raise csv.Error(f"a quotation mark in the row on line {start} is never closed")
        start = read.line_num + 1
