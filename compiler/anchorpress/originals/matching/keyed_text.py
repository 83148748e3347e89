"""A text with its key, and the way back from a place in the key to the words."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

from anchorpress.originals.document import Segment, Span
from anchorpress.originals.matching.footnote_marks import mark_spans
from anchorpress.originals.matching.keys import KEY, NOTHING, RAISE, fold, is_unspaced
from anchorpress.support.patterns import regex

_WORD = regex(r"\S+")
_LONGEST_WORD = 200


class KeyedText:
    """A "position" counts in `key`, and an "offset" in `text`, which has a line for each segment.

    Footnote marks are not in the key. `marks` has each one's words, by the position after it.
    """

    def __init__(self, segments: Sequence[Segment]) -> None:
        self.segments = segments
        self.mark_spans = marks = mark_spans(segments)
        lines = [segment.text for segment in segments]
        self.offsets = [0, *accumulate(len(line) + 1 for line in lines)]
        for number, segment in enumerate(segments):
            if segment.raised:
                lines[number] = _changed(segment.text, segment.raised, _raised)
        self.text = "\n".join(lines)
        for number, spans in marks.items():
            lines[number] = _changed(lines[number], spans, lambda mark: " " * len(mark))
        self.folded = fold("\n".join(lines))
        keys = [line.translate(KEY) for line in self.folded.split("\n")]
        self.key = "".join(keys)
        self.starts = [0, *accumulate(map(len, keys))]
        self._sums: dict[int, Sequence[int]] = {}
        self.marks: dict[int, list[str]] = {}
        for number, spans in marks.items():
            for start, end in spans:
                position = self.position(self.offsets[number] + start)
                self.marks.setdefault(position, []).append(segments[number].text[start:end])

    def segment_at(self, position: int) -> int:
        return bisect_right(self.starts, position, hi=len(self.segments)) - 1

    def is_start(self, position: int) -> bool:
        """Whether a segment starts or ends here."""
        return position == len(self.key) or self.starts[self.segment_at(position)] == position

    def offset(self, position: int) -> int:
        """Of the character that gives this part of the key."""
        if position >= len(self.key):
            return len(self.text)
        number = self.segment_at(position)
        within = bisect_right(self._key_lengths(number), position - self.starts[number])
        return self.offsets[number] + within - 1

    def position(self, offset: int) -> int:
        number = bisect_right(self.offsets, offset, hi=len(self.segments)) - 1
        return self.starts[number] + self._key_lengths(number)[offset - self.offsets[number]]

    def gap(self, position: int) -> Span:
        """The offsets of all that stands before this part of the key, and adds nothing to it."""
        end = self.offset(position)
        return min(end, self.offset(position - 1) + 1) if position else 0, end

    def between(self, position: int) -> str:
        return self.folded[slice(*self.gap(position))].replace(NOTHING, "")

    def text_from(self, position: int, length: int) -> str:
        start = self.offset(position)
        return self.text[start : start + length]

    def letter(self, position: int) -> str:
        return self.key[position] if 0 <= position < len(self.key) else ""

    def words(self, start: int, end: int) -> list[Span]:
        """The offsets of the whole words that these positions touch."""
        if start >= end:
            return []
        first, last = self.offset(start), self.offset(end - 1) + 1
        low, high = max(0, first - _LONGEST_WORD), min(len(self.text), last + _LONGEST_WORD)
        while first > low and _joins(self.text[first - 1], self.text[first]):
            first -= 1
        while last < high and _joins(self.text[last - 1], self.text[last]):
            last += 1
        found: list[Span] = []
        for word in _WORD.finditer(self.text, first, last):
            left, right = word.span()
            cuts = [n for n in range(left + 1, right) if not _joins(*self.text[n - 1 : n + 1])]
            found += zip([left, *cuts], [*cuts, right], strict=True)
        return [span for span in found if self.key_of(span)]

    def key_of(self, span: Span) -> str:
        return self.folded[slice(*span)].translate(KEY)

    def shown(self, span: Span) -> str:
        return " ".join(self.text[slice(*span)].replace(NOTHING, "").split())

    def _key_lengths(self, number: int) -> Sequence[int]:
        if number not in self._sums:
            line = self.folded[self.offsets[number] : self.offsets[number + 1] - 1]
            lengths = map(len, map(KEY.__getitem__, map(ord, line)))
            self._sums[number] = array("I", accumulate(lengths, initial=0))
        return self._sums[number]


def _joins(before: str, after: str) -> bool:
    return not (before.isspace() or after.isspace() or is_unspaced(before) or is_unspaced(after))


def _raised(text: str) -> str:
    """Only a number changes its meaning when it is raised."""
    return text.translate(RAISE) if any(map(str.isdigit, text)) else text


def _changed(text: str, spans: Iterable[Span], change: Callable[[str], str]) -> str:
    letters = list(text)
    for start, end in spans:
        letters[start:end] = change("".join(letters[start:end]))
    return "".join(letters)
