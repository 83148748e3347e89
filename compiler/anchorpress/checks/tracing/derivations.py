"""Find whether a missing figure is the sum, difference or share of two values in the evidence."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice, permutations
from typing import NamedTuple

from anchorpress.checks.tracing.agreement import amount_agreement
from anchorpress.checks.tracing.holdings import Holdings
from anchorpress.parsing.figures.figure import Amount, Figure

# Among more values than this, some two give almost any figure.
_MOST_VALUES = 60
_EXACT = Figure(span=(0, 0), values=())
# The kind of a sum or a difference, and another kind that its terms may have.
_MAY_BE_SAID_OF = {("points", "percent"), ("money", "number"), ("number", "money")}


class Derivation(NamedTuple):
    name: str  # such as "the sum"
    words: str  # such as "530 plus 412"


def derivation_of(figure: Figure, evidence: Iterable[Holdings]) -> Derivation | None:
    """One that gives the figure exactly, or else the first that rounds to it."""
    values = list(islice(_values(evidence), _MOST_VALUES))
    rounded = None
    for claimed in (value for value in figure.values if isinstance(value, Amount)):
        for first, second in permutations(values, 2):
            for result, name, words in _results(claimed, first[0], second[0]):
                if outcome := amount_agreement(figure, claimed, _EXACT, result):
                    derived = Derivation(name, words.format(first[1], second[1]))
                    if outcome == "found":
                        return derived
                    rounded = rounded or derived
    return rounded


def _values(evidence: Iterable[Holdings]) -> Iterator[tuple[Amount, str]]:
    for held in (held for holdings in evidence for held in holdings.held):
        value, is_stated = held.figure.values[0], held.occurrence.part not in ("heading", "title")
        if (
            isinstance(value, Amount)
            and is_stated
            and not (held.figure.weak and held.figure.in_words)
        ):
            yield value, held.occurrence.text


def _results(claimed: Amount, first: Amount, second: Amount) -> Iterator[tuple[Fraction, str, str]]:
    if (first.kind, first.currency) != (second.kind, second.currency):
        return
    a, b = first.value, second.value
    if claimed.kind == first.kind or (claimed.kind, first.kind) in _MAY_BE_SAID_OF:
        yield a + b, "the sum", "{} plus {}"
        yield a - b, "the difference", "{} less {}"
    if claimed.kind == "percent" and first.kind != "percent" and a > 0 and b > 0:
        if a < b:
            yield 100 * a / b, "the share", "{} as a share of {}"
        yield 100 * abs(b - a) / a, "the change", "the change from {} to {}"
