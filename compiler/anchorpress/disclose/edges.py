"""Rewrite a published node's edges so that none names an unpublished node."""

import hashlib
from collections.abc import Container, Iterable, Iterator, Mapping

from anchorpress.model.nodes import Node
from anchorpress.model.statuses import Reason

# Readers must learn that a counterpart or a successor exists, even if it is withheld.
_NEVER_DROPPED = ("contests", "superseded-by")


class Edges:
    """`stand_ins` collects the placeholder nodes made for withheld and missing targets."""

    __slots__ = ("_nodes", "_published", "_renamed", "_upper", "stand_ins")

    def __init__(self, upper: Node, nodes: Mapping[str, Node], published: Container[str]) -> None:
        self._upper, self._nodes, self._published = upper, nodes, published
        self._renamed: dict[str, str] = {}
        self.stand_ins: list[Node] = []

    def rests_on(self) -> tuple[str, ...]:
        targets = self._upper.rests_on
        shown = all(map(self._published.__contains__, targets))
        return targets if shown else tuple(map(self._target, targets))

    def relations(self) -> Iterator[tuple[str, str, str | None]]:
        """The kind, the target and the note of each."""
        for relation in self._upper.relations:
            if relation.target in self._published:
                yield relation.kind, relation.target, relation.note
            elif relation.kind in _NEVER_DROPPED:
                yield relation.kind, self._target(relation.target), None

    def reasons(self, reasons: Iterable[Reason]) -> tuple[Reason, ...]:
        """Call this last: the reasons refer to the stand-ins that the other methods create."""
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

    def _target(self, target: str) -> str:
        """The target of an edge, or what stands in for one that is not published."""
        if target in self._published:
            return target
        lower, owner = self._nodes[target], self._upper.owner
        meant = lower.related("may-mean")
        if lower.kind == "missing" and all(note in self._published for note in meant):
            self.stand_ins.append(Node(id=target, kind="missing", owner=owner, title=lower.title))
            return target
        # Derived from the visible node: a hash of the hidden name would let a guess be confirmed.
        place = hashlib.sha256(self._upper.id.encode()).hexdigest()[:12]
        unreadable = self._nodes[lower.owner].privacy.unreadable and lower.kind != "missing"
        stand_in = Node(
            id=f"withheld/{place}-{len(self.stand_ins) + 1}",
            kind=lower.kind,
            owner=owner,
            withheld="confidential" if unreadable else "restricted",
        )
        self.stand_ins.append(stand_in)
        self._renamed[target] = self._renamed[lower.owner] = stand_in.id
        return stand_in.id
