"""Find whether a missing figure is the sum, difference or share of two values in the evidence."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import islice, permutations
from operator import add, itemgetter, sub
from typing import Any, NamedTuple

from anchorpress.checks.tracing.agreement import amount_agreement, widest_reach
from anchorpress.checks.tracing.holdings import Held, Holdings, as_float
from anchorpress.model.traces import Occurrence
from anchorpress.parsing.figures.figure import Amount, Figure

# Among more values than this, some two give almost any figure.
_MOST_VALUES = 60
_SLACK = 1e-6
_EXACT = Figure(span=(0, 0), values=())
# The kind of a sum or a difference, and another kind that its terms may have.
_MAY_BE_SAID_OF = {("points", "percent"), ("money", "number"), ("number", "money")}

_Result = tuple[float, int, int, int]  # and the indices of its two terms and its operation


class Derivation(NamedTuple):
    name: str  # such as "the sum"
    words: str  # such as "530 plus 412"


class _Operation(NamedTuple):
    name: str
    words: str
    result: Callable[[Any, Any], Any]  # of two floats, or of two fractions
    is_share: bool = False


_OPERATIONS = (
    _Operation("the sum", "{} plus {}", add),
    _Operation("the difference", "{} less {}", sub),
    _Operation("the share", "{} of {}", lambda a, b: 100 * a / b, is_share=True),
    _Operation("the change", "from {} to {}", lambda a, b: 100 * abs(b - a) / a, is_share=True),
)


class Derivations:
    """Works out every pair once, in floats, since a table may have thousands of missing figures."""

    def __init__(self, evidence: Iterable[Holdings]) -> None:
        self._values = list(islice(_values(evidence), _MOST_VALUES))
        self._results = sorted(_results([amount for amount, _ in self._values]))

    def of(self, figure: Figure, taken: Container[Occurrence]) -> Derivation | None:
        """The likeliest. `taken` are the places that the text's other figures were found at."""
        found = []
        for claimed in (value for value in figure.values if isinstance(value, Amount)):
            for _, one, other, number in self._near(figure, claimed):
                (a, first), (b, second) = self._values[one], self._values[other]
                operation = _OPERATIONS[number]
                if not _may_be_said(claimed, operation, a):
                    continue
                result = operation.result(a.value, b.value)
                if amount_agreement(figure, claimed, _EXACT, result):
                    # Nobody who writes "a fifth" means exactly 20%.
                    is_exact = claimed.step is not None and result == claimed.value
                    rank = is_exact, _kinship(first, second, taken), operation.name != "the change"
                    terms = operation.words.format(first.occurrence.text, second.occurrence.text)
                    found.append(((*rank, -one, -other), Derivation(operation.name, terms)))
        return max(found, key=itemgetter(0))[1] if found else None

    def _near(self, figure: Figure, claimed: Amount) -> list[_Result]:
        middle = as_float(claimed.value)
        reach = as_float(widest_reach(figure, claimed)) + abs(middle) * _SLACK
        start = bisect_left(self._results, middle - reach, key=itemgetter(0))
        return self._results[start : bisect_right(self._results, middle + reach, key=itemgetter(0))]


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


def _results(amounts: Sequence[Amount]) -> Iterator[_Result]:
    floats = [as_float(amount.value) for amount in amounts]
    for (one, first), (other, second) in permutations(enumerate(amounts), 2):
        if (first.kind, first.currency) != (second.kind, second.currency):
            continue
        a, b = floats[one], floats[other]
        has_shares = first.kind != "percent" and a > 0 and b > 0
        for number, operation in enumerate(_OPERATIONS):
            if not operation.is_share or (has_shares and (a < b or operation.name != "the share")):
                yield operation.result(a, b), one, other, number


def _may_be_said(claimed: Amount, operation: _Operation, term: Amount) -> bool:
    if operation.is_share:
        return claimed.kind == "percent"
    return claimed.kind == term.kind or (claimed.kind, term.kind) in _MAY_BE_SAID_OF
