"""Put pages together from a template and the frame, for one edition in one language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from html import escape
from typing import Literal, NamedTuple

from markupsafe import Markup

from anchorpress.emit.cautions import cautions_of
from anchorpress.emit.interface_text import interface_language, text_for
from anchorpress.emit.output import Output
from anchorpress.emit.site.frame import filled, frame_for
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
        self._empty_frame = frame_for(self.text.language)
        self._links, self._panels = links, panels
        self._translations = {self.language: self}
        self._frames = lru_cache(100)(self._frame)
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
        about, base = self.edition.about, root or root_of(path)
        address = about.url and not root and escape(about.url + to_url(path))
        if diagrams.shows_diagram(content):
            scripts, styles = (*scripts, diagrams.SCRIPT), (*styles, diagrams.STYLE)
        slots = {
            "title": escape(title if title == about.title else f"{title} – {about.title}"),
            "canonical": f'<link rel="canonical" href="{address}">' if address else "",
            "outline": self._outlines(outline(content)).replace(ROOT, base),
            "content": content.replace(ROOT, base),
        }
        place = current or path, current in (None, path)
        frame = self._frames(*place, (*scripts,), (*styles,), base, bool(root))
        parts = list(frame)
        parts[1::2] = [slots[name.decode()].encode() for name in frame[1::2]]
        return b"".join(parts)

    def _frame(
        self,
        current: str,
        exact: bool,
        scripts: tuple[str, ...],
        styles: tuple[str, ...],
        root: str,
        unlisted: bool,
    ) -> list[bytes]:
        """All that pages of one kind share. As in `frame_for`, each second item names a slot."""
        edition = self.edition
        robots = _NO_INDEX if unlisted or edition.draft or edition.audience else ""
        styles = (*styles, _PRINT_STYLE, *edition.about.branding.styles)  # the last one wins
        menu = self.navigation.menu(current)
        slots = self._common_slots | {
            "head": "".join([robots, self._head, *map(_style, styles), *map(_script, scripts)]),
            "navigation": self.macro("frame", "navigation", menu, current, exact),
        }
        return [part.replace(ROOT, root).encode() for part in filled(self._empty_frame, slots)]

    def _outline(self, headings: tuple[Heading, ...]) -> str:
        long = len(headings) >= _SHORTEST_OUTLINE
        return str(self.macro("frame", "outline", headings)) if long else ""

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
