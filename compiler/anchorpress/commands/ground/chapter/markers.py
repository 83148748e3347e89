"""Put a marker after a part of a sentence, or take one away.

The parser gives no place in the file for a word. So each likely place is tried, until the chapter
reads as it did but for that one marker.
"""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from anchorpress.commands.editing.text import UneditableError
from anchorpress.commands.ground.chapter.sentences import (
    MARKER,
    Chapter,
    Part,
    Sentence,
    reader_words,
    signs_of,
)
from anchorpress.model.prose import Inline, Marker, typed_text
from anchorpress.support.suggestions import letters_of

_UNREAD = re.compile(rf"{MARKER.pattern}|</?\w+>|(?<=\])\([^()]*\)")
_AFTER_A_SIGN = re.compile(r"(?<=\S)(?:(?<=\W)|(?<=_)|(?![^\W_]))")
_COMPARED = 400  # characters
_TRIES = 300


def with_marker(chapter: Chapter, sentence: Sentence, part: Part, label: str) -> Chapter:
    expected = _signs(chapter, sentence.block)
    expected.insert(part.end, Marker(label.casefold()))
    for place in islice(_places(chapter, sentence, part), _TRIES):
        edited = chapter.with_text(f"{chapter.text[:place]}[^{label}]{chapter.text[place:]}")
        if _reads_as(edited, chapter, sentence.block, expected):
            if not _covers(edited, sentence, part, label.casefold()):
                break
            return edited
    raise UneditableError


def without_marker(chapter: Chapter, sentence: Sentence, part: Part, label: str) -> Chapter:
    expected = _signs(chapter, sentence.block)
    del expected[next(n for n in range(part.end)[::-1] if expected[n] == Marker(label))]
    for marker in MARKER.finditer(chapter.text, *_extent(chapter, sentence)):
        if marker[1].casefold() == label:
            edited = chapter.with_text(
                chapter.text[: marker.start()] + chapter.text[marker.end() :]
            )
            if _reads_as(edited, chapter, sentence.block, expected):
                return edited
    raise UneditableError


def _places(chapter: Chapter, sentence: Sentence, part: Part) -> Iterator[int]:
    """First those whose letters end as the part's do, and of these the last: outside any style."""
    start, end = _extent(chapter, sentence)
    backwards = letters_of(typed_text(part.inlines))[::-1]

    def likeness(place: int) -> tuple[int, int]:
        before = _UNREAD.sub("", chapter.text[max(start, place - _COMPARED) : place])
        return sum(takewhile(bool, map(str.__eq__, letters_of(before)[::-1], backwards))), place

    places = (found.start() for found in _AFTER_A_SIGN.finditer(chapter.text, start, end))
    return iter(sorted(places, key=likeness, reverse=True))


def _extent(chapter: Chapter, sentence: Sentence) -> tuple[int, int]:
    lines = chapter.lines_around(sentence.block)
    return sum(map(len, chapter.lines[: lines.start])), sum(map(len, chapter.lines[: lines.stop]))


def _signs(chapter: Chapter, block: int) -> list[Inline]:
    signs = signs_of(chapter.blocks[block].inlines)
    return [Marker(sign.node) if isinstance(sign, Marker) else sign for sign in signs]


def _reads_as(edited: Chapter, chapter: Chapter, block: int, expected: list[Inline]) -> bool:
    def others(state: Chapter) -> list[object]:
        blocks = enumerate(state.blocks)
        return [(b.kind, b.anchor, b.info, n == block or b.inlines) for n, b in blocks]

    same = others(edited) == others(chapter) and edited.note.footnotes == chapter.note.footnotes
    return same and _signs(edited, block) == expected


def _covers(edited: Chapter, sentence: Sentence, part: Part, label: str) -> bool:
    parts = (own for each in edited.sentences_in(sentence.block) for own in each.parts)
    marked = (own for own in parts if own.end == part.end + 1 and label in own.labels)
    return any(reader_words(own.text) == reader_words(part.text) for own in marked)
