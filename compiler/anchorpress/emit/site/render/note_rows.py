"""Write a link to a node with its badge, for the lists that have thousands of them."""

from functools import cache, lru_cache
from html import escape

from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.site.render.urls import ROOT
from anchorpress.emit.statuses import StatusLabel
from anchorpress.support.caching import cached

# In place of an ID in `data-title`, `data-text` or `data-of`: the node that this link leads to, or
# the link just before this element. The IDs were a quarter of a row.
LINKED = "."


class NoteRows:
    def __init__(self, html: NodeHtml) -> None:
        self._html, self._nodes, self._url = html, html.edition.nodes, html.edition.addresses.url
        self._badges = cache(self._badge)
        # An override may part the badge from its link, and so each must name the node itself.
        parted = {"parts/node.html", "parts/status.html"} & {*html.edition.about.branding.templates}
        self.of = html.row if parted else lru_cache(10_000)(self._of)

    def link(self, node_id: str) -> str:
        html, node = self._html, self._nodes[node_id]
        url, name = ROOT + self._url(node_id), escape(html.labels.name(node))
        return html.fill("node", "link", (), url, LINKED if node.title else "", name)

    def _of(self, node_id: str) -> str:
        badge = self._badges(self._html.statuses.badge(self._nodes[node_id]))
        return self._html.fill("node", "row", (), self.link(node_id), badge)

    def _badge(self, badge: tuple[StatusLabel, str] | None) -> str:
        return self._html.fill("status", "badge", badge, LINKED) if badge else ""


note_rows = cached(NoteRows)
