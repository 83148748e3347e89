"""Add the indexes by topic and by source, and each chapter's map and matrix."""

from collections.abc import Iterator
from functools import partial

from anchorpress.emit.output import Output
from anchorpress.emit.site.explore.groups import BY_SOURCE, BY_TOPIC
from anchorpress.emit.site.explore.map import map_page
from anchorpress.emit.site.explore.matrix import matrix_page
from anchorpress.emit.site.explore.matrix_csv import CSV, matrix_csv
from anchorpress.emit.site.navigation import ExtensionLink
from anchorpress.emit.site.site import Extension, Site

_MAP, _MATRIX = ".map.html", ".matrix.html"
_CHAPTER_FILES = {_MAP: map_page, _MATRIX: matrix_page, CSV: matrix_csv}


def _outputs(site: Site) -> Iterator[Output]:
    yield from BY_TOPIC.outputs(site)
    yield from BY_SOURCE.outputs(site)
    for chapter in site.edition.of_kind("chapter"):
        if chapter.slug is not None:
            for suffix, make in _CHAPTER_FILES.items():
                path = site.edition.addresses.path(chapter.id, suffix)
                yield Output(path, partial(make, site.in_language(chapter.lang), chapter, path))


EXPLORE = Extension(
    _outputs,
    (
        ExtensionLink("navigation", "groups.topic", BY_TOPIC.path(1), needs="topic"),
        ExtensionLink("navigation", "groups.source", BY_SOURCE.path(1), needs="source"),
        ExtensionLink("chapter", "view.map", _MAP),
        ExtensionLink("chapter", "view.matrix", _MATRIX),
    ),
)
