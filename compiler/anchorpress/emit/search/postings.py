"""Record where each word occurs.

A posting is one occurrence: `entry number * FIELDS + field`. Field 0 is the title, and the others
are the text, by the bit length of its word count, which is all that ranking needs to know of an
entry. Postings thus hold raw counts, and editing one entry changes those of no other.
"""

from array import array
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import repeat
from operator import call

from anchorpress.emit.search.entries import Entry
from anchorpress.emit.search.words import words

FIELDS = 10

_TITLE = 0
# Longer chunks are addresses, or sentences in a script without spaces, and seldom come again.
_LONGEST_CACHED = 24
_MOST_CACHED = 500_000

_Recorder = Callable[[int], None]


class _Recorders(dict[str, _Recorder]):
    """For each chunk of text between spaces, a function that posts its words."""

    def __init__(self) -> None:
        self.postings: defaultdict[str, array[int]] = defaultdict(partial(array, "I"))

    def __missing__(self, chunk: str) -> _Recorder:
        found = words(chunk)
        recorder: _Recorder
        if len(found) == 1:
            recorder = self.postings[found[0]].append
        else:
            recorder = partial(_post_to_all, [self.postings[word] for word in found])
        if len(chunk) <= _LONGEST_CACHED and len(self) < _MOST_CACHED:
            self[chunk] = recorder
        return recorder

    def post(self, chunks: list[str], posting: int) -> None:
        # This runs for every word of the site, so the loop stays in C.
        deque(map(call, map(self.__getitem__, chunks), repeat(posting)), maxlen=0)


def _post_to_all(lists: "list[array[int]]", posting: int) -> None:
    for postings in lists:
        postings.append(posting)


def postings_by_word(entries: Sequence[Entry]) -> "dict[str, array[int]]":
    """The postings of each word, ascending."""
    recorders = _Recorders()
    for number, entry in enumerate(entries):
        if entry.title:
            recorders.post(entry.title.split(), number * FIELDS + _TITLE)
        chunks = entry.text.split()
        recorders.post(chunks, number * FIELDS + min(len(chunks).bit_length(), FIELDS - 1))
    return recorders.postings
