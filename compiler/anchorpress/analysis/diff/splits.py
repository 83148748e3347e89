"""Recognise a sentence that was divided into several. The other way round, they were joined."""

from collections import Counter
from collections.abc import Iterator, Sequence

from anchorpress.analysis.diff.units import Unit
from anchorpress.analysis.word_diff import SimilarTexts, similarity

_MOST_PARTS = 4
_ALIKE = 0.75


def splits(
    wholes: Sequence[Unit], others: Sequence[Unit]
) -> Iterator[tuple[float, Unit, Sequence[Unit]]]:
    """Each with how alike the two sides are. `others` are in reading order."""
    others = [unit for unit in others if unit.kind == "sentence"]
    finder = SimilarTexts([unit.text for unit in others])
    for whole in (unit for unit in wholes if unit.kind == "sentence"):
        alike = finder.like(whole.text, 0.25)
        runs = {run for _, position in alike for run in _runs_around(others, position, whole)}
        for start, end in sorted(runs):
            parts = others[start:end]
            score = similarity(whole.words, [word for part in parts for word in part.words])
            if score >= _ALIKE and score > alike[0][0]:
                yield score, whole, parts


def _runs_around(units: Sequence[Unit], position: int, whole: Unit) -> Iterator[tuple[int, int]]:
    for start in range(max(position - _MOST_PARTS + 1, 0), position + 1):
        left = Counter(whole.words)
        for end in range(start, min(start + _MOST_PARTS, len(units))):
            first, unit = units[start], units[end]
            adjoins = (unit.chapter, unit.position) == (first.chapter, first.position + end - start)
            own = Counter(unit.words)
            # Most of a part's words are the whole's, and are not those of another part.
            if not adjoins or 2 * (own & left).total() <= own.total():
                break
            left -= own
            if end > start and end >= position:
                yield start, end + 1
