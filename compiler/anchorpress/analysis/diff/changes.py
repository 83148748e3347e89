"""List the changes from one bundle to another, and the sentences that each affects."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct

from anchorpress.analysis.diff.compared_texts import rewordings
from anchorpress.analysis.diff.matching import anchors, counterparts, is_stand_in
from anchorpress.bundle.queries import is_queried
from anchorpress.bundle.reading import Bundle, cited_status
from anchorpress.bundle.schema import Node
from anchorpress.model.nodes import MARKER_KINDS

ChangeType = Literal["reworded", "re-anchored", "status", "disclosure", "added", "removed"]
CHANGE_TYPES: tuple[ChangeType, ...] = get_args(ChangeType)


class Change(Struct, frozen=True):
    """`node` is from the new edition, except for a removal. `earlier` is its old version."""

    type: ChangeType
    node: Node
    earlier: Node | None = None
    field: str | None = None
    old: str | None = None
    new: str | None = None
    dropped: tuple[str, ...] = ()
    gained: tuple[str, ...] = ()


class Comparison:
    def __init__(self, old: Bundle, new: Bundle) -> None:
        self.old, self.new = old, new
        self._earlier = counterparts(old, new)
        self._later = {old_id: new_id for new_id, old_id in self._earlier.items()}

    @cached_property
    def changes(self) -> list[Change]:
        """By type, and within a type in the bundle's order."""
        changes = [Change("removed", n) for n in _real_nodes(self.old) if n.id not in self._later]
        for node in _real_nodes(self.new):
            if node.id in self._earlier:
                changes += self._between(self.old.nodes[self._earlier[node.id]], node)
            else:
                changes.append(Change("added", node))
        return sorted(changes, key=lambda change: CHANGE_TYPES.index(change.type))

    def sentences(self, change: Change) -> list[Node]:
        """The affected sentences in reading order, then those that only the old edition has."""
        node, removed = change.node, change.type == "removed"
        bundle = self.old if removed else self.new
        start = [node]
        if _concerns_parts(change):
            start += bundle.parts(node.id)
        found = {lower.id: lower for lower in start}
        for lower in start:
            found.update((upper.id, upper) for upper in bundle.all_above(lower.id))
        markers = [reached for reached in found.values() if reached.kind in MARKER_KINDS]
        if removed:
            later = self._later
            markers = [self.new.nodes[later[m.id]] if m.id in later else m for m in markers]
        return sorted(markers, key=lambda marker: self._order[marker.id])

    @cached_property
    def _order(self) -> dict[str, int]:
        order: dict[str, int] = {}
        for bundle in (self.new, self.old):
            in_chapters = (part.id for c in bundle.project.chapters for part in bundle.parts(c))
            for name in (*in_chapters, *bundle.nodes):
                order.setdefault(name, len(order))
        return order

    def _between(self, was: Node, now: Node) -> Iterator[Change]:
        for field, before, after in rewordings(self.old, self.new, was, now):
            yield Change("reworded", now, was, field, before, after)
        under_old, under_new = anchors(self.old, was.id), anchors(self.new, now.id)
        if under_old != under_new:
            dropped = tuple(sorted({*under_old} - {*under_new}))
            gained = tuple(sorted({*under_new} - {*under_old}))
            yield Change("re-anchored", now, was, dropped=dropped, gained=gained)
        if outcome := _new_outcome(was, now):
            before = was.original.outcome if was.original else "not-compared"
            yield Change("status", now, was, "original", before, outcome)
        elif now.kind != "statement":  # it has its distillate's status, which is reported once
            yield from self._standing(was, now)
        outcomes = [node.computation.outcome if node.computation else None for node in (was, now)]
        if outcomes.count("failed") == 1:
            yield Change("status", now, was, "outcome", outcomes[0], outcomes[1])
        if _shown(was) != _shown(now):
            yield Change("disclosure", now, was, None, _shown(was), _shown(now))

    def _standing(self, was: Node, now: Node) -> Iterator[Change]:
        """A status that a citation takes from what it cites is reported there."""
        if not (_takes_status(self.old, was) and _takes_status(self.new, now)):
            before, after = self.old.status(was.id), self.new.status(now.id)
            if before != after:
                yield Change("status", now, was, "status", before, after)
            elif was.basis and now.basis and was.basis != now.basis:  # older bundles have none
                yield Change("status", now, was, "basis", was.basis, now.basis)
        if (before := _queried(was)) != (after := _queried(now)):
            yield Change("status", now, was, "query", before, after)


def _new_outcome(was: Node, now: Node) -> str | None:
    """Only a difference that comes or goes counts. The rest depends on where a site was built."""
    before, after = (node.original.outcome if node.original else None for node in (was, now))
    differs = not {before, after}.isdisjoint(("differs", "not-found"))
    return after if differs and before != after else None


def _takes_status(bundle: Bundle, node: Node) -> bool:
    if node.kind != "citation":
        return False
    on_ladder = bundle.project.query_status is not None
    return on_ladder or node.status in (None, cited_status(bundle, node.id))


def _queried(node: Node) -> str:
    return "queried" if is_queried(node) else "unqueried"


def _real_nodes(bundle: Bundle) -> Iterator[Node]:
    return (node for node in bundle.nodes.values() if not is_stand_in(node.id))


def _shown(node: Node) -> str:
    return node.withheld or ("full" if node.source and node.source.level == "full" else "shown")


def _concerns_parts(change: Change) -> bool:
    """Whether a change affects a note's parts too, as a status does and an appraisal does not."""
    if change.field == "query":  # it may be on one part only, whose sentences are listed themselves
        return False
    if change.node.kind == "chapter":
        return change.type in ("added", "removed")
    if change.type == "reworded":
        return change.node.kind == "source" and change.field in ("title", "details")
    return True
