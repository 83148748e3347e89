"""Find what has moved, as opposed to what others have moved around."""

from collections.abc import Sequence
from itertools import pairwise


def moved(earlier: Sequence[int], weights: Sequence[int]) -> set[int]:
    """The lightest set of positions without which the `earlier` positions ascend."""
    if all(a <= b for a, b in pairwise(earlier)):
        return set()
    size = max(earlier) + 2
    # A Fenwick tree of the heaviest ascending run that ends at or below each earlier position.
    best = [(0, -1)] * size
    before = []
    for position, (place, weight) in enumerate(zip(earlier, weights, strict=True)):
        total, previous = _heaviest(best, place + 1)
        before.append(previous)
        index = place + 1
        while index < size:
            best[index] = max(best[index], (total + weight, position))
            index += index & -index
    left, position = set(range(len(earlier))), _heaviest(best, size - 1)[1]
    while position >= 0:
        left.discard(position)
        position = before[position]
    return left


def _heaviest(best: Sequence[tuple[int, int]], index: int) -> tuple[int, int]:
    found = (0, -1)
    while index:
        found = max(found, best[index])
        index -= index & -index
    return found
