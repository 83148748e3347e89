"""Find where the chains under a node end: in a source, or in a gap."""

from collections.abc import Iterable
from typing import Literal, get_args

from anchorpress.model.edition import Edition
from anchorpress.model.nodes import EVIDENCE_KINDS, Node

# Why a chain gives a reader no source. Each is shown as what it is, and never left blank.
Gap = Literal["withheld", "withdrawn", "failed", "broken"]
GAPS: tuple[Gap, ...] = get_args(Gap)


def gap_at(node: Node) -> Gap | None:
    if node.withheld == "withdrawn":
        return "withdrawn"
    if node.computation and node.computation.outcome == "failed":
        return "failed"
    if node.rests_on or source_of(node) or node.kind == "posit":
        return None
    return "withheld" if node.withheld else "broken"


def source_of(node: Node) -> str | None:
    """The source that a node is or is a piece of. A chapter that is cited serves as one."""
    if node.kind in EVIDENCE_KINDS:
        return node.part_of
    return node.id if node.kind in ("source", "chapter") and node.slug is not None else None


def ends_under(edition: Edition, nodes: Iterable[Node]) -> tuple[dict[str, int], dict[Gap, int]]:
    """How many pieces of each source lie under the nodes, and how many gaps of each sort."""
    sources: dict[str, int] = {}
    gaps: dict[Gap, int] = {}
    for node in edition.all_beneath(nodes):
        if gap := gap_at(node):
            gaps[gap] = gaps.get(gap, 0) + 1
        elif source := source_of(node):
            sources[source] = sources.get(source, 0) + 1
    return sources, gaps
