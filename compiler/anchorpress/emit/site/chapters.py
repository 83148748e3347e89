"""Render a chapter's page: its prose with markers, their cards, and endnotes."""

from collections import Counter
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.labels import FILE_FACTS
from anchorpress.emit.sentences import sentence_label
from anchorpress.emit.site import navigation
from anchorpress.emit.site.changes.old_links import notices_html
from anchorpress.emit.site.changes.paths import OLD_LINKS_SCRIPT, OLD_LINKS_STYLE
from anchorpress.emit.site.chapter_prose import ChapterWriter
from anchorpress.emit.site.notes import sections
from anchorpress.emit.site.render.cards import CARD_SCRIPTS, CARD_STYLES
from anchorpress.emit.site.render.chains import ChainWriter, uncompared
from anchorpress.emit.site.render.fragment_ids import FragmentIds
from anchorpress.emit.site.render.note_lists import relations
from anchorpress.emit.site.render.page_evidence import PageEvidence
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site
from anchorpress.emit.statuses import StatusLabel
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import MARKER_KINDS, Node
from anchorpress.support.caching import cached


class StatusCount(NamedTuple):
    """How many sentences of a chapter have one label, and where they start in its status bar."""

    status: StatusLabel
    sentences: int
    start: int


def chapter_page(site: Site, chapter: Node, path: str) -> bytes:
    edition = site.edition
    ids = FragmentIds(edition, chapter)
    writer = ChapterWriter(site, ids)
    prose, heading = chapter.prose, None
    if prose and prose[0].kind == "heading" and prose[0].level == 1:
        prose, heading = prose[1:], Markup(writer.inlines(prose[0].inlines))
    position = _positions(edition).get(chapter.id, 0)
    before, after = edition.chapters[:position][-1:], edition.chapters[position + 1 : position + 2]
    disputed = site.cautions.disputes(markers_of(site, chapter))
    evidence = PageEvidence(site.html)
    chains = ChainWriter(site.html, evidence)
    values = {
        **chapter_head(site, chapter, path),
        "heading": heading,
        "needs_caution": _needs_caution(site, chapter),
        "facts": site.view(chapter).facts if has_notable_facts(chapter) else [],
        "body": writer.write(prose),
        **sections(site, chapter, writer),
        "disputes": [[*map(chains.of, sides)] for sides in disputed],
        "relations": relations(site.html, chapter),
        "endnotes": writer.endnotes.html(),
        "uncompared": any(uncompared(site.edition, marker) for marker in markers_of(site, chapter)),
        "cards": writer.cards.templates(),
        "rest": ids.remaining(ChainWriter(site.html, evidence, claim=ids.claim)),
        "evidence": file_url(edition.addresses.path(chapter.id, navigation.EVIDENCE)),
        "old_links": notices_html(site, path),
        "previous": site.view(edition[before[0]]) if before else None,
        "next": site.view(edition[after[0]]) if after else None,
    }
    return site.page(
        path,
        "chapter.html",
        values,
        title=site.labels.name(chapter),
        scripts=[*CARD_SCRIPTS, OLD_LINKS_SCRIPT],
        styles=[*CARD_STYLES, OLD_LINKS_STYLE],
    )


def chapter_head(site: Site, chapter: Node, path: str) -> dict[str, object]:
    """What a chapter and each of its other pages begin with."""
    return {
        "node": site.view(chapter),
        "path": path,
        "views": site.navigation.chapter_views(chapter),
        "status_counts": status_counts(site, chapter),
        "any_declared": any(site.statuses.of(each).declared for each in markers_of(site, chapter)),
    }


def markers_of(site: Site, chapter: Node) -> list[Node]:
    return [node for node in site.edition.parts(chapter.id) if node.kind in MARKER_KINDS]


def status_counts(site: Site, chapter: Node) -> list[StatusCount]:
    """Highest status first, then what has none, and what is queried last."""
    sentences = site.edition.sentences.get(chapter.id, ())
    counts = Counter(sentence_label(site.statuses, each) for each in sentences if each.counts)
    order = {status: -n for n, status in enumerate(site.edition.vocabulary.words, 1)}
    result, start = [], 0
    for mark in sorted(counts, key=lambda m: (m.queried, order.get(m.status or "", 0), m.label)):
        result.append(StatusCount(mark, counts[mark], start))
        start += counts[mark]
    return result


def _needs_caution(site: Site, chapter: Node) -> bool:
    """Whether the chapter as a whole has a warning, which no marker of it would show."""
    standing = site.statuses.of(chapter)
    return bool(
        (standing.status and site.edition.vocabulary.tone(standing.status) in ("caution", "broken"))
        or site.cautions.of(chapter)
        or site.labels.absence(chapter)
        or any(query.open and query.node == chapter.id for query in chapter.queries)
    )


def has_notable_facts(chapter: Node) -> bool:
    """The dates of a file alone are not worth showing above the text."""
    return any(fact.key not in FILE_FACTS for fact in chapter.facts)


@cached
def _positions(edition: Edition) -> dict[str, int]:
    return {chapter: position for position, chapter in enumerate(edition.chapters)}
