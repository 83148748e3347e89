"""Put back the asterisks of `**12**[^1]`, which releases 0.5 to 0.7 showed to their reviewers."""

import re

from msgspec.structs import replace

from anchorpress.model.prose import (
    EMPHASIS,
    STRONG,
    Inline,
    Link,
    Marker,
    Mention,
    Prose,
    Run,
    Span,
    inline_text,
    rewrite,
)
from anchorpress.support.patterns import regex

# Those releases read the style after a stop or the like, and around a single letter.
_KEPT = regex(r"(?![^\W\d]\Z).*[0-9A-Za-zÀ-ɏͰ-ӿ²³)\]}%]", re.DOTALL)
_MARKS = {STRONG: "**", EMPHASIS: "*"}


def with_asterisks(prose: Prose) -> Prose:
    return rewrite(prose, lambda block: replace(block, inlines=_inlines(block.inlines)))


def _inlines(inlines: tuple[Inline, ...], *, before_marker: bool = False) -> tuple[Inline, ...]:
    done: list[Inline] = []
    for piece in inlines:
        if isinstance(piece, Span):
            done.append(Span(piece.markers, _inlines(piece.inlines, before_marker=True)))
        elif isinstance(piece, Marker | Mention) or (type(piece) is str and piece[:2] == "[^"):
            done = [*_last_marked(done), piece]
        else:
            done.append(piece)
    return tuple(_last_marked(done) if before_marker else done)


def _last_marked(pieces: list[Inline]) -> list[Inline]:
    opening, closing = [""] * len(pieces), ""
    for style, mark in _MARKS.items():
        start = len(pieces)
        while start and isinstance(last := pieces[start - 1], Run | Link) and last.style & style:
            start -= 1
        if _KEPT.fullmatch(inline_text(tuple(pieces[start:]))):
            opening[start] += mark
            closing += mark
    marked = (each for pair in zip(opening, pieces, strict=True) for each in pair)
    return [each for each in (*marked, closing) if each != ""]
