"""Compare two versions of a table, cell by cell. The first row of each is its header."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from itertools import groupby

from anchorpress.analysis.word_diff import normalize
from anchorpress.bundle.sentences import BAR
from anchorpress.model.changes import CellChange

Row = Sequence[str]
_KEY_COLUMNS = 3
_LOOK_AHEAD = 20  # rows


class TableComparison:
    def __init__(self, old: Sequence[Row], new: Sequence[Row]) -> None:
        self._old, self._new = _padded(old), _padded(new)
        self._columns = _columns(self._old[0], self._new[0])

    @cached_property
    def earlier(self) -> dict[int, int]:
        """The old position of each row that both have, by its new one."""
        old = [tuple(row[n] for n in self._columns.values()) for row in self._old]
        new = [tuple(row[n] for n in self._columns) for row in self._new]
        rows = _Rows(old, new)
        rows.pair_ends()
        rows.pair_equal(lambda row: row)
        if width := _key_width(old[1:], new[1:]):
            rows.pair_equal(lambda row: row[:width])
        rows.pair_alike()
        return rows.earlier

    def changes(self) -> Iterator[CellChange]:
        for position in range(len(self._new)):
            if position in self.earlier:
                yield from self.in_row(position)
            else:
                words = BAR.join(self._new[position])
                yield CellChange("row-added", self._name(self._new[position]), new=words)
        kept = set(self.earlier.values())
        for position, row in enumerate(self._old):
            if position not in kept:
                yield CellChange("row-removed", self._name(row), old=BAR.join(row))

    def in_row(self, position: int) -> Iterator[CellChange]:
        """Columns that come or go are given with the header."""
        was, now, header = self._old[self.earlier[position]], self._new[position], self._new[0]
        name = self._name(now) if position else ""
        for column, earlier in self._columns.items():
            if was[earlier] != now[column]:
                yield CellChange(
                    "cell" if position else "header",
                    name,
                    header[column] or str(column + 1),
                    was[earlier],
                    now[column],
                    BAR.join(now),
                    BAR.join(was),
                )
        if not position:
            added = (words for n, words in enumerate(now) if n not in self._columns)
            yield from (CellChange("column-added", column=words) for words in added)
            removed = (words for n, words in enumerate(was) if n not in self._columns.values())
            yield from (CellChange("column-removed", column=words) for words in removed)

    def _name(self, row: Row) -> str:
        return ", ".join(filter(None, row[: self._name_width]))

    @cached_property
    def _name_width(self) -> int:
        return _key_width(self._new[1:]) or 1


def tables_in(text: str) -> list[list[Row]]:
    """The tables of a plain text."""
    runs = groupby(text.split("\n"), lambda line: BAR in line)
    return [[line.split(BAR) for line in lines] for is_table, lines in runs if is_table]


class _Rows:
    def __init__(self, old: Sequence[Row], new: Sequence[Row]) -> None:
        self._old, self._new = old, new
        self.earlier = {0: 0}

    def pair_ends(self) -> None:
        """Equal rows may be many, and those at either end are surely each other's."""
        old, new = self._old, self._new
        shorter = min(len(old), len(new))
        head = next((n for n in range(1, shorter) if old[n] != new[n]), shorter)
        tail = next((n for n in range(shorter - head) if old[~n] != new[~n]), shorter - head)
        self.earlier |= {n: n for n in range(head)}
        self.earlier |= {len(new) - n: len(old) - n for n in range(1, tail + 1)}

    def pair_equal(self, key: Callable[[Row], Hashable]) -> None:
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        gone, fresh = self._unpaired()
        for position in gone:
            waiting[key(self._old[position])].append(position)
        for position in fresh:
            if equal := waiting.get(key(self._new[position])):
                self.earlier[position] = equal.popleft()

    def pair_alike(self) -> None:
        """In order, the rows that have at least half of their cells in common."""
        gone, fresh = self._unpaired()
        start = 0
        for position in fresh:
            row, near = self._new[position], gone[start : start + _LOOK_AHEAD]
            shared = [sum(a == b for a, b in zip(row, self._old[n], strict=True)) for n in near]
            if shared and (most := max(shared)) >= len(row) // 2:
                self.earlier[position] = near[shared.index(most)]
                start += shared.index(most) + 1

    def _unpaired(self) -> tuple[list[int], list[int]]:
        kept = set(self.earlier.values())
        gone = [n for n in range(len(self._old)) if n not in kept]
        return gone, [n for n in range(len(self._new)) if n not in self.earlier]


def _padded(rows: Sequence[Row]) -> list[Row]:
    width = max(map(len, rows), default=0)
    return [(*map(normalize, row), *[""] * (width - len(row))) for row in rows] or [()]


def _columns(old: Row, new: Row) -> dict[int, int]:
    """Old positions by new. If as many names have gone as have come, they were renamed."""
    waiting: dict[str, deque[int]] = defaultdict(deque)
    for position, name in enumerate(old):
        waiting[name].append(position)
    found = {n: waiting[name].popleft() for n, name in enumerate(new) if waiting[name]}
    gone = sorted(position for left in waiting.values() for position in left)
    fresh = [n for n in range(len(new)) if n not in found]
    if len(gone) == len(fresh):
        found.update(zip(fresh, gone, strict=True))
    return dict(sorted(found.items()))


def _key_width(*tables: Sequence[Row]) -> int:
    """How many cells at the start of a row tell it from all others, or 0."""
    columns = min((len(rows[0]) for rows in tables if rows), default=0)
    for width in range(1, min(_KEY_COLUMNS + 1, columns)):
        if all(len({tuple(row[:width]) for row in rows}) == len(rows) for rows in tables):
            return width
    return 0
