"""Count the sources and gaps under each sentence, for a chapter's matrix."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from anchorpress.emit.removed_links import sentence_words
from anchorpress.emit.sentences import markers_on, sentences_by_marker
from anchorpress.emit.site.chapters import markers_of
from anchorpress.emit.site.explore.chain_ends import Gap, ends_under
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
    """A marker in no sentence, as in a posit's rationale, has a row of its own."""
    sentences, rows = sentences_by_marker(site.edition), []
    for marker in markers_of(site, chapter):
        if (sentence := sentences.get(marker.id)) is None:
            rows.append(Row(site.labels.words(marker), False, [marker], *ends_of(site, [marker])))
        elif sentence.markers[0] == marker.id:
            markers = markers_on(site.edition, sentence)
            words = sentence_words(site.text, sentence)
            rows.append(Row(words, sentence.partial, markers, *ends_of(site, markers)))
    return rows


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
