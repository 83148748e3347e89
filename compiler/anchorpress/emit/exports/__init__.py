"""Export the edition in formats that other tools read."""

from collections.abc import Iterator
from functools import partial

from anchorpress.emit.exports.chapter_markdown import MARKDOWN_SUFFIX, chapter_file
from anchorpress.emit.exports.csl import REFERENCES_PATH, references_file
from anchorpress.emit.exports.llms import LLMS_FULL_PATH, LLMS_PATH, full_file, index_file
from anchorpress.emit.exports.prov import PROV_PATH, prov_file
from anchorpress.emit.exports.scope import exported_chapters
from anchorpress.emit.output import Output
from anchorpress.emit.site.navigation import ExtensionLink
from anchorpress.emit.site.site import Extension, Site


def _outputs(site: Site) -> Iterator[Output]:
    edition = site.edition
    yield Output(PROV_PATH, partial(prov_file, edition))
    yield Output(REFERENCES_PATH, partial(references_file, edition))
    yield Output(LLMS_PATH, partial(index_file, site))
    yield Output(LLMS_FULL_PATH, partial(full_file, site))
    for chapter in exported_chapters(edition):
        path = edition.addresses.path(chapter.id, MARKDOWN_SUFFIX)
        yield Output(path, partial(chapter_file, site.in_language(chapter.lang), chapter, path))


EXPORTS = Extension(
    _outputs,
    (
        ExtensionLink("downloads", "download.references", REFERENCES_PATH),
        ExtensionLink("downloads", "download.prov", PROV_PATH),
        ExtensionLink("downloads", "download.llms", LLMS_PATH),
        ExtensionLink("downloads", "download.llms-full", LLMS_FULL_PATH),
    ),
)
