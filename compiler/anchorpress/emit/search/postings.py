"""Record where each word occurs.

A posting is one occurrence: `entry number * FIELDS + field`. Field 0 is the title, and the others
are the text, by the bit length of its word count, which is all that ranking needs to know of an
entry. Postings thus hold raw counts, and editing one entry changes those of no other.

Each posting has a place: the number of its word in the field, from 1. Place 0 is for a piece that
no phrase may match, such as the 5 in 3.5.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, count, repeat
from operator import call, sub
from typing import Any

from anchorpress.emit.search.hits import BLOCK_END, Entry
from anchorpress.emit.search.numbers import packed
from anchorpress.emit.search.words import Word, plain_word, with_plain_numbers, words_in

FIELDS = 10

_TITLE = 0
# Longer chunks are addresses, or sentences in a script without spaces, and seldom come again.
_LONGEST_CACHED = 24
_MOST_CACHED = 500_000
_NO_PLACE, *_FIRST_PLACES = (packed([place]) for place in range(300))

# Postings and their packed places by turns. No object is made for an occurrence.
Occurrences = list[Any]
_Recorder = Callable[[tuple[int, str]], None]


class Postings(dict[str, tuple[_Recorder, ...]]):
    """For each chunk of text between spaces, a function for each of its words that records it."""

    def __init__(self) -> None:
        self.occurrences: defaultdict[str, Occurrences] = defaultdict(list)  # by word

    def add(self, number: int, entry: Entry) -> None:
        if entry.title:
            self._post(_chunks(entry.title), number * FIELDS + _TITLE)
        blocks = _chunks(entry.text)
        field = min(sum(map(len, blocks)).bit_length(), FIELDS - 1)
        self._post(blocks, number * FIELDS + field)

    def __missing__(self, chunk: str) -> tuple[_Recorder, ...]:
        recorders: tuple[_Recorder, ...]
        if word := plain_word(chunk):
            recorders = (self.occurrences[word].extend,)
        else:
            recorders = tuple(map(self._recorder, words_in(chunk)))
        if len(chunk) <= _LONGEST_CACHED and len(self) < _MOST_CACHED:
            self[chunk] = recorders
        return recorders

    def _recorder(self, word: Word) -> _Recorder:
        whole = [self.occurrences[spelling] for spelling in word.spellings]
        if len(whole) == 1 and not word.pieces:
            return whole[0].extend
        return partial(_record_all, whole, [self.occurrences[piece] for piece in word.pieces])

    def _post(self, blocks: list[list[str]], posting: int) -> None:
        found = zip(repeat(posting), chain(_FIRST_PLACES, _later_places()))
        for chunks in blocks:
            # This runs for every word of the site, so the loop stays in C.
            _exhaust(map(call, chain.from_iterable(map(self.__getitem__, chunks)), found))
            next(found)


_exhaust = deque[None](maxlen=0).extend


def _later_places() -> Iterator[str]:
    for place in count(len(_FIRST_PLACES) + 1):
        yield packed([place])


def _record_all(
    whole: list[Occurrences], pieces: list[Occurrences], occurrence: tuple[int, str]
) -> None:
    for occurrences in whole:
        occurrences += occurrence
    for occurrences in pieces:
        occurrences += occurrence[0], _NO_PLACE


def packed_gaps(occurrences: Occurrences) -> str:
    """Each posting as its distance from the one before."""
    postings = occurrences[::2]
    return packed(map(sub, postings, [0, *postings]))


def packed_places(occurrences: Occurrences) -> str:
    return "".join(occurrences[1::2])


def _chunks(text: str) -> list[list[str]]:
    return [*map(str.split, with_plain_numbers(text).split(BLOCK_END))]
