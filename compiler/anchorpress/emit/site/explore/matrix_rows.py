"""Count the sources and gaps under each sentence, for a chapter's matrix."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from anchorpress.emit.originals import summaries
from anchorpress.emit.site.chapters import markers_of
from anchorpress.emit.site.explore.chain_ends import Gap, ends_under
from anchorpress.emit.site.site import Site
from anchorpress.emit.statuses import StatusLabel
from anchorpress.model.nodes import Node
from anchorpress.support.caching import cached


class Sentence(NamedTuple):
    marker: Node
    mark: StatusLabel
    sources: Mapping[str, int]  # how many passages, quotations and computations of each
    gaps: Mapping[Gap, int]
    pages: Mapping[str, str]  # by source, how its pieces compare with the original


def sentences_of(site: Site, chapter: Node) -> list[Sentence]:
    return _latest(site)(chapter.id)


@cached
def _latest(site: Site) -> Callable[[str], list[Sentence]]:
    """One is enough, since a chapter's files are made one after another."""
    return lru_cache(1)(lambda chapter_id: _sentences(site, site.edition[chapter_id]))


def _sentences(site: Site, chapter: Node) -> list[Sentence]:
    markers = markers_of(site, chapter)
    # Markers that cite the same notes share one walk.
    alike = {(marker.kind, marker.rests_on): marker for marker in markers}
    ends = {key: ends_under(site.edition, [marker]) for key, marker in alike.items()}
    pages = {key: summaries(site.text, site.edition.all_beneath([m])) for key, m in alike.items()}
    keyed = ((marker, (marker.kind, marker.rests_on)) for marker in markers)
    return [Sentence(m, site.statuses.of(m), *ends[key], pages[key]) for m, key in keyed]
