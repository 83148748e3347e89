"""Count the sources and gaps under each sentence, for a chapter's matrix."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from anchorpress.emit.site.explore.chain_ends import Gap, ends_under
from anchorpress.emit.site.explore.footnoted import footnoted_sentences
from anchorpress.emit.site.site import Site
from anchorpress.model.nodes import Node
from anchorpress.support.caching import cached

Ends = tuple[Mapping[str, int], Mapping[Gap, int]]


class Row(NamedTuple):
    """A footnoted sentence, however many markers it has."""

    text: str
    partial: bool  # some of its words have no marker
    markers: list[Node]
    sources: Mapping[str, int]  # how many passages, quotations and computations of each
    gaps: Mapping[Gap, int]


def rows_of(site: Site, chapter: Node) -> list[Row]:
    return [Row(*each, *ends_of(site, each.markers)) for each in footnoted_sentences(site, chapter)]


def ends_of(site: Site, markers: list[Node]) -> Ends:
    """Markers that cite the same notes share one walk."""
    cited = tuple(lower for marker in markers for lower in marker.rests_on)
    if any(marker.kind == "citation" and not marker.rests_on for marker in markers):
        return ends_under(site.edition, markers)
    return _walks(site)(cited)


@cached
def _walks(site: Site) -> Callable[[tuple[str, ...]], Ends]:
    return lru_cache(10_000)(partial(_walk, site))


def _walk(site: Site, cited: tuple[str, ...]) -> Ends:
    return ends_under(site.edition, map(site.edition.__getitem__, cited))
