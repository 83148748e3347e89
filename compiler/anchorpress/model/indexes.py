"""The shape of a graph: which nodes there are and how they hang together, but not what they say."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from operator import attrgetter
from typing import Any

from anchorpress.model.nodes import Kind, Node, Relation

# Two graphs have one layout if their nodes come in the same order and agree in all of these.
structure_of: Callable[[Node], object] = attrgetter(
    *("id", "kind", "owner", "part_of", "slug", "path", "lang", "rests_on", "relations"),
    *("privacy", "withheld", "source", "posit"),
)


class GraphIndex:
    """Indexes of IDs. They stay true through an edit to wording or status, and are then kept."""

    def __init__(self, nodes: Mapping[str, Node]) -> None:
        self.nodes = nodes
        self.derived: dict[Any, Any] = {}

    @cached_property
    def by_kind(self) -> Mapping[Kind, Sequence[str]]:
        index = defaultdict(list)
        for node_id, node in self.nodes.items():
            index[node.kind].append(node_id)
        return dict(index)

    @cached_property
    def pages(self) -> Sequence[str]:
        return [node_id for node_id, node in self.nodes.items() if node.slug is not None]

    @cached_property
    def parts(self) -> Mapping[str, Sequence[str]]:
        index = defaultdict(list)
        for node_id, node in self.nodes.items():
            if node.part_of:
                index[node.part_of].append(node_id)
        return dict(index)

    @cached_property
    def above(self) -> Mapping[str, Sequence[str]]:
        index = defaultdict(list)
        for node_id, node in self.nodes.items():
            for target in node.rests_on:
                index[target].append(node_id)
        return dict(index)

    @cached_property
    def incoming(self) -> Mapping[str, Sequence[tuple[str, Relation]]]:
        index = defaultdict(list)
        for node_id, node in self.nodes.items():
            for relation in node.relations:
                index[relation.target].append((node_id, relation))
        return dict(index)

    @cached_property
    def relating(self) -> Mapping[str, Mapping[str, None]]:
        """By the kind of a relation, the nodes at which one starts."""
        index: dict[str, dict[str, None]] = defaultdict(dict)
        for node_id, node in self.nodes.items():
            for relation in node.relations:
                index[relation.kind][node_id] = None
        return dict(index)
