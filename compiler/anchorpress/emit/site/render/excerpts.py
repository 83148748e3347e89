"""Write some stretches of a long passage in its own formatting, and mark what is left out."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.emit.site.render.marked_prose import MarkedWriter, can_be_cut
from anchorpress.emit.site.render.marks import Mark
from anchorpress.emit.site.render.relevance import Span
from anchorpress.model.prose import CAPTION, Block, Inline, Link, Prose, Run, piece_text, plain_text

_GAP = "[…]"


class _Line(NamedTuple):
    """A row, or another block without its children, and its place in the passage's text."""

    block: Block
    start: int
    end: int
    table: int | None  # the number of its header's line
    needs: tuple[int, ...]  # the lines without which it would be misread


class Lines:
    """The lines of one passage, which are found once for all its excerpts."""

    def __init__(self, prose: Prose, text: str) -> None:
        self.text = text
        self.all: list[_Line] = []
        self._add(prose)
        self._ends = [line.end for line in self.all]

    def within(self, spans: Sequence[Span]) -> list[tuple[int, Span]]:
        """The number of each line that is shown, and its stretch. A line may have several."""
        cut, whole = [], set[int]()
        for start, end in spans:
            for number in range(bisect_right(self._ends, start), len(self.all)):
                line = self.all[number]
                if line.start >= end:
                    break
                if line.block.kind == "row":
                    whole.update((number, *line.needs))
                elif line.block.kind != "withdrawn":
                    cut.append((number, (max(start, line.start), min(end, line.end))))
        cut = [each for each in cut if each[0] not in whole]
        return sorted([*cut, *((n, (self.all[n].start, self.all[n].end)) for n in whole)])

    def _add(self, prose: Prose) -> None:
        first = len(self.all)
        for block in prose:
            if block.kind == "table":
                self._add_rows(block.children)
                continue
            if block.kind == "row":
                self._add_line(block)
                continue
            if block.inlines or block.kind == "withdrawn":
                self._add_line(replace(block, children=()))
            self._add(block.children)
        if any(block.kind == "table" for block in prose):
            self._link_captions(first)

    def _add_rows(self, rows: Prose) -> None:
        header = len(self.all)
        groups = [range(header + g.start, header + g.stop) for g in _merged_rows(rows)]
        for group in groups:
            needs = (*groups[0], *group)
            for number in group:
                self._add_line(rows[number - header], header, needs)

    def _link_captions(self, first: int) -> None:
        """A caption may give the unit of every cell."""
        own = list(enumerate(self.all[first:], first))
        if captions := [n for n, line in own if line.block.info == CAPTION]:
            self.all[first:] = [line._replace(needs=(*line.needs, *captions)) for _, line in own]

    def _add_line(
        self, block: Block, table: int | None = None, needs: tuple[int, ...] = ()
    ) -> None:
        words = plain_text((block,))
        start = self.text.find(words, self.all[-1].end if self.all else 0)
        self.all.append(_Line(block, start, start + len(words), table, needs))


class ExcerptWriter(MarkedWriter):
    def excerpt(self, lines: Lines, spans: Sequence[Span], marks: Sequence[Mark]) -> str:
        html: list[str] = []
        self._reached = -1, 0  # the last line that was written, and the end of its stretch
        for table, own in groupby(lines.within(spans), lambda each: lines.all[each[0]].table):
            if table is None:
                for number, span in own:
                    html += self._gap(lines, number, span), self._line(lines, number, span, marks)
            else:
                html.append(self._table(lines, table, list(own), marks))
        return "".join(html) + self._gap(lines, len(lines.all), (len(lines.text),) * 2)

    def _table(
        self, lines: Lines, header: int, rows: list[tuple[int, Span]], marks: Sequence[Mark]
    ) -> str:
        before, html = self._gap(lines, *rows[0]), []
        columns = len(lines.all[header].block.children)
        for number, span in rows:
            if number != header and self._gap(lines, number, span):
                html.append(f'<tr class="ap-gap"><td colspan="{columns}">{_GAP}</td></tr>')
            with self.marking(lines.text, _over(marks, span), span[0]):
                html.append(self._row(lines.all[number].block, "th" if number == header else "td"))
        return before + self._scrolling("", "".join(html))

    def _line(self, lines: Lines, number: int, span: Span, marks: Sequence[Mark]) -> str:
        line = lines.all[number]
        block, start = line.block, line.start
        if span != (line.start, line.end):
            kept = list(_cut(line, lines.text, span))
            block, start = replace(block, inlines=tuple(piece for _, piece in kept)), kept[0][0]
        if block.kind in ("paragraph", "callout"):  # neither a figure nor a box is around it here
            block = Block("paragraph", block.inlines)
        with self.marking(lines.text, _over(marks, span), start):
            return self._standalone(block)

    def _gap(self, lines: Lines, number: int, span: Span) -> str:
        """The mark for what has been passed over to reach this stretch, if anything has."""
        (last, end), self._reached = self._reached, (number, span[1])
        skips = number > last + 1 or lines.text[end : span[0]].strip()
        return f'<p class="ap-gap">{_GAP}</p>' if skips else ""


def _merged_rows(rows: Prose) -> Iterator[range]:
    """Rows that a merged cell joins are shown together."""
    start = end = 0
    for number, row in enumerate(rows, 1):
        end = max([end, number, *(number - 1 + cell.span[1] for cell in row.children)])
        if number in (end, len(rows)):
            yield range(start, number)
            start = number


def _over(marks: Sequence[Mark], span: Span) -> list[Mark]:
    return [mark for mark in marks if mark.start < span[1] and span[0] < mark.end]


def _cut(line: _Line, text: str, span: Span) -> Iterator[tuple[int, Inline]]:
    """The pieces in a stretch, each with its place. One that cannot be cut is kept whole."""
    position = line.start
    for piece in line.block.inlines:
        words = piece_text(piece)
        found = text.find(words.strip(), position)
        position = found + len(words.strip())
        start = found - (len(words) - len(words.lstrip()))
        if start >= span[1] or start + len(words) <= span[0]:
            continue
        kept = words[max(0, span[0] - start) : span[1] - start]
        if isinstance(piece, str):
            yield max(start, span[0]), kept
        elif isinstance(piece, Run | Link) and can_be_cut(piece):
            yield max(start, span[0]), replace(piece, text=kept)
        else:
            yield start, piece
