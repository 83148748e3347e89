"""Render a step of a chain: a node with its words, or some of them, and what is said of it."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from html import escape

from markupsafe import Markup

from anchorpress.emit.queries import own_queries
from anchorpress.emit.site.render.excerpts import ExcerptWriter
from anchorpress.emit.site.render.facsimiles import facsimile_of
from anchorpress.emit.site.render.node_marks import occurrence_marks, text_marks, title_marks
from anchorpress.emit.site.render.nodes import REFERENCED_KINDS, NodeHtml
from anchorpress.emit.site.render.occurrences import NOWHERE, Numbered
from anchorpress.emit.site.render.passage_lines import Lines
from anchorpress.emit.site.render.relevance import Span, Units
from anchorpress.emit.site.render.templating import filler, slot
from anchorpress.model.nodes import Node
from anchorpress.model.prose import WITHHELD_WORD
from anchorpress.support.caching import cached

# Their text is a whole note, which a chain links to and does not repeat.
_LINKED_KINDS = frozenset({"chapter", "source", "distillate", "topic"})
_OPENING = 80  # characters


class Steps:
    """`held` are the places in a node that a card may light."""

    def __init__(self, html: NodeHtml) -> None:
        self._html, self._nodes = html, html.edition.nodes
        # These take a node's ID, since a node is slow to hash.
        self.whole = lru_cache(10_000)(self._whole)
        self.units = lru_cache(100)(self._units)
        self._lines = lru_cache(100)(self._lines_of)
        self._fillers: dict[Hashable, Callable[..., str]] = {}
        self._is_ours = not html.edition.about.branding.templates

    def _whole(self, node_id: str) -> str:
        """Most steps differ only in their words and place. Filling those in takes half the time."""
        html, node = self._html, self._nodes[node_id]
        if not (self._is_ours and _has_only_words(node)) or html.cautions.of(node):
            return self.holding(node_id)
        badge, lang = html.statuses.badge(node), html.lang(node)
        look = node.kind, node.paraphrase, node.withheld, not node.text, badge, lang
        if (fill := self._fillers.get(look)) is None:
            fill = self._fillers[look] = filler(self._with_slots(node))
        words = html.words(node) if node.text else ""
        return fill(escape(node_id), words, html.url(node_id), html.place(node))

    def _with_slots(self, node: Node) -> str:
        html, (name, words, url, place) = self._html, map(slot, range(4))
        absence, badge = html.labels.absence(node), html.statuses.badge(node)
        content = (
            html.fill("node", "body", (node.quoted, html.lang(node)), name, words)
            if node.text
            else "",
            self._state(absence, node) if absence else "",
            html.fill("node", "origin", (), url, place),
        )
        shown = html.fill("status", "badge", badge, name) if badge else ""
        shared = node.kind, html.labels.kind(node), html.role(node)
        return html.fill("chain", "step", shared, shown, "".join(content))

    def holding(self, node_id: str, held: Numbered = NOWHERE) -> str:
        html, node, words = self._html, self._nodes[node_id], ""
        if node.title:
            exact = escape(node_id) if node.title == node.text else ""
            marks = title_marks(node, html.text) + (occurrence_marks(held, "text") if exact else [])
            words = html.fill("chain", "title", (), exact, html.link(node, marks))
        if node.kind not in _LINKED_KINDS and not (node.title and node.title == node.text):
            words += html.body(node, held=held)
        return self._step(node, words, snips=True)

    def in_part(self, node_id: str, spans: Sequence[Span], held: Numbered = NOWHERE) -> str:
        html, node = self._html, self._nodes[node_id]
        marks = text_marks(node, html.text) + occurrence_marks(held, "text")
        writer = ExcerptWriter(html.edition, html.text, own_text=False)
        words = Markup(writer.excerpt(self._lines(node_id), spans, marks))
        excerpt = html.macro(
            "chain", "excerpt", html.view(node), node.quoted, html.lang(node), words
        )
        return self._step(node, str(excerpt) + html.alterations(node), snips=bool(held))

    def again(self, node_id: str, element_id: str) -> str:
        """For a node whose words stand further up, in the element with this ID."""
        line = self._html.fill("chain", "again", (), element_id, "")
        return self._step(self._nodes[node_id], line, snips=False)

    def in_text(self, node: Node) -> str:
        """For a passage whose source's whole text stands further up. Its first words name it."""
        html, text = self._html, node.text or ""
        opening = text[: min(_OPENING, len(text) * 2 // 3)].partition("\n")[0]
        opening = "" if WITHHELD_WORD in opening else opening.rpartition(" ")[0]
        element_id = html.edition.addresses.fragment(node.id) or ""
        line = html.fill("chain", "again", (), element_id, escape(opening))
        return self._step(node, line, snips=True)

    def _step(self, node: Node, content: str, *, snips: bool) -> str:
        html, labels = self._html, self._html.labels
        if (absence := labels.absence(node)) or node.computation:
            content += self._state(absence, node)
        if node.context and (absence := labels.header_absence(node)):
            content += str(html.macro("chain", "state", absence, None))
        if snips and node.original and (facsimile := facsimile_of(node, html.text)):
            content += str(html.macro("facsimiles", "figure", *facsimile))
        if not node.title:
            content += html.origin(node)
        if node.kind in REFERENCED_KINDS or (node.slug is None and (node.facts or node.sections)):
            content += str(html.macro("chain", "metadata", html.view(node)))
        # Its reviewers are named on its links, just below.
        content = "".join([content, html.details(node, reviews=False), html.caution_lines(node)])
        if node.queries:
            content += str(html.queries(own_queries(node)))
        shared = node.kind, labels.kind(node), html.role(node, citation=node.fact("citation"))
        return html.fill("chain", "step", shared, html.badge(node), content)

    def _state(self, absence: str, node: Node) -> str:
        return self._html.fill("chain", "state", (absence, node.computation))

    def _units(self, node_id: str) -> Units:
        return Units(self._nodes[node_id])

    def _lines_of(self, node_id: str) -> Lines:
        node = self._nodes[node_id]
        return Lines(node.prose or self._html.plain_prose(node), node.text or "")


def _has_only_words(node: Node) -> bool:
    return node.kind in ("statement", "passage") and not (
        (node.prose and not node.text)
        or node.title
        or node.status_info
        or node.facts
        or node.sections
        or node.context
        or node.original
        or node.queries
        or node.privacy.takedown
    )


@cached
def steps_of(html: NodeHtml) -> Steps:
    return Steps(html)
