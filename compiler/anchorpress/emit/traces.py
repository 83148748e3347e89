"""Find the traces of a chapter's sentences and tables, and count them."""

from collections.abc import Iterable, Iterator

from anchorpress.model.nodes import Node
from anchorpress.model.traces import Trace


def tracing_marker(markers: Iterable[Node]) -> Node | None:
    """Of markers on the same words, the one whose traces stand for all. No posit does."""
    return next((marker for marker in markers if marker.kind == "citation"), None)


def traces_of(node: Node | None) -> Iterator[tuple[Trace, bool]]:
    """Each with whether it is a quoted phrase."""
    if node:
        yield from ((trace, False) for trace in node.figures)
        yield from ((trace, True) for trace in node.quotes)
