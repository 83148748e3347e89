"""Find the lines of a passage that a stretch of its text touches, and those that they need."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.emit.site.render.marked_prose import can_be_cut
from anchorpress.emit.site.render.relevance import Span
from anchorpress.model.prose import (
    CAPTION,
    Block,
    Inline,
    Link,
    Prose,
    Run,
    inline_text,
    is_struck,
    piece_text,
    plain_text,
)

_LONGEST_CONTEXT = 400  # characters of a line that is shown only for the sake of another
# In a source, Pandoc's caption is an ordinary paragraph, or its table's last row.
_TYPED_CAPTION = re.compile(r"(?:Tab(?:le|elle)(?: [\d.]+)?)?: ")

Stretch = tuple[int, Span]  # with the number of its line


class Box(NamedTuple):
    """An item, a quotation, a callout or a table, around some lines."""

    first: int  # the number of its first line, which has its own words if it has any
    block: Block
    number: str = ""  # of an item in an ordered list


class Line(NamedTuple):
    """A row, or another block without its children, and its place in the passage's text."""

    block: Block
    start: int
    end: int
    boxes: tuple[Box, ...]  # the outermost first
    needs: tuple[int, ...]  # the lines without which it would be misread


class Lines:
    """The lines of one passage, which are found once for all its excerpts."""

    def __init__(self, prose: Prose, text: str) -> None:
        self.text = text
        self.all: list[Line] = []
        self._add(prose, (), ())
        self._ends = [line.end for line in self.all]

    def within(self, spans: Sequence[Span]) -> list[Stretch]:
        """What is shown, in order. A line may have several stretches."""
        cut: list[Stretch] = []
        whole = set[int]()
        for span in spans:
            for number in range(bisect_right(self._ends, span[0]), len(self.all)):
                line = self.all[number]
                if line.start >= span[1]:
                    break
                whole.update(line.needs)
                start, end = _widened(line, span)
                if cut and cut[-1][0] == number and start <= cut[-1][1][1]:
                    start = cut.pop()[1][0]
                cut.append((number, (start, end)))
        cut = [each for each in cut if each[0] not in whole]
        return sorted([*cut, *((n, (self.all[n].start, self.all[n].end)) for n in whole)])

    def _add(
        self, prose: Prose, boxes: tuple[Box, ...], needs: tuple[int, ...], counted_from: str = ""
    ) -> None:
        first, lead_in = len(self.all), tuple[int, ...]()
        for position, block in enumerate(prose):
            number, around, context = len(self.all), boxes, needs
            if block.kind in ("item", "quote", "callout", "table"):
                label = str(int(counted_from) + position) if counted_from.isdecimal() else ""
                around = (*boxes, Box(number, block, label))
            if block.kind != "paragraph":
                context += lead_in
            if block.kind == "table":
                self._add_rows(block.children, around, context)
            elif block.kind == "row":
                self._add_line(block, around, (*context, number))
            else:
                if block.inlines or block.kind == "withdrawn":
                    self._add_line(replace(block, children=()), around, context)
                    context += (number,) * self._is_short(number)
                self._add(block.children, around, context, block.info * (block.kind == "list"))
            leads_in = block.kind == "paragraph" and plain_text((block,)).endswith((":", "："))
            lead_in = (number,) if leads_in and self._is_short(number) else ()
        if any(block.kind == "table" for block in prose):
            self._link_captions(first)

    def _add_rows(self, rows: Prose, boxes: tuple[Box, ...], needs: tuple[int, ...]) -> None:
        header = len(self.all)
        groups = [range(header + g.start, header + g.stop) for g in _merged_rows(rows)]
        for group in groups:
            own = (*needs, *groups[0], *group)
            for number in group:
                self._add_line(rows[number - header], boxes, own)

    def _link_captions(self, first: int) -> None:
        """A caption may give the unit of every cell."""
        for number, caption in enumerate(self.all[first:], first):
            is_typed = _TYPED_CAPTION.match(self.text, caption.start, caption.end)
            if caption.block.info == CAPTION or (is_typed and self._is_short(number)):
                for row in self._table_beside(number, first):
                    line = self.all[row]
                    self.all[row] = line._replace(needs=(*line.needs, number, *caption.needs))

    def _table_beside(self, caption: int, first: int) -> Iterator[int]:
        """The rows of the table that ends just before a line, or begins just after it."""
        for number in (caption - 1, caption + 1):
            if first <= number < len(self.all) and self.all[number].block.kind == "row":
                for table in self.all[number].boxes[-1:]:
                    rows = range(table.first, table.first + len(table.block.children))
                    if table.block.kind == "table" and caption not in rows[:-1]:
                        yield from rows

    def _is_short(self, number: int) -> bool:
        return self.all[number].end - self.all[number].start <= _LONGEST_CONTEXT

    def _add_line(self, block: Block, boxes: tuple[Box, ...], needs: tuple[int, ...]) -> None:
        words = plain_text((block,))
        start = self.text.find(words, self.all[-1].end if self.all else 0)
        self.all.append(Line(block, start, start + len(words), boxes, needs))


def _merged_rows(rows: Prose) -> Iterator[range]:
    """Rows that a merged cell joins are shown together."""
    start = end = 0
    for number, row in enumerate(rows, 1):
        end = max([end, number, *(number - 1 + cell.span[1] for cell in row.children)])
        if number in (end, len(rows)):
            yield range(start, number)
            start = number


def _widened(line: Line, span: Span) -> Span:
    """The part of a stretch in a line, with all of any piece at its ends that cannot be cut."""
    start, end = max(span[0], line.start), min(span[1], line.end)
    if (start, end) != (line.start, line.end):
        for at, words, piece in _pieces(line, (start, end)):
            if not can_be_cut(piece):
                start, end = min(start, at), max(end, at + len(words))
    return max(start, line.start), min(end, line.end)


def cut_pieces(line: Line, span: Span) -> Iterator[tuple[int, Inline]]:
    """What a stretch has of each piece, and its place."""
    for start, words, piece in _pieces(line, span):
        kept = words[max(0, span[0] - start) : span[1] - start]
        if isinstance(piece, str):
            yield max(start, span[0]), kept
        elif isinstance(piece, Run | Link) and can_be_cut(piece):
            yield max(start, span[0]), replace(piece, text=kept)
        else:
            yield start, piece


def _pieces(line: Line, span: Span) -> Iterator[tuple[int, str, Inline]]:
    """Those that a stretch touches, each after its place and its words."""
    inlines = line.block.inlines
    written = inline_text(inlines)
    start, struck = line.start - (len(written) - len(written.lstrip())), False
    for piece in inlines:
        if is_struck(piece) != struck:
            start, struck = start + len("~~"), not struck
        words = piece_text(piece)
        if start < span[1] and span[0] < start + len(words):
            yield start, words, piece
        start += len(words)
