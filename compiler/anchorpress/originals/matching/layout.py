"""Where an original's lines stand on their pages, and which of them are neighbours."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from anchorpress.originals.document import Segment
from anchorpress.support.patterns import regex

# In sizes of the type.
_SAME_LINE = 0.5
_LEADING = 1.5  # the least that is taken for the distance of two lines of one block
_WIDEST_LEADING = 3.1
_SPACE, _WIDEST_SPACE = 0.6, 4

_BASELINE = attrgetter("baseline")
_SENTENCE_END = regex(r"[.!?:。！？：؟][\"'”’»)\]」\s]*\d{0,3}$")
_NUMBER = regex(r"\d+|\b[ivxlc]+\b")


class Line(NamedTuple):
    number: int  # of its segment
    page: int
    left: float
    right: float
    baseline: float
    size: float
    text: str

    @property
    def ends_sentence(self) -> bool:
        return _SENTENCE_END.search(self.text) is not None

    def overlaps(self, other: "Line") -> bool:
        return self.left < other.right and other.left < self.right

    def is_level_with(self, other: "Line") -> bool:
        return abs(self.baseline - other.baseline) < _SAME_LINE * max(self.size, other.size)

    def is_above(self, other: "Line") -> bool:
        return self.baseline < other.baseline and not self.is_level_with(other)

    def has_size_of(self, other: "Line") -> bool:
        return abs(self.size - other.size) < 0.06 * self.size

    def is_like(self, other: "Line") -> bool:
        """In size, as two lines of one paragraph are even if one starts with code."""
        return 0.88 < self.size / other.size < 1 / 0.88

    def widened(self, *others: "Line") -> "Line":
        lines = (self, *others)
        return self._replace(left=min(o.left for o in lines), right=max(o.right for o in lines))


class Layout:
    """A `direction` is 1 for what is read later (below, or further along the line), or else -1."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self.segments = segments
        self.numbers: dict[int, list[int]] = defaultdict(list)  # of the segments, by page
        for number, segment in enumerate(segments):
            if segment.page:
                self.numbers[segment.page].append(number)
        self._pages: dict[int, list[Line]] = {}
        self._downwards: dict[int, tuple[list[Line], float]] = {}  # with the largest size
        self.effort = 0  # the lines that have been looked at, by which a search is bounded

    def line(self, number: int) -> Line:
        segment = self.segments[number]
        if box := segment.box:
            place = box.left, box.right, box.baseline, box.size
        else:  # a page of plain text
            place = 0, 1, number, 1
        return Line(number, segment.page, *place, segment.text)

    def on(self, page: int) -> list[Line]:
        self.effort += len(self.numbers.get(page, ()))
        return self._lines(page)

    def _lines(self, page: int) -> list[Line]:
        if page not in self._pages:
            lines = map(self.line, self.numbers.get(page, ()))
            self._pages[page] = [line for line in lines if line.text.strip()]
        return self._pages[page]

    def around(self, line: Line, reach: float = 0) -> list[Line]:
        """At least those that are level with it, or within `reach` above and below it."""
        if line.page not in self._downwards:
            lines = sorted(self._lines(line.page), key=_BASELINE)
            self._downwards[line.page] = lines, max((other.size for other in lines), default=0)
        lines, largest = self._downwards[line.page]
        reach = max(reach, _SAME_LINE * largest)
        start = bisect_left(lines, line.baseline - reach, key=_BASELINE)
        end = bisect_left(lines, line.baseline + reach, key=_BASELINE)
        self.effort += end - start
        return lines[start:end]

    def to_the_side(
        self, line: Line, direction: int, lines: list[Line] | None = None
    ) -> list[Line]:
        direction *= -1 if self._is_leftward else 1
        lines = self.on(line.page) if lines is None else lines
        return [other for other in lines if (other.left - line.left) * direction > 0]

    def beside(self, line: Line, direction: int) -> Line | None:
        """The nearest on the same level."""
        level = filter(line.is_level_with, self.to_the_side(line, direction, self.around(line)))
        return min(level, key=lambda other: abs(other.left - line.left), default=None)

    def adjacent(self, line: Line, direction: int) -> list[Line]:
        """The lines of its block that are directly below or above it."""
        reach = max(_LEADING, 1.15 * self._leading) * line.size
        return [
            other
            for other in self.around(line, reach)
            if _SAME_LINE * line.size < (other.baseline - line.baseline) * direction < reach
            and other.overlaps(line)
        ]

    def column_of(self, line: Line) -> Line:
        return line.widened(*self.adjacent(line, 1), *self.adjacent(line, -1))

    def goes_on_beside(self, line: Line, direction: int) -> bool:
        """Whether what stands beside it is the rest of its own line, and not another column."""
        other = self.beside(line, direction)
        return other is not None and self.is_one_line(line, other)

    def is_one_line(self, line: Line, other: Line) -> bool:
        """Whether only a space parts these neighbours on one level."""
        if not line.is_like(other):
            return False
        low, high = sorted((line, other), key=lambda part: part.left)
        if high.left - low.right < _SPACE * line.size and line.has_size_of(other):
            return True
        near = (o for side in (1, -1) for o in self.adjacent(low.widened(high), side))
        crossed = any(o.left < low.right and o.right > high.left and line.is_like(o) for o in near)
        return crossed and high.left - low.right < _WIDEST_SPACE * line.size

    def ends_block(self, line: Line, direction: int) -> bool:
        return not self.goes_on_beside(line, direction) and not any(
            line.is_like(other)
            and not self.is_running(other)
            and not (direction > 0 and self.starts_raised(other))
            for other in self.adjacent(line, direction)
        )

    def starts_raised(self, line: Line) -> bool:
        return any(start == 0 for start, _ in self.segments[line.number].raised)

    def is_running(self, line: Line) -> bool:
        """Whether it is a running head or foot, or a page number."""
        if line.number not in self._margins:
            return False
        words = _without_numbers(line.text)
        near = (*self.adjacent(line, 1), *self.adjacent(line, -1))
        in_block = any(line.is_like(o) and not self._repeats(o, 2) for o in near)
        if not any(map(str.isalpha, words)):
            # Plain text may have no blank line before a page's number.
            is_counted = not self.segments[line.number].box and self._counts_pages(line)
            return is_counted or not in_block
        is_title = len(words) < 90 and not (words[0].islower() or words[-1] in ",;")
        alone = self._margins[line.number] and not (near or line.ends_sentence)
        return self._repeats(line, 3 if in_block else 2) or (is_title and alone)

    def _counts_pages(self, line: Line) -> bool:
        lead = _lead_over_page(self.segments[line.number])
        return lead in (0, None) or self._margin_leads[lead] > 1

    def _repeats(self, line: Line, times: int) -> bool:
        words = _without_numbers(line.text)
        has_words = any(map(str.isalpha, words))
        return has_words and line.number in self._margins and self._margin_words[words] >= times

    @cached_property
    def _margins(self) -> dict[int, bool]:
        """The segments in a page's first two and last two lines; True for the outermost."""
        outer: dict[int, bool] = {}
        for numbers in self.numbers.values():
            own = ((n, self.segments[n]) for n in numbers)
            levels = {n: round(s.box.baseline) if s.box else n for n, s in own if s.text.strip()}
            order = sorted(set(levels.values()))
            edges = {*order[:2], *order[-2:]}
            outer |= {n: y in (order[0], order[-1]) for n, y in levels.items() if y in edges}
        return outer

    @cached_property
    def _margin_words(self) -> Counter[str]:
        segments = map(self.segments.__getitem__, self._margins)
        return Counter(words for _, words in {(s.page, _without_numbers(s.text)) for s in segments})

    @cached_property
    def _margin_leads(self) -> Counter[int | None]:
        return Counter(_lead_over_page(self.segments[number]) for number in self._margins)

    @cached_property
    def _is_leftward(self) -> bool:
        letters = "".join(segment.text[:20] for segment in self.segments[:500])
        directions = Counter(map(unicodedata.bidirectional, letters))
        return directions["R"] + directions["AL"] > directions["L"]

    @cached_property
    def _leading(self) -> float:
        """The commonest distance between two lines, which is wide in a typescript."""
        boxes = [segment.box for segment in self.segments[:5000] if segment.box]
        steps = Counter(round((b.baseline - a.baseline) / a.size, 1) for a, b in pairwise(boxes))
        return next((step for step, _ in steps.most_common() if 0.9 < step < _WIDEST_LEADING), 1.2)


def _lead_over_page(segment: Segment) -> int | None:
    """By how much its first number is greater than its page's place in the file."""
    number = re.search(r"\d{1,6}", segment.text)
    return int(number[0]) - segment.page if number else None


def _without_numbers(text: str) -> str:
    return _NUMBER.sub("", text).strip()
