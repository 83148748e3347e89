"""Find the traces of a chapter's sentences and tables, and count them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from anchorpress.model.captions import caption_markers
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Span, walk
from anchorpress.model.traces import Trace
from anchorpress.support.caching import cached

Place = tuple[Node, list[tuple[Trace, bool]]]  # a marker, and traces of its words


class Tally(NamedTuple):
    """Each figure and quoted phrase of the chapters counts once: under its outcome, or else as
    `explained`, `posit`, `uncited`, or `repeated` if only its chapter's evidence holds it."""

    figures: Counter[str]
    quotes: Counter[str]
    places: dict[str, list[Place]]  # under the same names, those that a marker covers


@cached
def tally_of(edition: Edition) -> Tally:
    figures, quotes = Counter[str](), Counter[str]()
    places: dict[str, dict[str, Place]] = defaultdict(dict)
    for chapter in map(edition.__getitem__, edition.chapters):
        figures.update("uncited" if is_uncited(each) else "repeated" for each in chapter.figures)
        for marker, trace, quoted in _covered(edition, chapter):
            sort: str = "explained" if trace.explained else trace.outcome
            sort = "posit" if marker.kind == "posit" else sort
            (quotes if quoted else figures)[sort] += 1
            places[sort].setdefault(marker.id, (marker, []))[1].append((trace, quoted))
    return Tally(figures, quotes, {sort: [*own.values()] for sort, own in places.items()})


def is_uncited(trace: Trace) -> bool:
    """Of a chapter's own figures, which no marker covers."""
    return trace.outcome not in ("found", "rounded")


def tracing_marker(markers: Iterable[Node]) -> Node | None:
    """Of markers on the same words, the one whose traces stand for all. No posit does."""
    return next((marker for marker in markers if marker.kind == "citation"), None)


def traces_of(node: Node | None) -> Iterator[tuple[Trace, bool]]:
    """Each with whether it is a quoted phrase."""
    if node:
        yield from ((trace, False) for trace in node.figures)
        yield from ((trace, True) for trace in node.quotes)


def _covered(edition: Edition, chapter: Node) -> Iterator[tuple[Node, Trace, bool]]:
    for block in walk(chapter.prose):
        covers = [(piece.markers, False) for piece in block.inlines if isinstance(piece, Span)]
        if block.kind == "figure" and (captioned := caption_markers(block)):
            covers.append((captioned, True))
        for ids, cells in covers:
            markers = [*map(edition.__getitem__, ids)]
            marker = tracing_marker(markers) or markers[0]
            for trace, quoted in traces_of(marker):
                if bool(trace.cell) == cells:
                    yield marker, trace, quoted
