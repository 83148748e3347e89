"""Assemble the report and the sidecars from the site's pages, and typeset them."""

from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from markupsafe import Markup

from anchorpress.emit.bundle import build_id
from anchorpress.emit.originals import summaries
from anchorpress.emit.pdf.articles import Article, article_at, has_class, parse, remove, sections
from anchorpress.emit.pdf.links import rewrite_links
from anchorpress.emit.pdf.typesetter import typeset
from anchorpress.emit.site.chapters import markers_of
from anchorpress.emit.site.navigation import EVIDENCE, HOME
from anchorpress.emit.site.render.chains import sources_under
from anchorpress.emit.site.render.urls import ROOT, image_url
from anchorpress.emit.site.site import Site
from anchorpress.model.nodes import Node
from anchorpress.model.raised_text import lowered, raised
from anchorpress.support.version import GENERATOR

_FROM_PROJECT_PAGE = (
    "checks_",
    "figures_",
    "originals_",
    "queries_",
    "disputes_",
    "findings_",
    "waivers_",
)
_NO_PAGE = "document"  # no page has this path; addresses in our own parts start at the site's root


class Entry(NamedTuple):
    level: int
    id: str
    title: str
    lang: str


def report(site: Site) -> bytes:
    edition, text = site.edition, site.text
    chapters = [article_at(edition, edition.addresses.path(c)) for c in edition.chapters]
    markers = [m for chapter in edition.chapters for m in markers_of(site, edition[chapter])]
    sources = [*map(site.view, site.references.in_order(sources_under(edition, markers)))]
    pages = summaries(text, edition.all_beneath(markers))
    references = [_article_from_macro(site, "references", sources, pages)] if sources else []
    min_status = edition.min_status and text.word("status", edition.min_status, ".label")
    closing = _article_from_macro(site, "closing", min_status, edition.chapters_left_out)
    closing.element.extend(sections(article_at(edition, HOME), _FROM_PROJECT_PAGE))
    about = edition.about
    cover = (text("project.kind"), about.title, site.html.prose.write(about.description))
    return _document(site, *cover, text("pdf.how.report"), [*chapters, *references, closing])


def sidecar(site: Site, chapter: Node) -> bytes:
    edition, text = site.edition, site.text
    evidence = article_at(edition, edition.addresses.path(chapter.id, EVIDENCE))
    cover = (text("sidecar.kind"), site.labels.name(chapter), edition.about.title)
    return _document(site, *cover, text("sidecar.intro"), [evidence])


def _document(
    site: Site, kind: str, title: str, subtitle: str, how: str, articles: Sequence[Article]
) -> bytes:
    edition, about = site.edition, site.edition.about
    build = (GENERATOR, build_id(edition))
    logo = image_url(site.edition, about.branding.logo)
    cover = _article_from_macro(site, "cover", kind, title, subtitle, logo, edition, *build)
    guide = _article_from_macro(site, "guide", how, site.statuses.legend())
    rewrite_links(edition, [cover, guide, *articles])
    contents = _article_from_macro(site, "contents", _entries(articles, site.language))
    parts = (cover, contents, guide, *articles)
    body = Markup("".join(tostring(part.element, "unicode", method="html") for part in parts))
    language = site.language.replace("_", "-")
    html = site.macro("pdf", "document", language, title, kind, GENERATOR, body)
    return typeset(str(html), about.branding)


def _article_from_macro(site: Site, macro: str, *arguments: object) -> Article:
    html = str(site.macro("pdf", macro, *arguments)).replace(ROOT, "")
    return Article(_NO_PAGE, next(parse(html).iter("article")))


def _entries(articles: Sequence[Article], language: str) -> list[Entry]:
    return [
        Entry(
            int(heading.tag[1]), heading.attrib["id"], _words(heading), part.get("lang", language)
        )
        for _, part in articles
        for heading in part.iter()
        if heading.tag in ("h1", "h2")
    ]


def _plain_form(element: Element) -> str | None:
    """Of what would say something else as bare characters."""
    words = "".join(element.itertext())
    forms = {"sup": raised(words), "sub": lowered(words), "del": f"~~{words}~~"}
    return element.get("data-tex") or forms.get(element.tag)


def _words(heading: Element) -> str:
    copy = parse(tostring(heading, "unicode", method="html"))
    remove(copy, lambda element: has_class(element, "ap-marker"))
    for element in copy.iter():
        if plain := _plain_form(element):
            element.text, element[:] = plain, []
    return " ".join("".join(next(copy.iter(heading.tag)).itertext()).split())
