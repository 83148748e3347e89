"""Write one node as a step in a chain of evidence, or as an embed in a chapter."""

from collections.abc import Iterable

from anchorpress.emit.originals import original_of, plain_lines, spelled
from anchorpress.emit.pdf.blocks import BlockWriter
from anchorpress.emit.pdf.content import (
    Content,
    code,
    element,
    emphasis,
    in_language,
    joined,
    paragraph,
    site_link,
    small,
    strong,
)
from anchorpress.emit.pdf.context import Context, badge
from anchorpress.emit.pdf.marks import row_marks, text_marks
from anchorpress.emit.pdf.standing import (
    facts_line,
    link_to,
    name_of,
    sections_of,
    status_lines,
    warning_lines,
)
from anchorpress.emit.removed_links import node_inlines
from anchorpress.emit.verdicts import verdict_text
from anchorpress.emit.warnings import warnings_of
from anchorpress.model.fragments import MAIN_TEXT, embedded_prose, link_words
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Link
from anchorpress.model.verdicts import Verdict

INDENT = 14.0  # in points, for each step down a chain
_WHOLE_NOTES = ("chapter", "source", "distillate", "topic")  # a chain names these, and no more


def step(context: Context, node: Node, room: float, *, given_above: str = "") -> list[Content]:
    """Its queries stand under the sentence. `given_above` takes the place of its words."""
    text, labels = context.text, context.labels
    content = [
        _label(context, node),
        paragraph(strong(name_of(context, node)) if node.title else ""),
    ]
    if node.kind not in _WHOLE_NOTES and node.text != node.title:
        content.append(small(given_above) if given_above else own_words(context, node, room))
    content += small(labels.absence(node)), small(labels.header_absence(node))
    if run := node.computation:
        content.append(small(text(f"outcome.{run.outcome}"), code(run.script)))
    content += [] if given_above else _snips(context, node, room)
    if not node.title:
        content.append(small(link_to(context, node, labels.origin(node))))
    if node.kind == "source":
        content.append(small(text("card.whole-source")))
    if node.kind == "source" or node.slug is None:
        content += sections_of(context, node, room), facts_line(context, node)
    if node.kind in ("quotation", "source"):
        content.append(small(reference(context, node.part_of or node.id)))
    content += status_lines(context, node, meaning=False)
    for kind, other in context.site.cautions.of(node):
        content.append(small(strong(f"{text(f'relation.{kind}')}:"), name_of(context, other)))
    return content


def verdict_lines(context: Context, verdicts: Iterable[Verdict]) -> list[Content]:
    label = context.text("verdict.label")
    standing = (verdict_text(context.text, each) for each in verdicts if not each.history)
    return [small(label, strong(v.verdict), f"({v.detail})", v.comment) for v in standing]


def own_words(context: Context, node: Node, room: float) -> Content:
    writer = BlockWriter(context, room - INDENT * node.quoted)
    prose = node.prose
    if not prose and node.text:
        prose = (Block("paragraph", node_inlines(context.edition, node)),)
    if node.table_header and prose and prose[0].kind == "row":
        cells = tuple(Block("cell", (words,)) for words in node.table_header)
        with writer.marking(row_marks(node)):
            words = writer.rows([Block("row", children=cells), prose[0]])
    else:
        with writer.marking(text_marks(node)):
            words = writer.blocks(prose)
    home = context.edition[node.part_of] if node.part_of else node
    words = in_language(home.lang, words)
    return element("quote", words) if node.quoted and prose else words


def reference(context: Context, source_id: str) -> Content:
    return BlockWriter(context).inlines(context.site.references.of(source_id).inlines)


def embed(context: Context, link: Link, room: float) -> Content:
    """Empty if the edition has no such text. An embed within it stays a link."""
    edition = context.edition
    if not (prose := embedded_prose(link, edition)):
        return ""
    node, room = edition[link.target], room - 2 * INDENT
    if link.heading or node.sections:
        words: Content = BlockWriter(context, room).blocks(prose)
    else:
        words = own_words(context, node, room)
    name = link_words(context.labels.name(node), link.heading, same_note=False)
    # A note's status does not speak for any one section of it, such as its open questions.
    label = _label(context, node, with_status=link.heading in ("", MAIN_TEXT) or node.queried)
    origin = small(site_link(name, edition.link_url(link)))
    warnings = warning_lines(context, warnings_of(edition, context.text, [node]))
    return element("callout", [label, words, origin, element("standing", warnings)])


def _label(context: Context, node: Node, *, with_status: bool = True) -> Content:
    text, status = context.text, context.statuses.badge(node) if with_status else None
    role = context.labels.role(node)
    if original := original_of(node):
        outcome, *others = (spelled(text, n) for n in plain_lines(original, node.fact("citation")))
        role = ". ".join([outcome, " ".join(others)]) if others else outcome
    parts: list[Content] = [strong(context.labels.kind(node)), role and emphasis(role)]
    parts += [joined(" ", [badge(status[0]), status[1]])] if status else []
    return element("caption", small(joined(" · ", parts)), above=True)


def _snips(context: Context, node: Node, room: float) -> list[Content]:
    if not (node.original and node.original.snips):
        return []
    text, writer = context.text, BlockWriter(context, room)
    first, later = text("facsimile.alt", page=node.original.label), text("facsimile.alt.continued")
    pictures = (
        paragraph(writer.picture(snip.file, snip.file, later if n else first, (snip.width, 0)))
        for n, snip in enumerate(node.original.snips)
    )
    return [*pictures, small(text("facsimile.caption"))]
