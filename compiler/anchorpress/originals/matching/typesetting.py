"""The small mismatches between two keys that typesetting or a converter explains."""

import re
from collections.abc import Iterator

from anchorpress.originals.matching.footnote_marks import is_year
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.keys import (
    DIGITS,
    FIRST_DIGITS,
    LOST,
    MINUS,
    NOTHING,
    RAISED_DIGITS,
    RANGE,
    TO_DIGITS,
    key_of,
    unified,
)
from anchorpress.support.patterns import regex

Positions = tuple[int, int]  # in the copy's key, and in the original's

_LIGATURES: tuple[str, ...] = ("ffi", "ffl", "ff", "fi", "fl")
_RARE_LIGATURES = ("tti", "ti", "tt", "ft", "st", "th")
_MARK_LABEL = r"[^\W\d]{0,2}\d{1,3}|[a-zA-Z]|[ivxIVX]{2,4}"  # and no word, such as "not"
_KEPT_MARK = regex(
    rf"\[{{1,2}}(?:{_MARK_LABEL}|[\d,– -]{{3,20}})\]{{1,2}}|\((?:{_MARK_LABEL})\)"
    rf"|[{RAISED_DIGITS}]+|\d{{1,3}}(?![.,]?\d)"
)
_LIST_LABEL = regex(
    r"\s*(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivxIVX]{1,5})[.)]|\d{1,3}$|[o–-]"
    r"|\d{1,3}(?:\.\d{1,3})+\.?(?! [a-z%]))(?!\S)"
)
_UP_TO_A_LETTER = regex(r"[\W_]*[^\W_]?")
_POINT = regex("[\u064b-\u0652]")
_THOUSANDS = regex(r"(?<=\d)[ \n'’]\d{3}(?!\d)")
_DASHES = str.maketrans("—−", "--", f" \n{NOTHING}\u00ad")


def resumptions(ours: KeyedText, i: int, theirs: KeyedText, j: int) -> Iterator[Positions]:
    """Where the two keys may agree again, given that they part at `i` and `j`."""
    yield from (
        (end, j) for end in (*_after_mark(ours, i, theirs, j), *_after_ligature(ours, i, theirs, j))
    )
    yield from (
        (i, end) for end in (*_after_mark(theirs, j, ours, i), *_after_ligature(theirs, j, ours, i))
    )
    if _is_same_digit(ours, i, theirs, j) or _is_same_digit(theirs, j, ours, i):
        yield i + 1, j + 1
    if _is_same_dash(ours, i, theirs, j):
        yield i + 1, j
    if _is_same_dash(theirs, j, ours, i):
        yield i, j + 1
    if _POINT.search(ours.between(i)) and theirs.letter(j) == ours.letter(i - 1):
        yield i, j + 1  # some files give a vowel point as its letter once more
    if "©" in ours.between(i) and theirs.letter(j) == "c":  # TeX draws a ring round a letter
        yield i, j + 1
    yield from _after_punctuation(ours, i, theirs, j)
    if i and ours.is_start(i) and not ours.segments[ours.segment_at(i)].cell:
        yield from ((i, end) for end in _after_list_label(theirs, j))


def _after_mark(one: KeyedText, at: int, other: KeyedText, there: int) -> Iterator[int]:
    """`other` has a footnote mark here, which `one` has kept on the line or in brackets."""
    # In "2019.3", the full stop has been taken for a decimal mark.
    if there not in other.marks or at >= len(one.key):
        return
    gap, start = one.gap(at)
    start += one.text[start] in ".,"
    opening = len(one.text[gap:start]) - len(one.text[gap:start].rstrip("[("))
    labels = [mark.translate(TO_DIGITS).strip("[]()⁽⁾^ ") for mark in other.marks[there]]
    kept = _KEPT_MARK.match(one.text, start - opening)
    if kept and kept[0][0] not in DIGITS:
        yield one.position(kept.end())
        return
    number_before = re.search(r"\d+(?=[.,]?$)", one.text[max(0, start - 8) : start])
    if number_before and not is_year(number_before[0]):
        return  # as a reader would, take 120 and 3 for 1203
    if same := [label for label in labels if label and one.text.startswith(label, start)]:
        yield from (one.position(start + len(label)) for label in same)
    elif kept and not (number_before or one.text[start - 1].isspace()):
        yield one.position(kept.end())


