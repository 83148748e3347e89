"""Write a passage or a quotation with its differences and the quoter's alterations marked."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from anchorpress.emit.interface_text import Text
from anchorpress.emit.site.render.prose import ProseWriter, text_html
from anchorpress.model.edition import Edition
from anchorpress.model.originals import Comparison, header_spans
from anchorpress.model.prose import (
    FORMULA,
    SUBSCRIPT,
    SUPERSCRIPT,
    Block,
    Flag,
    Image,
    Inline,
    Run,
    inline_text,
    piece_text,
)


class _Mark(NamedTuple):
    start: int
    end: int
    opening: str
    closing: str


class _Marks:
    """Follows a plain text as its pieces are written, and wraps what lies within a mark."""

    def __init__(self, text: str, marks: Sequence[_Mark]) -> None:
        self._text, self._marks, self._position = text, marks, 0

    def within(self, words: str, write: Callable[[str], str]) -> str:
        start = self._next(words)
        end = start + len(words)
        edges = {edge for mark in self._marks for edge in mark[:2] if start < edge < end}
        return "".join(
            self._wrapped(write(words[a - start : b - start]), a, b)
            for a, b in pairwise([start, *sorted(edges), end])
        )

    def around(self, words: str, html: str) -> str:
        """For a piece that cannot be cut."""
        start = self._next(words)
        return self._wrapped(html, start, start + len(words))

    def _next(self, words: str) -> int:
        """Between two pieces the text has only white space, and the signs of cells and strikes."""
        found = self._text.find(words.strip(), self._position)
        self._position = found + len(words.strip())
        return found - (len(words) - len(words.lstrip())) if words.strip() else found

    def _wrapped(self, html: str, start: int, end: int) -> str:
        for mark in self._marks if html else ():
            if mark.start < end and start < mark.end:
                html = f"{mark.opening}{html}{mark.closing}"
        return html


class MarkedWriter(ProseWriter):
    """Writes one node's text, once. What screen readers are told is in attributes."""

    def __init__(self, edition: Edition, text: Text, words: str, comparison: Comparison) -> None:
        super().__init__(edition, text, own_text=False)
        self._comparison = comparison
        marks = [self._difference(each.span) for each in comparison.differences if each.span]
        for each in comparison.alterations:
            tag = f'<span class="ap-altered" {self._told(each.kind)}>'
            marks.append(_Mark(*each.span, tag, "</span>"))
        self._marks = _Marks(words, marks)
        self._whole = ProseWriter(edition, text, own_text=False)

    def _difference(self, span: tuple[int, int]) -> _Mark:
        return _Mark(*span, f'<mark class="ap-differs" {self._told("difference")}>', "</mark>")

    def _told(self, kind: str) -> str:
        name, end = self._text(f"marked.{kind}"), self._text("marked.end")
        return f'title="{escape(name)}" data-end="{escape(end)}"'

    def _header_cells(self, header: Iterable[str]) -> list[str]:
        cells = list(header)
        line = " | ".join(cells)
        marks = _Marks(line, [*map(self._difference, header_spans(self._comparison, line))])
        return [marks.within(cell, escape) for cell in cells]

    def _literal(self, words: str) -> str:
        return self._marks.within(words, text_html)

    def _code(self, block: Block, at: str) -> str:
        code = self._marks.within(inline_text(block.inlines), escape)
        return f'<pre{at}><code tabindex="0">{code}</code></pre>'

    def _piece(self, piece: Inline) -> str:
        typeset = isinstance(piece, Run) and piece.style & (FORMULA | SUPERSCRIPT | SUBSCRIPT)
        if typeset or isinstance(piece, Image | Flag):
            return self._marks.around(piece_text(piece), self._whole._piece(piece))
        return super()._piece(piece)
