"""The edges of a published node, none of which may name a node that is not published."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Set

from anchorpress.model.nodes import Node
from anchorpress.model.statuses import Reason

# A reader must learn that there is another side, or a successor, even without seeing it.
_NEVER_DROPPED = ("contests", "superseded-by")


class Edges:
    """`ends` gathers the stand-ins and missing nodes at which some of them end."""

    __slots__ = ("_nodes", "_published", "_renamed", "_upper", "ends")

    def __init__(self, upper: Node, nodes: Mapping[str, Node], published: Set[str]) -> None:
        self._upper, self._nodes, self._published = upper, nodes, published
        self._renamed: dict[str, str] = {}
        self.ends: list[Node] = []

    def rests_on(self) -> tuple[str, ...]:
        targets = self._upper.rests_on
        return targets and tuple(map(self._end, targets))

    def relations(self) -> Iterator[tuple[str, str, str | None]]:
        """The kind, the target and the note of each."""
        for relation in self._upper.relations:
            if relation.target in self._published:
                yield relation.kind, relation.target, relation.note
            elif relation.kind in _NEVER_DROPPED:
                yield relation.kind, self._end(relation.target), None

    def reasons(self, reasons: Iterable[Reason]) -> tuple[Reason, ...]:
        """Ask for these last: they name the stand-ins that the edges have made."""
        shown = (
            Reason(
                code=reason.code,
                node=reason.node
                if reason.node in self._published
                else self._renamed.get(reason.node or ""),
                detail=reason.detail,
            )
            for reason in reasons
        )
        return tuple(dict.fromkeys(shown))

    def _end(self, target: str) -> str:
        """The target of an edge, or what stands in for one that is not published."""
        if target in self._published:
            return target
        lower, owner = self._nodes[target], self._upper.owner
        meant = lower.related("may-mean")
        if lower.kind == "missing" and all(note in self._published for note in meant):
            self.ends.append(Node(id=target, kind="missing", owner=owner, title=lower.title))
            return target
        # Made from the visible side alone: an ID made from the hidden name would confirm a guess.
        place = hashlib.sha256(self._upper.id.encode()).hexdigest()[:12]
        unreadable = self._nodes[lower.owner].privacy.unreadable and lower.kind != "missing"
        stand_in = Node(
            id=f"withheld/{place}-{len(self.ends) + 1}",
            kind=lower.kind,
            owner=owner,
            withheld="confidential" if unreadable else "restricted",
        )
        self.ends.append(stand_in)
        self._renamed[target] = self._renamed[lower.owner] = stand_in.id
        return stand_in.id
