"""Decide whether a value in the evidence is a claim's figure, or honestly rounds to it."""

from fractions import Fraction
from typing import Literal

from anchorpress.parsing.figures.figure import P_VALUE, Amount, Date, Figure, Qualifier

Agreement = Literal["found", "rounded"]

# Which side of the written value the true one lies on.
SIDE: dict[Qualifier | None, int] = {
    "more-than": 1,
    "at-least": 1,
    "just-over": 1,
    "less-than": -1,
    "at-most": -1,
    "nearly": -1,
}
_HEDGES = ("about", "nearly", "just-over")
_BOUNDS = ("more-than", "at-least", "less-than", "at-most")
_STRICT = ("more-than", "less-than")
_EIGHTH = Fraction(1, 8)
_SIGNIFICANT = Fraction(5, 100)


def readings(claimed: Amount, given: Amount, *, bare: bool) -> list[Fraction]:
    """What `given` is worth in the claim's terms. Empty if it is another kind of thing.

    A `bare` number, in a table or a script's output, may have left its unit to the reader.
    """
    if claimed.kind == given.kind:
        other_money = claimed.kind == "money" and claimed.currency.isdisjoint(given.currency)
        return [] if other_money else [given.value]
    if given.kind != "number":
        return [given.value] if (claimed.kind, given.kind) == ("number", "money") else []
    if claimed.kind == "money":
        return [given.value] if bare else []
    # With decimals it is no count, and under 1 it may be a proportion.
    has_decimals = given.step is not None and given.step < 1
    proportion = [given.value * 100] if has_decimals and abs(given.value) <= 1 else []
    return [given.value, *proportion] if bare and has_decimals else proportion


def amount_agreement(
    claim: Figure, claimed: Amount, evidence: Figure, value: Fraction
) -> Agreement | None:
    side = side_of(claim, claimed.value)
    their_side = side_of(evidence, value) if evidence.qualifier in _BOUNDS else 0
    opposed = claim.qualifier in _BOUNDS and side == -their_side
    if value == claimed.value:
        return "found" if _may_equal(claim, claimed, evidence, opposed) else None
    if opposed or (side and (value - claimed.value) * side < 0 and not _may_cross(claim, claimed)):
        return None
    toward = side * (value - claimed.value) > 0
    # Where the evidence sets a limit of its own, "at most 107" is no rounding of "at most 100".
    if their_side and toward and claim.qualifier in _BOUNDS and not _is_round(claim, claimed):
        return None
    return "rounded" if abs(value - claimed.value) <= _reach(claim, claimed, toward) else None


def side_of(figure: Figure, value: Fraction) -> int:
    """A fall of more than 3% is a change of less than −3%."""
    side, written = SIDE.get(figure.qualifier, 0), figure.values[:1]
    is_fall = side and value < 0 and any(isinstance(v, Amount) and v.value > 0 for v in written)
    return -side if is_fall else side


def widest_reach(claim: Figure, claimed: Amount) -> Fraction:
    """No value that is further from the claim's agrees with it."""
    return max(_reach(claim, claimed, toward=True), _reach(claim, claimed, toward=False))


def date_agreement(claimed: Date, given: Date) -> Agreement | None:
    if claimed.decade and not given.decade:
        known = claimed.year is not None and given.year is not None
        return "rounded" if known and 0 <= (given.year or 0) - (claimed.year or 0) < 10 else None
    parts = ((claimed.year, given.year), (claimed.month, given.month), (claimed.day, given.day))
    same = all(ours in (None, theirs) for ours, theirs in parts)
    return "found" if same and claimed.decade == given.decade else None


def _may_equal(claim: Figure, claimed: Amount, evidence: Figure, opposed: bool) -> bool:
    """61 is not "more than 61", but "over six years" may be six years."""
    if opposed:
        return is_preposition(claim, claimed) and is_preposition(evidence, claimed)
    exact = evidence.qualifier in (None, "exactly", "about")
    return not (exact and claim.qualifier in _STRICT) or is_preposition(claim, claimed)


def is_preposition(figure: Figure, amount: Amount) -> bool:
    """Whether "over" or "under" may be no comparison. Before a share or a price it is one."""
    return figure.loose and amount.kind == "number" and (amount.step or 1) <= 1


def _may_cross(claim: Figure, claimed: Amount) -> bool:
    """ "Up to 19%" of 19.2% is rounding. "No more than 19%" of it is false."""
    return claim.qualifier == "at-most" and claim.loose and claimed.step is not None


def _reach(claim: Figure, claimed: Amount, toward: bool) -> Fraction:
    """How far a value may lie from the claim's. `toward`: on the side that the claim names."""
    size, bound = abs(claimed.value), toward and claim.qualifier in _BOUNDS
    hedged = claim.qualifier in _HEDGES
    if claim.qualifier == "exactly":
        return (claimed.step or Fraction(0)) / 2
    if bound and is_significance(claim, claimed):
        return size if SIDE[claim.qualifier] < 0 else 1 - size
    if claimed.step is None:  # a fraction, in percent or not
        share = _EIGHTH if hedged else Fraction(1, 2) if bound else Fraction(1, 20)
        return size * share
    if not (hedged or bound) and any(isinstance(value, Date) for value in claim.values):
        return Fraction(0)
    rounder = _with_trailing_zeros(claimed.value, claimed.step)
    if bound:
        fives = 5 * rounder if size / rounder % 10 == 5 else rounder
        # Short of the next step, or that would have been written. A short number may be rougher.
        rough = size / 10 if size < 100 * rounder and not is_preposition(claim, claimed) else 0
        return max(min(fives, size / 2 + claimed.step), rough) * Fraction(999, 1000)
    if hedged:
        return max(claimed.step / 2, min(rounder / 2, size * _EIGHTH))
    if claim.in_words and claimed.step == 1:
        return Fraction(0)
    # Without a hedge, only a long number's zeros are rounding: 3,300,000, but not 60 or 400.
    while rounder > claimed.step and rounder * 10 > size:
        rounder /= 10
    return (rounder if rounder >= 100 * claimed.step else claimed.step) / 2


def _is_round(claim: Figure, amount: Amount) -> bool:
    is_coarse = amount.step is None or amount.step > 1 or amount.value % 5 == 0
    return is_coarse or is_significance(claim, amount)


def is_significance(claim: Figure, amount: Amount) -> bool:
    """In "p < 0.05" the limit is a convention, so a value may lie far from it."""
    return claim.unit == P_VALUE and amount.value == _SIGNIFICANT


def _with_trailing_zeros(value: Fraction, step: Fraction) -> Fraction:
    """The worth of the last digit that is not 0. Zeros after a decimal mark are meant."""
    while value and step >= 1 and value % (step * 10) == 0:
        step *= 10
    return step
