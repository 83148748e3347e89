"""Check that each cell of a copied row is one whole cell of the original, in its own column."""

from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise, starmap
from typing import NamedTuple

from anchorpress.originals.document import Cell, Span
from anchorpress.originals.matching.alignment import Alignment, in_theirs, segments_in
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.layout import Line
from anchorpress.originals.matching.original import Original
from anchorpress.support.patterns import regex

_BETWEEN_CELLS = 2  # in sizes of the type: wider than a stretched space
_TYPED_CELL = regex(r"[^\s|]+(?: [^\s|]+)*")


class Placed(NamedTuple):
    column: int
    ours: Span
    theirs: Span | None  # None where it repeats a merged cell
    segments: tuple[int, ...]  # of the original


def placed_rows(
    ours: KeyedText, theirs: KeyedText, alignment: Alignment
) -> Iterator[tuple[int, list[Placed]]]:
    """Each row's number of columns, and its cells that are not empty."""
    cells = [(s.cell, number) for number, s in enumerate(ours.segments) if s.cell]
    for _, group in groupby(cells, lambda entry: entry[0].row):
        row, placed = list(group), []
        for cell, number in row:
            start, end = ours.starts[number : number + 2]
            own = [j for i in range(start, end) if (j := in_theirs(alignment, i)) is not None]
            if start < end:
                span = (own[0], own[-1] + 1) if own else None
                segments = tuple(dict.fromkeys(map(theirs.segment_at, own)))
                placed.append(Placed(cell.column, (start, end), span, segments))
        yield len(row), placed


def misplaced_cells(
    ours: KeyedText, original: Original, alignment: Alignment
) -> list[tuple[Span, Span]]:
    """The cells that are cut otherwise or stand in another column, with the original's."""
    faults: list[tuple[Span, Span]] = []
    rows = list(placed_rows(ours, original.keyed, alignment))
    read = set(segments_in(original.keyed, alignment)) if rows else set()
    for width, row in rows:
        if original.keyed.segments[0].box:
            faults += _on_page(original, width, row, read)
            faults += against_header(original, width, row, rows[0][1]) if rows[1:] else ()
        else:
            faults += _in_table(ours, original, width, row)
    return faults


def _in_table(
    ours: KeyedText, original: Original, width: int, row: list[Placed]
) -> Iterator[tuple[Span, Span]]:
    theirs, tables = original.keyed, original.tables
    cells = {p: _cell_at(theirs, p.theirs[0]) for p in row if p.theirs}
    lowest = max(filter(None, cells.values()), key=lambda cell: cell.row, default=None)
    if not lowest:
        yield from _typed(theirs, width, row)
        return
    yield from _emptied(original, width, row, lowest)
    for placed in row:
        cell = cells.get(placed)
        span = tables.spans[cell or lowest]
        if not placed.theirs:
            if not tables.is_merged_into(ours.key[slice(*placed.ours)], lowest):
                yield placed.ours, span
            continue
        moved = (
            cell
            and width == tables.widths[cell.table]
            and not cell.column <= placed.column < cell.column + cell.columns
        )
        if not cell or moved or span != placed.theirs or cell.row + cell.rows <= lowest.row:
            yield placed.ours, span


def _emptied(
    original: Original, width: int, row: list[Placed], own: Cell
) -> Iterator[tuple[Span, Span]]:
    """The copy has an empty cell at an end of the row, where the original has a value."""
    theirs, spans = original.keyed, [placed.theirs for placed in row if placed.theirs]
    for placed, position, is_inner in (
        (row[0], spans[0][0] - 1, row[0].column > 0),
        (row[-1], spans[-1][1], row[-1].column < width - 1),
    ):
        cell = _cell_at(theirs, position) if is_inner and theirs.letter(position) else None
        if cell and (cell.table, cell.row) == (own.table, own.row):
            yield placed.ours, original.tables.spans[cell]


