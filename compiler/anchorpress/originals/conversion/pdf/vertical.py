"""Chinese and Japanese that run down the page. The reader gives each letter as a line."""

from collections.abc import Sequence
from itertools import pairwise

from anchorpress.originals.conversion.pdf.rows import Row
from anchorpress.originals.matching.keys import is_unspaced
from anchorpress.originals.matching.layout import Line


def is_vertical(lines: Sequence[Line]) -> bool:
    stacked = sum(_is_under(a, b) and is_unspaced(b.text[0]) for a, b in pairwise(lines))
    return 2 * stacked > sum(len(line.text) for line in lines)


def vertical_rows(lines: Sequence[Line]) -> list[Row]:
    """Turned, so that they read as the rows of any other page."""
    runs: list[list[Line]] = []
    for line in lines:
        if not (runs and _is_under(runs[-1][-1], line)):
            runs.append([])
        runs[-1].append(line)
    return [Row([_turned(line, run[0]) for line in run], 0) for run in runs]


def _is_under(line: Line, other: Line) -> bool:
    is_next = 0 < other.baseline - line.baseline < 2.2 * line.size
    return (
        is_next
        and abs(other.left - line.left) < 0.8 * line.size
        and len(line.text + other.text) < 6
    )


def _turned(line: Line, first: Line) -> Line:
    return line._replace(left=line.baseline - line.size, right=line.baseline, baseline=-first.left)
