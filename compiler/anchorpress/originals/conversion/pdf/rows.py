"""Put together the parts of one printed line: a bullet and its item, or words set far apart."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise
from operator import and_

from anchorpress.originals.matching.layout import Layout, Line
from anchorpress.originals.matching.reading_order import CAPTION
from anchorpress.originals.readers.pdf_right_to_left import is_mostly_right_to_left

BULLETS = "•◦▪▫■□●○‣⁃∙·►▶▸➢➤❖◆◇・\uf0a7\uf0b7\uf0d8\uf076\uf0a8"
DASHES = "-–—*∗"  # which are bullets only in a list
LABEL = re.compile(
    r"\(?(?:\d{1,3}|[^\W\d_]|[ivx]{2,5}|[IVX]{2,5})\)|(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5})\.|\[\d{1,3}\]"
)
_FLOAT = re.compile(
    r"(?i)fig|tab|abb|chart|exhibit|listing|plate|map|box|graph|graf|gráf|diagram|image|bild|cuadro"
    r"|scheme|photo|illustr|рис|табл|[図表图]"
)
_CROWDED = 300  # parts on one level. Comparing more would take time by the square.
_CELLS = 30  # that are enough to tell a row

# In sizes of the type.
_TOUCHING = 0.6
_AFTER_LABEL = 4
_ALIGNED = 0.15
_LOOSEST = 8  # a space in a narrow, justified column


@dataclass(eq=False)
class Column:
    """The measure that its rows are set to."""

    left: float = 0
    right: float = 0
    is_aside: bool = False  # beside the text or over it, as a stamp is


@dataclass(eq=False)
class Row:
    """A page that is read from the right is mirrored, so that every row starts at its `left`."""

    parts: Sequence[Line]  # in reading order
    face: int
    column: Column = field(default_factory=Column)
    has_cells: bool = False  # its parts are no loose line, but make no table either
    has_dot: bool = False  # a bullet that is drawn, and so is not in its text

    def __post_init__(self) -> None:
        self.main = max(self.parts, key=lambda part: len(part.text))
        self.page, self.baseline, self.size = self.main.page, self.main.baseline, self.main.size
        self.left = min(part.left for part in self.parts)
        self.right = max(part.right for part in self.parts)
        self.text = " ".join(part.text for part in self.parts)
        self.order: float = self.main.number  # in which the file draws it

    @property
    def ends_sentence(self) -> bool:
        return self.main._replace(text=self.text).ends_sentence

    @property
    def is_scattered(self) -> bool:
        """Whether its parts stand further apart than the words of any line."""
        return any(b.left - a.right > _LOOSEST * self.size for a, b in pairwise(self.parts))

    def is_like(self, other: "Row") -> bool:
        return self.main.is_like(other.main)


def rows_of(layout: Layout, lines: Sequence[Line]) -> list[Row]:
    """`lines` are those of one page that run in one direction."""
    leftward = is_mostly_right_to_left("".join(line.text for line in lines))
    own = {line.number for line in lines}
    after: dict[int, Line] = {}
    taken: set[int] = set()
    for line in lines:
        if len(layout.around(line)) > _CROWDED:
            continue
        other = _under_initial(layout, line) or _next_part(layout, line, own, leftward)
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
        parts = [_mirrored(part) if leftward else part for part in parts]
        rows.append(Row(parts, face, has_dot=layout.segments[line.number].role is not None))
    return _with_loose_lines(rows)


def as_one(rows: Sequence[Row]) -> Row:
    """Rows that stand on one level."""
    if len(rows) == 1:
        return rows[0]
    rows = sorted(rows, key=lambda row: row.left)
    face = max(rows, key=lambda row: len(row.text)).face
    return Row([part for row in rows for part in row.parts], face, has_dot=rows[0].has_dot)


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


def is_caption(text: str) -> bool:
    return bool(CAPTION.match(text) and _FLOAT.match(text))


def is_initial(line: Line, other: Line) -> bool:
    """Whether it is a large first letter beside `other`."""
    return len(line.text) == 1 and line.text.isupper() and line.size > 1.8 * other.size


def _with_loose_lines(rows: list[Row]) -> list[Row]:
    """The words of a justified line may stand as far apart as cells, but not in columns."""
    runs: list[list[Row]] = []
    for row in rows:
        last = runs[-1][-1] if runs else None
        is_next = last and _is_level(last.main, row.main) and row.is_like(last)
        if not (last and is_next and 0 < row.left - last.right < _LOOSEST * row.size):
            runs.append([])
        runs[-1].append(row)
    loose = [
        number
        for number, run in enumerate(runs)
        if len(run) > 1
        if _is_mid_sentence(runs, number)
        or not any(_are_cells(run, other) for other in _near(runs, number, 3))
    ]
    for number in (*loose, *reversed(loose)):
        run = runs[number]
        lines = (other[0] for other in _near(runs, number, 2.1) if len(other) == 1)
        if _is_evenly_spaced(run) or any(_has_measure_of(run, line) for line in lines):
            runs[number] = [as_one(run)]
    return [row for run in runs for row in run]


def _is_mid_sentence(runs: Sequence[list[Row]], number: int) -> bool:
    """Whether it goes on from a whole line of the same measure, at most two lines up."""
    run = runs[number]
    above = (other[0] for other in runs[max(0, number - 2) : number] if len(other) == 1)
    return all(row.text[0].islower() for row in (run[0], run[-1])) and any(
        _has_measure_of(run, line)
        and not line.ends_sentence
        and 0 < run[0].baseline - line.baseline < 3 * line.size
        for line in above
    )


def _near(runs: Sequence[list[Row]], number: int, reach: float) -> Iterator[list[Row]]:
    own = runs[number][0]
    for other in (*runs[max(0, number - 1) : number], *runs[number + 1 : number + 2]):
        if abs(other[0].baseline - own.baseline) < reach * own.size:
            yield other


def _are_cells(run: list[Row], other: list[Row]) -> bool:
    """Whether they start, end or are centred where those of the other row are."""
    fewer, more = sorted((run, other), key=len)

    def is_under(a: Row, b: Row) -> bool:
        left, right = a.left - b.left, a.right - b.right
        # Two justified lines end alike too.
        is_last_word = a is fewer[-1] and any(map(str.isalpha, a.text + b.text))
        ways = (left,) if is_last_word else (left, right, left + right)
        return min(map(abs, ways)) < _ALIGNED / 2 * a.size

    under = sum(any(is_under(a, b) for b in more[:_CELLS]) for a in fewer[1:_CELLS])
    return under > 0.6 * len(fewer[1:_CELLS])


def _is_evenly_spaced(run: list[Row]) -> bool:
    gaps = [(b.left - a.right) / b.size for a, b in pairwise(run)]
    words = sum(row.text[0].islower() for row in run)
    return len(gaps) > 1 and max(gaps) - min(gaps) < _ALIGNED and max(gaps) < 3 and words > 1


def _has_measure_of(run: list[Row], line: Row) -> bool:
    is_flush = abs(line.right - run[-1].right) < 2 * _ALIGNED * line.size
    return is_flush and abs(line.left - run[0].left) < 3 * line.size and line.is_like(run[0])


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


def _next_part(layout: Layout, line: Line, own: Set[int], leftward: bool) -> Line | None:
    sign = -1 if leftward else 1
    later = (o for o in layout.around(line) if (o.left - line.left) * sign > 0 and o.number in own)
    level = (other for other in later if _is_level(line, other))
    if not (other := min(level, key=lambda other: other.left * sign, default=None)):
        return None
    low, high = (other, line) if leftward else (line, other)
    gap, text = (high.left - low.right) / max(line.size, other.size), line.text.strip()
    if gap > _AFTER_LABEL or gap < -1:
        return None
    is_worded = any(map(str.isalpha, other.text))
    is_label = text in DASHES or text == "o" or bool(LABEL.fullmatch(text))
    if abs(other.number - line.number) > 1 and _ends_line(layout, line, sign):
        is_label = False  # and the other stands in the next column
    if (text in BULLETS and other.text not in BULLETS) or (is_worded and is_label):
        return other
    if gap < _TOUCHING and (line.is_like(other) or gap < _TOUCHING / 2):
        return other
    near = [o for side in (1, -1) for o in layout.adjacent(low.widened(high), side)]
    # A cell or a column starts or ends where the one above or below it does.
    aligned = any(
        o.left > low.right and abs(o.left - high.left) < _ALIGNED * line.size for o in near
    )
    return other if not aligned and layout.is_one_line(low, high) else None


def _ends_line(layout: Layout, line: Line, sign: int) -> bool:
    """Whether it goes on from the words that the file draws just before it."""
    before = layout.line(max(line.number - 1, 0))
    is_level = before.page == line.page and _is_level(line, before)
    return is_level and (line.left - before.left) * sign > 0


def _face(layout: Layout, line: Line) -> int:
    box = layout.segments[line.number].box
    return box.face if box else 0


def _mirrored(line: Line) -> Line:
    return line._replace(left=-line.right, right=-line.left)