def _typed(theirs: KeyedText, width: int, row: list[Placed]) -> Iterator[tuple[Span, Span]]:
    """In a table that is typed on lines, tabs, bars or runs of spaces part the cells."""
    numbers = {number for placed in row for number in placed.segments}
    if len(numbers) != 1:
        return
    number = numbers.pop()
    line = theirs.offsets[number], min(theirs.offsets[number + 1] - 1, theirs.offsets[number] + 999)
    typed = (cell.span() for cell in _TYPED_CELL.finditer(theirs.text, *line))
    cells = [(theirs.position(start), theirs.position(end)) for start, end in typed]
    if len(cells) == width > 1:  # otherwise a cell is empty, or only one space parts two
        own = {placed.column: placed for placed in row}
        for column, (start, end) in enumerate(cells):
            placed = own.get(column)
            if (placed.theirs != (start, end)) if placed else start < end:
                yield (placed or row[0]).ours, (start, max(end, start + 1))


def _cell_at(theirs: KeyedText, position: int) -> Cell | None:
    return theirs.segments[theirs.segment_at(position)].cell


def _on_page(
    original: Original, width: int, row: list[Placed], read: set[int]
) -> Iterator[tuple[Span, Span]]:
    """A PDF declares no cells, so go by the gaps. In a tight table, two cells share a segment."""
    theirs, layout = original.keyed, original.layout
    cells = [placed for placed in row if placed.theirs]
    whole_row = [layout.line(number) for placed in cells for number in placed.segments]
    for order, (_, own, span, segments) in enumerate(cells):
        assert span
        lines = sorted(map(layout.line, segments), key=lambda line: line.left)
        whole = (
            theirs.starts[theirs.segment_at(span[0])],
            theirs.starts[theirs.segment_at(span[1] - 1) + 1],
        )
        cut_short = (order == 0 and span[0] != whole[0]) or (
            order == len(cells) - 1 and span[1] != whole[1]
        )
        edges = accumulate((line.right for line in lines), max)
        crosses_gap = any(
            line.left - edge > _BETWEEN_CELLS * line.size
            for edge, line in zip(edges, lines[1:], strict=False)
        )
        if cut_short or (crosses_gap and (span != whole or len(row) < width)):
            yield own, whole
        # A line of the cell that the copy leaves out is level with some other cell of the row.
        for other in (o for line in lines for side in (1, -1) for o in layout.adjacent(line, side)):
            if other.number not in read and any(map(other.is_level_with, whole_row)):
                start, end = theirs.starts[other.number : other.number + 2]
                if start < end and not any(other.overlaps(o) for o in whole_row if o not in lines):
                    yield own, (start, end)


def against_header(
    original: Original, width: int, row: list[Placed], header: list[Placed]
) -> Iterator[tuple[Span, Span]]:
    """On a page, only the header tells which column a row leaves empty, and whether it may."""
    theirs, layout = original.keyed, original.layout
    cells = {cell: layout.line(cell.segments[0]) for cell in row if cell.theirs}
    columns = {cell.column: layout.line(cell.segments[0]) for cell in header if cell.theirs}
    is_plain = len(cells) == width and not any(starmap(Line.overlaps, pairwise(cells.values())))
    if is_plain or len(set(columns.values())) < len(columns):
        return
    for cell, line in cells.items():
        over = {column for column, heading in columns.items() if line.overlaps(heading)}
        if cell.theirs and cell.column in columns and over and cell.column not in over:
            yield cell.ours, cell.theirs
    read = {number for cell in row for number in cell.segments}
    empty = [columns[column] for column in columns.keys() - {cell.column for cell in row}]
    for cell, line in cells.items():
        for other in filter(None, (layout.beside(line, 1), layout.beside(line, -1))):
            start, end = theirs.starts[other.number : other.number + 2]
            if start < end and other.number not in read and any(map(other.overlaps, empty)):
                yield cell.ours, (start, end)
