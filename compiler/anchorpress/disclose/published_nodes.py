"""Build the nodes of an edition. After an edit, only the affected ones are rebuilt."""

from collections.abc import Mapping
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.disclose.fields import Published, file_name, published_node
from anchorpress.disclose.node_inputs import NodeInputs
from anchorpress.disclose.selection import Selection
from anchorpress.disclose.visibility import Policy
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Span, inline_text, walk
from anchorpress.support.caching import Memo


class PublishedNodes(NamedTuple):
    nodes: dict[str, Node]  # in the order of the graph
    images: dict[str, Mapping[str, int]]  # by the embedding node


def published_nodes(
    graph: Graph, policy: Policy, selection: Selection, inputs: NodeInputs, memo: Memo
) -> PublishedNodes:
    def publish(own: list[Node]) -> list[Published]:
        return [
            published_node(node, policy.withheld(node, cited=node.id in selection.cited), inputs)
            for node in own
            if node.id in selection.published
        ]

    # A new object only if the inputs differ, so that they are compared once and not for each note.
    version = memo.table("node inputs")(None, (selection, inputs), object)
    by_note = memo.table("published nodes")
    nodes: dict[str, Node] = {}
    images = {}
    for _, group in groupby(graph.nodes.values(), attrgetter("owner")):
        own = list(group)
        for node, stand_ins, embedded in by_note(own[0].id, (own, version), publish, own):
            nodes[node.id] = node
            for stand_in in stand_ins:
                nodes.setdefault(stand_in.id, stand_in)
            if embedded:
                images[node.id] = embedded
    # Records are in order of first use, which could reveal a hidden note's citations.
    for name in sorted(n.id for n in policy.notes if n.privacy.only_if_used and n.id in nodes):
        nodes[name] = nodes.pop(name)
    for note in filter(None, (nodes.get(note.id) for note in policy.notes)):
        if note.redacted:
            _redact_marker_texts(note, graph, nodes)
        elif note.withheld and note.kind == "distillate":
            _name_after_source(note, nodes)
    return PublishedNodes(nodes, images)


def _redact_marker_texts(chapter: Node, graph: Graph, nodes: dict[str, Node]) -> None:
    """Set each marker's text to the words that the redacted chapter shows before it."""
    inlines = (piece for block in walk(chapter.prose) for piece in block.inlines)
    for span in (piece for piece in inlines if isinstance(piece, Span)):
        text = inline_text(span.inlines).strip()
        for name in span.markers:
            if name in nodes and not nodes[name].withheld:
                nodes[name] = replace(nodes[name], text=text, redacted=text != graph[name].text)


def _name_after_source(distillate: Node, nodes: dict[str, Node]) -> None:
    """Use the source's title, since a withheld distillate's own heading is withheld too."""
    titles = filter(None, (nodes[source].title for source in distillate.related("distils")))
    nodes[distillate.id] = replace(distillate, title=next(titles, file_name(distillate)))
