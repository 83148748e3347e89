"""Carry formatting through a citation processor, which works on strings, without any markup.

A stretch of text opens with a mark and ends with `END`. The marks are noncharacters, which Unicode
keeps for such use. They are removed from a record's text first, so it can only ever be text.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from anchorpress.model import prose
from anchorpress.model.prose import Inline, Run, inline_text
from anchorpress.support.patterns import regex

(
    END,
    ITALIC,
    UPRIGHT,
    STRESSED,  # italic, or upright within italics
    BOLD,
    UNDERLINED,
    RAISED,
    LOWERED,
    SMALL_CAPS,
    KEEP_CASE,
    FIELD,  # a record's own words, whose punctuation stays as it is
    QUOTED,  # with the quotation marks
    ADDRESS,
) = MARKS = tuple(map(chr, range(0xFDD0, 0xFDDD)))
MARK = regex(f"([{''.join(MARKS)}])")

_STYLES = {
    ITALIC: prose.EMPHASIS,
    BOLD: prose.STRONG,
    UNDERLINED: prose.UNDERLINE,
    RAISED: prose.SUPERSCRIPT,
    LOWERED: prose.SUBSCRIPT,
    SMALL_CAPS: prose.SMALL_CAPS,
}
# The formatting that CSL allows inside a field.
_TAG = regex(
    r"""<(/?)(i|b|sup|sub|sc)>|</span>
    |<span\ (?:class=["'](nocase|nodecor)["']|style=["']font-variant:\ ?small-caps;?["'])>""",
    re.VERBOSE | re.IGNORECASE,
)
_OPENINGS = {
    "i": STRESSED,
    "b": BOLD,
    "sup": RAISED,
    "sub": LOWERED,
    "sc": SMALL_CAPS,
    "nocase": KEEP_CASE,
    "nodecor": UPRIGHT,
}

Stretch = tuple[str, tuple[str, ...]]  # text, and the marks that are open around it
_DEEPEST = 32


def marked(field: str) -> str:
    """With marks for its tags. A tag without its partner stays text, like any other markup."""
    field = unmarked(field)
    parts: list[str] = []
    open_tags: list[tuple[str, int, str]] = []  # name, place in `parts`, mark
    position = 0
    for tag in _TAG.finditer(field):
        parts += field[position : tag.start()], tag[0]
        position, name = tag.end(), (tag[2] or "span").lower()
        if not tag[0].startswith("</"):
            mark = _OPENINGS[(tag[2] or tag[3] or "sc").lower()]
            open_tags.append((name, len(parts) - 1, mark))
            del open_tags[:-_DEEPEST]
        elif any(name == other for other, _, _ in open_tags):
            while (opening := open_tags.pop())[0] != name:
                continue
            parts[opening[1]], parts[-1] = opening[2], END
    return "".join(parts) + field[position:]


def unmarked(text: str) -> str:
    return text if text.isascii() else MARK.sub("", text)


def plain(field: str) -> str:
    """A field's words without their formatting."""
    return inline_text(inlines_of(list(stretches(marked(field))))) if "<" in field else field


def stretches(text: str) -> Iterator[Stretch]:
    around: tuple[str, ...] = ()
    for position, piece in enumerate(MARK.split(text)):
        if position % 2:
            around = around[:-1] if piece == END else (*around, piece)
        elif piece:
            yield piece, around


def inlines_of(parts: list[Stretch]) -> tuple[Inline, ...]:
    joined = (
        ("".join(text for text, _ in group), style)
        for style, group in groupby(parts, lambda part: style_of(part[1]))
    )
    return tuple(Run(text, style) if style else text for text, style in joined)


def style_of(around: tuple[str, ...]) -> int:
    style = 0
    for mark in around:
        if mark == STRESSED:
            style ^= prose.EMPHASIS
        elif mark == UPRIGHT:
            style &= ~prose.EMPHASIS
        else:
            style |= _STYLES.get(mark, 0)
    return style
