"""Carry places over to another version of the same text."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from unicodedata import normalize

from msgspec.structs import replace

from anchorpress.analysis.word_diff import kept_words
from anchorpress.model.originals import Alteration, Comparison, Difference
from anchorpress.support.patterns import regex

_PIECE = regex(r".[^\x00-\x7f]*", re.DOTALL)  # no ASCII character joins the one before it


class Composition:
    """Where the places of a text lie once it is in NFC."""

    def __init__(self, text: str) -> None:
        pieces = _PIECE.findall(text)
        self._text = text
        self._old = [0, *accumulate(map(len, pieces))]
        self._new = [0, *accumulate(len(normalize("NFC", piece)) for piece in pieces)]

    def span(self, span: tuple[int, int]) -> tuple[int, int]:
        return self._offset(span[0]), self._offset(span[1])

    def _offset(self, offset: int) -> int:
        piece = bisect_right(self._old, offset) - 1
        return self._new[piece] + len(normalize("NFC", self._text[self._old[piece] : offset]))


def refitted(comparison: Comparison, old: str, new: str) -> Comparison:
    """The comparison of `old`, with its spans and words taken from `new`.

    A span that ends in changed words takes in all that replaced them. One with no words left goes.
    """
    if old == new or not (comparison.differences or comparison.alterations):
        return comparison
    kept = kept_words(old, new)
    differences = []
    for difference in comparison.differences:
        if difference.span is None:
            differences.append(difference)
        elif span := _moved(difference.span, kept, new):
            differences.append(Difference(new[slice(*span)], span))
    alterations = (
        Alteration(alteration.kind, span)
        for alteration in comparison.alterations
        if (span := _moved(alteration.span, kept, new))
    )
    return replace(
        comparison, differences=tuple(dict.fromkeys(differences)), alterations=tuple(alterations)
    )


def _moved(
    span: tuple[int, int], kept: Sequence[tuple[int, int, int]], new: str
) -> tuple[int, int] | None:
    first, last = span
    start = max((to + min(first - at, size) for at, to, size in kept if at <= first), default=0)
    end = min(
        (to + max(last - at, 0) for at, to, size in kept if at + size >= last), default=len(new)
    )
    words = new[start:end]
    start, end = end - len(words.lstrip()), start + len(words.rstrip())
    return (start, end) if start < end else None
