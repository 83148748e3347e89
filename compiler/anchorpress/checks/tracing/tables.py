"""List a table's cells, each with the labels that say how to read its number."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from anchorpress.model.prose import COVERED, Block, inline_text
from anchorpress.model.traces import Cell
from anchorpress.support.patterns import regex

_AMOUNT = regex(r"[1-9]")


class LabelledCell(NamedTuple):
    place: Cell
    block: Block
    labels: tuple[str, ...]  # its column's header, its row's first cell, the corner, the caption


def labelled_cells(table: Block, caption: str = "") -> Iterator[LabelledCell]:
    header = _header(table.children[0])
    if len(table.children) > 2 and _gives_units(second := _header(table.children[1])):
        header = [f"{name} {unit}".strip() for name, unit in zip(header, second, strict=False)]
    for number, row in enumerate(table.children):
        yield from cells_of_row(row, header if number else (), caption, number)


def cells_of_row(
    row: Block, header: Sequence[str], caption: str = "", number: int = 0
) -> Iterator[LabelledCell]:
    first = cell_text(row.children[0]) if row.children else ""
    # Accounts give their unit over the rows' labels.
    corner = header[0] if header and any(map(str.isalpha, first)) else ""
    for column, cell in enumerate(row.children):
        over = header[column] if column < len(header) else ""
        labels = (over, *((first, corner) if column else ("",)), caption) if header else ()
        yield LabelledCell((number, column), cell, labels)


def cell_text(cell: Block) -> str:
    return inline_text(cell.inlines).strip()


def _gives_units(row: Sequence[str]) -> bool:
    """Markdown has one header row, so "£m" under each year stands in the first row of the body."""
    return not any(row[:1]) and not any(map(_AMOUNT.search, row))


def _header(row: Block) -> list[str]:
    """A merged cell heads each column that it covers."""
    names: list[str] = []
    for cell in row.children:
        names.append(names[-1] if names and cell.span == COVERED else cell_text(cell))
    return names
