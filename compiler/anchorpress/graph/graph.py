"""Nodes with their edges in both directions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from anchorpress.graph.nodes import Kind, Node, Relation
from anchorpress.graph.pairs import Pair, pair_id, pairs_under
from anchorpress.graph.status import Vocabulary
from anchorpress.graph.verdicts import Verdict


@dataclass(frozen=True, eq=False)
class Graph:
    """Never changed once made. Every edge ends at a node, and `rests_on` has no cycle.

    `nodes` is in a stable order: note by note, and within a note in reading order.
    """

    nodes: Mapping[str, Node]
    vocabulary: Vocabulary
    verdicts: Mapping[str, tuple[Verdict, ...]]  # by pair ID, oldest first

    def __getitem__(self, node_id: str) -> Node:
        return self.nodes[node_id]

    def of_kind(self, kind: Kind) -> Sequence[Node]:
        return self._by_kind.get(kind, ())

    def parts(self, node_id: str) -> Sequence[Node]:
        """A chapter's markers, a distillate's statements, or a source's evidence, in order."""
        return self._parts.get(node_id, ())

    def beneath(self, node: Node) -> list[Node]:
        """What a node rests on directly."""
        return [self.nodes[target] for target in node.rests_on]

    def above(self, node_id: str) -> Sequence[Node]:
        """What rests directly on a node."""
        return self._above.get(node_id, ())

    def incoming(self, node_id: str) -> Sequence[tuple[Node, Relation]]:
        """The relations that end at a node, each with the node that it starts from."""
        return self._incoming.get(node_id, ())

    def relating(self, kind: str) -> Sequence[Node]:
        """The nodes at which a relation of this kind starts."""
        return [node for node in self._related if node.related(kind)]

    def all_beneath(self, start: Iterable[Node]) -> list[Node]:
        """The given nodes and all that they rest on, to any depth, each once and depth first."""
        found: dict[str, Node] = {}
        pending = list(start)[::-1]
        while pending:
            node = pending.pop()
            if node.id not in found:
                found[node.id] = node
                for target in reversed(node.rests_on):
                    pending.append(self.nodes[target])
        return list(found.values())

    def all_above(self, start: Iterable[Node]) -> list[Node]:
        """The given nodes and all that rests on them, to any height, each once."""
        found = {node.id: node for node in start}
        pending = list(found.values())
        for node in pending:
            for upper in self.above(node.id):
                if upper.id not in found:
                    found[upper.id] = upper
                    pending.append(upper)
        return pending

    def status(self, node: Node) -> str | None:
        """The badge that a node wears.

        A statement wears its distillate's, and a marker without a status of its own the lowest
        among what it cites. None where there is nothing to show, as over a dead anchor.
        """
        if node.standing:
            return node.standing.status
        if node.kind == "statement" and node.part_of:
            return self.status(self.nodes[node.part_of])
        if node.kind != "citation":
            return None
        statuses = [self.status(lower) for lower in self.beneath(node)]
        return None if None in statuses else self.vocabulary.lowest(filter(None, statuses))

    def verdicts_on(self, upper: Node, lower: str) -> tuple[Verdict, ...]:
        return self.verdicts.get(pair_id(upper, lower), ())

    def pairs(self, uppers: Iterable[Node] | None = None) -> Iterator[Pair]:
        for node in self.nodes.values() if uppers is None else uppers:
            if node.rests_on:
                yield from pairs_under(node, self.nodes)

    @cached_property
    def _by_kind(self) -> Mapping[Kind, Sequence[Node]]:
        index = defaultdict(list)
        for node in self.nodes.values():
            index[node.kind].append(node)
        return dict(index)

    @cached_property
    def _parts(self) -> Mapping[str, Sequence[Node]]:
        index = defaultdict(list)
        for node in self.nodes.values():
            if node.part_of:
                index[node.part_of].append(node)
        return dict(index)

    @cached_property
    def _above(self) -> Mapping[str, Sequence[Node]]:
        index = defaultdict(list)
        for node in self.nodes.values():
            for target in node.rests_on:
                index[target].append(node)
        return dict(index)

    @cached_property
    def _related(self) -> Sequence[Node]:
        return [node for node in self.nodes.values() if node.relations]

    @cached_property
    def _incoming(self) -> Mapping[str, Sequence[tuple[Node, Relation]]]:
        index = defaultdict(list)
        for node in self._related:
            for relation in node.relations:
                index[relation.target].append((node, relation))
        return dict(index)
