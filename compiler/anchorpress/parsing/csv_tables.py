"""Read the first rows of a CSV or TSV dataset for its preview."""

import csv
import io
from collections.abc import Iterable
from itertools import islice

from anchorpress.model.nodes import DataPreview

PREVIEW_ROWS = 50
_PREVIEW_COLUMNS = 60


def read_table(text: str) -> DataPreview | None:
    """The first rows of delimited text, as a spreadsheet may have saved it."""
    delimiter = None
    if text.startswith("sep=") and text[5:6] == "\n":
        delimiter, text = text[4], text[6:]

    def rows(separator: str) -> Iterable[list[str]]:
        read = csv.reader(io.StringIO(text), delimiter=separator)
        return (row for row in read if any(cell.strip() for cell in row))

    def regularity(separator: str) -> tuple[int, int]:
        widths = [len(row) for row in islice(rows(separator), PREVIEW_ROWS) if len(row) > 1]
        usual = max(widths, key=widths.count, default=0)
        return widths.count(usual), usual

    # Pick the delimiter with the most equal-width rows. Decimal commas don't split the header.
    remaining = iter(rows(delimiter or max("\t;,|", key=regularity)))
    first = [tuple(row[:_PREVIEW_COLUMNS]) for row in islice(remaining, PREVIEW_ROWS + 1)]
    if not first:
        return None
    # Skip titles or notes above the header, which fill only the first cell.
    titles = next((n for n, row in enumerate(first) if any(map(str.strip, row[1:]))), 0)
    first = first[titles:] + [tuple(row[:_PREVIEW_COLUMNS]) for row in islice(remaining, titles)]
    width = max(map(len, first))
    header, *body = (row + ("",) * (width - len(row)) for row in first)
    return DataPreview(header, tuple(body), len(body) + sum(1 for _ in remaining))
