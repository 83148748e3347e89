"""The index finds what a plain search does, also where the paragraphs are nearly alike."""

import pytest

from anchorpress.originals.document import Document, Segment
from anchorpress.originals.matching.original import Original

LINES = [f"The reading of meter number {n % 700} was taken and booked." for n in range(1000)]


@pytest.mark.parametrize("length", [5, 19, 27, 40, 44, 90])
def test_each_occurrence_is_found(length):
    original = Original(Document(tuple(map(Segment, LINES))))
    text = original.keyed.key
    for start in range(0, len(text) - length, 1009):
        key = text[start : start + length]
        assert original.occurrences(key) == list(original.within(key, 0, len(text)))
