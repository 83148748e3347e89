"""Put a line of Arabic or Hebrew into reading order, from where its characters stand.

PDFium reverses each run of such letters on its own. That turns the letters of a ligature round,
and leaves numbers and Latin words in the wrong places.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from anchorpress.originals.document import Span
from anchorpress.originals.readers.pdf_characters import PageText

RIGHT_TO_LEFT = re.compile("[\u05d0-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
Letters = list[tuple[int, str]]  # each with its index

_SPACE = 0.15  # in sizes of the type
_MIRRORED = re.compile(r"[()][\d.,%]+[()]")
_PERCENTAGE = re.compile(r"[%٪]\d+(?:[.,٫]\d+)?(?![%\d])")
_ALEFS = "اأإآ"
# Over a line's directions: Left, Right, Number, a Separator or Unit of numbers, or neither.
_NUMBER = "N(?:S?N)*"
_RIGHTWARD = re.compile(rf"L(?:[^R]*[LN])?U*|U*{_NUMBER}U*")
_LEFTWARD = re.compile("R(?:[^L]*R)?")
_DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N", "CS": "S", "ES": "S", "ET": "U"}


class _Glyph(NamedTuple):
    left: float
    right: float
    letters: Letters


def is_mostly_right_to_left(text: str) -> bool:
    return 2 * len(RIGHT_TO_LEFT.findall(text)) > sum(map(str.isalpha, text))


def in_reading_order(
    page: PageText, span: Span, turn: int, size: float, wide_gap: float, leftward_page: bool
) -> Iterator[tuple[Letters, float, float]]:
    """Each part of the line between wide gaps, with its left and right edge."""
    parts: list[list[_Glyph]] = []
    edge = float("-inf")
    for glyph in sorted(_glyphs(page, span, turn)):
        if glyph.left - edge > wide_gap:
            parts.append([])
        elif glyph.left - edge > _SPACE * size:
            parts[-1].append(_Glyph(edge, glyph.left, [(glyph.letters[0][0], " ")]))
        parts[-1].append(glyph)
        edge = max(edge, glyph.right)
    leftward = leftward_page or is_mostly_right_to_left(page.text[slice(*span)])
    for part in reversed(parts) if leftward else parts:
        ordered = _leftward(part) if leftward else _turned(part, _LEFTWARD, _leftward)
        letters = [letter for glyph in ordered for letter in glyph.letters]
        yield _mended(letters), part[0].left, part[-1].right


def _glyphs(page: PageText, span: Span, turn: int) -> list[_Glyph]:
    glyphs: list[_Glyph] = []
    for index in range(*span):
        letter = page.text[index]
        left, right = page.origin(index, turn)[0], page.end(index, turn)[0]
        if letter.isspace() or unicodedata.category(letter) in ("Mn", "Cf", "Cn"):
            continue  # vowel points stand anywhere, and are not compared
        if not (glyphs and glyphs[-1][:2] == (left, right)):
            glyphs.append(_Glyph(left, right, [(index, letter)]))
        elif RIGHT_TO_LEFT.match(letter) and letter not in _ALEFS:  # an alef ends its ligature
            glyphs[-1].letters.insert(0, (index, letter))
        else:
            glyphs[-1].letters.append((index, letter))
    return glyphs


def _mended(letters: Letters) -> Letters:
    """A file may give a bracket by its shape, and Arabic sets a per cent sign to the left."""
    text = "".join(letter for _, letter in letters)
    for start, end in (found.span() for found in _MIRRORED.finditer(text)):
        letters[start], letters[end - 1] = (letters[start][0], "("), (letters[end - 1][0], ")")
    for start, end in (found.span() for found in _PERCENTAGE.finditer(text)):
        letters[start:end] = [*letters[start + 1 : end], letters[start]]
    return letters


def _leftward(glyphs: list[_Glyph]) -> list[_Glyph]:
    return _turned(glyphs, _RIGHTWARD, lambda run: run[::-1])[::-1]


def _turned(
    glyphs: list[_Glyph], runs: re.Pattern[str], turn: Callable[[list[_Glyph]], list[_Glyph]]
) -> list[_Glyph]:
    kinds = (unicodedata.bidirectional(glyph.letters[0][1]) for glyph in glyphs)
    result = list(glyphs)
    for run in runs.finditer("".join(_DIRECTIONS.get(kind, " ") for kind in kinds)):
        result[slice(*run.span())] = turn(glyphs[slice(*run.span())])
    return result
