"""Record where each word occurs.

A posting is one occurrence: `entry number * FIELDS + field`. Field 0 is the title, and the others
are the text, by the bit length of its word count, which is all that ranking needs to know of an
entry. Postings thus hold raw counts, and editing one entry changes those of no other.

Each posting has a place: the number of its word in the field, from 1. Place 0 is for a piece that
no phrase may match, such as the 5 in 3.5.
"""

from array import array
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, count, repeat
from operator import and_, call, rshift

from anchorpress.emit.search.hits import BLOCK_END, Entry
from anchorpress.emit.search.words import Word, with_plain_numbers, words_in

FIELDS = 10

_TITLE = 0
_PLACE_BITS = 32
_PLACE = (1 << _PLACE_BITS) - 1
# Longer chunks are addresses, or sentences in a script without spaces, and seldom come again.
_LONGEST_CACHED = 24
_MOST_CACHED = 500_000

_Recorder = Callable[[int], None]


class _Recorders(dict[str, tuple[_Recorder, ...]]):
    """For each chunk of text between spaces, a function for each of its words that records it."""

    def __init__(self) -> None:
        self.occurrences: defaultdict[str, array[int]] = defaultdict(partial(array, "Q"))

    def __missing__(self, chunk: str) -> tuple[_Recorder, ...]:
        recorders = tuple(map(self._recorder, words_in(chunk)))
        if len(chunk) <= _LONGEST_CACHED and len(self) < _MOST_CACHED:
            self[chunk] = recorders
        return recorders

    def _recorder(self, word: Word) -> _Recorder:
        whole = [self.occurrences[spelling] for spelling in word.spellings]
        if len(whole) == 1 and not word.pieces:
            return whole[0].append
        return partial(_record_all, whole, [self.occurrences[piece] for piece in word.pieces])

    def post(self, blocks: list[list[str]], posting: int) -> None:
        places = count(posting << _PLACE_BITS)
        for chunks in blocks:
            next(places)
            # This runs for every word of the site, so the loop stays in C.
            deque(map(call, chain.from_iterable(map(self.__getitem__, chunks)), places), maxlen=0)


def _record_all(whole: "list[array[int]]", pieces: "list[array[int]]", occurrence: int) -> None:
    for occurrences in whole:
        occurrences.append(occurrence)
    for occurrences in pieces:
        occurrences.append(occurrence & ~_PLACE)


def occurrences_by_word(entries: Sequence[Entry]) -> "dict[str, array[int]]":
    """Each is a posting and its place, in the order of the postings."""
    recorders = _Recorders()
    for number, entry in enumerate(entries):
        if entry.title:
            recorders.post(_chunks(entry.title), number * FIELDS + _TITLE)
        blocks = _chunks(entry.text)
        field = min(sum(map(len, blocks)).bit_length(), FIELDS - 1)
        recorders.post(blocks, number * FIELDS + field)
    return recorders.occurrences


def postings_of(occurrences: Sequence[int]) -> Iterator[int]:
    return map(rshift, occurrences, repeat(_PLACE_BITS))


def places_of(occurrences: Sequence[int]) -> Iterator[int]:
    return map(and_, occurrences, repeat(_PLACE))


def _chunks(text: str) -> list[list[str]]:
    return [block.split() for block in with_plain_numbers(text).split(BLOCK_END)]
