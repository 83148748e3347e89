"""Name the sources under a footnote, each with the place in it that a reader should turn to."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from anchorpress.emit.interface_text import Text
from anchorpress.emit.originals import page_label
from anchorpress.model.cited_pages import cited_pages
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import EVIDENCE_KINDS, Node


class CitedSource(NamedTuple):
    source: Node
    pieces: list[Node]  # its passages, quotations and computations; none if it is cited whole
    locator: str  # such as "pp. 3, 7", or else the headings above the pieces; may be empty


def cited_sources(edition: Graph, text: Text, markers: Iterable[Node]) -> list[CitedSource]:
    markers = list(markers)
    pieces = _pieces(edition, markers)
    # A draft may itself point to a place in the source that it cites.
    pointed: dict[str, list[str]] = {}
    for marker in markers:
        if place := marker.fact("locator"):
            for source in _pieces(edition, [marker]):
                pointed.setdefault(source, []).append(place)
    return [
        CitedSource(edition[source], own, _joined([*pointed.get(source, ()), where]))
        for source, own in pieces.items()
        for where in [locator(text, edition[source], own)]
    ]


def locator(text: Text, source: Node, pieces: list[Node]) -> str:
    """Each piece by its page, or else as the authors cite it, or else by the heading above it."""
    pages = sorted(dict.fromkeys(filter(None, map(_page, pieces))), key=_page_order)
    several = len(pages) > 1 or any(not page.isalnum() for page in pages)
    key = "original.pages" if several else "original.page"
    unpaged = [piece for piece in pieces if not _page(piece)]
    citations = [piece.fact("citation") or "" for piece in unpaged]
    headings = [p.heading_path[-1] for p in unpaged if p.heading_path and not p.fact("citation")]
    return _joined(
        [
            text(key, value=", ".join(pages)) if pages else "",
            _quoted(text, "locator.cited", citations),
            _quoted(text, "locator.headings", (h for h in headings if h != source.title)),
        ]
    )


def unpaged_locator(text: Text, source: Node, pieces: list[Node]) -> str:
    """For a view that also says on which pages of the original the pieces were found."""
    return locator(text, source, [p for p in pieces if not (p.original and p.original.page)])


def _pieces(graph: Graph, nodes: list[Node]) -> dict[str, list[Node]]:
    pieces: dict[str, list[Node]] = {}
    for node in graph.all_beneath(nodes):
        if node.kind == "source" and (node.title or not node.withheld):
            pieces.setdefault(node.id, [])
        elif node.kind in EVIDENCE_KINDS and node.part_of:
            pieces.setdefault(node.part_of, []).append(node)
    return pieces


def _quoted(text: Text, key: str, places: Iterable[str]) -> str:
    named = [text("trace.quoted", words=place) for place in dict.fromkeys(places) if place]
    return text(key, places=", ".join(named)) if named else ""


def _joined(places: list[str]) -> str:
    return "; ".join(dict.fromkeys(filter(None, places)))


def _page(piece: Node) -> str:
    """Where it was found in the original, or else the page that the authors cite."""
    if piece.original and piece.original.page:
        return page_label(piece.original)
    return cited_pages(piece.fact("citation") or "").typed


def _page_order(page: str) -> tuple[int, str]:
    """By number, after the front matter's Roman ones."""
    number = re.match("[0-9]{1,9}", page)
    return (int(number[0]), page) if number else (-1, "")
