"""An original, prepared for finding many passages in it."""

import sys
from collections.abc import Iterator
from functools import cached_property

from anchorpress.originals.document import Document
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.layout import Layout
from anchorpress.originals.matching.tables import Tables

# The index has the letters at every eighth position, so it finds any stretch of 19.
_STEP, _GRAM = 8, 12
INDEXED = _STEP + _GRAM - 1


class Original:
    def __init__(self, document: Document) -> None:
        self.pages = document.pages
        self.keyed = KeyedText(document.segments)

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.keyed.segments)

    @cached_property
    def tables(self) -> Tables:
        return Tables(self.keyed)

    def page_at(self, position: int) -> int:
        return self.keyed.segments[self.keyed.segment_at(position)].page

    def occurrences(self, key: str) -> list[int]:
        if len(key) < INDEXED:
            return list(self.within(key, 0, len(self.keyed.key)))
        near = {theirs - ours for ours, theirs in self.seeds(key[:INDEXED])}
        return sorted(
            start for start in near if start >= 0 and self.keyed.key.startswith(key, start)
        )

    def within(self, key: str, start: int, end: int) -> Iterator[int]:
        found = max(0, start) - 1
        while (found := self.keyed.key.find(key, found + 1, end)) >= 0:
            yield found

    def seeds(self, key: str, most: int = sys.maxsize) -> Iterator[tuple[int, int]]:
        """Positions in `key` and in the original at which a dozen letters are the same.

        Letters that stand in more than `most` places say nothing about where the text is.
        """
        last, earlier = self._index
        for ours in range(len(key) - _GRAM + 1):
            step = last.get(key[ours : ours + _GRAM], -1)
            places: list[tuple[int, int]] = []
            while step >= 0 and len(places) <= most:
                places.append((ours, step * _STEP))
                step = earlier[step]
            if len(places) <= most:
                yield from reversed(places)

    @cached_property
    def _index(self) -> tuple[dict[str, int], list[int]]:
        """The last step at which some letters stand, and for each step the one before it."""
        key, earlier = self.keyed.key, []
        last: dict[str, int] = {}
        for step, position in enumerate(range(0, len(key), _STEP)):
            earlier.append(last.get(gram := key[position : position + _GRAM], -1))
            last[gram] = step
        return last, earlier
