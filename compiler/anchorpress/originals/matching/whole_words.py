"""Check what two equal keys do not show: where words end, a lost sign, a unit's case, a strike."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate

from anchorpress.originals.document import Span
from anchorpress.originals.matching.alignment import Alignment, Stretch
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.keys import (
    DIGITS,
    FIRST_DIGITS,
    MINUS,
    RAISED_DIGITS,
    SPACED_KEY,
    is_unspaced,
)
from anchorpress.support.patterns import regex

_BEFORE_A_NUMBER = regex(f"[{MINUS}+±<>=≈∼$¢-¥₠-₿．]")
_AFTER_A_NUMBER = regex(f"[%‰‱°$¢-¥₠-₿{RAISED_DIGITS}⁻]")
_WITHIN_A_NUMBER = "．﹐﹕／﹣"
_HYPHENS = ("-", "-\n", "\u00ad", "\u00ad\n")
_GROUPED = regex(r"(?<![\d.,])\d{1,3}\s\d{3}\b|(?<=[.,])\d{3}\s\d{3}\b")
_UNIT = regex(r"[0-9]\s?([mMpP](?:Wh?|V|A|Hz|J|Pa|Sv|Ω)|[kKMGT][bB](?:ps)?|[mM][gmMsS])\b")
_ALSO_IN_CAPITALS = ("MG", "MM", "MS")  # as a heading would set them
_LABEL = regex(r"\d{1,3}")
_NUMERALS = DIGITS + FIRST_DIGITS
# Punctuation that is a sign where it stands: "- 5", "--force", "C#", "!=", "¬p", "we're".
_SIGN = regex(
    r"[-—#!¬'’](?:(?<=\s[-—])(?:\s?(?=[０-９])|-?(?=[a-z]))|(?<=[A-Z]#)|(?<=!)(?==)"
    r"|(?<=\s¬)(?=\w)|(?<=[a-z]['’])(?=[a-z]))"
)


def cuts_start(ours: KeyedText, i: int, theirs: KeyedText, j: int) -> bool:
    """Whether the copy starts inside a word or a number, as "legal" does in "illegal"."""
    before, first = theirs.letter(j - 1), theirs.letter(j)
    if not before or is_unspaced(before) or is_unspaced(first):
        return bool(before) and first in DIGITS
    gap = theirs.between(j)
    if before == MINUS and _BEFORE_A_NUMBER.match(first):
        return not gap
    if first in _NUMERALS and _BEFORE_A_NUMBER.match(before) and "\n" not in gap:
        return not gap or (gap == " " and before in f"{MINUS}±<>")
    start = theirs.offset(j)
    line = theirs.offsets[theirs.segment_at(j)]
    if not first.isdigit() and _LABEL.fullmatch(theirs.text, line, start):
        return not gap and theirs.text[start].islower()  # a footnote may follow its number closely
    return _is_within(theirs, j, ours.between(i)) or (not gap and before in _WITHIN_A_NUMBER)


def cuts_end(ours: KeyedText, i: int, theirs: KeyedText, j: int) -> bool:
    """Whether it ends inside one: "5" for "5.5" or "5%", "can" for "can't"."""
    last, after = theirs.letter(j - 1), theirs.letter(j)
    if i in ours.marks and after in FIRST_DIGITS:
        return False
    if not after or is_unspaced(last) or is_unspaced(after):
        return bool(after) and after in DIGITS
    gap, rest = theirs.between(j), theirs.text_from(j, 4)
    if last in _NUMERALS and gap in ("", " ") and _AFTER_A_NUMBER.match(after):
        return not (gap and re.match(r".\s?\d", rest))
    if gap in ("'", "’"):
        return after.isalpha() and not re.match(r"[sS]\b", rest)
    if gap in _HYPHENS and last.isalpha() and after.isdigit():  # "COVID" of "COVID-19"
        return _is_lost_hyphen(theirs, j, ours.between(i))
    return _is_within(theirs, j, ours.between(i)) or (not gap and after in _WITHIN_A_NUMBER)


def _is_within(theirs: KeyedText, j: int, copied: str) -> bool:
    """Whether one word or number runs across this place, where the copy has `copied`."""
    before, after, gap = theirs.letter(j - 1), theirs.letter(j), theirs.between(j)
    if before in _NUMERALS and after in FIRST_DIGITS:  # as between the groups of "3 264 000"
        space = theirs.offset(j) - 1
        starts = range(max(0, space - 3), space)
        return gap == " " and any(_GROUPED.match(theirs.text, start) for start in starts)
    if gap in _HYPHENS and before.isalpha() and after.isalpha():
        return _is_lost_hyphen(theirs, j, copied)
    return not gap and all(unicodedata.category(letter)[0] in "LMN" for letter in before + after)


def _is_lost_hyphen(theirs: KeyedText, j: int, copied: str) -> bool:
    return {"-", "\u00ad"}.isdisjoint(copied) and theirs.text[theirs.gap(j)[0]] != "–"


def other_words(
    ours: KeyedText, theirs: KeyedText, alignment: Alignment
) -> Iterator[tuple[Span, Span]]:
    for stretch in alignment:
        if stretch.length:
            places = {*_spacing(ours, theirs, stretch), *_units(ours, theirs, stretch)}
            places.update(_signs(ours, theirs, stretch), _strikes(ours, theirs, stretch))
            for at in sorted(places):
                i, j = stretch.ours + at, stretch.theirs + at
                yield (i, i + 1), (j, j + 1)


def _spacing(ours: KeyedText, theirs: KeyedText, stretch: Stretch) -> Iterator[int]:
    """ "Not able" is not "notable". A hyphen or a line's end may stand for either."""
    i, j, length = stretch
    mine, its = _word_lengths(ours, i, length), _word_lengths(theirs, j, length)
    for at in sorted({*accumulate(mine)} ^ {*accumulate(its)}) if mine != its else ():
        gaps = ours.between(i + at), theirs.between(j + at)
        if 0 < at < length and sorted(gaps) == ["", " "]:
            parted, position = (ours, i + at) if gaps[0] else (theirs, j + at)
            if _parts_two_words(parted, position):
                yield from (at - 1, at)


