"""Keep what Typst would part at a page's end: a heading and its text, a row and its notes.

Typst fills a page with a list or a table before it makes room for their notes, which then stand
pages ahead of their markers. So these are first laid out row by row, and then set as one list or
table for each page. When the first lines of a block move on, Typst may also leave their heading or
their note behind. That is found in the layout, and they are made to open the next page together.
"""

from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from anchorpress.emit.pdf.content import (
    Content,
    Element,
    descendants,
    element,
    flat,
    is_short,
    lines_of,
    markers_in,
    with_options,
)

_OPENING_LINES = 2.5  # of a paragraph, of which Typst keeps two together

Row = list[Content]  # a list's item, or the cells of a table's row


class Pages(NamedTuple):
    """Where things stand in a layout, each in reading order."""

    markers: list[int]
    notes: list[int]  # of each marker
    traced: list[int]
    pieces: list[int]


class _Opening(NamedTuple):
    """The first lines of a block with the headings and captions above them, if any has a note."""

    part: int
    start: int  # the position of its first block
    heading: int | None  # and of the last heading or caption
    markers: list[int]


class PageBreaks:
    """`body` is finished."""

    def __init__(self, body: Sequence[str | Element]) -> None:
        self._body = body
        self._openings = [o for n, part in enumerate(body) for o in _openings(n, _blocks(part))]
        self._moved: set[tuple[int, int]] = set()
        self.has_openings = bool(self._openings)
        self.has_rows = any(_rows(block) for part in body for block in _blocks(part))

    def body(self, pages: Sequence[int] | None = None) -> list[Content]:
        """Row by row, or else given the `pages` on which those rows were."""
        places = count() if pages is None else iter(pages)
        headings = {(opening.part, opening.heading) for opening in self._openings}
        body: list[Content] = [*self._body]
        for number, part in enumerate(self._body):
            if isinstance(part, Element) and part.kind == "part":
                own = [
                    [
                        element("new-page") if (number, n) in self._moved else "",
                        with_options(block, traced=True)
                        if (number, n) in headings and isinstance(block, Element)
                        else _divided(block, places, trial=pages is None),
                    ]
                    for n, block in enumerate(_blocks(part))
                ]
                body[number] = Element(part.kind, ([*flat(own)], *part.parts[1:]), part.options)
        return body

    def move_parted(self, pages: Pages) -> bool:
        """Whether any was. Only the first of each part is moved, since that shifts the others."""
        firsts: dict[int, int] = {}
        traced = iter(pages.traced)
        for opening in self._openings:
            top = [] if opening.heading is None else [next(traced)]
            on = (pages.markers[marker] for marker in opening.markers)
            parted = min([*top, *(pages.notes[marker] for marker in opening.markers)]) < min(on)
            if parted and (opening.part, opening.start) not in self._moved:
                firsts.setdefault(opening.part, opening.start)
        self._moved.update(firsts.items())
        return bool(firsts)


def _blocks(part: str | Element) -> list[str | Element]:
    return [*flat(part.parts[0])] if isinstance(part, Element) and part.kind == "part" else []


def _openings(part: int, blocks: Sequence[str | Element]) -> Iterator[_Opening]:
    start, heading = 0, None
    for position, block in enumerate(blocks):
        if _stays_with_next(block):
            heading = position
        elif isinstance(block, str) or block.kind != "anchor":
            markers = markers_in([blocks[start:position], _first_lines(block)])
            if markers:
                yield _Opening(part, start, heading, [m.options["position"] for m in markers])
            start, heading = position + 1, None


def _stays_with_next(block: str | Element) -> bool:
    if isinstance(block, str):
        return False
    return block.kind == "heading" or (block.kind == "caption" and block.options["above"])


def _first_lines(block: str | Element) -> Content:
    """What goes to the next page whole, if it or its note does not fit."""
    if isinstance(block, str):
        return ""
    if rows := _rows(block):
        return rows[0] if block.kind == "table" or is_short(rows[0]) else ""
    if block.kind != "paragraph":
        return block if block.options.get("together") else ""
    opening: list[Content] = []
    for each in descendants(block):
        if isinstance(each, str) or each.kind == "marker":
            if lines_of([opening, each]) > _OPENING_LINES:
                break
            opening.append(each)
    return opening


def _head(block: Element) -> list[Content]:
    return [*block.parts[: block.options.get("head", 0)]]


def _rows(block: str | Element) -> list[Row]:
    """Of a list or a table with notes. Empty if a row may itself go on to the next page."""
    if isinstance(block, str) or block.kind not in ("list", "table") or not markers_in(block):
        return []
    if block.kind == "list":
        return [[item] for item in block.parts]
    cells = [c for c in flat(block.parts[len(_head(block)) :]) if isinstance(c, Element)]
    if any(cell.options["breakable"] or cell.options["rowspan"] > 1 for cell in cells):
        return []
    return [[*own] for _, own in groupby(cells, lambda cell: cell.options["y"])]


def _divided(block: str | Element, places: Iterator[int], *, trial: bool) -> Content:
    """Rows with the same place stay together. In a `trial`, each has its own."""
    if isinstance(block, str) or not (rows := _rows(block)):
        return block
    head, pieces, start = _head(block), [], 0
    keys = [(next(places), block.kind == "table" or is_short(row)) for row in rows]
    for (_, together), own in groupby(keys):
        end = start + len([*own])
        shown = _piece(block, [] if trial and start else head, rows[start:end], start)
        # A row that opens a page will have the header above it.
        spare = _piece(block, head, [], 0) if trial and start and head else ""
        ends = {"first": not start, "last": end == len(rows), "of": block.kind}
        pieces.append(element("piece", [shown], [*flat(spare)], together=together, **ends))
        start = end
    return pieces


def _piece(block: Element, head: list[Content], rows: Sequence[Row], start: int) -> Element:
    if block.kind == "list":
        first = block.options["start"]
        items = (item for row in rows for item in row)
        return element("list", *items, start=None if first is None else first + start)
    headers = (c for c in flat(head) if isinstance(c, Element))
    top = max((cell.options["y"] + cell.options["rowspan"] for cell in headers), default=0)
    cells = (
        [with_options(cell, y=y)]
        for y, row in enumerate(rows, top)
        for cell in flat(row)
        if isinstance(cell, Element)
    )
    return Element("table", (*head, *cells), {**block.options, "head": len(head)})
