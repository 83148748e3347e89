"""List the styles, scripts and other files that pages load, and write the sitemap."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from importlib import resources
from importlib.resources.abc import Traversable

from anchorpress.emit.interface_text import interface_language, text_for
from anchorpress.emit.output import Output
from anchorpress.emit.site.branding import brand_style
from anchorpress.emit.site.citing import CITING_TEXT, EDITION_SCRIPT, edition_script
from anchorpress.emit.site.render import diagrams
from anchorpress.emit.site.site import BRAND_STYLE, SITE_STYLE
from anchorpress.model.addresses import to_url
from anchorpress.model.edition import Edition

# What scripts need, and what a later release verifies this site's pages by.
_SCRIPT_TEXT = (
    r"kind\..*|status\..*\.label|search\..*|query\.[^.]*|diagram\..*|trace\..*"
    r"|card\..*|role\..*"
    r"|(mark|verdict|outcome|date|checked)\..*|table\.header|banner\..*\.explained"
    r"|original\..*|palette\..*"
)
# Every page needs these, so they are published as one file.
_SITE_STYLES = [f"assets/css/{n}.css" for n in ("site", "evidence", "warnings", "pages", "search")]
_SITEMAP_SIZE = 50_000  # the most addresses that the protocol allows in one file
_XML = '<?xml version="1.0" encoding="UTF-8"?>\n<{0} xmlns="{1}">\n{2}</{0}>\n'
_SITEMAP_NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"


def asset_outputs(edition: Edition) -> Iterator[Output]:
    theme = resources.files("anchorpress.theme")
    yield from (
        each for each in _folder(theme / "assets", "assets") if each.path not in _SITE_STYLES
    )
    yield Output(SITE_STYLE, partial(_joined, theme, _SITE_STYLES))
    tags = {edition.about.language, *(node.lang for node in edition.pages())}
    for language in sorted({interface_language(tag) for tag in tags if tag}):
        script = partial(_text_script, language, edition.vocabulary.format)
        yield Output(f"assets/text/{language}.js", script)
    yield Output(EDITION_SCRIPT, partial(edition_script, edition))
    branding = edition.about.branding
    if branding.primary or branding.accent:
        yield Output(BRAND_STYLE, partial(brand_style, branding))
    for path in edition.files:
        yield Output(path, partial(edition.files.__getitem__, path))
    yield Output(".nojekyll", bytes)
    # Last, since it reads the whole edition, and `serve` stops at the file that it seeks.
    if diagrams.has_diagram(edition):
        yield from diagram_outputs()


def diagram_outputs() -> Iterator[Output]:
    return _folder(resources.files("anchorpress.theme") / "diagrams", diagrams.FOLDER)


def sitemap_outputs(base: str, pages: Sequence[str]) -> Iterator[Output]:
    if len(pages) <= _SITEMAP_SIZE:
        yield Output("sitemap.xml", partial(_sitemap, "urlset", "url", base, pages))
        return
    names: list[str] = []
    for start in range(0, len(pages), _SITEMAP_SIZE):
        names.append(f"sitemap-{len(names) + 1}.xml")
        share = pages[start : start + _SITEMAP_SIZE]
        yield Output(names[-1], partial(_sitemap, "urlset", "url", base, share))
    yield Output("sitemap.xml", partial(_sitemap, "sitemapindex", "sitemap", base, names))


def _sitemap(root: str, tag: str, base: str, paths: Sequence[str]) -> bytes:
    entries = (f"<{tag}><loc>{escape(base + to_url(path))}</loc></{tag}>\n" for path in paths)
    return _XML.format(root, _SITEMAP_NAMESPACE, "".join(entries)).encode()


def _folder(folder: Traversable, path: str) -> Iterator[Output]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _folder(entry, f"{path}/{entry.name}")
        elif not entry.name.startswith("."):
            yield Output(f"{path}/{entry.name.lower()}", entry.read_bytes)


def _joined(theme: Traversable, paths: Sequence[str]) -> bytes:
    return b"\n".join((theme / path).read_bytes() for path in paths)


def _text_script(language: str, source_format: str) -> bytes:
    entries = text_for(language, source_format).matching(f"{_SCRIPT_TEXT}|{CITING_TEXT}")
    return f"window.anchorpressText = {json.dumps(entries, indent=1)};\n".encode()
