"""Match a bundle's figures and quoted phrases again with the evidence that it names for them.

The bundle has plain text, without a table's labels or the words before a marker's own. So a figure
that is not matched exactly is tried at any scale, and is at fault only if no reading could match.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import log10
from typing import Literal

from msgspec.structs import astuple, replace

from anchorpress.bundle.schema import Node
from anchorpress.checks.tracing.agreement import amount_agreement
from anchorpress.checks.tracing.holdings import Held, Holdings
from anchorpress.checks.tracing.lookup import look_up
from anchorpress.checks.tracing.phrases import find_phrase, find_phrase_across
from anchorpress.checks.tracing.text_index import TextIndex
from anchorpress.commands.verify.trace_readings import Readings
from anchorpress.model.traces import Trace
from anchorpress.parsing.figures.figure import Amount, Figure, Qualifier, Value

Match = Literal["exact", "possible"] | None

_QUALIFIERS: tuple[Qualifier, ...] = ("about", "more-than", "less-than")


def match_quote(trace: Trace, texts: Sequence[str]) -> Match:
    """`texts` are those around each of its occurrences."""
    found = any(find_phrase(trace.text, text) for text in texts)
    return "exact" if found or find_phrase_across(trace.text, texts) else None


def match_figure(readings: Readings, node: Node, trace: Trace, texts: Sequence[str]) -> Match:
    places = zip(trace.occurrences, texts, strict=True)
    held = [each for found, text in places for each in readings.held(found, text)]
    claims = _claims(readings, node, trace)
    if any(_agrees(claim, held, trace.outcome) for claim in claims):
        return "exact"
    ours = _with_any_qualifier([*claims, *readings.alone(trace.text, node.id)])
    theirs = [each.figure for each in held]
    theirs += (f for found in trace.occurrences for f in readings.alone(found.text, found.node))
    possible = any(_may_agree(*pair, trace.outcome) for pair in product(ours, theirs))
    return "possible" if possible else None


def _claims(readings: Readings, node: Node, trace: Trace) -> list[Figure]:
    if trace.cell or not trace.span:
        alone = readings.alone(trace.text, node.id)
        return _with_any_qualifier(alone) if trace.outcome == "rounded" else alone
    words = (node.title if trace.in_title else node.text) or ""
    read = (readings.by_span(words, each).get(trace.span) for each in readings.languages(node.id))
    return list(dict.fromkeys(filter(None, read)))


def _with_any_qualifier(figures: Sequence[Figure]) -> list[Figure]:
    hedged = (replace(figure, qualifier=each) for figure in figures for each in _QUALIFIERS)
    return list(dict.fromkeys([*figures, *hedged]))


def _agrees(claim: Figure, held: Sequence[Held], outcome: str) -> bool:
    match = look_up(claim, "", TextIndex([Holdings(held)]))
    if match and match.outcome == outcome:
        return True
    # A table's header may be what makes a number a percentage or a price.
    return any(
        amount_agreement(claim, ours, each.figure, theirs.value) == outcome
        for each in held
        for ours, theirs in product(claim.values, each.figure.values)
        if isinstance(ours, Amount) and isinstance(theirs, Amount)
    )


def _may_agree(claim: Figure, held: Figure, outcome: str) -> bool:
    """Whether they would with another sign, at another scale, or with more of a date."""
    for ours, theirs in product(claim.values, held.values):
        if isinstance(ours, Amount) and isinstance(theirs, Amount):
            unsigned = replace(ours, value=abs(ours.value))
            value = _rescaled(abs(theirs.value), unsigned.value)
            rounds = outcome == "rounded" and amount_agreement(claim, unsigned, held, value)
            if rounds or value == unsigned.value:
                return True
        elif _overlap(ours, theirs):
            return True
    return False


def _rescaled(value: Fraction, target: Fraction) -> Fraction:
    """By the power of ten that brings it nearest."""
    if not (value and target):
        return value
    ratio = target / value
    return value * Fraction(10) ** round(log10(ratio.numerator) - log10(ratio.denominator))


def _overlap(ours: Value, theirs: Value) -> bool:
    """Whether two dates or times are the same in all the parts that both have."""
    if type(ours) is not type(theirs):
        return False
    pairs = zip(astuple(ours), astuple(theirs), strict=True)
    shared = [(a, b) for a, b in pairs if type(a) is int and type(b) is int]
    return bool(shared) and all(a == b for a, b in shared)
