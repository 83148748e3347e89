"""The edges of a published node, none of which may name a node that is not published."""

import hashlib
from collections.abc import Mapping, Set

from msgspec.structs import replace

from anchorpress.graph.nodes import Node, Relation
from anchorpress.graph.status import Standing

# A reader must learn that there is another side, or a successor, even without seeing it.
_NEVER_DROPPED = ("contests", "superseded-by")


def with_published_edges(
    node: Node, nodes: Mapping[str, Node], published: Set[str]
) -> tuple[Node, tuple[Node, ...]]:
    """The node, and the stand-ins and missing nodes at which some of its edges now end."""
    named = [*node.rests_on, node.part_of or node.id, *[r.target for r in node.relations]]
    if node.standing:
        named += [reason.node for reason in node.standing.reasons if reason.node]
    if all(map(published.__contains__, named)):
        return node, ()
    ends = _Ends(node, nodes, published)
    rests_on = tuple(map(ends.of, node.rests_on))
    relations = tuple(
        relation
        if relation.target in published
        else Relation(relation.kind, ends.of(relation.target))
        for relation in node.relations
        if relation.target in published or relation.kind in _NEVER_DROPPED
    )
    node = replace(
        node,
        rests_on=rests_on,
        relations=relations,
        standing=node.standing and ends.within(node.standing),
        part_of=node.part_of if node.part_of in published else None,
    )
    return node, tuple(ends.made)


class _Ends:
    def __init__(self, upper: Node, nodes: Mapping[str, Node], published: Set[str]) -> None:
        self._upper, self._nodes, self._published = upper, nodes, published
        self._renamed: dict[str, str] = {}
        self.made: list[Node] = []

    def of(self, target: str) -> str:
        """The target of an edge, or what stands in for one that is not published."""
        if target in self._published:
            return target
        lower, owner = self._nodes[target], self._upper.owner
        meant = lower.related("may-mean")
        if lower.kind == "missing" and all(note in self._published for note in meant):
            self.made.append(Node(id=target, kind="missing", owner=owner, title=lower.title))
            return target
        # Made from the visible side alone: an ID made from the hidden name would confirm a guess.
        place = hashlib.sha256(self._upper.id.encode()).hexdigest()[:12]
        unreadable = self._nodes[lower.owner].guard.unreadable and lower.kind != "missing"
        stand_in = Node(
            id=f"withheld/{place}-{len(self.made) + 1}",
            kind=lower.kind,
            owner=owner,
            withheld="confidential" if unreadable else "restricted",
        )
        self.made.append(stand_in)
        self._renamed[target] = self._renamed[lower.owner] = stand_in.id
        return stand_in.id

    def within(self, standing: Standing) -> Standing:
        reasons = (
            reason
            if reason.node is None or reason.node in self._published
            else replace(reason, node=self._renamed.get(reason.node))
            for reason in standing.reasons
        )
        return replace(standing, reasons=tuple(dict.fromkeys(reasons)))
