"""Put together the parts of one printed line: a bullet and its item, or words set far apart."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import and_

from anchorpress.originals.matching.layout import Layout, Line
from anchorpress.originals.readers.pdf_right_to_left import is_mostly_right_to_left

BULLETS = "•◦▪▫■□●○‣⁃∙·►▶▸➢➤❖◆◇・\uf0a7\uf0b7\uf0d8\uf076\uf0a8"
DASHES = "-–—*∗"  # which are bullets only in a list
LABEL = re.compile(
    r"\(?(?:\d{1,3}|[^\W\d_]|[ivx]{2,5}|[IVX]{2,5})\)|(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5})\.|\[\d{1,3}\]"
)

# In sizes of the type.
_TOUCHING = 0.6
_AFTER_LABEL = 4
_ALIGNED = 0.15


@dataclass(eq=False)
class Column:
    """The measure that its rows are set to."""

    left: float = 0
    right: float = 0


@dataclass(eq=False)
class Row:
    """A page that is read from the right is mirrored, so that every row starts at its `left`."""

    parts: Sequence[Line]  # in reading order
    face: int
    column: Column = field(default_factory=Column)

    def __post_init__(self) -> None:
        self.main = max(self.parts, key=lambda part: len(part.text))
        self.page, self.baseline, self.size = self.main.page, self.main.baseline, self.main.size
        self.left = min(part.left for part in self.parts)
        self.right = max(part.right for part in self.parts)
        self.text = " ".join(part.text for part in self.parts).strip()
        self.order: float = self.main.number  # in which the file draws it

    @property
    def ends_sentence(self) -> bool:
        return self.main._replace(text=self.text).ends_sentence

    def is_like(self, other: "Row") -> bool:
        return self.main.is_like(other.main)


def rows_of(layout: Layout, lines: Sequence[Line]) -> list[Row]:
    """`lines` are those of one page that run in one direction."""
    leftward = is_mostly_right_to_left("".join(line.text for line in lines))
    own = {line.number for line in lines}
    after: dict[int, Line] = {}
    taken: set[int] = set()
    for line in lines:
        other = _under_initial(layout, line) or _next_part(layout, line, leftward)
        if other and other.number in own and other.number not in taken:
            after[line.number] = other
            taken.add(other.number)
    rows = []
    for line in (line for line in lines if line.number not in taken):
        parts = [line]
        while parts[-1].number in after:
            parts.append(after[parts[-1].number])
        worded = [part for part in parts if any(map(str.isalpha, part.text))] or parts
        face = reduce(and_, (_face(layout, part) for part in worded))
        rows.append(Row([_mirrored(part) if leftward else part for part in parts], face))
    return rows


def as_one(rows: Sequence[Row]) -> Row:
    """Rows that stand on one level."""
    if len(rows) == 1:
        return rows[0]
    parts = [part for row in sorted(rows, key=lambda row: row.left) for part in row.parts]
    return Row(parts, max(rows, key=lambda row: len(row.text)).face)


def levels(rows: Iterable[Row]) -> list[list[Row]]:
    """From the top down."""
    found: list[list[Row]] = []
    for row in sorted(rows, key=lambda row: row.baseline):
        if found and _is_level(found[-1][-1].main, row.main):
            found[-1].append(row)
        else:
            found.append([row])
    return found


def strips(rows: Iterable[Row]) -> list[list[Row]]:
    """The groups that white space parts from top to bottom, from the left."""
    found: list[list[Row]] = []
    edge = float("-inf")
    for row in sorted(rows, key=lambda row: row.left):
        if row.left - edge > 0.3 * row.size:
            found.append([])
        found[-1].append(row)
        edge = max(edge, row.right)
    return found


def is_initial(line: Line, other: Line) -> bool:
    """Whether it is a large first letter beside `other`."""
    return len(line.text) == 1 and line.text.isupper() and line.size > 1.8 * other.size


def _is_level(one: Line, other: Line) -> bool:
    return one.is_level_with(other) and abs(one.baseline - other.baseline) < 0.8 * min(
        one.size, other.size
    )


def _under_initial(layout: Layout, line: Line) -> Line | None:
    if len(line.text) > 1:
        return None
    beside = (
        other
        for other in layout.around(line, line.size)
        if is_initial(line, other)
        and line.left < other.left < line.right + other.size
        and line.baseline - 0.75 * line.size < other.baseline < line.baseline + 1
    )
    return next(beside, None)


def _next_part(layout: Layout, line: Line, leftward: bool) -> Line | None:
    sign = -1 if leftward else 1
    level = (
        o for o in layout.around(line) if (o.left - line.left) * sign > 0 and _is_level(line, o)
    )
    if not (other := min(level, key=lambda other: other.left * sign, default=None)):
        return None
    low, high = (other, line) if leftward else (line, other)
    gap, text = (high.left - low.right) / max(line.size, other.size), line.text.strip()
    if gap > _AFTER_LABEL or gap < -1:
        return None
    is_worded = any(map(str.isalpha, other.text))
    if text in BULLETS or (is_worded and (text in DASHES or text == "o" or LABEL.fullmatch(text))):
        return other
    if gap < _TOUCHING and (line.is_like(other) or gap < _TOUCHING / 2):
        return other
    near = [o for side in (1, -1) for o in layout.adjacent(low.widened(high), side)]
    # A cell or a column starts or ends where the one above or below it does.
    aligned = any(
        o.left > low.right and abs(o.left - high.left) < _ALIGNED * line.size for o in near
    )
    return other if not aligned and layout.is_one_line(low, high) else None


def _face(layout: Layout, line: Line) -> int:
    box = layout.segments[line.number].box
    return box.face if box else 0


def _mirrored(line: Line) -> Line:
    return line._replace(left=-line.right, right=-line.left)
