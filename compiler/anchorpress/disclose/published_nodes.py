"""Build the nodes of an edition. After an edit, only the affected ones are rebuilt."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace as replace_fields
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from anchorpress.disclose.fields import Published, file_name, plain_node, published_node
from anchorpress.disclose.link_targets import ShownTarget, shown_places
from anchorpress.disclose.node_inputs import NodeInputs
from anchorpress.disclose.redaction_context import NAME_SETS
from anchorpress.disclose.selection import Selection
from anchorpress.disclose.visibility import Policy
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node, Withheld
from anchorpress.model.prose import Link, Span, inline_text, walk
from anchorpress.support.caching import Kept, Memo


class PublishedNodes(NamedTuple):
    nodes: Mapping[str, Node]  # in the order of the graph
    images: dict[str, Mapping[str, int]]  # by the embedding node
    embeds: dict[str, Sequence[Link]]
    target: Callable[[str], ShownTarget]  # by a published note


def published_nodes(
    graph: Graph, policy: Policy, selection: Selection, inputs: NodeInputs, memo: Memo
) -> PublishedNodes:
    def withheld(node: Node) -> Withheld | None:
        return policy.withheld(node, cited=node.id in selection.cited)

    # A new object only if the inputs differ, so that they are compared once and not for each node.
    version = memo.table("node inputs")(None, (inputs, policy.rules), object)
    kept: Kept[Node] = memo.kept("published nodes", version)
    # The few nodes with stand-ins, pictures, embeds or `asked`, for as long as `kept` lasts.
    more: dict[str, Published] = memo.table("published extras")(None, kept, dict)
    watched = _watch(kept, selection, inputs)

    def publish(name: str) -> Node:
        node = graph.nodes[name]
        more.pop(name, None)
        if not (why := withheld(node)) and (plain := plain_node(node, watched.context)):
            return plain
        made = published_node(node, why, watched)
        if made.stand_ins or made.images or made.embeds or made.asked:
            more[name] = made
        return made.node

    built = kept.results(selection.in_order, publish)
    extras = {name: made for name, made in more.items() if name in built}
    first = _with_stand_ins(built, extras)
    nodes, target = dict(first), _shown_targets(graph, first)
    # A link may show a title or a heading only if its target does, so such nodes are built again.
    again = memo.table("published with targets")
    for name in [name for name, made in extras.items() if made.asked]:
        node, targets = graph[name], {note: target(note) for note in extras[name].asked}
        informed = replace_fields(inputs, context=replace_fields(inputs.context, targets=targets))
        depends_on = node, version, selection, inputs.context.retitled, targets
        made = extras[name] = again(
            name, depends_on, published_node, node, withheld(node), informed
        )
        nodes[name] = made.node
    # Records are in order of first use, which could reveal a hidden note's citations.
    for name in sorted(n.id for n in graph.limited() if n.privacy.only_if_used and n.id in nodes):
        nodes[name] = nodes.pop(name)
    for note in filter(None, map(nodes.get, graph.index.pages)):
        if note.redacted:
            _redact_marker_texts(note, graph, nodes)
        elif note.withheld and note.kind == "distillate":
            nodes[note.id] = replace(note, title=_title(note, nodes))
    images = {name: made.images for name, made in extras.items() if made.images}
    embeds = {name: made.embeds for name, made in extras.items() if made.embeds}
    return PublishedNodes(nodes, images, embeds, target)


def _watch(kept: Kept[Node], selection: Selection, inputs: NodeInputs) -> NodeInputs:
    """Outdate the nodes that an edit has reached. Gives the inputs that note who reads them."""
    sets = {name: getattr(inputs.context, name) for name in NAME_SETS}
    others = {"nodes": inputs.nodes, "levels": inputs.levels, "parts": inputs.parts}
    for label, now in {**sets, **others, "cited": selection.cited}.items():
        kept.outdate(changed := kept.changes(label, now))
        kept.outdate_readers(changed)
    watched: dict[str, Any] = {name: kept.watched(now) for name, now in sets.items()}
    return replace_fields(inputs, context=replace_fields(inputs.context, **watched))


def _with_stand_ins(
    built: Mapping[str, Node], extras: Mapping[str, Published]
) -> Mapping[str, Node]:
    """Each follows the first node that needs it."""
    if not any(made.stand_ins for made in extras.values()):
        return built
    nodes = {}
    for name, node in built.items():
        nodes[name] = node
        for stand_in in extras[name].stand_ins if name in extras else ():
            nodes.setdefault(stand_in.id, stand_in)
    return nodes


def _shown_targets(graph: Graph, nodes: Mapping[str, Node]) -> Callable[[str], ShownTarget]:
    shown = Graph(nodes, graph.vocabulary, {})
    return cache(lambda n: ShownTarget(_title(nodes[n], nodes), shown_places(n, graph, shown)))


def _redact_marker_texts(chapter: Node, graph: Graph, nodes: dict[str, Node]) -> None:
    """Set each marker's text to the words that the redacted chapter shows before it."""
    inlines = (piece for block in walk(chapter.prose) for piece in block.inlines)
    for span in (piece for piece in inlines if isinstance(piece, Span)):
        text = inline_text(span.inlines).strip()
        for name in span.markers:
            if name in nodes and not nodes[name].withheld:
                nodes[name] = replace(nodes[name], text=text, redacted=text != graph[name].text)


def _title(note: Node, nodes: Mapping[str, Node]) -> str | None:
    """A withheld distillate takes its source's title, since its own heading is withheld too."""
    if not (note.withheld and note.kind == "distillate"):
        return note.title
    titles = filter(None, (nodes[source].title for source in note.related("distils")))
    return next(titles, file_name(note))
