"""Count the sources and gaps under each sentence, for a chapter's matrix."""

from collections.abc import Mapping
from typing import NamedTuple

from anchorpress.emit.site.chapters import markers_of
from anchorpress.emit.site.explore.chain_ends import Gap, ends_under
from anchorpress.emit.site.site import Site
from anchorpress.emit.statuses import StatusLabel
from anchorpress.model.nodes import Node


class Sentence(NamedTuple):
    marker: Node
    mark: StatusLabel
    sources: Mapping[str, int]  # how many passages, quotations and computations of each
    gaps: Mapping[Gap, int]


def sentences_of(site: Site, chapter: Node) -> list[Sentence]:
    markers = markers_of(site, chapter)
    # Markers that cite the same notes share one walk.
    alike = {(marker.kind, marker.rests_on): marker for marker in markers}
    ends = {key: ends_under(site.edition, [marker]) for key, marker in alike.items()}
    return [Sentence(m, site.statuses.of(m), *ends[m.kind, m.rests_on]) for m in markers]
