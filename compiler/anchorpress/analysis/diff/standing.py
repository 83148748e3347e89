"""Find the changes to a node's status, and to how much of it is shown."""

from collections.abc import Iterator
from typing import Literal

from anchorpress.bundle.queries import is_queried
from anchorpress.bundle.reading import Bundle, cited_status
from anchorpress.bundle.schema import Node

# The type of a change, its field, and the old and the new state.
_Change = tuple[Literal["status", "disclosure"], str | None, str | None, str | None]


def standing_changes(old: Bundle, new: Bundle, was: Node, now: Node) -> Iterator[_Change]:
    if outcome := _new_outcome(was, now):
        yield (
            "status",
            "original",
            was.original.outcome if was.original else "not-compared",
            outcome,
        )
    elif now.kind != "statement":  # it has its distillate's status, which is reported once
        yield from _status(old, new, was, now)
    outcomes = [node.computation.outcome if node.computation else None for node in (was, now)]
    if outcomes.count("failed") == 1:
        yield "status", "outcome", outcomes[0], outcomes[1]
    if _shown(was) != _shown(now):
        yield "disclosure", None, _shown(was), _shown(now)


def _status(old: Bundle, new: Bundle, was: Node, now: Node) -> Iterator[_Change]:
    """A status that a citation takes from what it cites is reported there."""
    if was.kind == now.kind and not (_takes_status(old, was) and _takes_status(new, now)):
        before, after = old.status(was.id), new.status(now.id)
        if before != after:
            yield "status", "status", before, after
        elif was.basis and now.basis and was.basis != now.basis:  # older bundles have none
            yield "status", "basis", was.basis, now.basis
    if _queried(was) != _queried(now):
        yield "status", "query", _queried(was), _queried(now)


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


def _shown(node: Node) -> str:
    return node.withheld or ("full" if node.source and node.source.level == "full" else "shown")
