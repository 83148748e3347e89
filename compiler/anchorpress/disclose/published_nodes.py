"""The nodes of an edition. After an edit, only those that it touches are built again."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from anchorpress.disclose.fields import NodeInputs, Published, file_name, published_node
from anchorpress.disclose.policy import Policy
from anchorpress.disclose.selection import Selection
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Span, inline_text, walk
from anchorpress.support.caching import Memo


@dataclass
class PublishedNodes:
    """In the order of the graph."""

    nodes: dict[str, Node] = field(default_factory=dict)
    images: dict[str, Mapping[str, int]] = field(default_factory=dict)  # by the embedding node


def published_nodes(
    graph: Graph,
    changed: list[Node] | None,
    policy: Policy,
    selection: Selection,
    inputs: NodeInputs,
    memo: Memo,
) -> PublishedNodes:
    """`changed` holds the nodes that differ from the last run's, if the shape is the same."""
    # Taken out and put back, so that no later run builds on one that failed halfway.
    earlier: tuple[object, PublishedNodes] | None = memo.exchange("published", None)
    depends_on, built = (selection, inputs), PublishedNodes()
    due: Iterable[Node] = graph.nodes.values()
    if earlier and changed is not None and earlier[0] == depends_on:
        due, built = changed, earlier[1]
    for node in due:
        if node.id in selection.published:
            withheld = policy.withheld(node, cited=node.id in selection.cited)
            _add(published_node(node, withheld, inputs), built)
    memo.exchange("published", (depends_on, built))
    nodes = dict(built.nodes)
    # A library's records come in the order of their first use, which a hidden note may decide.
    for name in sorted(n.id for n in policy.notes if n.privacy.only_if_used and n.id in nodes):
        nodes[name] = nodes.pop(name)
    for note in filter(None, (nodes.get(note.id) for note in policy.notes)):
        if note.redacted:
            _cover_redacted_words(note, graph, nodes)
        elif note.withheld and note.kind == "distillate":
            _name_after_source(note, nodes)
    return PublishedNodes(nodes, dict(built.images))


def _add(published: Published, built: PublishedNodes) -> None:
    name = published.node.id
    built.nodes[name] = published.node
    for end in published.ends:
        built.nodes.setdefault(end.id, end)
    if published.images:
        built.images[name] = published.images
    else:
        built.images.pop(name, None)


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
