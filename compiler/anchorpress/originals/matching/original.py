"""An original, prepared for finding many passages in it."""

from collections.abc import Iterator
from functools import cached_property

from anchorpress.originals.document import Document
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.layout import Layout
from anchorpress.originals.matching.tables import Tables

# The index has the letters at every eighth position, so it finds any stretch of 19.
_STEP, _GRAM = 8, 12
INDEXED = _STEP + _GRAM - 1
_RARE = 50  # places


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

    def occurrences(self, key: str) -> list[int]:
        """By its first stretch that is rare, since the lines of a log or a form all start alike."""
        whole = self.keyed.key
        for first in range(0, len(key) - INDEXED + 1, _STEP):
            grams = {
                n: self._places(key[n : n + _GRAM], _RARE) for n in range(first, first + _STEP)
            }
            if None not in grams.values():
                near = {theirs - n for n, places in grams.items() for theirs in places or ()}
                return sorted(at for at in near if at >= 0 and whole.startswith(key, at))
        return list(self.within(key, 0, len(whole)))

    def within(self, key: str, start: int, end: int) -> Iterator[int]:
        found = max(0, start) - 1
        while (found := self.keyed.key.find(key, found + 1, end)) >= 0:
            yield found

    def seeds(self, key: str, most: int) -> Iterator[tuple[int, int]]:
        """Positions in `key` and in the original at which a dozen letters are the same.

        Letters that stand in more than `most` places say nothing about where the text is.
        """
        for ours in range(len(key) - _GRAM + 1):
            yield from ((ours, at) for at in self._places(key[ours : ours + _GRAM], most) or ())

    def _places(self, gram: str, most: int) -> list[int] | None:
        """Those that the index has, in order. None if it has more than `most`."""
        last, earlier = self._index
        step, places = last.get(gram, -1), list[int]()
        while step >= 0 and len(places) <= most:
            places.append(step * _STEP)
            step = earlier[step]
        return places[::-1] if len(places) <= most else None

    @cached_property
    def _index(self) -> tuple[dict[str, int], list[int]]:
        """The last step at which some letters stand, and for each step the one before it."""
        key, earlier = self.keyed.key, []
        last: dict[str, int] = {}
        for step, position in enumerate(range(0, len(key), _STEP)):
            earlier.append(last.get(gram := key[position : position + _GRAM], -1))
            last[gram] = step
        return last, earlier
