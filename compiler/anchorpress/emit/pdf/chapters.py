"""Write a chapter of the report, with its markers, its marked figures and what it embeds."""

from anchorpress.emit.labels import section_title
from anchorpress.emit.pdf.blocks import BlockWriter
from anchorpress.emit.pdf.content import Content, anchor, element, paragraph, small
from anchorpress.emit.pdf.context import Context, badge
from anchorpress.emit.pdf.document import Part
from anchorpress.emit.pdf.headings import Levels, has_words, heading
from anchorpress.emit.pdf.marks import Marks, Stretch, missing
from anchorpress.emit.pdf.notes import Notes
from anchorpress.emit.pdf.standing import facts_line, status_lines, warning_lines
from anchorpress.emit.pdf.steps import embed
from anchorpress.emit.removed_links import translated
from anchorpress.emit.site.chapters import has_notable_facts
from anchorpress.emit.traces import tracing_marker
from anchorpress.emit.warnings import OpenWarning, warnings_of
from anchorpress.model.captions import caption_markers, table_under
from anchorpress.model.fragments import OPENING_ROLES, fragments_of
from anchorpress.model.nodes import MARKER_KINDS, Node
from anchorpress.model.prose import (
    FORMULA,
    SUPERSCRIPT,
    Block,
    Inline,
    Link,
    Marker,
    Run,
    Span,
    inline_text,
    piece_text,
)


def chapter_part(context: Context, chapter: Node) -> Part:
    context = context.in_language(chapter.lang)
    content = _ChapterWriter(context, chapter).whole()
    return Part(chapter_title(context, chapter), context.site.language, content)


def chapter_title(context: Context, chapter: Node) -> str:
    name = context.labels.name(chapter)
    return name if has_words(name) else chapter.slug or context.labels.kind(chapter)


def chapter_standing(context: Context, chapter: Node, *, in_full: bool = False) -> Content:
    """Its status, and those of its warnings that no note gives."""
    edition, text = context.edition, context.text
    markers = [part for part in edition.parts(chapter.id) if part.kind in MARKER_KINDS]

    def key(warning: OpenWarning) -> object:
        return warning.words, warning.place and warning.place.id, warning.remarks

    in_notes = {*map(key, warnings_of(edition, text, markers))}
    own = [each for each in warnings_of(edition, text, [chapter]) if key(each) not in in_notes]
    label = context.statuses.of(chapter)
    status = [f"{text('pdf.chapter.status')} ", badge(label), "."] if chapter.status_info else []
    facts = facts_line(context, chapter) if has_notable_facts(chapter) else ""
    details = status_lines(context, chapter)
    if chapter.status_info and not in_full:
        meaning = context.statuses.details("chapter", chapter.status_info, chapter.queried).meaning
        details = [] if any(each.words == meaning for each in own) else [small(meaning)]
    lines = warning_lines(context, own, chapter)
    return element("standing", [paragraph(status), details, facts, lines])


class _ChapterWriter(BlockWriter):
    def __init__(self, context: Context, chapter: Node) -> None:
        super().__init__(context)
        self._chapter, self._edition = chapter, context.edition
        self._url = self._edition.addresses.url(chapter.id)
        self._fragments = fragments_of(chapter, self._edition)
        self._notes, self._levels = Notes(context), Levels()
        self._embeds: list[Link] = []
        self._after_figure = False
        self._missing_in_cells: dict[int, list[Stretch]] = {}  # by the identity of the cell

    def whole(self) -> Content:
        context, chapter, text = self.context, self._chapter, self.context.text
        title, prose = chapter_title(context, chapter), chapter.prose
        shown: Content = title
        if prose and prose[0].kind == "heading" and prose[0].level == 1:
            own, prose = prose[0], prose[1:]
            shown = ["" if has_words(inline_text(own.inlines)) else title, self._words(own)]
        content = [
            heading(1, title, [anchor(self._url), shown]),
            chapter_standing(context, chapter),
        ]
        content += (self.blocks(s.prose) for s in chapter.sections if s.role in OPENING_ROLES)
        content.append(self.blocks(prose))
        for position, section in enumerate(chapter.sections, 1):
            if section.prose and section.role not in OPENING_ROLES:
                title = section_title(section, text)
                shown = [anchor(f"{self._url}#section_{position}"), title]
                content.append(heading(self._levels(2), title, shown))
                content += (
                    small(text.get(f"section.{section.role}.hint")),
                    self.blocks(section.prose),
                )
        return content

    def _block(self, block: Block) -> Content:
        outer, self._embeds = self._embeds, []
        content = super()._block(block)
        links, self._embeds = self._embeds, outer
        embeds = [each for link in links if (each := embed(self.context, link, self.room))]
        if embeds and block.kind == "paragraph" and len(block.inlines) == 1:
            content = ""
        return [self._anchor(block) if block.kind != "heading" else "", content, embeds]

    def _anchor(self, block: Block) -> Content:
        element_id = self._fragments.element_id(block)
        return anchor(f"{self._url}#{element_id}") if element_id else ""

    def _heading(self, block: Block) -> Content:
        title = inline_text(translated(self.context.text, (block,))[0].inlines)
        if self._depth:
            return [self._anchor(block), super()._heading(block)]
        if not has_words(title):
            return paragraph(self._words(block))
        return heading(self._levels(block.level), title, [self._anchor(block), self._words(block)])

    def _figure(self, figure: Block) -> Content:
        markers = [self._edition[marker] for marker in caption_markers(figure)]
        lacking = missing(tracing_marker(markers))
        table = table_under(figure)
        for number, row in enumerate(table.children if table else ()):
            for column, cell in enumerate(row.children):
                self._missing_in_cells[id(cell)] = lacking.get((number, column), [])
        return super()._figure(figure)

    def _cell(self, cell: Block) -> Content:
        stretches = self._missing_in_cells.get(id(cell))
        with self.marking(
            Marks(inline_text(cell.inlines).strip(), stretches) if stretches else None
        ):
            return self._words(cell)

    def _span(self, span: Span) -> Content:
        marker = tracing_marker(self._edition[each] for each in span.markers)
        if not (stretches := missing(marker).get(None)):
            return self.inlines(span.inlines)
        with self.marking(Marks(inline_text(span.inlines).strip(), stretches)):
            return self.inlines(span.inlines)

    def _words(self, block: Block) -> Content:
        """Without a comma, the markers 1 and 2 would read as 12. After a figure, one would read
        as its power, and so has brackets."""
        content: list[Content] = []
        before: Inline = ""
        self._after_figure = False
        for piece in block.inlines:
            if isinstance(piece, Marker) and isinstance(before, Marker):
                content.append(element("marker-sign", ",", "", tone="plain"))
            elif isinstance(piece, Marker):
                self._after_figure = _ends_in_figure(before)
            content.append(self._piece(before := piece))
        return content

    def _marker(self, marker: Marker) -> Content:
        node = self._edition[marker.node]
        place = anchor(self._edition.addresses.url(node.id))
        return [self._notes.marker(node, bracketed=self._after_figure), place]

    def _link(self, link: Link) -> Content:
        if link.embed:
            self._embeds.append(link)
        return super()._link(link)


def _ends_in_figure(piece: Inline) -> bool:
    if isinstance(piece, Span):
        return bool(piece.inlines) and _ends_in_figure(piece.inlines[-1])
    if isinstance(piece, Run) and piece.style & (FORMULA | SUPERSCRIPT):
        return True
    return piece_text(piece)[-1:].isdigit()
