"""Find the numbers of a manuscript's lines."""

import re
from collections.abc import Sequence
from itertools import pairwise

from anchorpress.originals.conversion.pdf.margins import levels_of
from anchorpress.originals.matching.layout import Line

_DIGITS = re.compile(r"\d{1,9}")


def line_numbers(lines: Sequence[Line]) -> set[int]:
    """They count up beside a page's running text. Those of a table or a list count its entries."""
    numbers = [line for line in lines if _DIGITS.fullmatch(line.text.strip())]
    text = [line for line in lines if not _DIGITS.fullmatch(line.text.strip())]
    if len(numbers) < 3 or not text:
        return set()
    left, right = min(line.left for line in text), max(line.right for line in text)
    found: set[int] = set()
    for side in ([n for n in numbers if n.right < left], [n for n in numbers if n.left > right]):
        side.sort(key=lambda line: line.baseline)
        steps = {int(b.text) - int(a.text) for a, b in pairwise(side)}
        if len(side) < 3 or steps not in ({1}, {5}, {10}):
            continue
        levels = levels_of([o for o in text if not (o.is_above(side[0]) or side[-1].is_above(o))])
        prose = [level for level in levels if max(len(line.text) for line in level) > 30]
        going_on = sum(
            b[0].text[0].islower() and not a[-1].ends_sentence for a, b in pairwise(prose)
        )
        if not any(". " in f"{line.text} " for level in levels for line in level):
            continue
        is_each = len(levels) <= 1.2 * len(side) * max(steps)
        if is_each and 2 * len(prose) > len(levels) and 4 * going_on > len(prose):
            found.update(line.number for line in side)
    return found
