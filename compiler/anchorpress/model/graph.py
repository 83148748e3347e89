"""Nodes with their edges in both directions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from anchorpress.model.indexes import GraphIndex
from anchorpress.model.nodes import Kind, Node, Relation
from anchorpress.model.pairs import Pair, pair_id, pairs_under
from anchorpress.model.statuses import Basis, Vocabulary, citation_status
from anchorpress.model.verdicts import Verdict
from anchorpress.support.caching import Memo

Verdicts = Mapping[str, tuple[Verdict, ...]]  # by pair ID, oldest first


@dataclass(frozen=True, eq=False)
class Graph:
    """Never changed once made. Every edge ends at a node, and `rests_on` has no cycle.

    `nodes` is in a stable order: note by note, and within a note in reading order.
    """

    nodes: Mapping[str, Node]
    vocabulary: Vocabulary
    verdicts: Verdicts

    def __getitem__(self, node_id: str) -> Node:
        return self.nodes[node_id]

    @cached_property
    def index(self) -> GraphIndex:
        return GraphIndex(self.nodes)

    def reuse_index(self, memo: Memo, name: str) -> None:
        """Take the index of the last run's graph of this name, as far as it still holds."""
        kept = memo.table(name)
        earlier: GraphIndex | None = kept.earlier(None)
        if earlier:
            changed = memo.differences(earlier.nodes, self.nodes)
            vars(self)["index"] = earlier.after_edit(self.nodes, changed)
        kept(None, object(), lambda: self.index)

    def share_index(self, other: "Graph") -> Self:
        """`other` must differ only in words, statuses or verdicts."""
        vars(self)["index"] = other.index
        return self

    def restated(self, nodes: Mapping[str, Node], verdicts: Verdicts) -> Self:
        """With other words, statuses or verdicts, and so with the same index."""
        return replace(self, nodes=nodes, verdicts=verdicts).share_index(self)

    def of_kind(self, kind: Kind) -> Sequence[Node]:
        return self._named(self.index.by_kind.get(kind))

    def count(self, kind: Kind) -> int:
        return len(self.index.by_kind.get(kind, ()))

    def pages(self) -> Sequence[Node]:
        """The nodes that have a page of their own: the notes."""
        return self._named(self.index.pages)

    def limited(self) -> Sequence[Node]:
        """The nodes whose `privacy` sets any limit."""
        return self._named(self.index.limited)

    def parts(self, node_id: str) -> Sequence[Node]:
        """A chapter's markers, a distillate's statements, or a source's evidence, in order."""
        return self._named(self.index.parts.get(node_id))

    def owned(self, note: str) -> Sequence[Node]:
        """All the nodes of a note, itself among them."""
        return self._named(self.index.owned.get(note))

    def beneath(self, node: Node) -> list[Node]:
        """What a node rests on directly."""
        return [self.nodes[target] for target in node.rests_on]

    def above(self, node_id: str) -> Sequence[Node]:
        """What rests directly on a node."""
        return self._named(self.index.above.get(node_id))

    def incoming(self, node_id: str) -> Sequence[tuple[Node, Relation]]:
        """The relations that end at a node, each with the node that it starts from."""
        found = self.index.incoming.get(node_id, ())
        return [(self.nodes[start], relation) for start, relation in found]

    def relating(self, kind: str) -> Sequence[Node]:
        """The nodes at which a relation of this kind starts."""
        return self._named(self.index.relating.get(kind))

    def all_beneath(self, start: Iterable[Node]) -> list[Node]:
        return depth_first(self.nodes, start)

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
        """The status shown for a node.

        A statement has its distillate's, and a marker without a status of its own the lowest
        among what it cites, lowered by its own queries. None where there is nothing to show, as
        over a dead anchor or on a withdrawn statement.
        """
        if node.status_info:
            return node.status_info.status
        if node.kind == "statement" and node.part_of:
            return None if node.privacy.takedown else self.status(self.nodes[node.part_of])
        if node.kind != "citation":
            return None
        cited = [self.status(self.nodes[target]) for target in node.rests_on]
        if cited and node.queries and node.queried and self.vocabulary.floor:
            cited.append(self.vocabulary.floor)
        return citation_status(cited, self.vocabulary.words)

    def basis(self, node: Node) -> Basis | None:
        """What the status shown for a node rests on. None at the foot of a ladder, or off one."""
        if node.status_info:
            return node.status_info.basis
        if not self.vocabulary.rank(self.status(node)):
            return None
        if node.kind == "statement" and node.part_of:
            return self.basis(self.nodes[node.part_of])
        cited = {self.basis(lower) for lower in self.beneath(node)}
        return "declared" if "declared" in cited else cited.pop()

    def verdicts_on(self, upper: Node, lower: str) -> tuple[Verdict, ...]:
        return self.verdicts.get(pair_id(upper, lower), ())

    def pairs(self, uppers: Iterable[Node] | None = None) -> Iterator[Pair]:
        for node in self.nodes.values() if uppers is None else uppers:
            if node.rests_on:
                yield from pairs_under(node, self.nodes)

    def _named(self, ids: Iterable[str] | None) -> Sequence[Node]:
        return [*map(self.nodes.__getitem__, ids)] if ids else ()


def depth_first(nodes: Mapping[str, Node], start: Iterable[Node]) -> list[Node]:
    """The given nodes and all that they rest on, to any depth, each once."""
    found: dict[str, Node] = {}
    pending = list(start)[::-1]
    while pending:
        node = pending.pop()
        if node.id not in found:
            found[node.id] = node
            if targets := node.rests_on:
                for target in targets[::-1]:
                    pending.append(nodes[target])
    return list(found.values())
