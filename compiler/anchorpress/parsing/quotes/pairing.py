"""Pair a paragraph's quotation marks."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from anchorpress.parsing.quotes.marks import Mark, marks_in
from anchorpress.support.patterns import regex

_OPENING_GLYPHS = "“„‟«‹‘‚‛"
_GUILLEMETS = ("«", "‹")
_LETTER = regex(r"[^\W_]")


class Enclosed(NamedTuple):
    outer: tuple[int, int]
    inner: tuple[int, int]


def enclosed_in(text: str) -> list[Enclosed]:
    """The outermost pairs that hold a word, in order."""
    marks = list(marks_in(text))
    families = defaultdict(list)
    for mark in marks:
        families[mark.family].append(mark)
    closers: dict[Mark, Mark] = {}
    for own in families.values():
        closers |= _paired(own)
    paired = {*closers, *closers.values()}
    closers |= _mixed([mark for mark in marks if mark not in paired])
    found, reached = [], 0
    for mark in marks:
        closer = closers.get(mark)
        if mark.start < reached or not (closer or (mark not in paired and _runs_on(text, mark))):
            continue
        end, reached = (closer.start, closer.end) if closer else (len(text), len(text))
        words = text[mark.end : end]
        if _LETTER.search(words):
            inner = end - len(words.lstrip()), mark.end + len(words.rstrip())
            found.append(Enclosed((mark.start, reached), inner))
    return found


def _paired(marks: Sequence[Mark]) -> dict[Mark, Mark]:
    """Of one family: each opening mark, with the one that closes it."""
    closers: dict[Mark, Mark] = {}
    opened: list[Mark] = []
    for mark, is_closed_later in zip(marks, _closed_later(marks), strict=True):
        if opened and _closes(mark, opened[-1]):
            # As in 'the crews' view', a surer mark may follow.
            if not (mark.doubtful and is_closed_later):
                closers[opened.pop()] = mark
        elif _opens(mark) and (not mark.doubtful or (is_closed_later and not opened)):
            opened.append(mark)
    return closers


def _closed_later(marks: Sequence[Mark]) -> list[bool]:
    """For each, whether the next mark that is beyond doubt is a closing one."""
    later, closes = [], False
    for mark in reversed(marks):
        later.append(closes)
        closes = closes if mark.doubtful else mark.side == "closes"
    return later[::-1]


def _closes(mark: Mark, opener: Mark) -> bool:
    if mark.family in _GUILLEMETS:
        is_finnish = mark.glyph in "»›" and mark.side == "closes"  # »…»
        return mark.glyph != opener.glyph or is_finnish
    if mark.side == "either":
        return mark.glyph not in _OPENING_GLYPHS or (opener.glyph in "„‚" and mark.glyph in "“‘")
    is_misplaced = mark.glyph == "”" and opener.glyph in "“„"  # “a b ”and
    return mark.side == "closes" or is_misplaced


def _opens(mark: Mark) -> bool:
    if mark.side == "either":
        return mark.glyph in _OPENING_GLYPHS or mark.glyph in "\"＂'"
    return mark.side == "opens" or mark.glyph in "«„"


def _mixed(left_over: Sequence[Mark]) -> dict[Mark, Mark]:
    """Marks of two families, as in “…' or «…”."""
    sure = [mark for mark in left_over if not mark.doubtful]
    return {
        first: second
        for first, second in pairwise(sure)
        if first.side == "opens" and second.side == "closes"
    }


def _runs_on(text: str, mark: Mark) -> bool:
    """Whether a mark that nothing closes clearly opens a quotation."""
    if mark.doubtful or mark.glyph in "'’”›《":
        return False
    before = text[max(0, mark.start - 3) : mark.start].rstrip()
    if not mark.start or before.endswith((":", "：")):
        return _opens(mark)
    return mark.side == "opens" and mark.family not in "'‹"
