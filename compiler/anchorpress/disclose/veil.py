"""What is left of each node once it is published."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.disclose.bounds import Bounds
from anchorpress.disclose.edges import with_published_edges
from anchorpress.disclose.metadata import with_published_metadata
from anchorpress.disclose.policy import Policy
from anchorpress.disclose.redaction import Redaction
from anchorpress.disclose.selection import Selection
from anchorpress.graph.graph import Graph
from anchorpress.graph.nodes import MARKER_KINDS, OPEN, Node, Posit, Relation, Section, Withheld
from anchorpress.graph.prose import Span, inline_text, plain_text, walk
from anchorpress.memo import Memo

# Where a note's title is part of what it says, and not only its name.
_TITLE_IS_TEXT = ("assertion", "chapter", "topic", "term")


class Veiled(Struct, frozen=True, gc=False):
    node: Node
    ends: tuple[Node, ...] = ()  # stand-ins and missing nodes, at which some of its edges end
    images: Set[str] = frozenset()


@dataclass
class Shown:
    nodes: dict[str, Node]
    images: set[str]


@dataclass
class _Done:
    """Each node as veiled by itself, in the order of the graph."""

    inputs: object
    nodes: dict[str, Node] = field(default_factory=dict)
    images: dict[str, Set[str]] = field(default_factory=dict)


def veil_nodes(
    graph: Graph,
    changed: list[Node] | None,
    policy: Policy,
    selection: Selection,
    bounds: Bounds,
    memo: Memo,
) -> Shown:
    """`changed` holds the nodes that differ from the last run's, if the shape is the same."""
    veil = _Veil(graph, policy, selection.partial, bounds)
    done = _Done(None)
    earlier, inputs = memo.exchange("veiled", done), (selection, veil.context)
    due: Iterable[Node] = graph.nodes.values()
    if earlier and changed is not None and earlier.inputs == inputs:
        due, done.nodes, done.images = changed, earlier.nodes, earlier.images
    _veil_each(due, veil, policy, selection, bounds, done)
    done.inputs = inputs
    nodes = dict(done.nodes)
    # A library's records come in the order of their first use, which a hidden note may decide.
    for name in sorted(n.id for n in policy.notes if n.guard.only_if_used and n.id in nodes):
        nodes[name] = nodes.pop(name)
    for note in filter(None, (nodes.get(note.id) for note in policy.notes)):
        if note.redacted:
            _cover_redacted_words(note, graph, nodes)
        elif note.withheld and note.kind == "distillate":
            _name_after_source(note, nodes)
    return Shown(nodes, {image for images in done.images.values() for image in images})


def _veil_each(
    due: Iterable[Node],
    veil: "_Veil",
    policy: Policy,
    selection: Selection,
    bounds: Bounds,
    done: _Done,
) -> None:
    published, cited, nodes = selection.published, selection.cited, done.nodes
    for node in due:
        if node.id not in published:
            continue
        withheld = policy.withheld(node, cited=node.id in cited)
        plain = _is_plain(node, bounds) and published.issuperset(node.rests_on)
        done.images.pop(node.id, None)
        if plain and withheld is None:
            nodes[node.id] = node
        elif plain and node.kind == "passage" and not node.facts:  # the commonest node of all
            nodes[node.id] = replace(node, text=None, prose=(), heading_path=(), withheld=withheld)
        else:
            veiled = veil.node(node, withheld)
            nodes[node.id] = veiled.node
            for end in veiled.ends:
                nodes.setdefault(end.id, end)
            if veiled.images:
                done.images[node.id] = veiled.images


def _is_plain(node: Node, bounds: Bounds) -> bool:
    """Most nodes are one run of words, with nothing in them to take out."""
    if node.slug is not None or node.named or node.sections or node.relations or node.standing:
        return False
    block = node.prose[0] if len(node.prose) == 1 else None
    if block is None or block.children or len(block.inlines) != 1 or node.posit:
        return False
    if node.owner in bounds.withdrawn_headings or (node.facts and bounds.hidden_names):
        return False
    return type(block.inlines[0]) is str and node.guard is OPEN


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
    nodes[distillate.id] = replace(distillate, title=next(titles, _file_name(distillate)))


class _Veil:
    def __init__(self, graph: Graph, policy: Policy, partial: bool, bounds: Bounds) -> None:
        self._nodes, self._partial, self._bounds = graph.nodes, partial, bounds
        self._full = {n.id for n in policy.notes if n.source and policy.level(n.id) == "full"}
        unreadable = {note.id for note in policy.notes if note.guard.unreadable}
        self.context = (bounds, partial, self._full, unreadable, graph.of_kind("missing"))

    def node(self, node: Node, withheld: Withheld | None) -> Veiled:
        redaction, named = Redaction(self._bounds, node.owner), node.named
        node, ends = with_published_edges(node, self._nodes, self._bounds.published)
        node = with_published_metadata(node, self._bounds)
        if named or node.owner in self._bounds.withdrawn_headings:
            node = replace(
                node,
                title=node.title and redaction.words(node.title, named),
                heading_path=tuple(redaction.words(words, named) for words in node.heading_path),
            )
        if withheld:
            return Veiled(_without_text(node, withheld), ends)
        if node.kind == "topic" and self._partial:  # it tells of more than was selected
            return Veiled(replace(node, text=None, prose=(), sections=(), named=()), ends)
        return Veiled(self._with_text(node, redaction), ends, redaction.images)

    def _with_text(self, node: Node, redaction: Redaction) -> Node:
        whole = node.source is None or node.id in self._full
        prose, text = redaction.prose(node.prose) if whole else (), node.text
        if node.kind in MARKER_KINDS or not node.prose:
            text = text and redaction.words(text, node.named)
        elif node.source or prose is not node.prose:
            text = plain_text(prose) or None
        redacted = redaction.changed
        sections = [Section(s.role, s.title, redaction.prose(s.prose)) for s in node.sections]
        posit = node.posit and Posit(
            redaction.prose(node.posit.rationale), redaction.prose(node.posit.question)
        )
        links = (Relation("links-to", target) for target in redaction.links if target != node.id)
        return replace(
            node,
            text=text,
            prose=prose,
            sections=tuple(s for s in sections if s.prose or s.role == "statements"),
            relations=(*node.relations, *links),
            posit=posit,
            named=(),
            redacted=redacted,
        )


def _without_text(node: Node, withheld: Withheld) -> Node:
    title = None if node.kind in _TITLE_IS_TEXT else node.title
    if node.source and withheld != "undisclosed" and "title" not in node.source.record:
        title = _file_name(node)  # its heading is text, and it has no title as metadata
    computation = node.computation
    if computation and withheld != "undisclosed":
        computation = replace(computation, script="")  # it is named in the statement's own lines
    return replace(
        node,
        title=title,
        text=None,
        prose=(),
        sections=tuple(
            Section(s.role, s.title, ()) for s in node.sections if s.role == "statements"
        ),
        heading_path=(),
        relations=tuple(Relation(relation.kind, relation.target) for relation in node.relations),
        # A quotation's citation is free text, written beside the words that are withheld.
        facts=tuple(fact for fact in node.facts if fact.key != "citation"),
        computation=computation,
        posit=None,
        named=(),
        withheld=withheld,
    )


def _file_name(node: Node) -> str:
    return node.id.rpartition("/")[2]
