"""List the site's pages and assets."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from anchorpress.emit.output import Output
from anchorpress.emit.site import navigation
from anchorpress.emit.site.assets import asset_outputs, sitemap_outputs
from anchorpress.emit.site.chapters import chapter_page
from anchorpress.emit.site.home.first_page import first_page
from anchorpress.emit.site.home.method import method_page
from anchorpress.emit.site.indexes import indexes
from anchorpress.emit.site.not_found import not_found_page
from anchorpress.emit.site.notes import note_page
from anchorpress.emit.site.sidecar import evidence_page, quotations_page
from anchorpress.emit.site.sidecar_markdown import evidence_markdown
from anchorpress.emit.site.site import Extension, Panel, Site
from anchorpress.model.addresses import NOT_FOUND
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node

_Maker = Callable[[Site, Node, str], bytes]
_NOTE_FILES: dict[str, _Maker] = {".html": note_page}
_CHAPTER_FILES: dict[str, _Maker] = {
    ".html": chapter_page,
    navigation.EVIDENCE: evidence_page,
    navigation.QUOTATIONS: quotations_page,
    ".evidence.md": evidence_markdown,
}


def make_site(edition: Edition, extensions: Sequence[Extension], panels: Sequence[Panel]) -> Site:
    return Site(edition, [link for extension in extensions for link in extension.links], panels)


def site_outputs(
    edition: Edition, extensions: Sequence[Extension] = (), panels: Sequence[Panel] = ()
) -> Iterator[Output]:
    site = make_site(edition, extensions, panels)
    lists = indexes(site)
    outputs = [
        Output(navigation.HOME, partial(first_page, site, lists)),
        Output(navigation.METHOD, partial(method_page, site, lists)),
    ]
    for index in lists.values():
        outputs += index.outputs()
    for note in edition.pages():
        outputs += note_outputs(site, note)
    for extension in extensions:
        outputs += extension.outputs(site)
    yield from outputs
    yield Output(NOT_FOUND, partial(not_found_page, site))
    yield from asset_outputs(edition)
    if edition.about.url:
        pages = [output.path for output in outputs if output.path.endswith(".html")]
        yield from sitemap_outputs(edition.about.url, pages)


def note_outputs(site: Site, note: Node) -> Iterator[Output]:
    for suffix, make in (_CHAPTER_FILES if note.kind == "chapter" else _NOTE_FILES).items():
        path = site.edition.addresses.path(note.id, suffix)
        yield Output(path, partial(make, site.in_language(note.lang), note, path))