def _after_ligature(one: KeyedText, at: int, other: KeyedText, there: int) -> Iterator[int]:
    """`other` has lost the letters of a ligature that `one` has."""
    lost = other.between(there)
    if LOST in lost or any("\ue000" <= glyph <= "\uf8ff" for glyph in lost):
        options = _LIGATURES + _RARE_LIGATURES
    elif _is_in_long_word(one, at):
        options = (*_LIGATURES, "f") if one.letter(at - 1) == "f" else _LIGATURES
    else:
        if _is_shown_as_f(one, at) and not other.between(there):
            yield at + 1
        return
    for letters in options:
        # The letter after a lost "fi" may be an "f" too, which has then been matched.
        if one.key.startswith(letters, at) and (LOST in lost or not one.between(at + len(letters))):
            yield at + len(letters)


def _is_shown_as_f(text: KeyedText, at: int) -> bool:
    """Some fonts give a ligature's first letter alone: "frst", "refect". "Four" is no "flour"."""
    letters = text.key[max(0, at - 1) : at + 2]
    if not letters.startswith(("fi", "fl")) or text.between(at) or text.between(at + 1):
        return False
    return letters in ("fir", "fin", "fig", "fix", "fis", "fif") or _is_in_long_word(text, at - 1)


def _is_in_long_word(text: KeyedText, at: int) -> bool:
    """In a short word or at its start, the rest may be a word: "off" and "of", "flow" and "ow"."""
    if text.letter(at) != "f" or not at or text.between(at):
        return False
    offset = text.offset(at)
    words = re.finditer(r"[^\W\d_]{6,}", text.text[(left := max(0, offset - 20)) : offset + 20])
    return any(word.start() < offset - left < word.end() - 1 for word in words)


def _is_same_digit(one: KeyedText, at: int, other: KeyedText, there: int) -> bool:
    mine, its = one.letter(at), other.letter(there)
    if not (mine and at and its) or mine.translate(TO_DIGITS) != its.translate(TO_DIGITS):
        return False
    if mine in RAISED_DIGITS:  # m2 is m², but 103 is not 10³
        before = one.key[max(0, at - 20) : at].rstrip(f"{RAISED_DIGITS}⁺⁻")[-1:]
        return not before.isdigit() or (its in FIRST_DIGITS and bool(one.between(at)))
    if mine not in FIRST_DIGITS or its not in DIGITS:
        return False
    gap, start = one.gap(at)
    if one.is_start(at) and one.segments[one.segment_at(at)].cell:
        return False
    return (
        start - gap == 1 and _THOUSANDS.match(unified(one.text[gap - 1 : start + 4]), 1) is not None
    )


def _is_same_dash(one: KeyedText, at: int, other: KeyedText, there: int) -> bool:
    """`one` has a dash that counts, and `other` one that does not. No number loses its sign."""
    if one.letter(at) == RANGE:  # a page may end after it, with a number or without
        gap = other.between(there)
        return gap.startswith("-\n") or (gap == "-" and one.is_start(at + 1))
    if one.letter(at) != MINUS or (one.letter(at + 1) in FIRST_DIGITS and not one.between(at + 1)):
        return False
    return not set("-—").isdisjoint(other.between(there))


def _after_punctuation(ours: KeyedText, i: int, theirs: KeyedText, j: int) -> Iterator[Positions]:
    """The same signs, read otherwise because of a line's end or another kind of dash."""
    if not (i and j) or i >= len(ours.key) or j >= len(theirs.key):
        return
    (mine, my_end), (its, its_end) = _signs(ours, i), _signs(theirs, j)
    plain = mine.translate(_DASHES)
    if len(plain) < 2 or key_of(plain[-1]) != key_of(its[-1:]):
        return
    if plain[:-1] != its.translate(_DASHES)[:-1]:
        return
    spaced_mark = re.fullmatch(r" [.,] ?\d", mine) or re.fullmatch(r" [.,] ?\d", its)
    other_dash = (MINUS in mine) != (MINUS in its)
    if "\n" in its or spaced_mark or other_dash or not re.search(r"[-—−.,]\s?\d$", mine):
        ends = ours.position(my_end), theirs.position(its_end)
        if ours.key[i : ends[0]] != theirs.key[j : ends[1]]:  # else there is nothing to pass over
            yield ends


def _signs(text: KeyedText, at: int) -> tuple[str, int]:
    found = _UP_TO_A_LETTER.match(text.text, text.gap(at)[0])
    assert found
    return unified(found[0]), found.end()


def _after_list_label(theirs: KeyedText, j: int) -> Iterator[int]:
    """Markdown holds a list's numbers apart from its text."""
    if j < len(theirs.key) and theirs.is_start(j):
        number = theirs.segment_at(j)
        end = 0
        while label := _LIST_LABEL.match(theirs.segments[number].text, end):
            end = label.end()
            yield theirs.position(theirs.offsets[number] + end)
