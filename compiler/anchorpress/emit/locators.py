"""Name the sources under a footnote, each with the place in it that a reader should turn to."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from anchorpress.emit.interface_text import Text
from anchorpress.emit.originals import page_label
from anchorpress.model.cited_pages import cited_pages
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import EVIDENCE_KINDS, MARKER_KINDS, Node
from anchorpress.support.caching import cached


class CitedSource(NamedTuple):
    source: Node
    pieces: list[Node]  # its passages, quotations and computations; none if it is cited whole
    locator: str  # such as "pp. 3, 7", or else the headings above the pieces; may be empty


def cited_sources(edition: Graph, text: Text, markers: Iterable[Node]) -> list[CitedSource]:
    markers = list(markers)
    found = _sources_under(edition)(text, *[name for node in markers for name in _cited(node)])
    # A draft may itself point to a place in the source that it cites.
    pointed: dict[str, list[str]] = {}
    for marker in markers:
        if marker.facts and (place := marker.fact("locator")):
            for source in pieces_by_source(edition, [marker]):
                pointed.setdefault(source, []).append(place)
    if not pointed:
        return [*found]
    return [
        each._replace(locator=_joined([*pointed.get(each.source.id, ()), each.locator]))
        for each in found
    ]


def _cited(node: Node) -> tuple[str, ...]:
    return node.rests_on if node.kind in MARKER_KINDS else (node.id,)


@cached
def _sources_under(graph: Graph) -> Callable[..., list[CitedSource]]:
    """Each view of a chapter asks for the same ones."""
    return lru_cache(2000)(partial(_find_sources, graph))


def _find_sources(graph: Graph, text: Text, *cited: str) -> list[CitedSource]:
    nodes = graph.nodes
    return [
        CitedSource(nodes[source], own, locator(text, nodes[source], own))
        for source, own in pieces_by_source(graph, [nodes[name] for name in cited]).items()
    ]


def locator(text: Text, source: Node, pieces: list[Node]) -> str:
    """Each piece by its page, or else as the authors cite it, or else by the heading above it."""
    pages: dict[str, None] = {}
    citations: dict[str, None] = {}
    headings: dict[str, None] = {}
    for piece in pieces:
        citation = piece.fact("citation") if piece.facts else None
        if piece.original and piece.original.page:
            pages[page_label(piece.original)] = None
        elif citation and (page := cited_pages(citation).typed):
            pages[page] = None
        elif citation:
            citations[citation] = None
        elif piece.heading_path and piece.heading_path[-1] not in ("", source.title):
            headings[piece.heading_path[-1]] = None
    places = [_pages(text, [*pages])] if pages else []
    if citations:
        places.append(_quoted(text, "locator.cited", *citations))
    if headings:
        places.append(_quoted(text, "locator.headings", *headings))
    return "; ".join(places)


def unpaged_locator(text: Text, source: Node, pieces: list[Node]) -> str:
    """For a view that also says on which pages of the original the pieces were found."""
    return locator(text, source, [p for p in pieces if not (p.original and p.original.page)])


def pieces_by_source(graph: Graph, nodes: list[Node]) -> dict[str, list[Node]]:
    pieces: dict[str, list[Node]] = {}
    for node in graph.all_beneath(nodes):
        if node.kind == "source" and (node.title or not node.withheld):
            pieces.setdefault(node.id, [])
        elif node.kind in EVIDENCE_KINDS and node.part_of:
            pieces.setdefault(node.part_of, []).append(node)
    return pieces


def _pages(text: Text, pages: list[str]) -> str:
    if len(pages) == 1 and pages[0].isalnum():
        return text("original.page", value=pages[0])
    return text("original.pages", value=", ".join(sorted(pages, key=_page_order)))


@lru_cache(10_000)
def _quoted(text: Text, key: str, *places: str) -> str:
    return text(key, places=", ".join([text("trace.quoted", words=place) for place in places]))


def _joined(places: list[str]) -> str:
    return "; ".join(dict.fromkeys(filter(None, places)))


def _page_order(page: str) -> tuple[int, str]:
    """By number, after the front matter's Roman ones."""
    number = re.match("[0-9]{1,9}", page)
    return (int(number[0]), page) if number else (-1, "")
