"""Prepare nodes for the templates, and cache the HTML that many pages repeat."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from html import escape

from markupsafe import Markup
from msgspec.structs import replace

from anchorpress.emit.cautions import cautions_of
from anchorpress.emit.interface_text import Text
from anchorpress.emit.labels import Labels, section_title
from anchorpress.emit.originals import (
    Phrase,
    alteration_lines,
    original_of,
    outcome_line,
    spelled,
    summaries,
    tally,
)
from anchorpress.emit.queries import describe_query, in_groups
from anchorpress.emit.references import References
from anchorpress.emit.removed_links import node_inlines
from anchorpress.emit.site.render.diagrams import is_own_text
from anchorpress.emit.site.render.marked_prose import MarkedWriter
from anchorpress.emit.site.render.marks import Mark, Marks, marked
from anchorpress.emit.site.render.node_marks import (
    header_marks,
    occurrence_marks,
    text_marks,
    title_marks,
)
from anchorpress.emit.site.render.occurrences import NOWHERE, Numbered
from anchorpress.emit.site.render.prose import ProseWriter, text_html
from anchorpress.emit.site.render.templating import Templates
from anchorpress.emit.site.render.urls import ROOT, node_url
from anchorpress.emit.statuses import Statuses
from anchorpress.emit.verdicts import verdict_text
from anchorpress.emit.warnings import place_name, warnings_of
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Prose, paragraph
from anchorpress.model.queries import Query
from anchorpress.model.statuses import StatusInfo
from anchorpress.model.verdicts import Verdict

REFERENCED_KINDS = ("source", "quotation")


class NodeHtml:
    """Renders the nodes of one edition in one language. Every string that it returns is HTML."""

    def __init__(self, edition: Edition, text: Text, templates: Templates, language: str) -> None:
        self.edition, self.text = edition, text
        self.macro, self.fill = templates.macro, templates.fill
        self.labels, self.statuses = Labels(edition, text), Statuses(edition, text)
        self.cautions = cautions_of(edition)
        self.prose = ProseWriter(edition, text)
        self.references = References(edition, language)
        self._url = edition.addresses.url
        self._status_infos = lru_cache(10_000)(self._status_info)
        self._outcomes = lru_cache(10_000)(self._outcome)
        self._queries = lru_cache(10_000)(self._query)
        self._last_place: tuple[object, str] = None, ""
        # These take a node's ID, since a node is slow to hash.
        self.row = lru_cache(20_000)(self._row)
        self.reference = lru_cache(10_000)(self._reference)

    def view(self, node: Node) -> "NodeView":
        return NodeView(self, node)

    def link(self, node: Node, marks: Sequence[Mark] = ()) -> str:
        titled, name = escape(node.id) if node.title else "", marked(self.labels.name(node), marks)
        return self.fill("node", "link", (), self.url(node.id), titled, name)

    def url(self, node_id: str) -> str:
        return ROOT + self._url(node_id)

    def place(self, node: Node) -> str:
        """The note and the headings above a node. Those of its neighbours are mostly the same."""
        key = node.part_of or node.id, node.heading_path, node.redacted
        if key != (last := self._last_place)[0]:
            self._last_place = last = key, escape(self.labels.origin(node))
        return last[1]

    def origin(self, node: Node) -> str:
        return self.fill("node", "origin", (), self.url(node.id), self.place(node))

    def badge(self, node: Node) -> str:
        badge = self.statuses.badge(node)
        return self.fill("status", "badge", badge, escape(node.id)) if badge else ""

    def queried_badge(self, node: Node) -> str:
        """For a list that names sentences without their statuses."""
        return f"{self.badge(node) if node.queries and node.queried else ''}{self.flags(node)}"

    def body(self, node: Node, writer: MarkedWriter | None = None, held: Numbered = NOWHERE) -> str:
        """`held` are the places in it that a card may light."""
        if not node.text and not node.prose:
            return ""
        words, exact = self.words(node, writer, held), escape(node.id) if node.text else ""
        html = self.fill("node", "body", (node.quoted, self.lang(node)), exact, words)
        return html + self.alterations(node) if node.original else html

    def lang(self, node: Node) -> str | None:
        return (self.edition.nodes[node.part_of] if node.part_of else node).lang

    def alterations(self, node: Node) -> str:
        """How a quotation was shortened or added to."""
        if not (node.original and node.original.alterations):
            return ""
        lines = [spelled(self.text, line) for line in alteration_lines(node.original)]
        return str(self.macro("originals", "alterations", lines))

    def role(self, node: Node, *, citation: str | None = None) -> str:
        """Whose words these are, or how a copy compares with its original. Text, or `Markup`."""
        if (original := original_of(node)) is None:
            return self.labels.role(node)
        return self._outcomes(original.outcome, tuple(outcome_line([original], citation)))

    def summaries(self, under: Node, nodes: Iterable[Node]) -> dict[str, Markup]:
        """By source, what stands after its name. `nodes` are all that lie under `under`."""
        found = summaries(self.text, nodes).items()
        return {s: self.macro("originals", "summary", s, under.id, words) for s, words in found}

    def tally(self, source: str = "") -> Markup:
        return self.macro("originals", "tally", source, tally(self.edition, self.text, source))

    def details(self, node: Node, *, reviews: bool = True) -> str:
        """What a node's own status means, its dates, and what lowers it."""
        if not (own := node.status_info):
            return ""
        shown = replace(own, reviews=()) if own.reviews and not reviews else own
        return self._status_infos(node.kind, shown, node.queried)

    def queries(self, queries: Iterable[Query], *, comments: bool = True) -> Markup:
        return Markup("".join(self.each_query(queries, comments=comments)) if queries else "")

    def each_query(self, queries: Iterable[Query], *, comments: bool = True) -> list[Markup]:
        return [self._queries(group, comments) for group in in_groups(self.edition, queries)]

    def waivers(self, nodes: Iterable[Node]) -> Markup:
        """The authors' reasons for closing queries, which stand where those would."""
        return self.queries([query for node in nodes for query in node.queries if not query.open])

    def flags(self, node: Node) -> str:
        """The kinds of its open warnings but for queries, which its badge gives. For lists."""
        found = warnings_of(self.edition, self.text, [node])
        kinds = {each.kind: each.label for each in found if each.kind != "query"}
        return self.macro("warnings", "flags", kinds) if kinds else ""

    def warnings(self, nodes: Iterable[Node], *, beside: Container[str] = ()) -> Markup:
        """The open warnings of markers or other nodes, as one list. Empty if there are none.

        `beside` has the IDs of what stands next to the list, and so need not be named in it.
        """
        items = [
            (each, self.view(each.place).url if each.place else "", name)
            for each in warnings_of(self.edition, self.text, nodes)
            for name in [place_name(self.labels, each, beside)]
        ]
        return self.macro("warnings", "list", items) if items else Markup()

    def caution_lines(self, node: Node) -> str:
        return self.macro("node", "cautions", self.view(node)) if self.cautions.of(node) else ""

    def verdicts(self, verdicts: Sequence[Verdict]) -> str:
        if not verdicts:
            return ""
        standing = [verdict_text(self.text, v) for v in verdicts if not v.history]
        earlier = [verdict_text(self.text, v) for v in verdicts if v.history]
        html = self.macro("status", "verdicts", standing)
        return html + self.macro("status", "history", earlier) if earlier else html

    def words(
        self, node: Node, writer: MarkedWriter | None = None, held: Numbered = NOWHERE
    ) -> str:
        text, prose = node.text or "", node.prose or self.plain_prose(node)
        marks = text_marks(node, self.text) if node.figures or node.quotes or node.original else []
        marks += occurrence_marks(held, "text") if held else ()
        plain = len(prose) == 1 and prose[0].kind == "paragraph" and prose[0].inlines == (text,)
        if plain and not writer and not marks:
            return f"<p>{text_html(text)}</p>"
        header = node.table_header if node.context and not writer else ()
        writer = writer or MarkedWriter(self.edition, self.text, own_text=is_own_text(node))
        with writer.marking(text, marks):
            if not header:
                return writer.html(prose)
            over = header_marks(node, self.text) + occurrence_marks(held, "header")
            cells = map(Marks(" | ".join(header), over).within, header)
            return writer.row_under(cells, prose[0], node.id)

    def plain_prose(self, node: Node) -> Prose:
        inlines = node_inlines(self.edition, node)
        return (Block("paragraph", inlines),) if len(inlines) > 1 else paragraph(node.text or "")

    def _outcome(self, outcome: str, line: tuple[Phrase, ...]) -> Markup:
        return self.macro("originals", "outcome", outcome, spelled(self.text, line))

    def _query(self, group: tuple[Query, ...], comments: bool) -> Markup:
        described = describe_query(self.edition, self.text, *group, comments=comments)
        place = described.place
        link = place and (self.view(place).url, self.labels.place(place))
        return self.macro("status", "query", described, link)

    def _status_info(self, kind: str, status_info: StatusInfo, queried: bool) -> str:
        described = self.statuses.details(kind, status_info, queried)
        causes = [(words, [self.view(n).link for n in nodes]) for words, nodes in described.causes]
        return self.macro("status", "details", described, causes)

    def _row(self, node_id: str) -> str:
        node = self.edition.nodes[node_id]
        return self.fill("node", "row", (), self.link(node), self.badge(node))

    def _reference(self, source_id: str) -> Markup:
        return Markup(self.prose.inlines(self.references.of(source_id).inlines))


