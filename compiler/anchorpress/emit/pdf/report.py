"""Write the report: its summary, how far it has been checked, its chapters and its references."""

from anchorpress.emit.pdf.blocks import BlockWriter
from anchorpress.emit.pdf.chapters import chapter_part
from anchorpress.emit.pdf.checks import checks
from anchorpress.emit.pdf.content import Content, paragraph
from anchorpress.emit.pdf.context import Context
from anchorpress.emit.pdf.document import Document, Part
from anchorpress.emit.pdf.front_pages import Front
from anchorpress.emit.pdf.headings import has_words, heading
from anchorpress.emit.pdf.references import reference_list
from anchorpress.emit.site.render.chains import sources_under
from anchorpress.model.nodes import MARKER_KINDS
from anchorpress.model.prose import Mention, pieces


def report(context: Context) -> Document:
    edition, text, about = context.edition, context.text, context.edition.about
    first = [each for each in edition.chapters if each == about.summary]
    others = [each for each in edition.chapters if each != about.summary]
    parts = [
        *(chapter_part(context, edition[each]) for each in first),
        _own_part(context, "pdf.checked", checks(context)),
        *(chapter_part(context, edition[each]) for each in others),
    ]
    if references := _references(context):
        parts.append(_own_part(context, "sidecar.references", references))
    title = about.title if has_words(about.title) else text("project.kind")
    guide = [
        paragraph(text("pdf.how.report")),
        paragraph(text("pdf.how.signs"), text("pdf.how.marked")),
        paragraph(text("legend.no-truth"), text("pdf.how.meaning")),
        paragraph(text("pdf.how.more")),
    ]
    lead = BlockWriter(context).blocks(about.description)
    return Document(Front(text("project.kind"), title, title, lead, guide), parts)


def _own_part(context: Context, key: str, content: Content) -> Part:
    title = context.text(key)
    return Part(title, context.text.language, [heading(1, title), content])


def _references(context: Context) -> list[Content]:
    edition = context.edition
    cited = [n for each in edition.chapters for n in edition.parts(each) if n.kind in MARKER_KINDS]
    in_posits = pieces(b for n in cited if n.posit for b in (*n.posit.rationale, *n.posit.question))
    cited += [edition[each] for p in in_posits if isinstance(p, Mention) for each in p.targets]
    sources = context.site.references.in_order(sources_under(edition, cited))
    return reference_list(context, sources, edition.all_beneath(cited))
