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
    pieces: dict[str, list[Node]] = {}
    for node in edition.all_beneath(markers):
        if node.kind == "source":
            pieces.setdefault(node.id, [])
        elif node.kind in EVIDENCE_KINDS and node.part_of:
            pieces.setdefault(node.part_of, []).append(node)
    return [
        CitedSource(edition[source], own, locator(text, edition[source], own))
        for source, own in pieces.items()
    ]


def locator(text: Text, source: Node, pieces: list[Node]) -> str:
    pages = sorted(dict.fromkeys(filter(None, map(_page, pieces))), key=_page_order)
    several = len(pages) > 1 or any(not page.isalnum() for page in pages)
    key = "original.pages" if several else "original.page"
    places = [text(key, value=", ".join(pages))] if pages else []
    headings = (p.heading_path[-1] for p in pieces if p.heading_path and not _page(p))
    named = [text("trace.quoted", words=h) for h in dict.fromkeys(headings) if h != source.title]
    if named:
        places.append(text("locator.headings", headings=", ".join(named)))
    return "; ".join(places)


def _page(piece: Node) -> str:
    """Where it was found in the original, or else the page that the authors cite."""
    if piece.original and piece.original.page:
        return page_label(piece.original)
    return cited_pages(piece.fact("citation") or "").typed


def _page_order(page: str) -> tuple[int, str]:
    """By number, after the front matter's Roman ones."""
    number = re.match("[0-9]{1,9}", page)
    return (int(number[0]), page) if number else (-1, "")
