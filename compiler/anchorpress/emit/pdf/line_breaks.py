"""Say where a line may break: within a word too long for one, and never within a figure.

Both are said with elements. Invisible characters would be copied from the PDF with the text.
"""

import re
import unicodedata
from collections.abc import Iterator

from anchorpress.emit.pdf.content import Content, element, flat, joined

_UNIT = r" (?:[%‰€]|°[CF]|[kcm]?m[²³]?|[km]?g|[kMG]Wh?|ha|[mM]?l)"
# Digits in groups, a range or a date, a number with its unit, and a page with its number.
_FIGURE = re.compile(
    r"(?<![\w.])(?:pp?\.|S\.|§) \d{1,5}(?:[–-]\d{1,5})?(?![\w/–-]|[.,]\d)|"
    r"(?<![\w.,/–-])[−+]?\d[\d.,]{0,20}"
    r"(?:(?:[ \u2009]\d{3}(?!\d)(?:[.,]\d{1,9})?|[/–-]\d(?:[\d.,]{0,12}\d)?){1,5}"
    rf"(?:{_UNIT})?|{_UNIT})(?![\w/–-])"
)
_LONGEST_PIECE = 30
_LONG_WORD = re.compile(rf"[^ \n]{{{_LONGEST_PIECE + 1},}}")
_LONGEST_HYPHENATED = 45
# After a sign of an address or a path, or else after a few characters; never before an accent.
_PIECE = re.compile(r"[^/?&=_-]{0,23}[/?&=_-]+?|.{1,8}[\u0300-\u036f]*", re.DOTALL)
_BREAK = element("break")


def with_breaks(text: str) -> list[Content]:
    return [
        element("whole", [words]) if whole else _broken(words) for words, whole in _figures(text)
    ]


def unbreakable(text: str) -> Iterator[str]:
    """The pieces that a column must have room for."""
    for words, whole in _figures(text):
        for word in [words] if whole else re.split(r"[ \n]", words):
            yield from word if _breaks_anywhere(word) else _pieces(word)


def _figures(text: str) -> Iterator[tuple[str, bool]]:
    position = 0
    for figure in _FIGURE.finditer(text):
        if len(figure[0]) <= _LONGEST_PIECE:
            yield from ((text[position : figure.start()], False), (figure[0], True))
            position = figure.end()
    yield text[position:], False


def _broken(text: str) -> list[Content]:
    content: list[Content] = []
    position = 0
    for word in _LONG_WORD.finditer(text):
        if not _breaks_anywhere(word[0]):
            pieces = _pieces(word[0])
            own = element("long-word", [*flat(joined(_BREAK, pieces))]) if pieces[1:] else word[0]
            content += text[position : word.start()], own
            position = word.end()
    return [*content, text[position:]]


def _pieces(word: str) -> list[str]:
    letters = word.strip(".,;:!?()„“”\"'")
    if len(word) <= (_LONGEST_HYPHENATED if letters.isalpha() else _LONGEST_PIECE):
        return [word]
    return _PIECE.findall(word)


def _breaks_anywhere(word: str) -> bool:
    """Typst knows where to break the scripts that have no spaces."""
    unspaced = (
        unicodedata.east_asian_width(each) == "W" or "\u0e00" <= each <= "\u109f" for each in word
    )
    return not word.isascii() and sum(unspaced) > len(word) / 2
