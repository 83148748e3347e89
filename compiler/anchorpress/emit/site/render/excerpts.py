"""Write some stretches of a long passage in its own formatting, and mark what is left out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

from msgspec.structs import replace

from anchorpress.emit.site.render.marked_prose import MarkedWriter
from anchorpress.emit.site.render.marks import Mark
from anchorpress.emit.site.render.passage_lines import Box, Line, Lines, Stretch, cut_pieces
from anchorpress.emit.site.render.relevance import Span
from anchorpress.model.prose import (
    Block,
)

_GAP = "[…]"


class ExcerptWriter(MarkedWriter):
    def excerpt(self, lines: Lines, spans: Sequence[Span], marks: Sequence[Mark]) -> str:
        self._lines, self._all_marks = lines, marks
        self._reached = -1, 0  # the last line that was written, and the end of its stretch
        html = self._nested(lines.within(spans), 0)
        return html + self._gap(len(lines.all), (len(lines.text),) * 2)

    def _nested(self, shown: Sequence[Stretch], depth: int) -> str:
        """Stretches that lie in the same `depth` outermost boxes."""
        lines, html = self._lines.all, ""
        for first, group in groupby(shown, lambda each: _box_at(lines[each[0]], depth)):
            own = list(group)
            if first is None:
                html += "".join(self._gap(*each) + self._line(*each) for each in own)
            else:
                html += self._gap(*own[0]) + self._box(lines[first].boxes[depth], own, depth)
        return html

    def _box(self, box: Box, shown: list[Stretch], depth: int) -> str:
        block, words = box.block, ""
        if block.kind == "table":
            return self._table(box, shown)
        if block.inlines and shown[0][0] == box.first:
            with self._part(*shown.pop(0)) as part:
                words = self._words(part)
        inner = self._nested(shown, depth + 1)
        if block.kind == "callout":
            return self._callout(replace(block, level=0), "", words, inner)
        if block.kind == "quote":
            return f"<blockquote>{words}{inner}</blockquote>"
        item = f"<li{' data-numbered' * bool(block.info)}>{words}{inner}</li>"
        return f'<ol start="{box.number}">{item}</ol>' if box.number else f"<ul>{item}</ul>"

    def _table(self, table: Box, rows: list[Stretch]) -> str:
        html, columns = [], len(table.block.children[0].children)
        for number, span in rows:
            if self._gap(number, span):
                html.append(f'<tr class="ap-gap"><td colspan="{columns}">{_GAP}</td></tr>')
            with self._part(number, span) as row:
                html.append(self._row(row, "th" if number == table.first else "td"))
        return self._scrolling("", "".join(html))

    def _line(self, number: int, span: Span) -> str:
        with self._part(number, span) as block:
            if block.kind in ("paragraph", "item", "quote", "callout"):  # its box is open already
                return f"<p>{self._words(block)}</p>"
            return self._standalone(block)

    @contextmanager
    def _part(self, number: int, span: Span) -> Iterator[Block]:
        """A line's block with only this stretch, whose marks apply meanwhile."""
        line, text = self._lines.all[number], self._lines.text
        block, start = line.block, line.start
        if span != (line.start, line.end):
            kept = list(cut_pieces(line, span))
            block = replace(block, inlines=tuple(piece for _, piece in kept))
            start = kept[0][0] if kept else span[0]
        with self.marking(text, _over(self._all_marks, span), start):
            yield block

    def _gap(self, number: int, span: Span) -> str:
        """The mark for what has been passed over to reach this stretch, if anything has."""
        (last, end), self._reached = self._reached, (number, span[1])
        skips = number > last + 1 or self._lines.text[end : span[0]].strip()
        return f'<p class="ap-gap">{_GAP}</p>' if skips else ""


def _box_at(line: Line, depth: int) -> int | None:
    return line.boxes[depth].first if depth < len(line.boxes) else None


def _over(marks: Sequence[Mark], span: Span) -> list[Mark]:
    return [mark for mark in marks if mark.start < span[1] and span[0] < mark.end]
