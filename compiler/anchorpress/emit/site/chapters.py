"""Render a chapter's page: its prose with markers, their cards, and endnotes."""

import re
from collections import Counter
from html import escape
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.site import navigation
from anchorpress.emit.site.notes import sections
from anchorpress.emit.site.render.cards import Cards
from anchorpress.emit.site.render.chains import ChainWriter, uncompared
from anchorpress.emit.site.render.endnotes import Endnotes
from anchorpress.emit.site.render.fragment_ids import FragmentIds, NoteWriter
from anchorpress.emit.site.render.note_lists import relations
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site
from anchorpress.emit.statuses import StatusLabel
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import MARKER_KINDS, Node
from anchorpress.model.prose import Block, Inline, Marker, Mention, Span, inline_text
from anchorpress.support.caching import cached


class StatusCount(NamedTuple):
    """How many markers of a chapter have one status, and where they start in its status bar."""

    status: StatusLabel
    markers: int
    start: int


def chapter_page(site: Site, chapter: Node, path: str) -> bytes:
    edition = site.edition
    ids = FragmentIds(edition, chapter)
    writer = _ChapterWriter(site, ids)
    prose, heading = chapter.prose, None
    if prose and prose[0].kind == "heading" and prose[0].level == 1:
        prose, heading = prose[1:], Markup(writer.inlines(prose[0].inlines))
    position = _positions(edition).get(chapter.id, 0)
    before, after = edition.chapters[:position][-1:], edition.chapters[position + 1 : position + 2]
    disputed = site.cautions.disputes(markers_of(site, chapter))
    values = {
        **chapter_head(site, chapter, path),
        "heading": heading,
        "facts": site.view(chapter).facts if _has_notable_facts(chapter) else [],
        "body": writer.write(prose),
        **sections(site, chapter, writer),
        "disputes": [[ChainWriter(site.html).of(side) for side in sides] for sides in disputed],
        "relations": relations(site.html, chapter),
        "endnotes": writer.endnotes.html(),
        "uncompared": any(uncompared(site.edition, marker) for marker in markers_of(site, chapter)),
        "cards": writer.cards.templates(),
        "rest": ids.remaining(site.html),
        "evidence": file_url(edition.addresses.path(chapter.id, navigation.EVIDENCE)),
        "previous": site.view(edition[before[0]]) if before else None,
        "next": site.view(edition[after[0]]) if after else None,
    }
    return site.page(
        path,
        "chapter.html",
        values,
        title=site.labels.name(chapter),
        scripts=["assets/js/cards.js"],
        styles=["assets/css/chapter.css"],
    )


def chapter_head(site: Site, chapter: Node, path: str) -> dict[str, object]:
    """What a chapter and each of its other pages begin with."""
    counts = status_counts(site, chapter)
    return {
        "node": site.view(chapter),
        "path": path,
        "views": site.navigation.chapter_views(chapter),
        "status_counts": counts,
        "any_declared": any(count.status.declared for count in counts),
    }


def tone_attributes(status: StatusLabel) -> str:
    """What the style sheets know a label by. Templates have `macros.status.tone`."""
    return f'data-tone="{status.tone}"' + ' data-basis="declared"' * status.declared


def markers_of(site: Site, chapter: Node) -> list[Node]:
    return [node for node in site.edition.parts(chapter.id) if node.kind in MARKER_KINDS]


def status_counts(site: Site, chapter: Node) -> list[StatusCount]:
    """Highest status first, then what has none, and what is queried last."""
    counts = Counter(site.statuses.of(marker) for marker in markers_of(site, chapter))
    order = {status: -n for n, status in enumerate(site.edition.vocabulary.words, 1)}
    result, start = [], 0
    for mark in sorted(counts, key=lambda m: (m.queried, order.get(m.status or "", 0), m.label)):
        result.append(StatusCount(mark, counts[mark], start))
        start += counts[mark]
    return result


class _ChapterWriter(NoteWriter):
    """Writes the prose, and collects a card and an endnote for each marker that it meets."""

    def __init__(self, site: Site, ids: FragmentIds) -> None:
        super().__init__(site.html, ids)
        self._site = site
        self.cards = Cards(site.html)
        self.endnotes = Endnotes(site.html)
        self._in_posit = False

    def _words(self, block: Block) -> str:
        """Words that no marker covers get an element too, so that the switch can show them."""
        if self._in_posit:
            return self.inlines(block.inlines)
        html = []
        for cited, group in groupby(block.inlines, _is_cited):
            run = tuple(group)
            words = self.inlines(run)
            bare = not cited and re.search(r"\w", inline_text(run))
            html.append(f'<span class="ap-bare">{words}</span>' if bare else words)
        return "".join(html)

    def _span(self, span: Span) -> str:
        edition = self._site.edition
        markers = [edition[marker] for marker in span.markers]
        # Stacked markers share their words, which are shaded as the weakest of them.
        statuses = [self._site.statuses.of(marker) for marker in markers]
        weakest = min(statuses, key=lambda s: (_WEAKEST_FIRST.index(s.tone), not s.declared))
        covers = " ".join(edition.addresses.fragment(marker.id) or "" for marker in markers)
        exact = f' data-text="{escape(markers[0].id)}"' if markers[0].text else ""
        words = self.inlines(span.inlines)
        return (
            f'<span data-covers="{escape(covers)}" {tone_attributes(weakest)}{exact}>{words}</span>'
        )

    def _marker(self, marker: Marker) -> str:
        site = self._site
        node = site.edition[marker.node]
        note = self.endnotes.of(node.number, node.rests_on)
        if node.kind == "posit":
            note.posit = note.posit or self._posit(node)
            card = self.cards.add(note.posit, node)
        else:
            card = self.cards.for_citation(node)
            self.endnotes.add_citation(note, node)
        note.add_queries(node)
        if element_id := self._ids.claim(node):
            note.markers.append(element_id)
        status = site.statuses.of(node)
        return site.macro("card", "marker", site.view(node), element_id, note, card, status)

    def _mention(self, mention: Mention) -> str:
        if not mention.targets:
            return super()._mention(mention)
        note = self.endnotes.of(mention.number, mention.targets)
        card = self.cards.for_mention([self._site.edition[node] for node in mention.targets])
        return self._site.macro("card", "mention_marker", note, card)

    def _posit(self, node: Node) -> Markup:
        self._in_posit = True
        posit = node.posit
        texts = (self.write(posit.rationale), self.write(posit.question)) if posit else ("", "")
        self._in_posit = False
        return self._site.macro("chain", "posit", *texts)


_WEAKEST_FIRST = ("queried", "broken", "caution", "posit", "plain", "low", "middle", "high")


def _has_notable_facts(chapter: Node) -> bool:
    """The dates of a file alone are not worth showing above the text."""
    return any(fact.key not in ("created", "updated", "part") for fact in chapter.facts)


def _is_cited(piece: Inline) -> bool:
    return isinstance(piece, Span | Marker)


@cached
def _positions(edition: Edition) -> dict[str, int]:
    return {chapter: position for position, chapter in enumerate(edition.chapters)}
