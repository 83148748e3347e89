"""Index the figures of one piece of evidence by value, since a table may hold a million."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import product
from operator import itemgetter

from msgspec import Struct

from anchorpress.model.traces import Occurrence
from anchorpress.parsing.figures.figure import Amount, Date, Figure, Time

_SLACK = 1e-9  # floats only narrow the search, and must lose nothing at its ends
_LARGEST = 1e300


def as_float(value: Fraction) -> float:
    """A figure such as 1e400 is more than a float holds."""
    try:
        return max(-_LARGEST, min(value.numerator / value.denominator, _LARGEST))
    except OverflowError:
        return _LARGEST if value > 0 else -_LARGEST


class Held(Struct, frozen=True, gc=False):
    figure: Figure
    occurrence: Occurrence
    language: str
    bare: bool = False  # in a table or a script's output, where a unit may go unsaid

    @property
    def is_implied(self) -> bool:
        """Whether it is a word such as "both" or "one", which nobody would round or add."""
        return self.figure.weak and self.figure.in_words


class Holdings:
    def __init__(self, held: Iterable[Held]) -> None:
        self.held = list(held)
        self.counted: set[str] | None = None  # what `counts.py` finds them to count

    def between(self, low: float, high: float) -> Iterator[tuple[Amount, Held]]:
        keys, entries = self._amounts
        start = bisect_left(keys, low - abs(low) * _SLACK)
        end = bisect_right(keys, high + abs(high) * _SLACK)
        return (entries[place] for place in range(start, end))

    def around(self, value: float, count: int) -> Iterator[Held]:
        """That many on either side."""
        keys, entries = self._amounts
        place = bisect_left(keys, value)
        return (held for _, held in entries[max(place - count, 0) : place + count])

    def dates_within(self, period: Date) -> list[Date]:
        if period.decade:
            return [d for n in range(10) for d in self.dates_within(Date((period.year or 0) + n))]
        return self._dates.get((period.year, period.month, period.day), [])

    @cached_property
    def _dates(self) -> dict[tuple[int | None, int | None, int | None], list[Date]]:
        """Each under every choice of its parts."""
        found = defaultdict(list)
        for date in (moment for moment in self.moments if isinstance(moment, Date)):
            for parts in product({date.year, None}, {date.month, None}, {date.day, None}):
                found[parts].append(date)
        return found

    @cached_property
    def moments(self) -> dict[Date | Time, list[Held]]:
        found = defaultdict(list)
        for held in self.held:
            for value in held.figure.values:
                if not isinstance(value, Amount):
                    found[value].append(held)
        return found

    @cached_property
    def _amounts(self) -> tuple[list[float], list[tuple[Amount, Held]]]:
        keyed = sorted(
            (
                (as_float(value.value), (value, held))
                for held in self.held
                for value in (*held.figure.values, *held.figure.parts)
                if isinstance(value, Amount)
            ),
            key=itemgetter(0),
        )
        return [key for key, _ in keyed], [entry for _, entry in keyed]
