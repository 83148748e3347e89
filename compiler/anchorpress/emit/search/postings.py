"""Record where each word occurs.

A posting is one occurrence: `entry number * FIELDS + field`. Field 0 is the title, and the others
are the text, by the bit length of its word count, which is all that ranking needs to know of an
entry. Postings thus hold raw counts, and editing one entry changes those of no other.

Each posting has a place: the number of its word in the field, from 1. Place 0 is for a piece that
no phrase may match, such as the 5 in 3.5.
"""

from collections import defaultdict, deque
from itertools import chain, repeat
from operator import iadd, sub
from typing import Any, Self

from anchorpress.emit.search.hits import BLOCK_END, Entry
from anchorpress.emit.search.numbers import packed
from anchorpress.emit.search.words import Word, plain_word, with_plain_numbers, words_in

FIELDS = 10

_TITLE = 0
# Longer chunks are addresses, or sentences in a script without spaces, and seldom come again.
_LONGEST_CACHED = 24
_MOST_CACHED = 500_000
_NO_PLACE = packed([0])

# Postings and their packed places by turns. No object is made for an occurrence.
Occurrences = list[Any]


class _Several:
    """Stands for the occurrences of a word that more than one spelling or piece finds."""

    def __init__(self, whole: list[Occurrences], pieces: list[Occurrences]) -> None:
        self._whole, self._pieces = whole, pieces

    def __iadd__(self, occurrence: tuple[int, str]) -> Self:
        for occurrences in self._whole:
            occurrences += occurrence
        for occurrences in self._pieces:
            occurrences += occurrence[0], _NO_PLACE
        return self


class _Chunks(dict[str, tuple[Occurrences | _Several, ...]]):
    """For each chunk of text between spaces, the occurrences of each of its words."""

    def __init__(self, occurrences: defaultdict[str, Occurrences]) -> None:
        self._occurrences = occurrences

    def __missing__(self, chunk: str) -> tuple[Occurrences | _Several, ...]:
        word = plain_word(chunk)
        found = (self._occurrences[word],) if word else tuple(map(self._of, words_in(chunk)))
        if len(chunk) <= _LONGEST_CACHED and len(self) < _MOST_CACHED:
            self[chunk] = found
        return found

    def _of(self, word: Word) -> Occurrences | _Several:
        whole = [self._occurrences[spelling] for spelling in word.spellings]
        if len(whole) == 1 and not word.pieces:
            return whole[0]
        return _Several(whole, [self._occurrences[piece] for piece in word.pieces])


class Postings:
    def __init__(self) -> None:
        self.occurrences: defaultdict[str, Occurrences] = defaultdict(list)  # by word
        self._words_of = _Chunks(self.occurrences).__getitem__
        self._places: list[str] = []  # packed, from 1

    def add(self, number: int, entry: Entry) -> None:
        if entry.title:
            self._post(self._words(entry.title)[0], number * FIELDS + _TITLE)
        words, length = self._words(entry.text)
        self._post(words, number * FIELDS + min(length.bit_length(), FIELDS - 1))

    def _words(self, text: str) -> tuple[list[Occurrences | _Several], int]:
        """The occurrences of the word at each place, and the text's length in chunks."""
        words: list[Occurrences | _Several] = []
        length = 0
        for block in with_plain_numbers(text).split(BLOCK_END):
            chunks = block.split()
            length += len(chunks)
            words += chain.from_iterable(map(self._words_of, chunks))
            words.append([])  # a place without a word, so that no phrase runs across it
        return words, length

    def _post(self, words: list[Occurrences | _Several], posting: int) -> None:
        places = self._places
        while len(places) < len(words):
            places.append(packed([len(places) + 1]))
        # This runs for every word of the site, so the loop stays in C.
        _exhaust(map(iadd, words, zip(repeat(posting), places)))


_exhaust = deque[object](maxlen=0).extend


def packed_gaps(occurrences: Occurrences) -> str:
    """Each posting as its distance from the one before."""
    postings = occurrences[::2]
    return packed(map(sub, postings, [0, *postings]))


def packed_places(occurrences: Occurrences) -> str:
    return "".join(occurrences[1::2])
