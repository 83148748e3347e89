"""Make the lists of notes, open queries and questions, disputes and findings."""

from typing import Any

from markupsafe import Markup

from anchorpress.emit.overview import overview_of
from anchorpress.emit.queries import in_groups
from anchorpress.emit.site.chapters import status_counts
from anchorpress.emit.site.home.report_lists import note_row, report_lists
from anchorpress.emit.site.navigation import INDEXED_KINDS
from anchorpress.emit.site.paged_list import Index
from anchorpress.emit.site.render.page_prose import PageWriter
from anchorpress.emit.site.site import Site
from anchorpress.model.edition import Edition
from anchorpress.model.findings import Finding
from anchorpress.model.nodes import MARKER_KINDS, Node
from anchorpress.model.prose import Prose
from anchorpress.model.queries import Query
from anchorpress.support.caching import cached


def indexes(site: Site) -> dict[str, Index]:
    edition = site.edition
    overview = overview_of(edition)
    waived = [
        (waiver, finding) for waiver in edition.waivers for finding in waiver.findings or [None]
    ]
    lists = [
        Index(site, "chapter", edition.chapters, _chapter_row),
        *(Index(site, kind, _notes(site, kind), note_row, _by_title) for kind in INDEXED_KINDS),
        Index(site, "query", overview.queries, _query_row),
        Index(site, "other-query", _other_queries(edition), _query_row),
        Index(site, "question", _questions(site), _question_row),
        Index(site, "dispute", overview.disputes, _dispute_row),
        Index(site, "other-dispute", _other_disputes(site), _dispute_row),
        Index(site, "finding", edition.findings, _finding_row),
        Index(site, "waiver", waived, lambda s, pair: s.macro("rows", "waiver", *pair)),
        *report_lists(site),
    ]
    return {index.name: index for index in lists}


def _notes(site: Site, kind: Any) -> list[Node]:
    return [node for node in site.edition.of_kind(kind) if node.slug is not None]


def _other_queries(edition: Edition) -> list[tuple[Query, ...]]:
    """The open ones that the report does not rest on."""
    own = {query for node in overview_of(edition).nodes.values() for query in node.queries}
    found = (query for node in edition.nodes.values() for query in node.queries)
    return in_groups(edition, (query for query in found if query.open and query not in own))


def _other_disputes(site: Site) -> list[tuple[Node, Node]]:
    used = overview_of(site.edition).nodes
    disputes = site.cautions.disputes(site.edition.relating("contests"))
    return [sides for sides in disputes if not any(side.id in used for side in sides)]


def _query_row(site: Site, alike: tuple[Query, ...]) -> Markup:
    """Each chapter numbers its notes from 1, so a query on a sentence names its chapter."""
    edition, node = site.edition, site.edition.nodes.get(alike[0].node or "")
    in_chapter = node is not None and node.kind in MARKER_KINDS and len(edition.chapters) > 1
    chapter = site.labels.name(edition[node.owner]) if node and in_chapter else ""
    return site.macro("rows", "query", chapter, site.html.queries(alike))


def _questions(site: Site) -> list[tuple[Node, Prose]]:
    """Those that the report's own conclusions leave open come first."""
    edition = site.edition
    of_posits: dict[tuple[str, int], tuple[Node, Prose]] = {}
    for node in edition.of_kind("posit"):
        if node.posit and node.posit.question:
            of_posits.setdefault((node.owner, node.number), (node, node.posit.question))
    of_notes = [
        (node, section.prose)
        for kind in ("chapter", "topic", "assertion", "distillate", "source")
        for node in _notes(site, kind)
        for section in node.sections
        if section.role == "open-questions" and section.prose
    ]
    return [*of_posits.values(), *of_notes]


def _by_title(node: Node) -> tuple[str, str]:
    return (node.title or "").casefold(), node.id


def _chapter_row(site: Site, chapter_id: str) -> Markup:
    chapter = site.edition[chapter_id]
    return site.macro("rows", "chapter", site.view(chapter), status_counts(site, chapter))


def _question_row(site: Site, item: tuple[Node, Prose]) -> Markup:
    node, prose = item
    body = PageWriter(site.html, top=4, parts=True).write(prose)
    return site.macro("rows", "question", site.view(node), body)


def _finding_row(site: Site, finding: Finding) -> Markup:
    note = _notes_by_path(site.edition).get(finding.path)
    return site.macro(
        "rows", "finding", finding, site.view(site.edition[note]).url if note else None
    )


@cached
def _notes_by_path(edition: Edition) -> dict[str | None, str]:
    notes = (node for node in edition.pages() if node.path)
    return {note.path: note.id for note in notes if note.line <= 1}


def _dispute_row(site: Site, sides: tuple[Node, Node]) -> Markup:
    return site.macro("rows", "dispute", [site.view(side) for side in sides])
