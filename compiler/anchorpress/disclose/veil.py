"""What is left of each node once it is published."""

import hashlib
from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass, field

from msgspec.structs import replace

from anchorpress.disclose.policy import Policy
from anchorpress.disclose.redaction import Redaction, images_of
from anchorpress.disclose.selection import Selection
from anchorpress.graph.graph import Graph
from anchorpress.graph.nodes import (
    MARKER_KINDS,
    OPEN,
    Guard,
    Node,
    Posit,
    Relation,
    Section,
    Withheld,
)
from anchorpress.graph.prose import plain_text
from anchorpress.memo import Memo

# A reader must learn that there is another side, or a successor, even without seeing it.
_NEVER_DROPPED = ("contests", "superseded-by")
# Where a note's title is part of what it says, and not only its name.
_TITLE_IS_TEXT = ("assertion", "chapter", "topic", "term")


@dataclass(frozen=True, slots=True)
class Veiled:
    node: Node
    ends: tuple[Node, ...] = ()  # stand-ins and missing nodes, at which some of its edges end
    images: Set[str] = frozenset()


@dataclass
class Shown:
    nodes: dict[str, Node] = field(default_factory=dict)
    images: set[str] = field(default_factory=set)


def veil_nodes(graph: Graph, policy: Policy, selection: Selection, memo: Memo) -> Shown:
    veil = _Veil(graph, policy, selection)
    # Stands for all that a node's published form depends on, apart from the node itself.
    context = memo.table("veil context")(None, veil.context, object)
    kept, shown = memo.table("veiled"), Shown()
    published, cited, nodes = selection.published, selection.cited, shown.nodes
    for node_id, node in graph.nodes.items():
        if node_id not in published:
            continue
        withheld = policy.withheld(node, cited=node_id in cited)
        if withheld is None and _is_plain(node) and published.issuperset(node.rests_on):
            nodes[node_id] = node
            continue
        veiled = kept(node_id, (node, withheld, context), veil.node, node, withheld)
        nodes[node_id] = veiled.node
        for end in veiled.ends:
            nodes.setdefault(end.id, end)
        if veiled.images:
            shown.images |= veiled.images
    return shown


def _is_plain(node: Node) -> bool:
    """Most nodes are one run of words, with nothing in them to take out."""
    if node.slug is not None or node.named or node.sections or node.relations or node.standing:
        return False
    block = node.prose[0] if len(node.prose) == 1 else None
    if block is None or block.children or len(block.inlines) != 1:
        return False
    return type(block.inlines[0]) is str and node.guard is OPEN


