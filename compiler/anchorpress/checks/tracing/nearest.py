"""Find the value in the evidence that a missing figure was most likely meant to be."""

import math
import re
from collections.abc import Container, Iterable

from rapidfuzz.distance import OSA

from anchorpress.checks.tracing.agreement import readings
from anchorpress.checks.tracing.holdings import Held, Holdings
from anchorpress.model.traces import Occurrence
from anchorpress.parsing.figures.figure import Amount, Date, Figure, Time, Value

# Costs, in the units of `_distance`, where a value twice as large costs 0.7.
_SLIP, _OTHER_KIND, _OTHER_UNIT, _TAKEN, _NO_EVIDENCE, _UNRELATED = 0.1, 1.5, 0.3, 1.0, 0.5, 20.0


def nearest_figure(
    figure: Figure, evidence: Iterable[Holdings], taken: Container[Occurrence]
) -> Held | None:
    """`taken` are the places that the text's other figures were found at."""

    def cost(held: Held) -> float:
        given = held.figure
        nearness = min(
            _distance(ours, theirs, held) for ours in figure.values for theirs in given.values
        )
        beside = held.occurrence.part not in ("text", "summary") or given.weak
        return (
            nearness
            + _OTHER_UNIT * (given.unit != figure.unit)
            + _TAKEN * (held.occurrence in taken)
            + _NO_EVIDENCE * beside
        )

    stated = (held for holdings in evidence for held in holdings.held if not held.is_implied)
    best = min(stated, key=cost, default=None)
    return best if best and cost(best) < _UNRELATED else None


def _distance(ours: Value, theirs: Value, held: Held) -> float:
    if isinstance(ours, Amount) and isinstance(theirs, Amount):
        alike = readings(ours, theirs, held.figure, bare=held.bare)
        if not alike and ours.step is None:  # a fraction in words has no digits to mistype
            return _UNRELATED
        apart = _amount_distance(float(ours.value), float(theirs.value))
        return apart if alike else apart + _OTHER_KIND * (2 if apart > _SLIP else 0.5)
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
    slips = OSA.distance(typed, given)
    is_slip = slips == 0 or (slips == 1 and len(given) > 1)
    return min(apart, _SLIP * (slips or 0.5)) if is_slip else min(apart, _UNRELATED / 2)


def _digits(value: float) -> str:
    return re.sub(r"\D", "", f"{value:.11e}".partition("e")[0]).rstrip("0")
