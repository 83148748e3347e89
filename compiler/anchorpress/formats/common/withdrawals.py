"""`takedowns.yml`, in a format that has no ladder for a withdrawn chapter to fall down."""

from collections.abc import Mapping

from msgspec.structs import replace

from anchorpress.graph.nodes import Node
from anchorpress.link.takedowns import apply_takedowns
from anchorpress.read.ledger import Withdrawal


def withdraw(nodes: dict[str, Node], ledger: Mapping[str, Withdrawal]) -> None:
    """A chapter's status is that of its words, and goes with them."""
    apply_takedowns(nodes, ledger)
    for node in list(nodes.values()):
        if node.kind == "chapter" and node.guard.takedown:
            nodes[node.id] = replace(node, standing=None)
