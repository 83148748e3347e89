"""Give each cell of an OpenDocument table its place."""

from collections.abc import Iterator

from anchorpress.originals.document import Cell
from anchorpress.originals.readers.package import Element, attribute, name_of, whole_number
from anchorpress.originals.readers.transcript import refuse_excess

_ROW_GROUPS = ("table-header-rows", "table-rows", "table-row-group")


def cells_of(table: Element, number: int) -> Iterator[tuple[Cell, Element]]:
    """A repeated cell comes once for each place, unless it is empty: those fill a whole sheet."""
    top = 0
    for row in _rows(table):
        height, left = _count(row, "rows-repeated"), 0
        filled: list[tuple[int, Element]] = []
        for cell in row.iterchildren("{*}table-cell", "{*}covered-table-cell"):
            width = _count(cell, "columns-repeated")
            characters = len("".join(cell.itertext()).strip()) if width * height > 1 else 1
            if name_of(cell) == "table-cell" and characters:
                refuse_excess(len(filled) + width * height, width * height * characters)
                filled += [(column, cell) for column in range(left, left + width)]
            left += width
        refuse_excess(len(filled) * height, 0)
        header = name_of(row.getparent()) == "table-header-rows"
        for place in range(top, top + height) if filled else ():
            for column, cell in filled:
                spans = _count(cell, "columns-spanned"), _count(cell, "rows-spanned")
                yield Cell(number, place, column, *spans, header), cell
        top += height


def _rows(parent: Element) -> Iterator[Element]:
    for child in parent:
        if name_of(child) in _ROW_GROUPS:
            yield from _rows(child)
        elif name_of(child) == "table-row" and attribute(child, "visibility") in ("", "visible"):
            yield child


def _count(element: Element, what: str) -> int:
    return min(max(1, whole_number(attribute(element, f"number-{what}"), 1)), 2**31)
