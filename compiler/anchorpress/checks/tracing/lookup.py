"""Look a claim's figure up in what the evidence holds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from anchorpress.checks.tracing.agreement import (
    Agreement,
    amount_agreement,
    date_agreement,
    readings,
    widest_reach,
)
from anchorpress.checks.tracing.holdings import Held, Holdings
from anchorpress.checks.tracing.languages import base_of
from anchorpress.model.traces import Occurrence
from anchorpress.parsing.figures.figure import Amount, Date, Figure, Time

_MOST_SHOWN = 3  # in one text
_SMALL = 100


class Match(NamedTuple):
    outcome: Agreement
    occurrences: tuple[Occurrence, ...]


def look_up(figure: Figure, language: str, evidence: Sequence[Holdings]) -> Match | None:
    """Every text that holds the same value, or else every one with a value that rounds to it."""
    hits: dict[Agreement, list[Held]] = {"found": [], "rounded": []}
    for holdings in evidence:
        own: dict[Agreement, dict[Occurrence, Held]] = {"found": {}, "rounded": {}}
        for outcome, held in _hits(figure, language, holdings):
            own[outcome][held.occurrence] = held
        for outcome, found in own.items():
            hits[outcome] += _best_first(found.values(), figure)[:_MOST_SHOWN]
    for outcome, held_by in hits.items():
        if held_by:
            return Match(outcome, tuple(held.occurrence for held in _best_first(held_by, figure)))
    return _in_two_places(figure, language, evidence)


def _best_first(held: Iterable[Held], claim: Figure) -> list[Held]:
    return sorted(held, key=lambda each: (each.figure.weak, each.figure.unit != claim.unit))


def _hits(figure: Figure, language: str, holdings: Holdings) -> Iterator[tuple[Agreement, Held]]:
    for value in figure.values:
        if isinstance(value, Amount):
            yield from _amount_hits(figure, value, language, holdings)
        elif isinstance(value, Time):
            yield from (("found", held) for held in holdings.moments.get(value, ()))
        else:
            for given, held_by in holdings.moments.items():
                if isinstance(given, Date) and (outcome := date_agreement(value, given)):
                    yield from ((outcome, held) for held in held_by[:_MOST_SHOWN])


def _amount_hits(
    figure: Figure, claimed: Amount, language: str, holdings: Holdings
) -> Iterator[tuple[Agreement, Held]]:
    reach = widest_reach(figure, claimed)
    low, high = claimed.value - reach, claimed.value + reach
    for scale in (1, 100) if claimed.kind in ("percent", "points") else (1,):
        for given, held in holdings.between(low / scale, high / scale):
            for value in readings(claimed, given, held.figure, bare=held.bare):
                outcome = amount_agreement(figure, claimed, held.figure, value)
                if outcome == "found" or (outcome and _may_round(figure, claimed, language, held)):
                    yield outcome, held


def _may_round(figure: Figure, claimed: Amount, language: str, held: Held) -> bool:
    """Some value is near any small number, so 3.2 km is no source for "3 districts"."""
    given = held.figure
    if held.is_implied or (isinstance(given.values[0], Date) and not given.unit):
        return False
    is_small = claimed.kind == "number" and abs(claimed.value) < _SMALL and claimed.step == 1
    if not (is_small and figure.unit and given.unit) or figure.qualifier:
        return True
    return base_of(language) != base_of(held.language) or figure.unit[:3] == given.unit[:3]


def _in_two_places(figure: Figure, language: str, evidence: Sequence[Holdings]) -> Match | None:
    """A passage that says "6 June" leaves the year to its heading, or to its source's date."""
    for date in (v for v in figure.values if isinstance(v, Date) and v.year and v.month):
        yearless = (
            held.occurrence
            for holdings in evidence
            for given, held_by in holdings.moments.items()
            if isinstance(given, Date) and given.year is None
            if date_agreement(Date(None, date.month, date.day), given)
            for held in held_by
        )
        day = next(yearless, None)
        year = day and look_up(Figure(span=(0, 0), values=(Date(date.year),)), language, evidence)
        if day and year:
            return Match("found", (day, year.occurrences[0]))
    return None
