"""Write prose with marks on some of its words, in whatever formatting those have."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from anchorpress.emit.site.render.marks import Mark, Marks
from anchorpress.emit.site.render.prose import ProseWriter, text_html
from anchorpress.model.prose import (
    FORMULA,
    SUBSCRIPT,
    SUPERSCRIPT,
    Block,
    Inline,
    Link,
    Run,
    inline_text,
    piece_text,
)


class MarkedWriter(ProseWriter):
    """Marks add no text. What screen readers are told is in their attributes."""

    _marks: Marks | None = None

    @contextmanager
    def marking(self, words: str, marks: Sequence[Mark], start: int = 0) -> Iterator[None]:
        """`words`, from `start`, is the plain text of what is written meanwhile."""
        outer, self._marks = self._marks, Marks(words, marks, start) if marks else None
        try:
            yield
        finally:
            self._marks = outer

    def _literal(self, words: str) -> str:
        return self._marks.within(words, text_html) if self._marks else text_html(words)

    def _code(self, block: Block, at: str) -> str:
        if not self._marks:
            return super()._code(block, at)
        code = inline_text(block.inlines)
        if self._own_text:  # it may be coloured or drawn
            return self._marks.around(code, super()._code(block, at))
        return f'<pre{at}><code tabindex="0">{self._marks.within(code)}</code></pre>'

    def _piece(self, piece: Inline) -> str:
        if not self._marks or can_be_cut(piece):
            return super()._piece(piece)
        with self.marking("", ()):
            html = super()._piece(piece)
        return self._marks.around(piece_text(piece), html)


def can_be_cut(piece: Inline) -> bool:
    if isinstance(piece, Run):
        return not piece.style & (FORMULA | SUPERSCRIPT | SUBSCRIPT)
    return isinstance(piece, str | Link)
