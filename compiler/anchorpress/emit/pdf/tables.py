"""Fit a table to the page: in smaller type if need be, and else in several parts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from anchorpress.emit.pdf.column_widths import PADDING, Extent, extent_of, shared_out
from anchorpress.emit.pdf.content import (
    Content,
    Element,
    element,
    markers_in,
    rewritten,
    small,
    with_options,
    words_in,
)
from anchorpress.emit.pdf.context import Context

_SIZES = (9.5, 8.5, 7.5)  # in points
_WIDEST_REPEATED_COLUMN = 0.35  # of the table
_MOST_LINES_KEPT_TOGETHER = 12  # a taller row may go on to the next page, and so is no header


class Cell(NamedTuple):
    row: int
    column: int
    content: Content
    side: str = ""
    across: int = 1
    down: int = 1


def table(context: Context, cells: Sequence[Cell], room: float, *, header: bool = True) -> Content:
    if not cells:
        return ""
    context.fonts.learn(words_in([cell.content for cell in cells]))
    extents = [extent_of(cell.content, context.fonts) for cell in cells]
    columns = _columns(cells, extents)
    least = sum(column.least for column in columns)
    size = next((size for size in _SIZES if least * size <= room), None)
    parts = [[*range(len(columns))]] if size else [*_parts(columns, room / _SIZES[1])]
    size = size or _SIZES[1]
    content: list[Content] = []
    for number, part in enumerate(parts, 1):
        if len(parts) > 1:
            words = context.text("pdf.table.part", number=number, total=len(parts))
            content.append(element("caption", small(words), above=True))
        widths = shared_out([columns[column] for column in part], room / size)
        own = [*_within(part, widths, cells, extents)]
        content.append(_table(own, [width * size for width in widths], size, header))
    return content


def _columns(cells: Sequence[Cell], extents: Sequence[Extent]) -> list[Extent]:
    columns = [Extent(PADDING, PADDING)] * max(cell.column + cell.across for cell in cells)
    for cell, extent in zip(cells, extents, strict=True):
        for position in range(cell.column, cell.column + cell.across):
            least, most = columns[position]
            own = extent.least / cell.across, extent.most / cell.across
            columns[position] = Extent(max(least, own[0]), max(most, own[1]))
    return columns


def _parts(columns: Sequence[Extent], room: float) -> Iterator[list[int]]:
    """Each begins with the first column, which names the rows."""
    repeated = [0] if columns[0].least <= room * _WIDEST_REPEATED_COLUMN else []
    part, used = [0], columns[0].least
    for position, column in enumerate(columns[1:], 1):
        if used + column.least > room and part != repeated:
            yield part
            part, used = [*repeated], columns[0].least * len(repeated)
        part.append(position)
        used += column.least
    yield part


def _within(
    part: Sequence[int], widths: Sequence[float], cells: Sequence[Cell], extents: Sequence[Extent]
) -> Iterator[tuple[Cell, bool]]:
    """The cells in some columns, each with whether it is tall. A merged one is in each part."""
    places = {column: place for place, column in enumerate(part)}
    for cell, extent in zip(cells, extents, strict=True):
        spanned = range(cell.column, cell.column + cell.across)
        if own := [places[column] for column in spanned if column in places]:
            width = sum(widths[place] for place in own)
            lines = extent.most / width + words_in(cell.content).count("\n")
            tall = lines > _MOST_LINES_KEPT_TOGETHER or cell.down > _MOST_LINES_KEPT_TOGETHER
            yield cell._replace(column=own[0], across=len(own)), tall


def _table(
    cells: list[tuple[Cell, bool]], widths: list[float], size: float, header: bool
) -> Content:
    header_rows = int(header)
    for cell, _ in cells:
        if cell.row < header_rows:
            header_rows = max(header_rows, cell.row + cell.down)
    head = [(cell, tall) for cell, tall in cells if cell.row < header_rows]
    body = cells[len(head) :]
    if any(tall for _, tall in head):
        head, body = [], cells
    if head and body:
        # PDF/UA allows no link in what is repeated, so the first row carries the header's notes.
        markers = [with_options(m, unseen=True) for m in markers_in([c.content for c, _ in head])]
        head = [(c._replace(content=rewritten(c.content, _unlinked)), tall) for c, tall in head]
        body[0] = body[0][0]._replace(content=[markers, body[0][0].content]), body[0][1]
    # One cell that may not break would hold its whole row together.
    tall_rows = {c.row + below for c, tall in cells if tall for below in range(c.down)}
    written = (
        _cell(cell, not tall_rows.isdisjoint(range(cell.row, cell.row + cell.down)), header_rows)
        for cell, _ in (*head, *body)
    )
    return element("table", *written, widths=widths, size=size, head=len(head))


def _cell(cell: Cell, tall: bool, header_rows: int) -> Element:
    head = cell.row < header_rows
    place = {"x": cell.column, "y": cell.row, "colspan": cell.across, "rowspan": cell.down}
    return element("cell", cell.content, side=cell.side, head=head, breakable=tall, **place)


def _unlinked(own: Element) -> Content:
    if own.kind == "marker":
        return element(
            "marker-sign", *own.parts, **{k: own.options[k] for k in ("tone", "bracketed")}
        )
    return own.parts if own.kind in ("link", "site-link") else "" if own.kind == "anchor" else own
