"""Build a published node from the fields that may be shown.

This is an allow-list: every node is built anew, and a field not named here keeps its default.
"""

from collections.abc import Mapping, Sequence, Set
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from anchorpress.disclose.allowed_facts import published_facts, published_record, published_value
from anchorpress.disclose.comparisons import with_comparison
from anchorpress.disclose.edges import Edges
from anchorpress.disclose.node_inputs import NodeInputs
from anchorpress.disclose.pair_context import published_context
from anchorpress.disclose.redaction import Redaction
from anchorpress.disclose.redaction_context import RedactionContext
from anchorpress.disclose.reviews import published_queries, published_review
from anchorpress.model.nodes import (
    MARKER_KINDS,
    OPEN,
    Computation,
    Node,
    Posit,
    Privacy,
    Relation,
    Section,
    Source,
    Takedown,
    Withheld,
)
from anchorpress.model.prose import Link, Prose, is_plain, plain_text
from anchorpress.model.statuses import StatusInfo

# The kinds of note whose title is content, and so is withheld with the text.
_TITLE_IS_TEXT = ("assertion", "chapter", "topic", "term")
_PLAIN = {"id", "kind", "owner", "part_of", "line", "text", "prose", "heading_path", "rests_on"}
_rarer_fields = attrgetter(*(name for name in Node.__struct_fields__ if name not in _PLAIN))
_NONE_SET = _rarer_fields(Node(id="", kind="passage", owner=""))


class Published(NamedTuple):
    node: Node
    stand_ins: Sequence[Node]  # placeholders for the withheld and missing targets of its edges
    images: Mapping[str, int]  # the pictures that its text embeds, each with its line
    embeds: Sequence[Link]
    asked: Set[str]  # the notes of which its links need `RedactionContext.targets`


class _Text(Struct, frozen=True, gc=False):
    text: str | None = None
    prose: Prose = ()
    sections: tuple[Section, ...] = ()
    heading_path: tuple[str, ...] = ()
    posit: Posit | None = None
    redacted: bool = False


_NO_TEXT = _Text()


def published_node(node: Node, withheld: Withheld | None, inputs: NodeInputs) -> Published:
    context = inputs.context
    redaction, edges = Redaction(context, node), Edges(node, inputs.nodes, context.published)
    title = _title(node, withheld, redaction, context) if node.title else None
    if withheld:
        text = _without_text(node)
    elif node.kind == "topic" and inputs.partial:  # it describes more than was selected
        text = _NO_TEXT
    else:
        text = _with_text(node, redaction, inputs)
    beside = () if withheld else node.context and published_context(node, inputs, redaction.asked)
    published = Node(
        id=node.id,
        kind=node.kind,
        owner=node.owner,
        slug=node.slug,
        path=node.path,
        line=node.line,
        lang=node.lang,
        number=node.number,
        handle=node.handle,
        paraphrase=node.paraphrase,
        withheld=withheld,
        title=title,
        title_line=node.title_line if title else 0,
        text=text.text,
        prose=text.prose,
        sections=text.sections,
        heading_path=text.heading_path,
        context=beside,
        posit=text.posit,
        redacted=text.redacted,
        part_of=node.part_of if node.part_of in context.published else None,
        rests_on=edges.rests_on(),
        relations=_relations(node, withheld, edges, redaction, context),
        status_info=node.status_info and _status_info(node.status_info, withheld, edges, context),
        queries=node.queries and published_queries(node, context),
        facts=node.facts and published_facts(node, context, with_text=not withheld),
        source=node.source and _source(node.id, node.source, title, inputs),
        computation=node.computation and _computation(node.id, node.computation, withheld, inputs),
        privacy=OPEN if node.privacy is OPEN else _privacy(node.privacy, context),
    )
    if node.original:
        published = with_comparison(published, node, context)
    return Published(
        published, edges.stand_ins, redaction.images, redaction.embeds, redaction.asked
    )


def plain_node(node: Node, context: RedactionContext) -> Node | None:
    """What `published_node` makes of a passage or statement with nothing to redact, if it is one.

    Most nodes are, and this takes a quarter of the time. The node must not be withheld.
    """
    if (
        node.kind not in ("passage", "statement")
        or node.owner in context.withdrawn_blocks
        or node.owner in context.withdrawn_footnotes
        or not (node.prose and is_plain(node.prose))
        or _rarer_fields(node) != _NONE_SET
        or not all(map(context.published.__contains__, (node.part_of, *node.rests_on)))
    ):
        return None
    return Node(
        id=node.id,
        kind=node.kind,
        owner=node.owner,
        part_of=node.part_of,
        line=node.line,
        text=node.text,
        prose=node.prose,
        heading_path=node.heading_path,
        rests_on=node.rests_on,
    )


