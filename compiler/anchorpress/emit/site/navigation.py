"""The ways from page to page. None grows with the size of the vault."""

from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from anchorpress.model.nodes import Kind, Node

if TYPE_CHECKING:
    from anchorpress.emit.site.site import Site

HOME = "index.html"
MOST_CHAPTERS = 20
INDEXED_KINDS: tuple[Kind, ...] = ("assertion", "distillate", "source", "topic", "term")
EVIDENCE, QUOTATIONS = ".evidence.html", ".quotations.html"


class Entry(NamedTuple):
    label: str
    path: str
    url: Markup


class Group(NamedTuple):
    title: str
    entries: list[Entry]


def index_path(name: str, page: int = 1) -> str:
    return f"contents/{name}s{'' if page == 1 else f'-{page}'}.html"


def menu(site: "Site") -> list[Group]:
    edition, text = site.edition, site.text
    chapters = [
        _entry(site, site.view(edition[chapter]).name, edition.addresses.path(chapter))
        for chapter in edition.chapters[:MOST_CHAPTERS]
    ]
    if len(edition.chapters) > MOST_CHAPTERS:
        chapters.append(_entry(site, text("nav.all-chapters"), index_path("chapter")))
    indexes = [
        _entry(site, text(f"index.{kind}"), index_path(kind))
        for kind in INDEXED_KINDS
        if edition.count(kind)
    ]
    groups = [
        Group("", [_entry(site, text("nav.home"), HOME)]),
        Group(text("index.chapter"), chapters),
        Group(text("nav.evidence"), indexes + offered(site, "navigation")),
    ]
    return [group for group in groups if group.entries]


def chapter_views(site: "Site", chapter: Node) -> list[Entry]:
    """A chapter and its companions."""
    views = [("view.text", ".html"), ("view.evidence", EVIDENCE), ("view.quotations", QUOTATIONS)]
    views += [(offer.label, offer.target) for offer in site.offers if offer.place == "chapter"]
    path = site.edition.addresses.path
    return [_entry(site, site.text(label), path(chapter.id, suffix)) for label, suffix in views]


def offered(site: "Site", place: str) -> list[Entry]:
    entries, edition = [], site.edition
    for offer in (offer for offer in site.offers if offer.place == place):
        if not offer.target.startswith("."):
            entries.append(_entry(site, site.text(offer.label), offer.target))
            continue
        for chapter in edition.chapters[:MOST_CHAPTERS]:
            label = site.text(offer.label, chapter=site.labels.name(edition[chapter]))
            entries.append(_entry(site, label, edition.addresses.path(chapter, offer.target)))
    return entries


def _entry(site: "Site", label: str, path: str) -> Entry:
    return Entry(label, path, site.file(path))
