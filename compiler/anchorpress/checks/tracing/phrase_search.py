"""Search the evidence for a quotation, as if the evidence were its original."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from anchorpress.checks.tracing.negation.omissions import keeps_polarity
from anchorpress.checks.tracing.negation.tokens import STRUCK
from anchorpress.originals.document import Document, Segment, Span
from anchorpress.originals.matching.alignment import Alignment, Stretch
from anchorpress.originals.matching.alterations import (
    Marked,
    altered_readings,
    marked_in,
    parts_between,
)
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.keys import NOTHING, key_of
from anchorpress.originals.matching.original import Original
from anchorpress.originals.matching.search import readings
from anchorpress.support.patterns import regex

_TYPED_MARK = r"\[\^[^\]\s]{1,20}\]"
# A converter leaves a footnote mark as "[12]" or "[a]". That of "x[1]" is an index.
_KEPT_MARK = regex(
    rf"{_TYPED_MARK}|(?<!\b\w)\[\[?(?:\d{{1,3}}(?: ?[,;–-] ?\d{{1,3}}){{0,20}}|[a-z](?=\]\W))\]\]?"
)
_MOST_ALTERATIONS = 100  # the search takes the square of their number
_LONG_WORD = regex(r"[^\W\d_]{5,}")
_LOST_LETTERS = regex("[\0\ue000-\uf8ff\ufffd\ufffe]")


class Phrase(NamedTuple):
    keyed: KeyedText
    marked: list[Marked]
    parts: list[Span]  # positions, between the alterations
    needed: list[str]  # the keys of words that no typesetting changes


def places_of(text: str, texts: tuple[str, ...]) -> list[tuple[int, Span]] | None:
    phrase = phrase_of(text)
    # Only a phrase that shows a strike itself may quote struck words.
    original = original_of(texts, any(segment.struck for segment in phrase.keyed.segments))
    if not (phrase.keyed.key and original.keyed.key and _has_words(original.keyed, phrase)):
        return None
    alignment = next(_alignments(phrase, original), None)
    return _places(alignment, original.keyed, texts) if alignment else None


@lru_cache(maxsize=64)
def phrase_of(text: str) -> Phrase:
    # Masked characters are unknown, so they count as an omission.
    text = " ".join(re.sub("￼+", " … ", text).split())
    keyed = KeyedText(list(_segments(text, re.compile(_TYPED_MARK), with_struck=True)))
    marked = [mark for mark in marked_in(keyed) if keyed.text[mark.span[0] + 1 :][:1] != "^"]
    parts = parts_between(keyed, marked)
    words = (
        key_of(word)
        for start, end in parts
        for word in _LONG_WORD.findall(keyed.text, keyed.offset(start), keyed.offset(end - 1) + 1)
    )
    needed = [word for word in words if "f" not in word and word.isalpha()]  # "f" may be a ligature
    return Phrase(keyed, marked, parts, needed)


@lru_cache(maxsize=1024)
def original_of(texts: tuple[str, ...], with_struck: bool) -> Original:
    """Its offsets are those of the texts, joined by line breaks."""
    segments = (own for text in texts for own in _segments(text, _KEPT_MARK, with_struck))
    return Original(Document(tuple(segments)))


def _segments(text: str, mark: re.Pattern[str], with_struck: bool) -> Iterator[Segment]:
    def hidden(strike: re.Match[str]) -> str:
        if with_struck:
            return f"{NOTHING * 2}{strike[1]}{NOTHING * 2}"
        return NOTHING * len(strike[0])

    for line in text.split("\n"):
        struck = tuple(found.span(1) for found in STRUCK.finditer(line)) if with_struck else ()
        line = STRUCK.sub(hidden, line)
        marks = tuple(found.span() for found in mark.finditer(line)) if "[" in line else ()
        yield Segment(line, marks=marks, struck=struck)


def _has_words(theirs: KeyedText, phrase: Phrase) -> bool:
    """Most passages fail this, in 6 µs where a search takes 400."""
    return all(word in theirs.key for word in phrase.needed) or bool(
        _LOST_LETTERS.search(theirs.text)
    )


def _alignments(phrase: Phrase, original: Original) -> Iterator[Alignment]:
    ours = phrase.keyed
    yield from readings(ours, (0, len(ours.key)), original)[0]
    if 0 < len(phrase.marked) <= _MOST_ALTERATIONS:
        may_omit = partial(keeps_polarity, ours.text)
        for altered in altered_readings(ours, original, phrase.marked, may_omit):
            yield altered.alignment


def _places(
    alignment: Alignment, theirs: KeyedText, texts: Iterable[str]
) -> list[tuple[int, Span]]:
    offsets = [0, *accumulate(len(text) + 1 for text in texts)]
    spans: dict[int, Span] = {}
    *stretches, last_stretch = alignment
    if stretches and last_stretch.ends == tuple(end + 1 for end in stretches[-1].ends):
        last_stretch = Stretch(*stretches[-1].ends, 1)  # the digit of m³, which one side raises
    for _, position, length in (*stretches, last_stretch):
        for number in range(theirs.segment_at(position), theirs.segment_at(position + length) + 1):
            first = max(position, theirs.starts[number])
            last = min(position + length, theirs.starts[number + 1]) - 1
            if first <= last:
                start, end = theirs.offset(first), theirs.offset(last) + 1
                index = bisect_right(offsets, start) - 1
                start, end = start - offsets[index], end - offsets[index]
                spans[index] = spans.get(index, (start, end))[0], end
    return list(spans.items())