class _Veil:
    def __init__(self, graph: Graph, policy: Policy, selection: Selection) -> None:
        self._nodes = nodes = graph.nodes
        self._published = selection.published
        self._partial = selection.partial
        self._withdrawn_blocks: dict[str, set[str | None]] = defaultdict(set)
        withdrawn = {node.id for node in nodes.values() if node.guard.takedown}
        for node_id in withdrawn:
            if nodes[node_id].kind == "passage":
                self._withdrawn_blocks[nodes[node_id].owner].add(node_id.rpartition("#^")[2])
        self._private_images = images_of(nodes, withdrawn | (policy.confidential - policy.hidden))
        self._full = {n.id for n in policy.notes if n.source and policy.level(n.id) == "full"}
        unreadable = {note.id for note in policy.notes if note.guard.unreadable}
        missing = [node for node in nodes.values() if node.kind == "missing"]
        self.context = (
            (self._published, self._partial, self._full, self._private_images),
            (withdrawn, unreadable, policy.hidden, missing),
        )

    def node(self, node: Node, withheld: Withheld | None) -> Veiled:
        redaction = Redaction(self._published, self._private_images)
        ends: list[Node] = []
        edges = self._edges(node, ends)
        title = node.title and redaction.words(node.title, node.named)
        guard = Guard(takedown=node.guard.takedown, pages_only=node.guard.pages_only)
        edges = replace(edges, title=title, named=(), guard=OPEN if guard == OPEN else guard)
        if withheld:
            return Veiled(_without_text(edges, withheld), tuple(ends))
        if node.kind == "topic" and self._partial:  # it tells of more than was selected
            return Veiled(replace(edges, sections=()))
        shown = self._with_text(edges, node, redaction)
        links = [Relation("links-to", target) for target in redaction.links if target != node.id]
        if links:
            shown = replace(shown, relations=(*shown.relations, *links))
        return Veiled(shown, tuple(ends), redaction.images)

    def _with_text(self, node: Node, original: Node, redaction: Redaction) -> Node:
        whole = node.source is None or node.id in self._full
        withdrawn: Set[str | None] = self._withdrawn_blocks.get(node.owner, frozenset())
        prose = redaction.prose(node.prose, withdrawn) if whole else ()
        heading_path = tuple(redaction.words(words, original.named) for words in node.heading_path)
        text = node.text
        if node.kind in MARKER_KINDS or not node.prose:
            text = text and redaction.words(text, original.named)
        elif node.source or prose is not node.prose:
            text = plain_text(prose) or None
        redacted = redaction.changed
        sections = [Section(s.role, s.title, redaction.prose(s.prose)) for s in node.sections]
        posit = node.posit and Posit(
            redaction.prose(node.posit.rationale), redaction.prose(node.posit.question)
        )
        return replace(
            node,
            text=text,
            prose=prose,
            heading_path=heading_path,
            sections=tuple(s for s in sections if s.prose or s.role == "statements"),
            posit=posit,
            redacted=redacted,
        )

    def _edges(self, node: Node, ends: list[Node]) -> Node:
        renamed: dict[str, str] = {}
        rests_on = tuple(self._end(node, target, ends, renamed) for target in node.rests_on)
        relations = tuple(
            relation
            if relation.target in self._published
            else Relation(relation.kind, self._end(node, relation.target, ends, renamed))
            for relation in node.relations
            if relation.target in self._published or relation.kind in _NEVER_DROPPED
        )
        standing = node.standing
        if standing and standing.reasons:
            reasons = (
                reason
                if reason.node is None or reason.node in self._published
                else replace(reason, node=renamed.get(reason.node))
                for reason in standing.reasons
            )
            standing = replace(standing, reasons=tuple(dict.fromkeys(reasons)))
        part_of = node.part_of if node.part_of in self._published else None
        return replace(
            node, rests_on=rests_on, relations=relations, standing=standing, part_of=part_of
        )

    def _end(self, upper: Node, target: str, ends: list[Node], renamed: dict[str, str]) -> str:
        """The target of an edge, or what stands in for one that is not published."""
        if target in self._published:
            return target
        lower = self._nodes[target]
        notes = [self._nodes[name] for name in lower.related("may-mean")]
        if lower.kind == "missing" and all(note.id in self._published for note in notes):
            ends.append(Node(id=target, kind="missing", owner=upper.owner, title=lower.title))
            return target
        # Made from the visible side alone: an ID made from the hidden name would confirm a guess.
        place = hashlib.sha256(upper.id.encode()).hexdigest()[:12]
        unreadable = self._nodes[lower.owner].guard.unreadable and lower.kind != "missing"
        stand_in = Node(
            id=f"withheld/{place}-{len(ends) + 1}",
            kind=lower.kind,
            owner=upper.owner,
            withheld="confidential" if unreadable else "restricted",
        )
        ends.append(stand_in)
        renamed[target] = renamed[lower.owner] = stand_in.id
        return stand_in.id


def _without_text(node: Node, withheld: Withheld) -> Node:
    title = None if node.kind in _TITLE_IS_TEXT else node.title
    if node.source and withheld != "undisclosed" and "title" not in node.source.record:
        title = node.id.rpartition("/")[2]  # its heading is text, and it has no title as metadata
    return replace(
        node,
        title=title,
        text=None,
        prose=(),
        sections=tuple(part for part in node.sections if part.role == "statements"),
        heading_path=(),
        # A quotation's citation is free text, written beside the words that are withheld.
        facts=tuple(fact for fact in node.facts if fact.key != "citation"),
        posit=None,
        withheld=withheld,
    )
