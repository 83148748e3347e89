"""How a node is named, linked and badged wherever it appears.

A large site shows these a million times, so they are plain strings of HTML and no macros.
"""

from functools import lru_cache
from typing import TYPE_CHECKING

from anchorpress.emit.references import references
from anchorpress.emit.site.render.markup import ROOT_MARK, escaped, text_html
from anchorpress.emit.site.statuses import mark_of_status
from anchorpress.model.nodes import Node
from anchorpress.model.prose import paragraph
from anchorpress.model.statuses import Standing

if TYPE_CHECKING:
    from anchorpress.emit.site.site import Site


class Labels:
    def __init__(self, site: "Site") -> None:
        self._site = site
        self._edition = site.edition
        self._nodes = site.edition.nodes
        self._url = site.edition.addresses.url
        self._badges = lru_cache(10_000)(self._badge_around)
        self._origins = lru_cache(10_000)(self._origin_html)
        self.reference = lru_cache(10_000)(self._reference)  # by source ID
        # By node ID: a link with its badge.
        self.row = lru_cache(12_000)(self._row)

    def name(self, node: Node) -> str:
        """Plain text: the title, or for a part of a note, that note's title and the place in it."""
        if node.title:
            return node.title
        text = self._site.text
        if node.kind == "missing":
            return node.id
        kind = text.word("kind", node.label)
        if node.part_of:
            local = node.id.partition("#^")[2] if node.id.startswith(node.part_of) else ""
            name = "" if local.casefold() == kind.casefold() else local or node.number or ""
            place = f"{kind} {name}".strip()
            return f"{self.name(self._nodes[node.part_of])} ({place})"
        return text("mark.withheld") if node.withheld else node.slug or kind

    def origin(self, node: Node) -> str:
        """Plain text: the note that this is part of, and the headings that it stands under."""
        return self._origin(node.part_of, node.heading_path) if node.part_of else ""

    def link(self, node: Node) -> str:
        exact = f' data-title="{escaped(node.id)}"' if node.title else ""
        return f'<a href="{ROOT_MARK}{self._url(node.id)}"{exact}>{escaped(self.name(node))}</a>'

    def origin_line(self, node: Node) -> str:
        home = node.part_of
        words = self._origins(home, node.heading_path) if home else escaped(self.name(node))
        return f'<p class="ap-origin"><a href="{ROOT_MARK}{self._url(node.id)}">{words}</a></p>\n'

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
        return f"{before}{escaped(node.id)}{after}"

    def body(self, node: Node) -> str:
        """The node's own words, in the element that says whose they are."""
        if not node.text and not node.prose:
            return ""
        tag = "blockquote" if node.quoted else "div"
        exact = f' data-text="{escaped(node.id)}"' if node.text else ""
        lang = (self._nodes[node.part_of] if node.part_of else node).lang
        language = f' lang="{escaped(lang)}"' if lang else ""
        prose = node.prose or paragraph(node.text or "")
        if len(prose) == 1 and prose[0].kind == "paragraph" and prose[0].inlines == (node.text,):
            words = f"<p>{text_html(node.text or '')}</p>"
        else:
            words = self._site.writer.html(prose)
        return f'<{tag} class="ap-text"{exact}{language}>{words}</{tag}>\n'

    def _reference(self, source: str) -> str:
        return self._site.writer.inlines(references(self._edition)(source))

    def _row(self, node_id: str) -> str:
        node = self._nodes[node_id]
        return f"{self.link(node)} {self.badge(node)}"

    def _origin(self, home: str, headings: tuple[str, ...]) -> str:
        name = self.name(self._nodes[home])
        return " › ".join([name, *(heading for heading in headings if heading != name)])

    def _origin_html(self, home: str, headings: tuple[str, ...]) -> str:
        return escaped(self._origin(home, headings))

    def _badge_around(self, status: str, checked: tuple[tuple[str, str], ...]) -> tuple[str, str]:
        mark = mark_of_status(self._site, status)
        word = self._edition.vocabulary.words.get(status)
        date = max((day for check, day in checked if word and check in word.needs), default=None)
        when = f" <small>{escaped(self._site.text.date(date))}</small>" if date else ""
        attributes = f'data-tone="{mark.tone}" data-status="{escaped(status)}"'
        return (
            f'<span class="ap-badge" {attributes} data-of="',
            f'">{escaped(mark.label)}{when}</span>',
        )
