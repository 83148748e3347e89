"""Make an edition from a bundle, with plain prose, and with chapters as read from their pages."""

import csv
import html
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from unicodedata import normalize
from urllib.parse import unquote

from msgspec.structs import asdict

from anchorpress.bundle import schema
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.commands.verify.contents import scripts_in
from anchorpress.commands.verify.html_tree import UnreadablePageError, parse, with_class
from anchorpress.commands.verify.replica.chapter_reader import ReadChapter
from anchorpress.commands.verify.replica.history import changes_of
from anchorpress.commands.verify.replica.nodes import nodes_of
from anchorpress.commands.verify.replica.references import REFERENCE
from anchorpress.emit.interface_text import Text, interface_language, text_for
from anchorpress.emit.site.navigation import HOME
from anchorpress.emit.site.site import BRAND_STYLE
from anchorpress.formats.registry import FORMATS
from anchorpress.model.addresses import path_of
from anchorpress.model.edition import (
    EXTRA_STYLES,
    UNTITLED,
    About,
    Audience,
    Branding,
    Edition,
    Recorded,
)
from anchorpress.model.findings import Finding, Waived
from anchorpress.model.nodes import DataPreview
from anchorpress.model.prose import paragraph
from anchorpress.parsing.csv_tables import DELIMITED, read_table

_LOGO = "logo"
_SHEET = re.compile(rf'<link rel="stylesheet" href="({EXTRA_STYLES}/[^"]+)">')
_AUDIENCE = re.compile(r'data-banner="audience"><strong>([^<]*)')


def edition_of(bundle: Bundle, files: SiteFiles, chapters: Mapping[str, ReadChapter]) -> Edition:
    build, project, home = bundle.build, bundle.project, _text_of(files, HOME)
    vocabulary = FORMATS[project.source_format].vocabulary
    graph = nodes_of(bundle, vocabulary, dict(_code(bundle, files)), {*_unplaced(bundle, files)})
    nodes = dict(graph.nodes)
    for chapter in chapters.values():
        chapter.amend(nodes)
    sources = {name: node.source for name, node in bundle.nodes.items() if node.source}
    return Edition(
        nodes,
        graph.vocabulary,
        graph.verdicts,
        about=_about(project, files, home),
        chapters=project.chapters,
        chapters_left_out=build.chapters_left_out,
        min_status=build.min_status,
        audience=_audience(bundle, home),
        draft=build.draft,
        computations_run=build.computations == "run",
        date=build.date,
        findings=_findings(bundle.findings),
        waivers=tuple(Waived(w.code, w.reason, _findings(w.findings)) for w in bundle.waivers),
        images={_LOGO: path_of(project.logo.url or "")} if project.logo else {},
        files={},
        previews=dict(_previews(sources, files)),
        originals={n: path_of(s.original_file.url) for n, s in sources.items() if s.original_file},
        sentences={name: chapters[name].sentences for name in chapters},
        changes=changes_of(files),
        recorded=Recorded(
            build_id=build.id,
            stems={
                name: path_of(node.url).removesuffix(".html")
                for name, node in bundle.nodes.items()
                if nodes[name].slug is not None
            },
            references={n: REFERENCE + s.formatted for n, s in sources.items() if s.formatted},
        ),
    )


def _about(project: schema.ProjectRecord, files: SiteFiles, home: str) -> About:
    branding = Branding(
        logo=_LOGO if project.logo else None,
        primary="#000000" if project.design and BRAND_STYLE in files.paths else None,
        footer=project.footer,
        legal=tuple((link.text, link.url) for link in project.legal),
        styles=tuple(map(path_of, _SHEET.findall(home))) if project.design else (),
    )
    described = project.description or project.formatting
    ours = _text_for(project)("project.untitled")
    untitled = project.title == UNTITLED and f"<title>{ours}<" in home
    return About(
        ours if untitled else project.title,
        paragraph(project.description or " ") if described else (),
        project.language,
        project.url,
        branding,
        summary=project.summary,
        authors=project.authors,
        publisher=project.publisher,
        edition=project.edition,
        contact=project.contact,
        untitled=untitled,
    )


def _audience(bundle: Bundle, home: str) -> Audience | None:
    """The bundle has only its name, so every page must describe it as the first does."""
    if (name := bundle.build.audience) is None:
        return None
    text, banner = _text_for(bundle.project), _AUDIENCE.search(home)
    before, _, after = text("banner.audience").partition("{audience}")
    words = html.unescape(banner[1]) if banner else ""
    return Audience(name, words.removeprefix(before).removesuffix(after))


def _text_for(project: schema.ProjectRecord) -> Text:
    return text_for(interface_language(project.language), project.source_format)


def _findings(records: Iterable[schema.FindingRecord]) -> tuple[Finding, ...]:
    return tuple(Finding(**asdict(record)) for record in records)


def _code(bundle: Bundle, files: SiteFiles) -> Iterator[tuple[str, str]]:
    """The scripts that the pages of sources show, by their digests."""
    runs = (node for node in bundle.nodes.values() if node.computation and node.computation.sha256)
    for path in {path_of(node.url) for node in runs}:
        yield from scripts_in(files.content(path) or b"")


def _unplaced(bundle: Bundle, files: SiteFiles) -> Iterator[str]:
    """The withheld passages, such as footnotes, that leave no notice in their source's text."""
    for source in (node for node in bundle.nodes.values() if node.source and node.text):
        if withheld := [part for part in bundle.parts(source.id) if part.withheld]:
            with suppress(UnreadablePageError):  # which the page's own check reports
                boxes = with_class(parse(_text_of(files, path_of(source.url))), "ap-document")
                ids = {element.get("id") for box in boxes for element in box.iter()}
                yield from (p.id for p in withheld if unquote(p.url.partition("#")[2]) not in ids)


def _previews(
    sources: Mapping[str, schema.SourceRecord], files: SiteFiles
) -> Iterator[tuple[str, DataPreview]]:
    for name, source in sources.items():
        if source.dataset and source.dataset.lower().endswith(DELIMITED):
            with suppress(UnreadableFileError, UnicodeError, csv.Error):
                content = io.BytesIO(files.read(files.stored_name(path_of(source.dataset))))
                text = normalize("NFC", io.TextIOWrapper(content, "utf-8-sig").read())
                if table := read_table(text):
                    yield name, table


def _text_of(files: SiteFiles, path: str) -> str:
    return (files.content(path) or b"").decode(errors="replace")