def _word_lengths(text: KeyedText, start: int, length: int) -> list[int]:
    words = text.folded[text.offset(start) : text.offset(start + length - 1) + 1]
    return [*map(len, words.replace("-\n", "").translate(SPACED_KEY).split())]


def _parts_two_words(text: KeyedText, position: int) -> bool:
    """Spaces also come from letter-spacing, a ligature, or a change of font."""
    gap, start = text.gap(position)
    before = re.search(r"(?<!\S)[^\W\d_]+$", text.text[max(0, gap - 30) : gap])
    after = re.match(r"[^\W\d_]+(?=[.,;:!?]?(?!\S))", text.text[start : start + 30])
    if not (before and after and before[0][-1] < "\u0590" and after[0].islower()):
        return False
    at_ligature = re.search("f[fil]?$|ffi$|ffl$|[ﬀ-ﬆ]$", before[0]) or re.fullmatch(
        "ff?[il]?|[ﬀ-ﬆ]", after[0]
    )
    return not at_ligature and len(after[0]) > 1 and (len(before[0]) > 1 or before[0] == "a")


def _signs(ours: KeyedText, theirs: KeyedText, stretch: Stretch) -> Iterator[int]:
    """One kind of punctuation may stand for another, but a sign may not be simply gone."""
    i, j, length = stretch
    for one, start, other, there in ((ours, i, theirs, j), (theirs, j, ours, i)):
        for sign in _SIGN.finditer(
            one.folded, one.offset(start), one.offset(start + length - 1) + 1
        ):
            at = one.position(sign.end()) - start
            is_bullet = (
                ours.is_start(i + at) or "\n" in one.between(start + at).partition(sign[0])[0]
            )
            if not (is_bullet or other.between(there + at).strip()):
                yield at


def _units(ours: KeyedText, theirs: KeyedText, stretch: Stretch) -> Iterator[int]:
    """Case is typesetting, but a milliwatt is not a megawatt."""
    i, j, length = stretch
    for unit in _UNIT.finditer(ours.text, ours.offset(i), ours.offset(i + length - 1) + 1):
        name = unit[1]
        at = ours.position(unit.end() - len(name)) - i
        start = theirs.offset(j + at)
        its = theirs.text[start : start + len(name)]
        in_capitals = "BPS" in its or its in _ALSO_IN_CAPITALS or name in _ALSO_IN_CAPITALS
        differs = its.replace("K", "k") != name.replace("K", "k")
        if its.lower() == name.lower() and differs and not in_capitals:
            yield at


def _strikes(ours: KeyedText, theirs: KeyedText, stretch: Stretch) -> set[int]:
    if theirs.segments[0].page:  # a PDF draws a strike, and its text layer does not have it
        return set()
    i, j, length = stretch
    return _struck(ours, i, length) ^ _struck(theirs, j, length)


def _struck(text: KeyedText, start: int, length: int) -> set[int]:
    return {
        position - start
        for number in range(text.segment_at(start), text.segment_at(start + length - 1) + 1)
        for span in text.segments[number].struck
        for position in range(*(text.position(text.offsets[number] + edge) for edge in span))
        if start <= position < start + length
    }
