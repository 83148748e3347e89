"""The edition in formats that other tools already read."""

from collections.abc import Iterator
from functools import partial

from anchorpress.emit.exports.chapter_markdown import MARKDOWN_SUFFIX, Twins
from anchorpress.emit.exports.csl import REFERENCES_PATH, references_file
from anchorpress.emit.exports.llms import LLMS_FULL_PATH, LLMS_PATH, full_file, index_file
from anchorpress.emit.exports.prov import PROV_PATH, prov_file
from anchorpress.emit.exports.scope import offered_chapters
from anchorpress.emit.output import Output
from anchorpress.emit.site.site import Extension, Offer, Site


def _outputs(site: Site) -> Iterator[Output]:
    edition, twins = site.edition, Twins(site)
    yield Output(PROV_PATH, partial(prov_file, edition))
    yield Output(REFERENCES_PATH, partial(references_file, edition))
    yield Output(LLMS_PATH, partial(index_file, site))
    yield Output(LLMS_FULL_PATH, partial(full_file, twins))
    for chapter in offered_chapters(edition):
        path = edition.addresses.path(chapter.id, MARKDOWN_SUFFIX)
        yield Output(path, partial(twins.file, chapter, path))


EXPORTS = Extension(
    _outputs,
    (
        Offer("downloads", "download.references", REFERENCES_PATH),
        Offer("downloads", "download.prov", PROV_PATH),
        Offer("downloads", "download.llms", LLMS_PATH),
        Offer("downloads", "download.llms-full", LLMS_FULL_PATH),
    ),
)
