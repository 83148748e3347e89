"""Read a cell of a table or a dataset, under its headers."""

from collections.abc import Sequence

from anchorpress.parsing.figures.figure import Figure
from anchorpress.parsing.figures.reading import read_figures


def read_cell(text: str, headers: Sequence[str], language: str) -> list[Figure]:
    """`headers` are the column's header, the row's label and the caption, in that order."""
    if headers and headers[0].lower() in {"no.", "id", "#", "rank", "version", "section", "page"}:
        return []
    return read_figures(text, language, output=True)