def file_name(node: Node) -> str:
    return node.id.rpartition("/")[2]


def _title(
    node: Node, withheld: Withheld | None, redaction: Redaction, context: RedactionContext
) -> str | None:
    if withheld and node.kind in _TITLE_IS_TEXT:
        return None
    if node.source and withheld not in (None, "undisclosed") and "title" not in node.source.record:
        return file_name(node)  # its heading is withheld, and its metadata has no title
    return redaction.words(published_value(node.title or "", context))


def _without_text(node: Node) -> _Text:
    """A distillate keeps the empty section that marks the place of its statements."""
    places = [Section(s.role, s.title, ()) for s in node.sections if s.role == "statements"]
    return _Text(sections=tuple(places)) if places else _NO_TEXT


def _with_text(node: Node, redaction: Redaction, inputs: NodeInputs) -> _Text:
    heading_path = node.heading_path and tuple(map(redaction.words, node.heading_path))
    whole = node.source is None or inputs.levels[node.id] == "full"
    prose, text = redaction.prose(node.prose) if whole else (), node.text
    if node.kind in MARKER_KINDS or not node.prose:
        text = text and redaction.words(text)
    elif node.source or prose is not node.prose:
        text = plain_text(prose) or None
    redacted = redaction.changed
    sections = node.sections and tuple(
        Section(part.role, part.title, shown)
        for part, shown in zip(node.sections, redaction.sections(node), strict=True)
        if shown or part.role == "statements"
    )
    posit = node.posit and Posit(
        redaction.prose(node.posit.rationale), redaction.prose(node.posit.question)
    )
    return _Text(text, prose, sections, heading_path, posit, redacted)


def _relations(
    node: Node,
    withheld: Withheld | None,
    edges: Edges,
    redaction: Redaction,
    context: RedactionContext,
) -> tuple[Relation, ...]:
    if not (node.relations or redaction.links):
        return ()
    stated = (
        Relation(kind, target, published_value(note, context) if note and not withheld else None)
        for kind, target, note in edges.relations()
    )
    links = (Relation("links-to", target) for target in redaction.links if target != node.id)
    return (*stated, *links)


def _status_info(
    status_info: StatusInfo, withheld: Withheld | None, edges: Edges, context: RedactionContext
) -> StatusInfo:
    reviews = () if withheld == "withdrawn" else status_info.reviews
    return StatusInfo(
        status=status_info.status,
        declared=status_info.declared,
        checked=status_info.checked,
        reasons=status_info.reasons and edges.reasons(status_info.reasons),
        basis=status_info.basis,
        reviews=reviews and tuple(published_review(review, context) for review in reviews),
    )


def _source(name: str, source: Source, title: str | None, inputs: NodeInputs) -> Source:
    record = published_record(source.record, inputs.context)
    record.setdefault("title", title)
    anchored = filter(inputs.context.anchored.__contains__, inputs.parts.get(name, ()))
    return Source(
        type=source.type,
        record=record,
        licence=source.licence and published_value(source.licence, inputs.context),
        blocks=source.blocks,
        anchored_blocks=sum(inputs.nodes[part].kind == "passage" for part in anchored),
        dataset=inputs.datasets.get(name),
        level=inputs.levels[name],
    )


def _computation(
    name: str, computation: Computation, withheld: Withheld | None, inputs: NodeInputs
) -> Computation:
    named = withheld in (None, "undisclosed")  # the statement's own text names it
    return Computation(
        script=computation.script if named else "",
        outcome=computation.outcome,
        code=None if withheld else inputs.scripts.get(name),
    )


def _privacy(privacy: Privacy, context: RedactionContext) -> Privacy:
    gone = privacy.takedown and Takedown(
        by=published_value(privacy.takedown.by, context),
        date=privacy.takedown.date,
        reason=published_value(privacy.takedown.reason, context),
    )
    return (
        Privacy(takedown=gone, pages_only=privacy.pages_only)
        if gone or privacy.pages_only
        else OPEN
    )
