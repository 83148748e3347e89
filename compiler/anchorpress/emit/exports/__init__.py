"""The edition in formats that other tools already read."""

from collections.abc import Iterator
from functools import partial

from anchorpress.emit.exports import paths
from anchorpress.emit.exports.chapter_markdown import Twins
from anchorpress.emit.exports.csl import references_file
from anchorpress.emit.exports.llms import full_file, index_file
from anchorpress.emit.exports.prov import prov_file
from anchorpress.emit.exports.scope import offered_chapters
from anchorpress.emit.output import Output
from anchorpress.emit.site import Extension, Offer, Site


def _outputs(site: Site) -> Iterator[Output]:
    edition, twins = site.edition, Twins(site)
    yield Output(paths.PROV, partial(prov_file, edition))
    yield Output(paths.REFERENCES, partial(references_file, edition))
    yield Output(paths.LLMS, partial(index_file, site))
    yield Output(paths.LLMS_FULL, partial(full_file, twins))
    for chapter in offered_chapters(edition):
        path = edition.addresses.path(chapter.id, paths.TWIN_SUFFIX)
        yield Output(path, partial(twins.file, chapter, path))


EXPORTS = Extension(
    _outputs,
    (
        Offer("downloads", "download.references", paths.REFERENCES),
        Offer("downloads", "download.prov", paths.PROV),
        Offer("downloads", "download.llms", paths.LLMS),
        Offer("downloads", "download.llms-full", paths.LLMS_FULL),
    ),
)
