"""Find the value in the evidence that a missing figure was most likely meant to be."""

import math
import re
from collections.abc import Container, Iterable, Iterator
from itertools import islice

from anchorpress.checks.tracing.agreement import readings
from anchorpress.checks.tracing.holdings import Held, Holdings, as_float
from anchorpress.model.traces import Occurrence
from anchorpress.parsing.figures.figure import Amount, Date, Figure, Time, Value
from anchorpress.support.shared_start import shared_start

# Costs, in the units of `_distance`, where a value twice as large costs 0.7.
_SLIP, _OTHER_KIND, _OTHER_UNIT, _TAKEN, _NO_EVIDENCE, _UNRELATED = 0.1, 0.75, 0.3, 1.0, 0.5, 20.0
_FEW, _NEIGHBOURS = 200, 3
_SHIFTS = (1, -1, 10, 0.1, 100, 0.01, 1000, 0.001)


def nearest_figure(
    figure: Figure, evidence: Iterable[Holdings], taken: Container[Occurrence]
) -> Held | None:
    """`taken` are the places that the text's other figures were found at."""
    values = (*figure.values, *figure.parts)

    def cost(held: Held) -> float:
        given = held.figure
        nearness = min(_distance(ours, theirs, held) for ours in values for theirs in given.values)
        beside = held.occurrence.part not in ("text", "summary") or given.weak
        return (
            nearness
            + _OTHER_UNIT * (given.unit != figure.unit)
            + _TAKEN * (held.occurrence in taken)
            + _NO_EVIDENCE * beside
        )

    candidates = (held for holdings in evidence for held in _candidates(values, holdings))
    best = min((held for held in candidates if not held.is_implied), key=cost, default=None)
    return best if best and cost(best) < _UNRELATED else None


def _candidates(values: Iterable[Value], holdings: Holdings) -> Iterator[Held]:
    """Of a large table, only what is near in size or period, or would be after a slip."""
    if len(holdings.held) <= _FEW:
        yield from holdings.held
        return
    for value in values:
        if isinstance(value, Amount):
            for shift in _SHIFTS:
                yield from holdings.around(as_float(value.value) * shift, _NEIGHBOURS)
        elif isinstance(value, Date):
            periods = (
                Date(value.year, value.month),
                Date(value.year),
                Date(None, value.month, value.day),
                Date(),
            )
            for dates in map(holdings.dates_within, periods):
                yield from (holdings.moments[date][0] for date in islice(dates, _NEIGHBOURS))


def _distance(ours: Value, theirs: Value, held: Held) -> float:
    if isinstance(ours, Amount) and isinstance(theirs, Amount):
        alike = readings(ours, theirs, bare=held.bare)
        if not alike and ours.step is None:  # a fraction in words has no digits to mistype
            return _UNRELATED
        apart = _amount_distance(as_float(ours.value), as_float(theirs.value))
        if ours.kind != theirs.kind and not alike and apart > _SLIP:
            return _UNRELATED
        return apart if alike else apart + _OTHER_KIND
    if isinstance(ours, Date) and isinstance(theirs, Date):
        parts = zip(
            (ours.year, ours.month, ours.day), (theirs.year, theirs.month, theirs.day), strict=True
        )
        return sum(_SLIP * (1 if b else 3) for a, b in parts if a and a != b)
    if isinstance(ours, Time) and isinstance(theirs, Time):
        return _SLIP
    return _UNRELATED


def _amount_distance(ours: float, theirs: float) -> float:
    """A mistyped digit or a moved decimal mark is near, whatever it does to the size."""
    apart = abs(math.log(abs(ours) or 0.5) - math.log(abs(theirs) or 0.5))
    typed, given = _digits(ours), _digits(theirs)
    if typed == given:
        return min(apart, _SLIP / 2)
    is_slip = len(given) > 1 and differ_by_one_slip(typed, given)
    return min(apart, _SLIP if is_slip else _UNRELATED / 2)


def differ_by_one_slip(ours: str, theirs: str) -> bool:
    """Of two unequal texts: one character is changed, added or lost, or two are swapped."""
    shared = shared_start(ours, theirs)
    a, b = ours[shared:], theirs[shared:]
    return a[1:] in (b[1:], b) or a == b[1:] or a == b[1::-1] + b[2:]


def _digits(value: float) -> str:
    return re.sub(r"\D", "", f"{value:.11e}".partition("e")[0]).rstrip("0")
