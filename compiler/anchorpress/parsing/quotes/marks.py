"""Read each quotation mark in its place. People mistype them, so its neighbours count most."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from anchorpress.support.patterns import regex

# `either` closes an open quotation, and else opens one.
Side = Literal["opens", "closes", "either"]

_FAMILIES = {
    **dict.fromkeys('"“”„‟＂〝〞〟', '"'),
    **dict.fromkeys("'‘’‚‛", "'"),
    **dict.fromkeys("«»", "«"),
    **dict.fromkeys("‹›", "‹"),
    **dict.fromkeys("「」｢｣", "「"),
    **dict.fromkeys("『』", "『"),
    **dict.fromkeys("《》", "《"),
}
_ONLY_OPEN, _ONLY_CLOSE = "「｢『《〝", "」｣』》〞〟"
_MARK = regex(rf"""(?<![\w,`])(?:``|,,)(?=\w)|''|‘‘|’’|[{"".join(_FAMILIES)}]""")
_DOUBLED = ("``", ",,", "''", "‘‘")
_CLOSING_SIGN = regex(r"[,;:!?)\]}，。、；：！？）]|\.(?![.\w]| \.)")
_ELISION = regex(
    r"\d\ds?\b|\d\der|(?:[tT]is|[tT]was|em|cause|till?|bout|round|[nst]|ne[mnr]?)\b(?!['’]\w)"
)
_AND = regex(r"['‘’]n['’]")  # rock 'n' roll
_WORD_FOLLOWS = regex(r"[\s-]?[\w(￼×]")


class Mark(NamedTuple):
    start: int
    end: int
    glyph: str
    family: str
    side: Side
    doubtful: bool = False  # it may be an apostrophe, or stand for inches or minutes


def marks_in(text: str) -> Iterator[Mark]:
    doubled = False  # within ``…'', whose last two signs are one mark
    for found in _MARK.finditer(text):
        start, end = found.span()
        side = _side(text, start, end)
        if end - start == 2 and (doubled or (found[0] in _DOUBLED and side == "opens")):
            doubled = side == "opens"
            yield Mark(start, end, '"', '"', "opens" if doubled else "closes")
        elif found[0][0] in _FAMILIES:
            yield from filter(None, (_mark(text, at) for at in range(start, end)))


def is_unspaced(letter: str) -> bool:
    """Of a script that sets no space beside a quotation mark."""
    return "\u0e00" <= letter <= "\u109f" or "\u2e80" <= letter <= "\ud7af" or letter > "\ufffd"


def _mark(text: str, at: int) -> Mark | None:
    glyph, before, after = text[at], text[at - 1 : at], text[at + 1 : at + 2]
    family, side, doubtful = _FAMILIES[glyph], _side(text, at, at + 1), False
    if glyph in _ONLY_OPEN or glyph in _ONLY_CLOSE:
        side = "opens" if glyph in _ONLY_OPEN else "closes"
    elif is_unspaced(before) or is_unspaced(after):
        side = "either" if before.strip() and after.strip() else side
    elif family == "'":
        if _is_apostrophe(text, at, side):
            return None
        doubtful = _may_be_apostrophe(text, at, side)
    elif glyph in '"”' and before.isnumeric():
        side, doubtful = "closes", bool(_WORD_FOLLOWS.match(text, at + 1))
    elif "א" <= before <= "ת" and "א" <= after <= "ת":
        return None  # it marks an abbreviation
    return Mark(at, at + 1, glyph, family, side, doubtful)


def _side(text: str, start: int, end: int) -> Side:
    before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
    leads = not (after.isspace() or _CLOSING_SIGN.match(text, end))
    leads = leads and not (after in "—–" and before.isspace())
    trails = not (before.isspace() or before in "([{（" or (before in "—–" and not leads))
    if leads and trails:
        leads, trails = _is_letter(after) and before not in ",.!?", _is_letter(before)
    return "either" if leads == trails else "opens" if leads else "closes"


def _is_letter(character: str) -> bool:
    return character.isalnum() or character == "￼" or "\u0300" <= character <= "\u036f"


def _is_apostrophe(text: str, at: int, side: Side) -> bool:
    before, after = text[at - 1 : at], text[at + 1 : at + 2]
    if before and after and _is_letter(after) and (_is_letter(before) or before in ".)]%"):
        return True
    is_alone = side == "either" and text[at] == "'" and not (before.strip() or after.strip())
    return is_alone or any(_AND.match(text, max(0, start)) for start in (at, at - 2))


def _may_be_apostrophe(text: str, at: int, side: Side) -> bool:
    if side == "opens":
        return bool(_ELISION.match(text, at + 1))
    before = text[at - 1 : at]
    may_end_so = before.isnumeric() or text.endswith(("s", "S", "x", "z", "ß", "in", " po"), 0, at)
    return may_end_so and bool(_WORD_FOLLOWS.match(text, at + 1))
