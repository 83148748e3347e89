"""How a document is set: its body type, its leading and its margins."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from anchorpress.originals.conversion.pdf.rows import Column, Row
from anchorpress.originals.document import BOLD, MONOSPACED
from anchorpress.originals.matching.keys import is_unspaced
from anchorpress.originals.matching.layout import Line

_FIRST_WORD = re.compile(r"[^ ]*")  # a space that does not break is part of it


def body_size(lines: Iterable[Line]) -> float:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[round(line.size, 1)] += len(line.text)
    # Notes, tables or code may make up more of a document than its body does.
    most = max(sizes.values(), default=0)
    commonest = max(sizes, key=sizes.__getitem__, default=10)
    return max(
        (size for size, count in sizes.items() if count > max(0.4 * most, 1000)), default=commonest
    )


class Measures:
    def __init__(self, rows: Sequence[Row]) -> None:
        prose = [row for row in rows if not row.face & MONOSPACED]
        # In a typescript, the face says nothing.
        self.has_code = 3 * len(prose) > len(rows)
        self.size = body_size(row.main for row in (prose if self.has_code else rows))
        self.has_bold = 2 * sum(bool(row.face & BOLD) for row in rows) <= len(rows) + 2
        _set_edges(rows)
        pairs = [(a, b) for a, b in pairwise(rows) if a.column is b.column and a.is_like(b)]
        within = [(a, b) for a, b in pairs if is_full(a, b) and not a.ends_sentence]
        steps: dict[int, Counter[float]] = defaultdict(Counter)
        for a, b in within:
            if 0.8 < (step := (b.baseline - a.baseline) / a.size) < 3.1:
                steps[round(a.size)][round(step * 20) / 20] += 1
        self._leading = {size: own.most_common(1)[0][0] for size, own in steps.items()}
        self.is_justified = sum(is_flush(a) for a, _ in within) > 0.75 * len(within) > 2
        starts = [(a, b) for a, b in pairs if _is_plainly_new(a, b)]
        indented = sum(0.5 < (b.left - a.left) / b.size < 5 for a, b in starts)
        spaced = sum(self.is_apart(a, b) for a, b in starts)
        # How paragraphs are set off.
        self.indents = 2 * indented > len(starts)
        self.has_spaces = spaced > 0.8 * len(starts) > 1

    def is_apart(self, row: Row, following: Row) -> bool:
        usual = max(self.leading(row), self.leading(following))
        return following.baseline - row.baseline > 1.17 * usual

    def leading(self, row: Row) -> float:
        usual = self._leading.get(round(self.size), 1.25)
        return self._leading.get(round(row.size), min(usual, 1.4)) * row.size

    def is_code(self, row: Row) -> bool:
        return self.has_code and bool(row.face & MONOSPACED)

    def is_bold(self, row: Row) -> bool:
        return self.has_bold and bool(row.face & BOLD)


def is_full(row: Row, following: Row, right: float | None = None) -> bool:
    """Whether the first word of `following` had no room in it."""
    text = following.text
    word = _FIRST_WORD.match(text)
    assert word
    unspaced = next((n for n, letter in enumerate(word[0]) if is_unspaced(letter)), None)
    letters = len(word[0]) if unspaced is None else unspaced + 2
    width = (following.right - following.left) / len(text)
    room = (row.column.right if right is None else right) - row.right
    return not row.is_scattered and room < 1.25 * width * (letters + 1) + row.size


def is_flush(row: Row) -> bool:
    return row.right > row.column.right - 0.3 * row.size


def _is_plainly_new(row: Row, following: Row) -> bool:
    """Whether one paragraph ends in a short line, and the next starts with a long one."""
    ends = row.ends_sentence and not is_full(row, following) and row.left - row.column.left < 1
    is_long = following.right > following.column.right - 4 * following.size
    return ends and is_long and len(following.parts) == 1 and following.text[0].isalpha()


def _set_edges(rows: Sequence[Row]) -> None:
    """A column with few full lines has the measure of the others that start where it does."""
    columns: dict[Column, list[Row]] = defaultdict(list)
    for row in rows:
        columns[row.column].append(row)
    usual: dict[int, Counter[int]] = defaultdict(Counter)
    unsure = []
    for column, own in columns.items():
        column.left = min(row.left for row in own)
        rights = sorted((row.right for row in own if len(row.text) > 15), reverse=True)
        # A line that cannot be broken may reach into the margin.
        shared = (a for a, b in zip(rights[:6], rights[2:], strict=False) if a - b < 1)
        column.right = next(shared, max(row.right for row in own))
        full = sum(
            abs(column.right - row.right) < 3 * row.size and not row.ends_sentence for row in own
        )
        usual[round(column.left)][round(column.right)] += full
        if full < 3:
            unsure.append(column)
    commonest = {left: rights.most_common(1)[0] for left, rights in usual.items()}
    for column in unsure:
        right, full = commonest[round(column.left)]
        if full >= 3:
            column.right = max(column.right, right)
