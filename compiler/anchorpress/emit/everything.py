"""Every file of a site."""

from collections.abc import Callable, Iterator

from anchorpress.edition import Edition
from anchorpress.emit.bundle import bundle_outputs
from anchorpress.emit.output import Output
from anchorpress.emit.search import index_files
from anchorpress.emit.search_entries import search_entries
from anchorpress.emit.site import site_outputs

EMITTERS: tuple[Callable[[Edition], Iterator[Output]], ...] = (site_outputs, bundle_outputs)


def listed_outputs(edition: Edition) -> list[Output]:
    """All but the search index, whose files have no names until it is made."""
    return [output for emitter in EMITTERS for output in emitter(edition)]


def search_files(edition: Edition) -> Iterator[tuple[str, bytes]]:
    return index_files(list(search_entries(edition)))
