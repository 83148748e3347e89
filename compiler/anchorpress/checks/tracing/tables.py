"""List a table's cells, each with the labels that say how to read its number."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from anchorpress.model.prose import COVERED, Block, inline_text
from anchorpress.model.traces import Cell


class LabelledCell(NamedTuple):
    place: Cell
    block: Block
    labels: tuple[str, ...]  # its column's header, its row's first cell and the table's caption


def labelled_cells(table: Block, caption: str = "") -> Iterator[LabelledCell]:
    header = _header(table.children[0])
    for number, row in enumerate(table.children):
        yield from cells_of_row(row, header if number else (), caption, number)


def cells_of_row(
    row: Block, header: Sequence[str], caption: str = "", number: int = 0
) -> Iterator[LabelledCell]:
    first = cell_text(row.children[0]) if row.children else ""
    for column, cell in enumerate(row.children):
        over = header[column] if column < len(header) else ""
        labels = (over, first if column else "", caption) if header else ()
        yield LabelledCell((number, column), cell, labels)


def cell_text(cell: Block) -> str:
    return inline_text(cell.inlines).strip()


def _header(row: Block) -> list[str]:
    """A merged cell heads each column that it covers."""
    names: list[str] = []
    for cell in row.children:
        names.append(names[-1] if names and cell.span == COVERED else cell_text(cell))
    return names
