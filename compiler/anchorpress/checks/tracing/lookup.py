"""Look a claim's figure up in what the evidence holds."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple, get_args

from anchorpress.checks.tracing.agreement import (
    Agreement,
    amount_agreement,
    date_agreement,
    is_significance,
    readings,
    widest_reach,
)
from anchorpress.checks.tracing.holdings import Held, Holdings, as_float
from anchorpress.checks.tracing.languages import base_of
from anchorpress.checks.tracing.measures import units_differ
from anchorpress.checks.tracing.text_index import TextIndex
from anchorpress.model.traces import Occurrence
from anchorpress.parsing.figures.figure import P_VALUE, Amount, Date, Figure, Time, Value

_AGREEMENTS = get_args(Agreement)
_MOST_SHOWN = 3  # in one text
_MOST_RANKED = 50  # "about 5 million" agrees with thousands of a dataset's cells
_SMALL = 100
_YEARS = ("year", "jahr")


class Match(NamedTuple):
    outcome: Agreement
    occurrences: tuple[Occurrence, ...]


def look_up(figure: Figure, language: str, evidence: TextIndex) -> Match | None:
    """Every text that holds the same value, or else every one with a value that rounds to it."""
    for wanted in _AGREEMENTS:
        texts = evidence.candidates(partial(_within_reach, figure, wanted))
        hits: list[dict[Occurrence, Held]] = [{} for _ in texts]
        for value in figure.values:
            search = _search_for(figure, value, language, wanted)
            for own, holdings in zip(hits, texts, strict=True):
                own.update(
                    (held.occurrence, held) for held in islice(search(holdings), _MOST_RANKED)
                )
        best = [h for own in hits if own for h in _best_first(own.values(), figure)[:_MOST_SHOWN]]
        if best:
            return Match(wanted, tuple(held.occurrence for held in _best_first(best, figure)))
    return _in_two_places(figure, language, evidence) or _in_parts(figure, language, evidence)


def _best_first(held: Iterable[Held], claim: Figure) -> list[Held]:
    return sorted(held, key=lambda each: (each.figure.weak, each.figure.unit != claim.unit))


def _within_reach(figure: Figure, wanted: Agreement, holdings: Holdings) -> Iterator[Held]:
    """All that may agree, by its value alone."""
    for value in figure.values:
        if isinstance(value, Amount):
            yield from (held for _, held in _near(value, _window(figure, value, wanted), holdings))
        else:
            moments = holdings.dates_within(value) if isinstance(value, Date) else [value]
            yield from (held for moment in moments for held in holdings.moments.get(moment, ()))


def _search_for(
    figure: Figure, value: Value, language: str, wanted: Agreement
) -> Callable[[Holdings], Iterable[Held]]:
    if isinstance(value, Time):
        return lambda holdings: holdings.moments.get(value, ()) if wanted == "found" else ()
    if isinstance(value, Date):
        return partial(_dates, value, wanted)
    return partial(_amounts, figure, value, language, wanted, _window(figure, value, wanted))


def _window(figure: Figure, claimed: Amount, wanted: Agreement) -> tuple[float, float]:
    reach = as_float(widest_reach(figure, claimed)) if wanted == "rounded" else 0
    middle = as_float(claimed.value)
    return middle - reach, middle + reach


def _near(
    claimed: Amount, window: tuple[float, float], holdings: Holdings
) -> Iterator[tuple[Amount, Held]]:
    for scale in (1, 100) if claimed.kind in ("percent", "points") else (1,):
        yield from holdings.between(window[0] / scale, window[1] / scale)


def _dates(claimed: Date, wanted: Agreement, holdings: Holdings) -> Iterator[Held]:
    for given in holdings.dates_within(claimed):
        if date_agreement(claimed, given) == wanted:
            yield from holdings.moments[given][:_MOST_SHOWN]


def _amounts(
    figure: Figure,
    claimed: Amount,
    language: str,
    wanted: Agreement,
    window: tuple[float, float],
    holdings: Holdings,
) -> Iterator[Held]:
    for given, held in _near(claimed, window, holdings):
        if units_differ(figure, claimed, language, held, given):
            continue
        for value in readings(claimed, given, bare=held.bare):
            agrees = amount_agreement(figure, claimed, held.figure, value) == wanted
            is_apt = _may_hold if wanted == "found" else _may_round
            if agrees and is_apt(figure, claimed, language, held):
                yield held


def _may_hold(figure: Figure, claimed: Amount, language: str, held: Held) -> bool:
    """ "Third" holds the 3 of "3rd site" but not of "3 sites", and "decade" only 10 years."""
    given = held.figure
    if given.ordinal and figure.ordinal:
        return True
    if given.ordinal and given.in_words:
        is_foreign = base_of(language) != base_of(held.language)
        return not figure.in_words and (is_foreign or figure.unit == given.unit)
    return not (held.is_implied and claimed.value >= 10) or figure.unit.startswith(_YEARS)


def _may_round(figure: Figure, claimed: Amount, language: str, held: Held) -> bool:
    """Some value is near any small number, so 3.2 km is no source for "3 districts"."""
    given = held.figure
    if held.is_implied:
        return False
    if is_significance(figure, claimed):
        return held.bare or given.unit == P_VALUE
    is_foreign = base_of(language) != base_of(held.language)
    is_alike = bool(figure.unit and given.unit) and (
        is_foreign or figure.unit[:3] == given.unit[:3]
    )
    if isinstance(figure.values[0], Date) or isinstance(given.values[0], Date):
        return is_alike  # "the 2021 report" is no source for 2,000 staff
    if figure.loose and figure.in_words and given.in_words and claimed.step == 1:
        return False  # "over five years" is no rounding of six
    is_small = claimed.kind == "number" and abs(claimed.value) < _SMALL and claimed.step == 1
    return is_alike or bool(figure.qualifier) or not (is_small and figure.unit and given.unit)


def _in_two_places(figure: Figure, language: str, evidence: TextIndex) -> Match | None:
    """A passage that says "6 June" leaves the year to its heading, or to its source's date."""
    for date in (v for v in figure.values if isinstance(v, Date) and v.year and v.month):
        search = partial(_without_year, date)
        yearless = (held for holdings in evidence.candidates(search) for held in search(holdings))
        day = next((held.occurrence for held in yearless), None)
        year = day and look_up(Figure(span=(0, 0), values=(Date(date.year),)), language, evidence)
        if day and year:
            return Match("found", (day, year.occurrences[0]))
    return None


def _without_year(date: Date, holdings: Holdings) -> Iterator[Held]:
    for given in holdings.dates_within(Date(None, date.month, date.day)):
        yield from holdings.moments[given] if given.year is None else ()


def _in_parts(figure: Figure, language: str, evidence: TextIndex) -> Match | None:
    """A text that says "9 of the 10" holds "nine out of ten"."""
    parts = [Figure(span=(0, 0), values=(part,), in_words=True) for part in figure.parts]
    for holdings in (
        evidence.candidates(partial(_within_reach, parts[-1], "found")) if parts else ()
    ):
        matches = [look_up(part, language, TextIndex([holdings])) for part in parts]
        if all(match and match.outcome == "found" for match in matches):
            return Match("found", tuple(match.occurrences[0] for match in matches if match))
    return None