class NodeView:
    """A node as templates see it. A value is worked out when one asks for it."""

    def __init__(self, html: NodeHtml, node: Node) -> None:
        self._html, self._node = html, node
        self.id, self.kind, self.title, self.text = node.id, node.kind, node.title, node.text or ""

    @property
    def url(self) -> Markup:
        return node_url(self._html.edition, self.id)

    @property
    def name(self) -> str:
        return self._html.labels.name(self._node)

    @property
    def heading(self) -> Markup:
        """Its name, with what the evidence lacks marked."""
        return Markup(marked(self.name, title_marks(self._node, self._html.text)))

    @property
    def kind_label(self) -> str:
        return self._html.labels.kind(self._node)

    @property
    def role(self) -> str:
        return self._html.role(self._node)

    @property
    def absence(self) -> str:
        return self._html.labels.absence(self._node)

    @property
    def facts(self) -> list[tuple[str, str]]:
        return [*map(self._html.text.fact, self._node.facts)]

    @property
    def cautions(self) -> list[tuple[str, "NodeView"]]:
        """What contests this node or has replaced it, each with its label."""
        html, found = self._html, self._html.cautions.of(self._node)
        return [(html.text(f"relation.{kind}"), html.view(other)) for kind, other in found]

    @property
    def link(self) -> Markup:
        return Markup(self._html.link(self._node))

    @property
    def badge(self) -> Markup:
        return Markup(self._html.badge(self._node))

    @property
    def row(self) -> Markup:
        return Markup(self._html.row(self.id))

    @property
    def details(self) -> Markup:
        return Markup(self._html.details(self._node))

    @property
    def queries(self) -> list[Markup]:
        """Those on it or beneath it, open ones first."""
        return self._html.each_query(self._node.queries) if self._node.queries else []

    @property
    def body(self) -> Markup:
        return Markup(self._html.body(self._node))

    @property
    def sections(self) -> Markup:
        html = self._html
        sections = [
            (section_title(part, html.text), html.prose.write(part.prose))
            for part in self._node.sections
            if part.prose
        ]
        return html.macro("node", "sections", sections) if sections else Markup()

    @property
    def reference(self) -> Markup | None:
        """Of a source, or of the source that a quotation is from."""
        source = self._node.part_of if self.kind == "quotation" else self.id
        return self._html.reference(source) if source and self.kind in REFERENCED_KINDS else None
