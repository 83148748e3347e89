"""Find the tables whose cells are clear: white space parts their columns from top to bottom."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from anchorpress.originals.conversion.pdf.contents import is_entry
from anchorpress.originals.conversion.pdf.rows import Row, as_one, levels, strips
from anchorpress.originals.document import MONOSPACED

_TALLEST = 14  # lines in a cell
_APART = 3.2  # from one row to the next, in sizes of the type
_WRAPPED = 1.42  # from one line of a cell to the next
_CENTRED = 0.8  # from a line to that of a cell which is centred beside it
_SECTION = re.compile(r"[A-Z\d]{1,3}(?:\.\d{1,3})*\.?")
_VALUE = re.compile(r"(?!(?:19|20)\d\d$)[-−+$€£(]?\d[\d., ]*[%)]?")  # and no year

Edges = list[tuple[float, float]]  # of the columns


@dataclass(eq=False)
class Table:
    cells: list[list[list[Row]]]  # by row and column, the lines of each

    @property
    def rows(self) -> list[Row]:
        return [line for row in self.cells for cell in row for line in cell]

    @property
    def has_header(self) -> bool:
        """A first row that holds a sentence or a measured value is one of the entries."""
        first = self.cells[0]
        if all(_faces(first)) and _faces(first) != _faces(self.cells[1 % len(self.cells)]):
            return True
        texts = [" ".join(line.text for line in cell) for cell in first]
        is_prose = any(
            len(text) > 90 or (text.count(" ") > 2 and text[-1] == ".") for text in texts
        )
        return not (is_prose or any(map(_VALUE.fullmatch, texts)))

    @property
    def is_list(self) -> bool:
        """Whether it is only terms, each with its description."""
        descriptions = [sum(len(line.text) for line in row[-1]) for row in self.cells]
        is_worded = sum(descriptions) > 25 * len(descriptions)
        return len(self.cells[0]) == 2 and is_worded and not self.has_header


def _faces(row: list[list[Row]]) -> set[int]:
    return {line.face for cell in row for line in cell}


def table_at(bands: Sequence[list[Row]], start: int) -> tuple[Table | None, int]:
    """The table that starts with this band, if one does, and the next band that may start one."""
    if len(strips(bands[start])) < 2 or not _may_be_row(bands[start]):
        return None, start + 1
    rows, edges = [list(bands[start])], _edges(bands[start])
    end, kept = start + 1, 1
    for index in range(start + 1, len(bands)):
        band = bands[index]
        size = band[0].size
        step = min(row.baseline for row in band) - max(row.baseline for row in rows[-1])
        if step > _APART * size or not _may_be_row(band) or not (wider := _with(edges, band)):
            break
        own = strips(band)
        if step < _CENTRED * size:
            rows[-1] += band
            kept = len(rows) if len(strips(rows[-1])) > 1 else kept
        elif kept == len(rows) and step < _WRAPPED * size and _goes_on(rows[-1], own, wider):
            rows[-1] += band
        elif len(own) > 1:
            rows.append(list(band))
            kept = len(rows)
        elif kept == len(rows) and len(wider) == len(edges):
            rows.append(list(band))  # a heading within the table, if another row follows
            continue
        else:
            break
        edges, end = wider, index + 1
    rows = rows[:kept]
    edges = _edges([line for row in rows for line in row])
    cells = [[_cell(row, left, right) for left, right in edges] for row in rows]
    if len(rows) < 2 or not _is_clear(cells):
        # Trying each of a long run's bands would take time by the square.
        return None, end if len(rows) > _TALLEST else start + 1
    return Table(cells), end


def _may_be_row(band: list[Row]) -> bool:
    own = levels(band)
    return len(own) <= _TALLEST and not any(is_entry(as_one(level)) for level in own)


def _edges(rows: Sequence[Row]) -> Edges:
    return [(strip[0].left, max(row.right for row in strip)) for strip in strips(rows)]


def _with(edges: Edges, band: list[Row]) -> Edges | None:
    """The columns with this row's cells, unless a cell spans two, or two share one."""
    wider = list(edges)
    used: set[int] = set()
    for left, right in _edges(band):
        over = [n for n, (start, end) in enumerate(wider) if left < end and start < right]
        if len(over) > 1 or used.intersection(over):
            return None
        used.update(over)
        if over:
            wider[over[0]] = min(left, wider[over[0]][0]), max(right, wider[over[0]][1])
        else:
            wider.append((left, right))
    return sorted(wider)


def _goes_on(row: list[Row], own: list[list[Row]], edges: Edges) -> bool:
    """Whether these are further lines of the cells above them."""
    above = [
        [o for o in row if o.left < strip[0].right and strip[0].left < o.right] for strip in own
    ]
    if not all(cell and any(map(str.isalpha, cell[-1].text)) for cell in above):
        return False
    is_first = own[0][0].left < edges[0][1]
    if len(own) == 1 and not is_first:
        return True
    starts = [strip[0].text[0] for strip in own]
    was_capital = any(cell[0].text[0].isupper() for cell in above)
    were_long = all(len(cell[-1].text) > 8 for cell in above)
    return was_capital and were_long and all(start.islower() or start == "(" for start in starts)


def _cell(row: list[Row], left: float, right: float) -> list[Row]:
    return [as_one(level) for level in levels(o for o in row if left <= o.left <= right)]


def _is_clear(cells: list[list[list[Row]]]) -> bool:
    lines = [line for row in cells for cell in row for line in cell]
    if len(cells[0]) < 2 or all(line.face & MONOSPACED for line in lines):
        return False
    firsts = [line for row in cells for line in row[0]]
    if len(cells[0]) == 2 and all(_SECTION.fullmatch(line.text) for line in firsts):
        return False  # numbered headings, paragraphs or footnotes
    second = [" ".join(line.text for line in cell) for cell in cells[1]]
    if (
        not all(cells[0][1:])
        and all(second[1:])
        and len(cells) > 2
        and not any(map(_VALUE.fullmatch, second))
    ):
        return False  # headings that span columns, over the header itself
    filled = sum(bool(cell) for row in cells for cell in row)
    return filled > 0.55 * len(cells) * len(cells[0])
