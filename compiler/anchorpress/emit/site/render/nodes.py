"""How a node is named, linked and badged wherever it appears.

A large site shows these a million times, so they are plain strings of HTML and no macros.
"""

from functools import lru_cache
from html import escape

from markupsafe import Markup

from anchorpress.emit.cautions import cautions_of
from anchorpress.emit.interface_text import Text
from anchorpress.emit.labels import Labels
from anchorpress.emit.references import references
from anchorpress.emit.site.render.markup import text_html
from anchorpress.emit.site.render.prose import ProseWriter
from anchorpress.emit.site.render.templating import Templates
from anchorpress.emit.site.render.urls import ROOT, node_url
from anchorpress.emit.statuses import Statuses
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import paragraph
from anchorpress.model.statuses import Standing
from anchorpress.model.verdicts import Verdict


class NodeHtml:
    def __init__(self, edition: Edition, text: Text, templates: Templates) -> None:
        self.edition, self.text, self.templates = edition, text, templates
        self.labels, self.statuses = Labels(edition, text), Statuses(edition, text)
        self.prose = ProseWriter(edition, text)
        self._edition, self._nodes, self._url = edition, edition.nodes, edition.addresses.url
        self._badges = lru_cache(10_000)(self._badge_around)
        self._details = lru_cache(10_000)(self._standing)
        self.reference = lru_cache(10_000)(self._reference)  # by source ID
        self.row = lru_cache(12_000)(self._row)  # by node ID: a link with its badge

    def url(self, node_id: str) -> Markup:
        return node_url(self.edition, node_id)

    def details(self, node: Node) -> str:
        """What a node's own status means, its dates, and what holds it down."""
        return self._details(node.kind, node.standing) if node.standing else ""

    def verdicts(self, verdicts: tuple[Verdict, ...]) -> str:
        if not verdicts:
            return ""
        return self.templates.macro("standing", "verdicts", [*map(self.statuses.verdict, verdicts)])

    def sections(self, node: Node) -> str:
        """The sections of a node that a chain ends at, or that has no page to show them."""
        sections = [
            (
                section.title or self.text.get(f"section.{section.role}"),
                self.prose.write(section.prose),
            )
            for section in node.sections
            if section.prose
        ]
        return str(self.templates.macro("step", "sections", sections))

    def cautions(self, node: Node) -> str:
        html = ""
        for relation, other in cautions_of(self.edition).of(node):
            label, row = self.text(f"relation.{relation}"), self.row(other.id)
            html += f'<p class="ap-notice ap-notice--caution">{escape(label)}: {row}</p>'
        return html

    def facts(self, node: Node) -> str:
        facts = " · ".join([": ".join(self.text.fact(fact)) for fact in node.facts])
        return facts and f'<p class="ap-standing">{escape(facts)}</p>\n'

    def link(self, node: Node) -> str:
        exact = f' data-title="{escape(node.id)}"' if node.title else ""
        return f'<a href="{ROOT}{self._url(node.id)}"{exact}>{escape(self.labels.name(node))}</a>'

    def origin_line(self, node: Node) -> str:
        words = escape(self.labels.origin(node))
        return f'<p class="ap-origin"><a href="{ROOT}{self._url(node.id)}">{words}</a></p>\n'

    def badge(self, node: Node) -> str:
        """A node's status with the date of the check that earned it. Empty where it has none."""
        standing = node.standing
        if standing is None:
            if node.kind == "statement" and node.part_of and not node.privacy.takedown:
                standing = self._nodes[node.part_of].standing
            elif node.kind == "citation" and (status := self._edition.status(node)):
                cited = (lower.standing for lower in self._edition.beneath(node))
                lowest = (own for own in cited if own and own.status == status)
                standing = next(lowest, Standing(status))
            if standing is None:
                return ""
        before, after = self._badges(standing.status, standing.checked)
        return f"{before}{escape(node.id)}{after}"

    def body(self, node: Node) -> str:
        """The node's own words, in the element that says whose they are."""
        if not node.text and not node.prose:
            return ""
        tag = "blockquote" if node.quoted else "div"
        exact = f' data-text="{escape(node.id)}"' if node.text else ""
        lang = (self._nodes[node.part_of] if node.part_of else node).lang
        language = f' lang="{escape(lang)}"' if lang else ""
        prose = node.prose or paragraph(node.text or "")
        if len(prose) == 1 and prose[0].kind == "paragraph" and prose[0].inlines == (node.text,):
            words = f"<p>{text_html(node.text or '')}</p>"
        else:
            words = self.prose.html(prose)
        return f'<{tag} class="ap-text"{exact}{language}>{words}</{tag}>\n'

    def _reference(self, source: str) -> str:
        return self.prose.inlines(references(self._edition)(source))

    def _row(self, node_id: str) -> str:
        node = self._nodes[node_id]
        return f"{self.link(node)} {self.badge(node)}"

    def _standing(self, kind: str, standing: Standing) -> str:
        said = self.statuses.standing(kind, standing)
        causes = [(words, [Markup(self.link(n)) for n in nodes]) for words, nodes in said.causes]
        return str(self.templates.macro("standing", "details", said, causes))

    def _badge_around(self, status: str, checked: tuple[tuple[str, str], ...]) -> tuple[str, str]:
        mark = self.statuses.label(status)
        word = self._edition.vocabulary.words.get(status)
        date = max((day for check, day in checked if word and check in word.needs), default=None)
        when = f" <small>{escape(self.text.date(date))}</small>" if date else ""
        attributes = f'data-tone="{mark.tone}" data-status="{escape(status)}"'
        return (
            f'<span class="ap-badge" {attributes} data-of="',
            f'">{escape(mark.label)}{when}</span>',
        )
