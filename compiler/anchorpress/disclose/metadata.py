"""What is published of a node beside its text, whether or not that text is withheld."""

from typing import Any

from msgspec.structs import replace

from anchorpress.disclose.bounds import Bounds
from anchorpress.disclose.redaction import without_hidden_links
from anchorpress.graph.nodes import OPEN, Guard, Node


def with_published_metadata(node: Node, bounds: Bounds) -> Node:
    if node.guard is not OPEN:
        guard = Guard(takedown=node.guard.takedown, pages_only=node.guard.pages_only)
        node = replace(node, guard=OPEN if guard == OPEN else guard)
    return _unlinked(node, bounds) if bounds.hidden_names else node


def _unlinked(node: Node, bounds: Bounds) -> Node:
    def cleaned(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: cleaned(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(cleaned, value))
        return without_hidden_links(value, bounds) if isinstance(value, str) else value

    source, guard = node.source, node.guard
    if gone := guard.takedown:
        gone = replace(gone, by=cleaned(gone.by), reason=cleaned(gone.reason))
        guard = replace(guard, takedown=gone)
    return replace(
        node,
        title=cleaned(node.title),
        facts=tuple(replace(fact, value=cleaned(fact.value)) for fact in node.facts),
        relations=tuple(replace(r, note=cleaned(r.note)) if r.note else r for r in node.relations),
        guard=guard,
        source=source
        and replace(source, record=cleaned(dict(source.record)), licence=cleaned(source.licence)),
    )
