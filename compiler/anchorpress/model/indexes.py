"""Indexes of a graph's structure: its nodes and edges, without their words or statuses."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import compress
from operator import attrgetter, is_not

from anchorpress.model.nodes import Kind, Node, Relation

structure_of: Callable[[Node], object] = attrgetter(
    *("id", "kind", "owner", "part_of", "slug", "path", "lang", "rests_on", "relations"),
    *("privacy", "withheld", "source", "posit"),
)


class Structure:
    """Equal for two graphs whose nodes come in the same order and agree in `structure_of`."""

    def __init__(self, nodes: Mapping[str, Node]) -> None:
        self._nodes = nodes

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Structure) or len(self._nodes) != len(other._nodes):
            return False
        # After an edit most nodes are the very same objects, which makes this quick.
        ours, theirs = self._nodes.values(), other._nodes.values()
        remade = compress(zip(ours, theirs, strict=True), map(is_not, ours, theirs))
        return all(structure_of(old) == structure_of(new) for old, new in remade)


class GraphIndex:
    """It outlives edits to wording and status, so read only `structure_of` from its `nodes`.

    The same holds for a `cached` function of an index, whose result lasts as long.
    """

    def __init__(self, nodes: Mapping[str, Node]) -> None:
        self.nodes = nodes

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
