"""Render the paged lists of notes, open queries and questions, disputes and findings."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from markupsafe import Markup

from anchorpress.emit.output import Output
from anchorpress.emit.queries import in_groups
from anchorpress.emit.site.chapters import status_counts
from anchorpress.emit.site.figure_lists import missing_row, uncited_row
from anchorpress.emit.site.navigation import INDEXED_KINDS, index_path
from anchorpress.emit.site.render.page_prose import PageWriter
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site
from anchorpress.emit.traces import tally_of
from anchorpress.emit.uncited import uncited_lines
from anchorpress.model.edition import Edition
from anchorpress.model.findings import Finding
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Prose
from anchorpress.model.queries import Query
from anchorpress.support.caching import cached

PAGE_SIZE = 200


class Index:
    """One list. It is put in order when a page of it is first asked for."""

    def __init__(
        self,
        site: Site,
        name: str,
        items: Sequence[Any],
        row: Callable[[Site, Any], Markup],
        order: Callable[[Any], Any] | None = None,
    ) -> None:
        self._site, self._items, self._row, self._order = site, items, row, order
        self.name = name
        self.total = len(items)
        self.url = file_url(index_path(name))
        self._pages = -(-self.total // PAGE_SIZE)

    def rows(self, start: int, stop: int) -> list[Markup]:
        return [self._row(self._site, item) for item in self._ordered[start:stop]]

    def outputs(self) -> Iterator[Output]:
        for number in range(1, self._pages + 1):
            yield Output(index_path(self.name, number), partial(self._page, number))

    @cached_property
    def _ordered(self) -> Sequence[Any]:
        return sorted(self._items, key=self._order) if self._order else self._items

    def _page(self, number: int) -> bytes:
        site, name = self._site, self.name
        # Steps that grow tenfold reach any of a thousand pages in a few clicks.
        near = {number + sign * step for sign in (-1, 1) for step in (0, 1, 2, 10, 100)}
        numbers = sorted(n for n in {1, self._pages, *near} if 1 <= n <= self._pages)
        values = {
            "name": name,
            "total": self.total,
            "rows": self.rows((number - 1) * PAGE_SIZE, number * PAGE_SIZE),
            "number": number,
            "pages": [_Step(n, file_url(index_path(name, n))) for n in numbers],
        }
        title = site.text(f"index.{name}")
        return site.page(
            index_path(name, number), "index.html", values, title=title, current=index_path(name)
        )


class _Step(NamedTuple):
    number: int
    url: Markup


def indexes(site: Site) -> dict[str, Index]:
    edition = site.edition
    opposed = list(edition.relating("contests"))
    waived = [
        (waiver, finding) for waiver in edition.waivers for finding in waiver.findings or [None]
    ]
    lists = [
        Index(site, "chapter", edition.chapters, _chapter_row),
        *(Index(site, kind, _notes(site, kind), _note_row, _by_title) for kind in INDEXED_KINDS),
        Index(site, "query", _open_queries(edition), _query_row),
        Index(site, "missing-figure", tally_of(edition).lacking, missing_row),
        Index(site, "uncited-figure", uncited_lines(edition), uncited_row),
        Index(site, "question", _questions(site), _question_row),
        Index(site, "dispute", site.cautions.disputes(opposed), _dispute_row),
        Index(site, "finding", edition.findings, _finding_row),
        Index(site, "waiver", waived, lambda s, pair: s.macro("rows", "waiver", *pair)),
    ]
    return {index.name: index for index in lists}


def _notes(site: Site, kind: Any) -> list[Node]:
    return [node for node in site.edition.of_kind(kind) if node.slug is not None]


def _open_queries(edition: Edition) -> list[tuple[Query, ...]]:
    """Those under the chapters come first, in reading order."""
    nodes = (*map(edition.nodes.__getitem__, edition.chapters), *edition.nodes.values())
    found = dict.fromkeys(query for node in nodes if node.queries for query in node.queries)
    return in_groups(edition, (query for query in found if query.open))


def _query_row(site: Site, alike: tuple[Query, ...]) -> Markup:
    return site.html.queries(alike)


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


def _note_row(site: Site, node: Node) -> Markup:
    return site.macro("rows", "note", site.view(node))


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
