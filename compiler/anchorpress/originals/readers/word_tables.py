"""Give each cell of a Word table its place."""

from msgspec.structs import replace

from anchorpress.originals.document import Cell
from anchorpress.originals.readers.package import Element, whole_number
from anchorpress.originals.readers.word_markup import is_on, part, shown_children, value


def cells_of(table: Element, number: int) -> list[tuple[Cell, Element]]:
    """A cell that continues a merged one does not show, whatever it holds."""
    cells: list[tuple[Cell, Element]] = []
    above: dict[int, int] = {}  # by column, the index of the cell that may be continued
    rows = (row for name, row in shown_children(table) if name == "tr" and _is_shown(row))
    for row, element in enumerate(rows):
        column, here = whole_number(value(part(element, "trPr"), "gridBefore"), 0), {}
        header = is_on(part(element, "trPr", "tblHeader"))
        for name, cell in shown_children(element):
            settings = part(cell, "tcPr")
            if name != "tc" or part(settings, "cellDel") is not None:
                continue
            width = max(1, whole_number(value(settings, "gridSpan"), 1))
            if _continues(settings, "vMerge") and column in above:
                here[column] = above[column]
                place, first = cells[above[column]]
                cells[above[column]] = replace(place, rows=place.rows + 1), first
            elif _continues(settings, "hMerge") and here and cells[-1][0].row == row:
                place, first = cells[-1]
                cells[-1] = replace(place, columns=place.columns + width), first
            else:
                here[column] = len(cells)
                cells.append((Cell(number, row, column, width, header=header), cell))
            column += width
        above = here
    return cells


def _is_shown(row: Element) -> bool:
    return not any(is_on(part(row, "trPr", setting)) for setting in ("del", "hidden"))


def _continues(settings: Element | None, merge: str) -> bool:
    return part(settings, merge) is not None and value(settings, merge) != "restart"
