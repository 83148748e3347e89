"""Say where a PDF's text may go on after the end of a line, other than with the next in the file.

Any gap that is allowed could hide a dropped "not". So the text may leave a column only at the end
of a block, enter one only at the start of a block, and pass over nothing but what stands apart from
it: running heads, page numbers, footnotes, figures and tables.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from functools import cached_property
from itertools import chain, pairwise
from math import inf
from typing import NamedTuple

from anchorpress.originals.document import Segment

PAGES_AHEAD = 3  # past two that hold only figures

# In sizes of the type.
_SAME_LINE = 0.5
_LEADING = 1.5  # the least that is taken for the distance of two lines of one block
_WIDEST_LEADING = 2.6

_SENTENCE_END = re.compile(r"[.!?:。！？：؟][\"'”’»)\]」\s]*\d{0,3}$")
_CAPTION = re.compile(
    r"(?:[^\W\d]{3,12}\.?|[図表图])\s?[A-Z]?\d+(?:[.-]\d+)*[a-z]?(?:\s?[.:–—|]\s|\s[A-Z]|$)"
)
_NOTE = re.compile(r"[*†‡]|\[?\d{1,3}[.)\]]?(?:\s|$)")
_NUMBER = re.compile(r"\d+|\b[ivxlc]+\b")


class Line(NamedTuple):
    number: int  # of its segment
    page: int
    left: float
    right: float
    baseline: float
    size: float
    text: str

    def overlaps(self, other: "Line") -> bool:
        return self.left < other.right and other.left < self.right

    def is_level_with(self, other: "Line") -> bool:
        return abs(self.baseline - other.baseline) < _SAME_LINE * max(self.size, other.size)

    def is_above(self, other: "Line") -> bool:
        return self.baseline < other.baseline and not self.is_level_with(other)

    def has_size_of(self, other: "Line") -> bool:
        return abs(self.size - other.size) < 0.06 * self.size


def _alike(one: Line, other: Line) -> bool:
    """In size, as two lines of one paragraph are even if one starts with code."""
    return 0.88 < one.size / other.size < 1 / 0.88


class Layout:
    def __init__(self, segments: Sequence[Segment]) -> None:
        self._segments = segments
        self._numbers: dict[int, list[int]] = defaultdict(list)
        for number, segment in enumerate(segments):
            if segment.page:
                self._numbers[segment.page].append(number)
        self._pages: dict[int, list[Line]] = {}
        self._follows: dict[tuple[int, int], bool] = {}

    def near(self, number: int) -> Iterator[int]:
        """The segments that are close enough to follow this one."""
        page = self._segments[number].page
        for ahead in range(page, page + PAGES_AHEAD + 1) if page else ():
            yield from self._numbers.get(ahead, ())

    def line(self, number: int) -> Line:
        segment = self._segments[number]
        if box := segment.box:
            place = box.left, box.right, box.baseline, box.size
        else:  # a page of plain text
            place = 0, 1, number, 1
        return Line(number, segment.page, *place, segment.text)

    def may_follow(self, first: int, second: int) -> bool:
        if (first, second) not in self._follows:
            self._follows[first, second] = self._may_follow(self.line(first), self.line(second))
        return self._follows[first, second]

    def is_next_row(self, first: int, second: int, read: Set[int]) -> bool:
        """Whether a table's row may start at `second`, after the segments that have been `read`."""
        a, b = self.line(first), self.line(second)
        words = {self._segments[number].text for number in read}
        passed = [
            other
            for other in (*self._on(a.page), *self._on(b.page))
            if other.number not in read and _alike(a, other) and not self.is_running(other)
        ]
        table = a._replace(left=min(a.left, b.left), right=max(a.right, b.right))
        if a.page == b.page and a.is_above(b):
            return not any(a.is_above(o) and o.is_above(b) and o.overlaps(table) for o in passed)
        if b.page > a.page + 1 or (a.page == b.page and a.overlaps(b)):
            return False
        # In a new column or on a new page, only the header may come again.
        below = (o for o in passed if o.page == a.page and a.is_above(o) and o.overlaps(a))
        above = (o for o in passed if o.page == b.page and o.is_above(b) and o.overlaps(b))
        return not any(self._is_in_table(o) and o.text not in words for o in chain(below, above))

    def beside(self, line: Line, direction: int) -> Line | None:
        """The nearest on the same level: after it for 1, before it for -1."""
        direction *= -1 if self._is_leftward else 1
        level = (o for o in self._on(line.page) if o.is_level_with(line) and o != line)
        further = [o for o in level if (o.left - line.left) * direction > 0]
        return min(further, key=lambda other: other.left * direction, default=None)

    def _may_follow(self, a: Line, b: Line) -> bool:
        if a.page == b.page and a.is_level_with(b) and b == self.beside(a, 1):
            return True
        if a.page == b.page and a.is_above(b) and self._in_one_column(a, b):
            return self._may_pass_down(a, b)
        if a.page == b.page and a.overlaps(b):
            return False
        if not (self._ends_block(a, 1) and self._ends_block(b, -1)):
            return False
        return self._stand_apart(a, b, self._between_columns(a, b))

    def _in_one_column(self, a: Line, b: Line) -> bool:
        wide = self._with_neighbours(a)
        return wide.overlaps(self._with_neighbours(b))

    def _may_pass_down(self, a: Line, b: Line) -> bool:
        if self._goes_on_beside(a, 1) or self._goes_on_beside(b, -1):
            return False
        column = a._replace(left=min(a.left, b.left), right=max(a.right, b.right))
        passed = [
            o for o in self._on(a.page) if a.is_above(o) and o.is_above(b) and o.overlaps(column)
        ]
        if not passed:
            return True
        if not (self._ends_block(a, 1) and self._ends_block(b, -1)):
            return False
        is_furniture = self.is_running(b) or all(map(self.is_running, passed))
        round_figure = any(_CAPTION.match(line.text) for line in passed)
        return (is_furniture or round_figure) and self._stand_apart(a, b, passed)

    def _goes_on_beside(self, line: Line, direction: int) -> bool:
        """Whether what stands beside it is the rest of its own line, and not another column."""
        other = self.beside(line, direction)
        if not (other and _alike(line, other)):
            return False
        low, high = sorted((line, other), key=lambda part: part.left)
        gutter = high.left - low.right
        near = (o for side in (1, -1) for o in self.adjacent(low._replace(right=high.right), side))
        crossing = [o for o in near if o.left < low.right and o.right > high.left]
        return any(_alike(line, o) for o in crossing) and gutter < 4 * line.size

    def adjacent(self, line: Line, direction: int) -> list[Line]:
        """The lines of its block directly below it for 1, or above it for -1."""
        reach = max(_LEADING, 1.15 * self._leading) * line.size
        return [
            other
            for other in self._on(line.page)
            if _SAME_LINE * line.size < (other.baseline - line.baseline) * direction < reach
            and other.overlaps(line)
        ]

    def _with_neighbours(self, line: Line) -> Line:
        near = [line, *self.adjacent(line, 1), *self.adjacent(line, -1)]
        return line._replace(left=min(o.left for o in near), right=max(o.right for o in near))

    def _ends_block(self, line: Line, direction: int) -> bool:
        if self._goes_on_beside(line, direction):
            return False
        return not any(
            _alike(line, other)
            and not self.is_running(other)
            and not (direction > 0 and self._starts_raised(other))
            for other in self.adjacent(line, direction)
        )

    def _starts_raised(self, line: Line) -> bool:
        return any(start == 0 for start, _ in self._segments[line.number].raised)

    def _between_columns(self, a: Line, b: Line) -> list[Line]:
        wide_a, wide_b = self._with_neighbours(a), self._with_neighbours(b)
        below = [o for o in self._on(a.page) if a.is_above(o) and o.overlaps(wide_a)]
        above = [o for o in self._on(b.page) if o.is_above(b) and o.overlaps(wide_b)]
        if a.page == b.page:
            low, high = sorted((wide_a, wide_b), key=lambda line: line.left)
            # What runs across both columns starts or ends them.
            across = [o.baseline for o in (*below, *above) if o.overlaps(low) and o.overlaps(high)]
            top = max((level for level in across if level < b.baseline), default=-inf)
            foot = min((level for level in across if level > a.baseline), default=inf)
            columns = [o for o in self._on(a.page) if low.right < o.left and o.right < high.left]
            if b.baseline <= a.baseline + a.size:
                return [o for o in (*below, *columns, *above) if top < o.baseline < foot]
        else:
            columns = [o for page in range(a.page + 1, b.page) for o in self._on(page)]
            columns += self._columns_beside(wide_a, 1) + self._columns_beside(wide_b, -1)
        return below + columns + above

    def _columns_beside(self, line: Line, direction: int) -> list[Line]:
        direction *= -1 if self._is_leftward else 1
        others = (o for o in self._on(line.page) if not o.overlaps(line))
        return [other for other in others if (other.left - line.left) * direction > 0]

    def _stand_apart(self, a: Line, b: Line, passed: list[Line]) -> bool:
        mid_sentence = not _SENTENCE_END.search(a.text)
        set_off = False  # in a caption or a footnote, whose further lines look like any other
        for line in sorted(passed, key=lambda line: (line.page, line.baseline)):
            if self.is_running(line) or not (line.has_size_of(a) or line.has_size_of(b)):
                continue
            if self._ends_block(line, -1):
                set_off = bool(_CAPTION.match(line.text) or _NOTE.match(line.text))
                goes_on = line.text[:1].islower() and len(line.text) > 40
                if mid_sentence and goes_on and line.page == b.page:
                    return False  # the sentence goes on here
            if not (mid_sentence or set_off or self._is_in_table(line)):
                return False
        return True

    def _is_in_table(self, line: Line) -> bool:
        return len(line.text) < 30 and bool(self.beside(line, 1) or self.beside(line, -1))

    def is_running(self, line: Line) -> bool:
        """Whether it is a running head or foot, or a page number."""
        if line.number not in self._margins:
            return False
        words = _NUMBER.sub("", line.text).strip()
        repeated = self._margin_words[words] > 1 or not any(map(str.isalpha, words))
        alone = not (self.adjacent(line, 1) or self.adjacent(line, -1))
        is_title = len(words) < 90 and not words[:1].islower() and not _SENTENCE_END.search(words)
        return repeated or (alone and is_title)

    @cached_property
    def _is_leftward(self) -> bool:
        letters = "".join(segment.text[:20] for segment in self._segments[:500])
        directions = Counter(map(unicodedata.bidirectional, letters))
        return directions["R"] + directions["AL"] > directions["L"]

    @cached_property
    def _margins(self) -> set[int]:
        """The segments in the two outermost lines at the head and at the foot of each page."""
        outer: set[int] = set()
        for numbers in self._numbers.values():
            levels = {
                n: round(box.baseline) if (box := self._segments[n].box) else n for n in numbers
            }
            order = sorted({level for n, level in levels.items() if self._segments[n].text.strip()})
            edges = {*order[:2], *order[-2:]}
            outer.update(n for n, level in levels.items() if level in edges)
        return outer

    @cached_property
    def _margin_words(self) -> Counter[str]:
        on_pages = {
            (self._segments[n].page, _NUMBER.sub("", self._segments[n].text).strip())
            for n in self._margins
        }
        return Counter(words for _, words in on_pages)

    @cached_property
    def _leading(self) -> float:
        """The commonest distance between two lines, which is wide in a typescript."""
        boxes = [segment.box for segment in self._segments[:5000] if segment.box]
        steps = Counter(round((b.baseline - a.baseline) / a.size, 1) for a, b in pairwise(boxes))
        usual = (step for step, _ in steps.most_common() if 0.9 < step < _WIDEST_LEADING)
        return next(usual, 1.2)

    def _on(self, page: int) -> list[Line]:
        if page not in self._pages:
            lines = map(self.line, self._numbers.get(page, ()))
            self._pages[page] = [line for line in lines if line.text.strip()]
        return self._pages[page]
