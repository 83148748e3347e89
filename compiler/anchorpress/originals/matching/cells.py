"""Check that each cell of a copied row is one whole cell of the original, in its own column."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from anchorpress.originals.document import Cell, Span
from anchorpress.originals.matching.alignment import Alignment, in_theirs
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.original import Original

_BETWEEN_CELLS = 2  # in sizes of the type: wider than a stretched space


class Placed(NamedTuple):
    column: int
    ours: Span
    theirs: Span | None  # None where it repeats a merged cell


def placed_rows(ours: KeyedText, alignment: Alignment) -> Iterator[tuple[int, list[Placed]]]:
    """Each row's number of columns, and its cells that are not empty."""
    cells = [(s.cell, number) for number, s in enumerate(ours.segments) if s.cell]
    for _, group in groupby(cells, lambda entry: entry[0].row):
        row, placed = list(group), []
        for cell, number in row:
            start, end = ours.starts[number : number + 2]
            own = [j for i in range(start, end) if (j := in_theirs(alignment, i)) is not None]
            if start < end:
                placed.append(
                    Placed(cell.column, (start, end), (own[0], own[-1] + 1) if own else None)
                )
        yield len(row), placed


def misplaced_cells(
    ours: KeyedText, original: Original, alignment: Alignment
) -> list[tuple[Span, Span]]:
    """The cells that are cut otherwise or stand in another column, with the original's."""
    faults: list[tuple[Span, Span]] = []
    for width, row in placed_rows(ours, alignment):
        check = _on_page if original.keyed.segments[0].box else _in_table
        faults += check(original, width, row)
    return faults


def _in_table(original: Original, width: int, row: list[Placed]) -> Iterator[tuple[Span, Span]]:
    theirs, tables = original.keyed, original.tables
    cells = {p: _cell_at(theirs, p.theirs[0]) for p in row if p.theirs}
    lowest = max(filter(None, cells.values()), key=lambda cell: cell.row, default=None)
    for placed in row if lowest else ():
        assert lowest
        cell = cells.get(placed)
        span = tables.spans[cell or lowest]
        if not placed.theirs:
            continue
        moved = (
            cell
            and width == tables.widths[cell.table]
            and not cell.column <= placed.column < cell.column + cell.columns
        )
        if not cell or moved or span != placed.theirs or cell.row + cell.rows <= lowest.row:
            yield placed.ours, span


def _cell_at(theirs: KeyedText, position: int) -> Cell | None:
    return theirs.segments[theirs.segment_at(position)].cell


def _on_page(original: Original, width: int, row: list[Placed]) -> Iterator[tuple[Span, Span]]:
    """A PDF declares no cells, so go by the gaps. In a tight table, two cells share a segment."""
    theirs, layout = original.keyed, original.layout
    spans = [(placed.ours, placed.theirs) for placed in row if placed.theirs]
    for order, (own, (start, end)) in enumerate(spans):
        first, last = theirs.segment_at(start), theirs.segment_at(end - 1)
        whole = theirs.starts[first], theirs.starts[last + 1]
        cut_short = (order == 0 and start != whole[0]) or (
            order == len(spans) - 1 and end != whole[1]
        )
        lines = map(layout.line, range(first, last + 1))
        crosses_gap = any(
            a.is_level_with(b) and b.left - a.right > _BETWEEN_CELLS * a.size
            for a, b in pairwise(lines)
        )
        cut_otherwise = (start, end) != whole or len(row) < width
        if cut_short or (crosses_gap and cut_otherwise and _is_one_line(original, first, last)):
            yield own, whole


def _is_one_line(original: Original, first: int, last: int) -> bool:
    return original.layout.line(first).is_level_with(original.layout.line(last))


def under_other_heading(
    original: Original, row: list[Placed], header: list[Placed]
) -> Iterator[tuple[Span, Span]]:
    """On a page, only the header tells which column a row leaves empty."""
    theirs = original.keyed

    def extent(span: Span) -> tuple[float, float]:
        line = original.layout.line(theirs.segment_at(span[0]))
        return line.left, line.right

    columns = {cell.column: extent(cell.theirs) for cell in header if cell.theirs}
    for cell in row if len(set(columns.values())) == len(columns) else ():
        if cell.theirs and cell.column in columns:
            left, right = extent(cell.theirs)
            overlaps = {n: min(right, r) - max(left, l_) for n, (l_, r) in columns.items()}
            if overlaps[cell.column] < 0 < max(overlaps.values()):
                yield cell.ours, cell.theirs
