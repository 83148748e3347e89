"""Put pages together from a template and the frame, for one edition in one language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from html import escape
from typing import Literal, NamedTuple

from markupsafe import Markup

from anchorpress.emit.cautions import cautions_of
from anchorpress.emit.interface_text import interface_language, text_for
from anchorpress.emit.output import Output
from anchorpress.emit.site.frame import fill, frame_for
from anchorpress.emit.site.navigation import ExtensionLink, Navigation
from anchorpress.emit.site.render import diagrams
from anchorpress.emit.site.render.headings import Heading, outline
from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.site.render.note_lists import Dependants
from anchorpress.emit.site.render.templating import templates_for
from anchorpress.emit.site.render.urls import ROOT, file_url, image_url
from anchorpress.model.addresses import root_of, to_url
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Kind, Node

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'"
)
SITE_STYLE = "assets/css/site.css"
_PRINT_STYLE = "assets/css/print.css"
BRAND_STYLE = "assets/css/brand.css"
_SHORTEST_OUTLINE = 3
_NO_INDEX = '<meta name="robots" content="noindex">'


class Extension(NamedTuple):
    """More files for the site, and the links that lead to them."""

    outputs: Callable[["Site"], Iterable[Output]]
    links: tuple[ExtensionLink, ...] = ()


class Panel(NamedTuple):
    """A section that is added to the page of every note of one kind."""

    kind: Kind
    place: Literal["outline", "closing"]
    write: Callable[["Site", Node], Markup]


class Site:
    """One edition in one language, with the helpers that its pages share."""

    def __init__(
        self,
        edition: Edition,
        links: Sequence[ExtensionLink] = (),
        panels: Sequence[Panel] = (),
        language: str | None = None,
    ) -> None:
        self.edition = edition
        self.language = language or edition.about.language
        self.text = text_for(interface_language(self.language), edition.vocabulary.format)
        self.templates = templates_for(self.text, tuple(edition.about.branding.templates.items()))
        self.cautions = cautions_of(edition)
        self.navigation = Navigation(edition, self.text, links)
        self.html = NodeHtml(edition, self.text, self.templates, self.language)
        self.references = self.html.references
        self.labels, self.statuses = self.html.labels, self.html.statuses
        self.view, self.macro = self.html.view, self.templates.macro
        self.dependants = Dependants(self.html)
        self._frame = frame_for(self.text.language)
        self._links, self._panels = links, panels
        self._translations = {self.language: self}
        self._menus = lru_cache(100)(self._menu)
        self._outlines = lru_cache(1000)(self._outline)

    def in_language(self, language: str | None) -> "Site":
        """The same site in a note's own language, if it has one."""
        language = language or self.language
        if language not in self._translations:
            self._translations[language] = Site(self.edition, self._links, self._panels, language)
        return self._translations[language]

    def panels(self, place: str, node: Node) -> Markup:
        due = [p for p in self._panels if p.kind == node.kind and p.place == place]
        return Markup("".join([panel.write(self, node) for panel in due]))

    def page(
        self,
        path: str,
        template: str,
        values: Mapping[str, object],
        *,
        title: str,
        current: str | None = None,
        scripts: Sequence[str] = (),
        styles: Sequence[str] = (),
        root: str | None = None,
    ) -> bytes:
        """Render a template and set it into the frame.

        `current` is the path of the navigation entry that the page belongs under. `scripts` and
        `styles` are paths. The table of contents is made from the `h2` and `h3` whose first
        attribute is an `id`.

        A page that has no address of its own is given the `root` that its links start from.
        """
        content = self.templates.render(template, values)
        about = self.edition.about
        address = about.url and not root and escape(about.url + to_url(path))
        unlisted = root or self.edition.draft or self.edition.audience
        head = _NO_INDEX + self._head if unlisted else self._head
        if diagrams.shows_diagram(content):
            scripts, styles = (*scripts, diagrams.SCRIPT), (*styles, diagrams.STYLE)
        styles = (*styles, _PRINT_STYLE, *about.branding.styles)  # the last one wins
        slots = self._common_slots | {
            "title": escape(title if title == about.title else f"{title} – {about.title}"),
            "canonical": f'<link rel="canonical" href="{address}">' if address else "",
            "head": "".join([head, *map(_style, styles), *map(_script, scripts)]),
            "navigation": self._menus(current or path, current in (None, path)),
            "outline": self._outlines(outline(content)),
            "content": content,
        }
        return fill(self._frame, slots).replace(ROOT, root or root_of(path)).encode()

    def _outline(self, headings: tuple[Heading, ...]) -> str:
        long = len(headings) >= _SHORTEST_OUTLINE
        return self.macro("frame", "outline", headings) if long else ""

    def _menu(self, current: str, exact: bool) -> str:
        return self.macro("frame", "navigation", self.navigation.menu(current), current, exact)

    @cached_property
    def _head(self) -> str:
        branding = self.edition.about.branding
        styles = [SITE_STYLE, BRAND_STYLE] if branding.primary or branding.accent else [SITE_STYLE]
        # Not deferred, since the header's script needs its words.
        text = f'<script src="{file_url(f"assets/text/{self.text.language}.js")}"></script>'
        return "".join([*map(_style, styles), text, _script("assets/js/search.js")])

    @cached_property
    def _common_slots(self) -> dict[str, str]:
        edition, text, macro = self.edition, self.text, self.templates.macro
        branding = edition.about.branding
        logo = image_url(edition, branding.logo)
        return {
            "root": ROOT,
            "policy": CONTENT_SECURITY_POLICY,
            "site": escape(edition.about.title),
            "language": escape(self.language),
            "interface": text.language,
            "search": escape(text("search.label")),
            "logo": f'<img src="{logo}" alt="">' if logo else "",
            "banners": macro("frame", "banners", edition.draft, edition.audience),
            "footer": macro("frame", "footer", branding.footer, branding.legal),
        }


def _style(path: str) -> str:
    return f'<link rel="stylesheet" href="{file_url(path)}">'


def _script(path: str) -> str:
    return f'<script defer src="{file_url(path)}"></script>'
