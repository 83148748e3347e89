"""Write a chapter's evidence: each footnoted sentence, with all that it rests on."""

from collections.abc import Iterator, Sequence

from anchorpress.emit.pdf.blocks import BlockWriter
from anchorpress.emit.pdf.chapters import chapter_standing, chapter_title
from anchorpress.emit.pdf.checks import legend
from anchorpress.emit.pdf.content import Content, anchor, element, paragraph, small, strong
from anchorpress.emit.pdf.context import TEXT_WIDTH, Context, badge
from anchorpress.emit.pdf.document import Document, Part
from anchorpress.emit.pdf.front_pages import Front
from anchorpress.emit.pdf.headings import has_words, heading
from anchorpress.emit.pdf.references import reference_list
from anchorpress.emit.pdf.standing import (
    facts_line,
    sections_of,
    status_lines,
    titled,
    warning_lines,
)
from anchorpress.emit.pdf.steps import INDENT, own_words, step, verdict_lines
from anchorpress.emit.site.render.chains import DEEPEST, uncompared
from anchorpress.emit.site.render.relevance import is_long
from anchorpress.emit.site.sidecar import Sidecar
from anchorpress.emit.verdicts import links
from anchorpress.emit.warnings import warnings_of
from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.model.verdicts import Verdict

_MOST_INDENTS = 6


def evidence(chapter: Node, context: Context) -> Document:
    text, title = context.text, chapter_title(context, chapter)
    whole_title = text("sidecar.title", chapter=title)
    guide = [
        paragraph(text("sidecar.intro"), text("project.how.voices"), text("pdf.how.marked")),
        legend(context, TEXT_WIDTH - 2 * INDENT),
        small(text("legend.dates")),
    ]
    lead = paragraph(context.edition.about.title)
    front = Front(text("sidecar.kind"), title, whole_title, lead, guide)
    content = [heading(1, title), *_Writer(context, chapter).content()]
    return Document(front, [Part(whole_title, context.site.language, content)])


class _Writer:
    def __init__(self, context: Context, chapter: Node) -> None:
        self._context, self._chapter = context, chapter
        self._sidecar = Sidecar(context.site, chapter)
        self._number = 0  # of the note that is being written
        self._long: dict[str, int] = {}  # each long piece of evidence, with the note that has it

    def content(self) -> Iterator[Content]:
        context, sidecar, text = self._context, self._sidecar, self._context.text
        yield chapter_standing(context, self._chapter, in_full=True)
        if not sidecar.sections:
            yield paragraph(text("sidecar.empty"))
        for title, citations in sidecar.sections:
            own = title if has_words(title) else text("sidecar.opening")
            yield _section(own, [*map(self._citation, citations)])
        self._number = 0
        yield _section(text("sidecar.posits"), [*map(self._posit, sidecar.posits)])
        yield _section(text("index.dispute"), [*map(self._dispute, sidecar.disputes)])
        yield sections_of(context, self._chapter)
        beneath = context.edition.all_beneath(sidecar.citations)
        listed = reference_list(context, sidecar.references, beneath)
        yield _section(text("sidecar.references"), listed)

    def _sentence(self, marker: Node) -> Content:
        context = self._context
        number = strong(context.text("card.note", number=marker.number))
        place = anchor(context.edition.addresses.url(marker.id))
        warnings = warnings_of(context.edition, context.text, [marker])
        return [
            element("entry", [place, number, " · ", badge(context.statuses.of(marker))]),
            own_words(context, marker, TEXT_WIDTH),
            element("standing", warning_lines(context, warnings, marker)),
        ]

    def _citation(self, citation: Node) -> Content:
        context, text = self._context, self._context.text
        self._number = citation.number
        content = [self._sentence(citation), facts_line(context, citation)]
        content += status_lines(context, citation), sections_of(context, citation)
        for cited, verdicts in links(context.edition, citation):
            if earlier := self._sidecar.given_at(cited, citation):
                see = small(text("sidecar.given-at", number=earlier.number))
                content.append(self._step(cited, verdicts, 0, see))
            else:
                content += self._chain(cited, verdicts, set(), 0)
        if uncompared(context.edition, citation):
            content.append(small(text("card.uncompared")))
        return content

    def _chain(
        self, node: Node, verdicts: Sequence[Verdict], opened: set[str], depth: int
    ) -> Iterator[Content]:
        context = self._context
        if node.rests_on and (node.id in opened or depth > DEEPEST):
            key = "pdf.chain.above" if node.id in opened else "pdf.chain.continued"
            yield self._step(node, verdicts, depth, small(context.text(key)))
            return
        opened.add(node.id)
        more: Content = ""
        if not depth and node.kind in EVIDENCE_KINDS and node.part_of:
            source = context.edition[node.part_of]  # cited with nothing between
            more = [sections_of(context, source, _room(depth)), facts_line(context, source)]
        yield self._step(node, verdicts, depth, more)
        for lower, own in links(context.edition, node):
            yield from self._chain(lower, own, opened, depth + 1)

    def _step(self, node: Node, verdicts: Sequence[Verdict], depth: int, more: Content) -> Content:
        context = self._context
        own = step(context, node, _room(depth), given_above=self._given_above(node))
        content = [own, verdict_lines(context, verdicts), more]
        return element("step", content, indent=min(depth, _MOST_INDENTS) * INDENT)

    def _given_above(self, node: Node) -> str:
        """Empty for words that are to be set. On paper, short ones are better repeated."""
        if node.kind not in EVIDENCE_KINDS or not is_long(node):
            return ""
        if node.id not in self._long:
            self._long[node.id] = self._number
            return ""
        text, number = self._context.text, self._long[node.id]
        return text("card.words-at", number=number) if number else text("card.words-above")

    def _posit(self, node: Node) -> Content:
        text, writer = self._context.text, BlockWriter(self._context, _room(0))
        rationale, question = (
            (node.posit.rationale, node.posit.question) if node.posit else ((), ())
        )
        reasons = [
            small(text("posit.meaning")),
            titled(text("posit.rationale"), writer.blocks(rationale)),
            titled(text("posit.question"), writer.blocks(question)),
        ]
        return [self._sentence(node), element("step", reasons, indent=0)]

    def _dispute(self, sides: tuple[Node, Node]) -> Content:
        context = self._context
        one, other = ([*self._chain(side, (), set(), 0)] for side in sides)
        found = warnings_of(context.edition, context.text, sides)
        warnings = warning_lines(context, found)
        between = element("entry", strong(context.text("card.other-side")))
        return [one, between, other, element("standing", warnings)]


def _room(depth: int) -> float:
    return TEXT_WIDTH - (min(depth, _MOST_INDENTS) + 1) * INDENT


def _section(title: str, content: Sequence[Content]) -> Content:
    return [heading(2, title), content] if content else ""
