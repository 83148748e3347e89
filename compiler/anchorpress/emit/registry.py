"""List every file of a site."""

from collections.abc import Iterator, Sequence

from anchorpress.emit.bundle import bundle_outputs
from anchorpress.emit.exports import EXPORTS
from anchorpress.emit.output import Output
from anchorpress.emit.search.entries import search_entries
from anchorpress.emit.search.files import index_files
from anchorpress.emit.site.assets import asset_outputs
from anchorpress.emit.site.changes.source_impact import impact_section
from anchorpress.emit.site.explore import EXPLORE
from anchorpress.emit.site.explore.related import related_section
from anchorpress.emit.site.explore.source_outline import source_outline
from anchorpress.emit.site.outputs import make_site, note_outputs, site_outputs
from anchorpress.emit.site.review import REVIEW
from anchorpress.emit.site.site import Extension, Panel
from anchorpress.model.edition import Edition

EXTENSIONS = (EXPLORE, REVIEW, EXPORTS)
PANELS = (
    Panel("assertion", "closing", related_section),
    Panel("source", "outline", source_outline),
    Panel("source", "closing", impact_section),
)


def listed_outputs(edition: Edition, extra: Sequence[Extension] = ()) -> list[Output]:
    """All but the search index, whose files have no names until it is made."""
    return [*page_outputs(edition, extra), *bundle_outputs(edition)]


def page_outputs(edition: Edition, extra: Sequence[Extension] = ()) -> list[Output]:
    """All but the search index and the bundle's files."""
    return [*site_outputs(edition, [*EXTENSIONS, *extra], PANELS)]


def likely_outputs(edition: Edition, path: str) -> Iterator[Output]:
    """Where a note's page or an asset is found without the cost of listing a large site."""
    if note := edition.addresses.note_at(path):
        return note_outputs(make_site(edition, EXTENSIONS, PANELS), edition[note])
    return asset_outputs(edition)


def search_files(edition: Edition) -> Iterator[tuple[str, bytes]]:
    return index_files(search_entries(edition))
