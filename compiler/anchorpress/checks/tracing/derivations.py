"""Find whether a missing figure is the sum, difference or share of two values in the evidence."""

from collections.abc import Container, Iterable, Iterator
from fractions import Fraction
from itertools import islice, permutations
from typing import NamedTuple

from anchorpress.checks.tracing.agreement import amount_agreement, widest_reach
from anchorpress.checks.tracing.holdings import Held, Holdings
from anchorpress.model.traces import Occurrence
from anchorpress.parsing.figures.figure import Amount, Figure

# Among more values than this, some two give almost any figure.
_MOST_VALUES = 60
_EXACT = Figure(span=(0, 0), values=())
# The kind of a sum or a difference, and another kind that its terms may have.
_MAY_BE_SAID_OF = {("points", "percent"), ("money", "number"), ("number", "money")}


class Derivation(NamedTuple):
    name: str  # such as "the sum"
    words: str  # such as "530 plus 412"


def derivation_of(
    figure: Figure, evidence: Iterable[Holdings], taken: Container[Occurrence]
) -> Derivation | None:
    """The likeliest one. `taken` are the places that the text's other figures were found at."""
    values = list(islice(_values(evidence), _MOST_VALUES))
    found = []
    for claimed in (value for value in figure.values if isinstance(value, Amount)):
        reach = widest_reach(figure, claimed)
        low, high = claimed.value - reach, claimed.value + reach
        for (a, first), (b, second) in permutations(values, 2):
            for result, name, words in _results(claimed, a, b):
                if low <= result <= high and amount_agreement(figure, claimed, _EXACT, result):
                    # Nobody who writes "a fifth" means exactly 20%.
                    is_exact = claimed.step is not None and result == claimed.value
                    rank = is_exact, _kinship(first, second, taken), name != "the change"
                    terms = words.format(first.occurrence.text, second.occurrence.text)
                    found.append((rank, Derivation(name, terms)))
    return max(found, key=lambda each: each[0])[1] if found else None


def _kinship(first: Held, second: Held, taken: Container[Occurrence]) -> int:
    """Values that stand together, count the same things or are cited are seldom chance."""
    places = first.occurrence, second.occurrence
    together = places[0].node == places[1].node
    alike = bool(first.figure.unit) and first.figure.unit == second.figure.unit
    return together + alike + sum(place in taken for place in places)


def _values(evidence: Iterable[Holdings]) -> Iterator[tuple[Amount, Held]]:
    for held in (held for holdings in evidence for held in holdings.held):
        value, is_stated = held.figure.values[0], held.occurrence.part not in ("heading", "title")
        if isinstance(value, Amount) and is_stated and not held.is_implied:
            yield value, held


def _results(claimed: Amount, first: Amount, second: Amount) -> Iterator[tuple[Fraction, str, str]]:
    if (first.kind, first.currency) != (second.kind, second.currency):
        return
    a, b = first.value, second.value
    if claimed.kind == first.kind or (claimed.kind, first.kind) in _MAY_BE_SAID_OF:
        yield a + b, "the sum", "{} plus {}"
        yield a - b, "the difference", "{} less {}"
    if claimed.kind == "percent" and first.kind != "percent" and a > 0 and b > 0:
        if a < b:
            yield 100 * a / b, "the share", "{} of {}"
        yield 100 * abs(b - a) / a, "the change", "from {} to {}"
