"""A chapter's page: its prose with markers, their cards, and endnotes for print."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.edition import Edition
from anchorpress.emit.site import navigation
from anchorpress.emit.site.cards import Cards
from anchorpress.emit.site.chains import Chain, adverse_verdicts, uncompared, verdict_list
from anchorpress.emit.site.dependants import relations
from anchorpress.emit.site.hosting import Guests, HostWriter
from anchorpress.emit.site.markup import escaped
from anchorpress.emit.site.notes import sections
from anchorpress.emit.site.site import Site
from anchorpress.emit.site.standing import Mark, mark_of
from anchorpress.emit.site.views import NodeView
from anchorpress.graph.nodes import EVIDENCE_KINDS, MARKER_KINDS, Node
from anchorpress.graph.prose import Block, Inline, Marker, Mention, Span, inline_text


class Share(NamedTuple):
    """The markers of a chapter that wear one mark, and their stretch of its status bar."""

    mark: Mark
    markers: int
    start: int


class Target(NamedTuple):
    node: NodeView
    sources: list[NodeView]
    verdicts: str  # the adverse ones, on any link down to the sources


@dataclass
class Endnote:
    id: str
    number: int
    targets: list[Target]
    badge: Markup = field(default_factory=Markup)
    posit: Markup = field(default_factory=Markup)
    verdicts: list[str] = field(default_factory=list)
    markers: list[str] = field(default_factory=list)


def chapter_page(site: Site, chapter: Node, path: str) -> bytes:
    edition = site.edition
    guests = Guests(site, chapter)
    writer = _ChapterWriter(site, guests)
    prose, heading = chapter.prose, None
    if prose and prose[0].kind == "heading" and prose[0].level == 1:
        prose, heading = prose[1:], Markup(writer.inlines(prose[0].inlines))
    position = edition.derive(_positions).get(chapter.id, 0)
    before, after = edition.chapters[:position][-1:], edition.chapters[position + 1 : position + 2]
    disputed = site.cautions.disputes(markers_of(site, chapter))
    values = {
        **chapter_head(site, chapter, path),
        "heading": heading,
        "facts": site.view(chapter).fact_list if _has_notable_facts(chapter) else "",
        "body": writer.write(prose),
        **sections(site, chapter, writer),
        "disputes": [[Chain(site).of(side) for side in sides] for sides in disputed],
        "relations": relations(site, chapter),
        "endnotes": writer.endnotes(),
        "uncompared": any(uncompared(site, marker) for marker in markers_of(site, chapter)),
        "cards": writer.cards.templates(),
        "rest": guests.rest(),
        "evidence": site.file(edition.addresses.path(chapter.id, navigation.EVIDENCE)),
        "previous": site.view(edition[before[0]]) if before else None,
        "next": site.view(edition[after[0]]) if after else None,
    }
    return site.page(
        path,
        "chapter.html",
        values,
        title=site.view(chapter).name,
        scripts=["assets/js/cards.js"],
        styles=["assets/css/chapter.css"],
    )


def chapter_head(site: Site, chapter: Node, path: str) -> dict[str, object]:
    """What a chapter and each of its companion pages begin with."""
    return {
        "node": site.view(chapter),
        "path": path,
        "views": navigation.chapter_views(site, chapter),
        "shares": shares(site, chapter),
    }


def markers_of(site: Site, chapter: Node) -> list[Node]:
    return [node for node in site.edition.parts(chapter.id) if node.kind in MARKER_KINDS]


def shares(site: Site, chapter: Node) -> list[Share]:
    """Highest status first, and what has none last."""
    counts = Counter(mark_of(site, marker) for marker in markers_of(site, chapter))
    order = {status: -n for n, status in enumerate(site.edition.vocabulary.words, 1)}
    result, start = [], 0
    for mark in sorted(counts, key=lambda mark: (order.get(mark.status or "", 0), mark.label)):
        result.append(Share(mark, counts[mark], start))
        start += counts[mark]
    return result


def sources_under(site: Site, nodes: Iterable[Node]) -> list[Node]:
    edition = site.edition
    found = dict.fromkeys(
        node.part_of if node.kind in EVIDENCE_KINDS else node.id
        for node in edition.all_beneath(nodes)
        if node.kind in EVIDENCE_KINDS or node.kind == "source"
    )
    return [edition[source] for source in found if source]


class _ChapterWriter(HostWriter):
    """Writes the prose, and collects a card and an endnote for each marker that it meets."""

    def __init__(self, site: Site, guests: Guests) -> None:
        super().__init__(site, guests)
        self.cards = Cards(site)
        self._endnotes: dict[tuple[int, tuple[str, ...]], Endnote] = {}
        self._numbers: Counter[int] = Counter()
        self._targets: dict[str, Target] = {}
        self._in_posit = False

    def endnotes(self) -> list[Endnote]:
        return sorted(self._endnotes.values(), key=lambda note: note.number)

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
        marks = [mark_of(self._site, marker) for marker in markers]
        tone = min((mark.tone for mark in marks), key=_WEAKEST_FIRST.index)
        covers = " ".join(edition.addresses.fragment(marker.id) or "" for marker in markers)
        exact = f' data-text="{escaped(markers[0].id)}"' if markers[0].text else ""
        words = self.inlines(span.inlines)
        return f'<span data-covers="{escaped(covers)}" data-tone="{tone}"{exact}>{words}</span>'

    def _marker(self, marker: Marker) -> str:
        site = self._site
        node = site.edition[marker.node]
        note = self._endnote(node.number, node.rests_on)
        if node.kind == "posit":
            note.posit = note.posit or self._posit(node)
            card = self.cards.add(note.posit)
        else:
            card = self.cards.for_citation(node)
            note.badge = site.view(node).badge if node.standing else note.badge
            note.verdicts += filter(None, [self._adverse([node])])
        if at := self._guests.claim(node):
            note.markers.append(site.edition.addresses.fragment(node.id) or "")
        return site.part("card", "marker", node.id, Markup(at), note, card, mark_of(site, node))

    def _mention(self, mention: Mention) -> str:
        if not mention.targets:
            return super()._mention(mention)
        note = self._endnote(mention.number, mention.targets)
        card = self.cards.for_mention([self._site.edition[node] for node in mention.targets])
        return self._site.part("card", "mention_marker", note, card)

    def _posit(self, node: Node) -> Markup:
        self._in_posit = True
        posit = node.posit
        texts = (self.write(posit.rationale), self.write(posit.question)) if posit else ("", "")
        self._in_posit = False
        return self._site.part("step", "posit", *texts)

    def _endnote(self, number: int, targets: tuple[str, ...]) -> Endnote:
        if (number, targets) not in self._endnotes:
            self._numbers[number] += 1
            repeat = f"_{self._numbers[number]}" if self._numbers[number] > 1 else ""
            cited = [self._target(target) for target in targets]
            self._endnotes[number, targets] = Endnote(f"note_{number}{repeat}", number, cited)
        return self._endnotes[number, targets]

    def _target(self, node_id: str) -> Target:
        if node_id not in self._targets:
            site, node = self._site, self._site.edition[node_id]
            sources = [site.view(s) for s in sources_under(site, [node]) if s is not node]
            adverse = self._adverse(site.edition.all_beneath([node]))
            self._targets[node_id] = Target(site.view(node), sources, adverse)
        return self._targets[node_id]

    def _adverse(self, uppers: list[Node]) -> str:
        return verdict_list(self._site, tuple(adverse_verdicts(self._site, uppers)))


_WEAKEST_FIRST = ("broken", "caution", "posit", "plain", "low", "middle", "high")


def _has_notable_facts(chapter: Node) -> bool:
    """The dates of a file alone do not earn a place above the text."""
    return any(fact.key not in ("created", "updated", "part") for fact in chapter.facts)


def _is_cited(piece: Inline) -> bool:
    return isinstance(piece, Span | Marker)


def _positions(edition: Edition) -> dict[str, int]:
    return {chapter: position for position, chapter in enumerate(edition.chapters)}
