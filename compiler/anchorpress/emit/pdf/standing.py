"""Write what is said about a node: its name, its status and its open warnings."""

from collections.abc import Iterable

from anchorpress.emit.labels import section_title
from anchorpress.emit.pdf.blocks import BlockWriter
from anchorpress.emit.pdf.content import (
    Content,
    element,
    joined,
    shortened,
    site_link,
    small,
    strong,
)
from anchorpress.emit.pdf.context import TEXT_WIDTH, Context
from anchorpress.emit.pdf.marks import title_marks
from anchorpress.emit.warnings import OpenWarning
from anchorpress.model.nodes import MARKER_KINDS, Node

_TONES = {"query": "queried", "objection": "queried", "broken": "broken", "failed": "broken"}
_LONGEST_OWN_SENTENCE = 60


def link_to(context: Context, node: Node, words: Content) -> Content:
    return site_link(words, context.edition.addresses.url(node.id))


def name_of(context: Context, node: Node) -> Content:
    """With the figures marked that the evidence lacks."""
    writer = BlockWriter(context)
    with writer.marking(title_marks(node) if node.title else None):
        return link_to(context, node, writer.literal(context.labels.name(node)))


def warning_lines(
    context: Context, warnings: Iterable[OpenWarning], under: Node | None = None
) -> list[Content]:
    return [warning_line(context, warning, under) for warning in warnings]


def warning_line(
    context: Context, warning: OpenWarning, under: Node | None = None, then: Content = ""
) -> Content:
    """`under` is the chapter or the marker that it stands under. Its sentence is cut short."""
    node, tone = warning.place, _TONES.get(warning.kind, "caution")
    place: Content = ""
    sentence = ""
    if node and under and _is_same_sentence(node, under):
        words = shortened(context.labels.words(node), _LONGEST_OWN_SENTENCE)
        sentence = words and context.text("pdf.at", words=words)
    elif node and node is not under:
        place = ["(", link_to(context, node, context.labels.place(node)), ")"]
    label = element("toned", f"{warning.label}:", tone=tone)
    line = joined(" ", [label, warning.words, place, *warning.remarks, sentence, then])
    return element("warning", line, tone=tone)


def status_lines(context: Context, node: Node, *, meaning: bool = True) -> list[Content]:
    """What a node's own status means, its dates, and what lowers it."""
    if not node.status_info:
        return []
    own = context.statuses.details(node.kind, node.status_info, node.queried)
    causes = (
        small(cause.words, joined("; ", (name_of(context, each) for each in cause.nodes)))
        for cause in own.causes
    )
    return [small(own.meaning * meaning, own.reviews, own.checks, own.declared), *causes]


def facts_line(context: Context, node: Node) -> Content:
    return small("; ".join(": ".join(context.text.fact(fact)) for fact in node.facts))


def sections_of(context: Context, node: Node, room: float = TEXT_WIDTH) -> list[Content]:
    """For a node that has no heading of its own, under which they could have theirs."""
    writer, text = BlockWriter(context, room), context.text
    return [
        titled(section_title(section, text), writer.blocks(section.prose))
        for section in node.sections
        if section.prose
    ]


def titled(title: str, blocks: list[Content]) -> Content:
    """The title runs into the first paragraph."""
    return [strong(f"{title}:"), " ", blocks] if blocks else ""


def _is_same_sentence(node: Node, marker: Node) -> bool:
    same = (node.owner, node.line, node.text) == (marker.owner, marker.line, marker.text)
    return node.kind in MARKER_KINDS and same
