"""Choose the open warnings for an MCP answer, from the list that every other view shows."""

from collections.abc import Iterator

from anchorpress.bundle.schema import Node
from anchorpress.commands.mcp.catalogue import Catalogue
from anchorpress.emit.interface_text import Text
from anchorpress.emit.warnings import OpenWarning, warnings_of
from anchorpress.model.nodes import MARKER_KINDS

_USUAL = 5  # warnings beside a node, unless it has more kinds than that


def open_warnings(catalogue: Catalogue, text: Text, node: Node) -> list[OpenWarning]:
    """Of a marker or an assertion. A chapter has those of its markers, whose words it holds."""
    graph = catalogue.graph
    if node.kind == "chapter":
        return warnings_of(graph, text, graph.parts(node.id))
    claims = node.kind in MARKER_KINDS or node.kind == "assertion"
    return warnings_of(graph, text, [graph[node.id]]) if claims else []


def foremost(warnings: list[OpenWarning]) -> Iterator[OpenWarning]:
    """As many as fit beside a node. No kind is ever left out."""
    kinds = {warning.kind for warning in warnings}
    spare = _USUAL - len(kinds)
    for warning in warnings:
        if warning.kind in kinds:
            kinds.remove(warning.kind)
            yield warning
        elif (spare := spare - 1) >= 0:
            yield warning
