"""The nodes of an edition. After an edit, only those that it touches are built again."""

from collections.abc import Mapping
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.disclose.fields import NodeInputs, Published, file_name, published_node
from anchorpress.disclose.policy import Policy
from anchorpress.disclose.selection import Selection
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
        for node, ends, embedded in by_note(own[0].id, (own, version), publish, own):
            nodes[node.id] = node
            for end in ends:
                nodes.setdefault(end.id, end)
            if embedded:
                images[node.id] = embedded
    # A library's records come in the order of their first use, which a hidden note may decide.
    for name in sorted(n.id for n in policy.notes if n.privacy.only_if_used and n.id in nodes):
        nodes[name] = nodes.pop(name)
    for note in filter(None, (nodes.get(note.id) for note in policy.notes)):
        if note.redacted:
            _cover_redacted_words(note, graph, nodes)
        elif note.withheld and note.kind == "distillate":
            _name_after_source(note, nodes)
    return PublishedNodes(nodes, images)


def _cover_redacted_words(chapter: Node, graph: Graph, nodes: dict[str, Node]) -> None:
    """A marker's text is exactly what its chapter shows before it."""
    inlines = (piece for block in walk(chapter.prose) for piece in block.inlines)
    for span in (piece for piece in inlines if isinstance(piece, Span)):
        text = inline_text(span.inlines).strip()
        for name in span.markers:
            if name in nodes and not nodes[name].withheld:
                nodes[name] = replace(nodes[name], text=text, redacted=text != graph[name].text)


def _name_after_source(distillate: Node, nodes: dict[str, Node]) -> None:
    """Its own heading is text, and often a copy of its source's."""
    titles = filter(None, (nodes[source].title for source in distillate.related("distils")))
    nodes[distillate.id] = replace(distillate, title=next(titles, file_name(distillate)))
