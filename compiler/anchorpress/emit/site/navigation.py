"""Build the menu and the links between a chapter's pages. Neither grows with the vault."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from markupsafe import Markup

from anchorpress.emit.interface_text import Text
from anchorpress.emit.labels import Labels
from anchorpress.emit.site.render.urls import file_url
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Kind, Node

HOME, METHOD = "index.html", "method.html"
MOST_CHAPTERS = 20
INDEXED_KINDS: tuple[Kind, ...] = ("source", "term", "assertion", "distillate", "topic")
EVIDENCE, QUOTATIONS = ".evidence.html", ".quotations.html"
_VIEWS = (("view.text", ".html"), ("view.evidence", EVIDENCE), ("view.quotations", QUOTATIONS))


class ExtensionLink(NamedTuple):
    """A link to something that an extension adds. `label` is a key of the interface text.

    `target` is a path, or for a link to a file that every chapter has, its suffix.
    """

    place: Literal["navigation", "chapter", "downloads", "offers"]  # the last is under the title
    label: str
    target: str
    needs: Kind | None = None  # offered only where the edition has a node of this kind


class Entry(NamedTuple):
    label: str
    path: str

    @property
    def url(self) -> Markup:
        return file_url(self.path)


class Group(NamedTuple):
    title: str
    entries: list[Entry]


def index_path(name: str, page: int = 1) -> str:
    plural = f"{name[:-1]}ies" if name.endswith("query") else f"{name}s"
    return f"contents/{plural}{'' if page == 1 else f'-{page}'}.html"


class Navigation:
    def __init__(self, edition: Edition, text: Text, links: Sequence[ExtensionLink]) -> None:
        self._edition, self._text, self._labels = edition, text, Labels(edition, text)
        self._links = [link for link in links if not link.needs or edition.count(link.needs)]

    def menu(self, current: str) -> list[Group]:
        """Of more chapters than it can hold, the pages of notes name none."""
        edition, text = self._edition, self._text
        chapters = [Entry(name, edition.addresses.path(c)) for c, name in self._first_chapters()]
        if len(edition.chapters) > MOST_CHAPTERS:
            every = Entry(text("nav.all-chapters"), index_path("chapter"))
            chapters = [every] if current.startswith("contents/") else [*chapters, every]
        kinds = filter(edition.count, INDEXED_KINDS)
        indexes = [Entry(text(f"index.{kind}"), index_path(kind)) for kind in kinds]
        method = Entry(text("method.title"), METHOD)
        groups = [
            Group("", [Entry(text("nav.home"), HOME)]),
            Group(text("index.chapter"), chapters),
            Group(text("nav.evidence"), [method, *indexes, *self.links("navigation")]),
        ]
        return [group for group in groups if group.entries]

    def chapter_views(self, chapter: Node) -> list[Entry]:
        """A chapter and its other pages."""
        views = [*_VIEWS, *((x.label, x.target) for x in self._links if x.place == "chapter")]
        path = self._edition.addresses.path
        return [Entry(self._text(label), path(chapter.id, suffix)) for label, suffix in views]

    def links(self, place: str) -> Iterator[Entry]:
        """The extensions' links for one place."""
        for _, label, target, _ in (link for link in self._links if link.place == place):
            if not target.startswith("."):
                yield Entry(self._text(label), target)
                continue
            for chapter, name in self._first_chapters():
                path = self._edition.addresses.path(chapter, target)
                yield Entry(self._text(label, chapter=name), path)

    def _first_chapters(self) -> Iterator[tuple[str, str]]:
        for chapter in self._edition.chapters[:MOST_CHAPTERS]:
            yield chapter, self._labels.name(self._edition[chapter])
