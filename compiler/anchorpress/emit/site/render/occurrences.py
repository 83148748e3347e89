"""Number the places in a chapter's evidence that hold its figures and quoted phrases."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from anchorpress.model.nodes import Node
from anchorpress.model.traces import Occurrence

_MOST_NODES = 4  # in which one figure is lit

Numbered = Mapping[Occurrence, int]
NOWHERE: Numbered = {}


class Occurrences:
    """A number is the `data-at` of a mark in the evidence, and in the `data-in` of its traces."""

    def __init__(self) -> None:
        self._numbers: dict[Occurrence, int] = {}
        self._in_steps: dict[str, dict[Occurrence, int]] = defaultdict(dict)
        # In a source's title, heading, date, summary or dataset: by number, with the markers.
        self.of_sources: dict[int, tuple[Occurrence, Sequence[Node]]] = {}

    def add(
        self, markers: Sequence[Node], occurrences: Sequence[Occurrence], *, quoted: bool
    ) -> list[int]:
        """The numbers of those that a card lights, the best first."""
        if not _is_in_step(best := occurrences[0]):
            self.of_sources.setdefault(self._number(best), (best, markers))
            return [self._number(best)]
        shown = [each for each in occurrences if _is_in_step(each)]
        shown = shown if quoted else _first_in_each_node(shown)  # a phrase may be in several parts
        for each in shown:
            self._in_steps[each.node][each] = self._number(each)
        return [*map(self._number, shown)]

    def of(self, node_id: str) -> Numbered:
        """What to mark in a node's step."""
        return self._in_steps.get(node_id, NOWHERE)

    def _number(self, occurrence: Occurrence) -> int:
        return self._numbers.setdefault(occurrence, len(self._numbers) + 1)


def _is_in_step(occurrence: Occurrence) -> bool:
    return occurrence.part in ("text", "header")


def _first_in_each_node(occurrences: list[Occurrence]) -> list[Occurrence]:
    first: dict[str, Occurrence] = {}
    for each in occurrences:
        first.setdefault(each.node, each)
    return [*first.values()][:_MOST_NODES]
