"""What every page is made with: text, addresses, prose, templates and the frame."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from markupsafe import Markup

from anchorpress.addresses import root_of, to_url
from anchorpress.edition import Edition
from anchorpress.emit.output import Output
from anchorpress.emit.site import navigation
from anchorpress.emit.site.frame import Frame, frame
from anchorpress.emit.site.markup import ROOT, escaped, outline
from anchorpress.emit.site.prose import ProseWriter, file_url
from anchorpress.emit.site.templating import Templates, templates_for
from anchorpress.emit.site.text import interface_language, text_for
from anchorpress.emit.site.views import NodeView
from anchorpress.graph.nodes import Node
from anchorpress.graph.prose import Inline, Prose

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'"
)
_STYLES = (
    "assets/css/site.css",
    "assets/css/evidence.css",
    "assets/css/pages.css",
    "assets/css/search.css",
)
BRAND_STYLE = "assets/css/brand.css"
_SHORTEST_OUTLINE = 3


class Offer(NamedTuple):
    """A link to something that an extension adds. `label` is a key of the interface text.

    `target` is a path, or for a link from every chapter, the suffix of its companion file.
    """

    place: Literal["navigation", "chapter", "downloads"]
    label: str
    target: str


class Extension(NamedTuple):
    """More files for the site, and the links that lead to them."""

    outputs: Callable[["Site"], Iterable[Output]]
    offers: tuple[Offer, ...] = ()


class Site:
    """One edition in one language.

    The addresses that it gives work in any page that `page` makes, at whatever depth.
    """

    def __init__(
        self, edition: Edition, offers: Sequence[Offer] = (), language: str | None = None
    ) -> None:
        self.edition = edition
        self.offers = offers
        self.language = language or edition.about.language
        self.text = text_for(interface_language(self.language), edition.vocabulary.format)
        self._writer = ProseWriter(self)
        self._translations = {self.language: self}
        self.step = lru_cache(maxsize=20_000)(self._step)
        self.url = lru_cache(maxsize=50_000)(self._url)
        self._navigation = lru_cache(maxsize=64)(self._navigation_at)

    def speaking(self, language: str | None) -> "Site":
        """The same site in a note's own language, if it has one."""
        language = language or self.language
        if language not in self._translations:
            self._translations[language] = Site(self.edition, self.offers, language)
        return self._translations[language]

    def view(self, node: Node) -> NodeView:
        return NodeView(self, node)

    def prose(self, prose: Prose) -> Markup:
        return self._writer.write(prose)

    def inlines(self, inlines: Iterable[Inline]) -> Markup:
        return Markup(self._writer.inlines(inlines))

    def file(self, path: str) -> Markup:
        """The address of any file of the site."""
        return file_url(path)

    def image(self, source: str | None) -> Markup | None:
        address = self.edition.images.get(source) if source else None
        if address is None:
            return None
        return Markup(escaped(address)) if address.startswith("data:") else file_url(address)

    def part(self, name: str, macro: str, *arguments: object) -> Markup:
        """Call a macro of the template `parts/<name>.html`."""
        return self._templates.part(name, macro, *arguments)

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
    ) -> bytes:
        """Render a template and set it into the frame.

        `current` is the path of the navigation entry that the page belongs under. `scripts` and
        `styles` are paths. The table of contents is made from the `h2` and `h3` whose first
        attribute is an `id`.
        """
        content = self._templates.render(template, values)
        headings = outline(content)
        about = self.edition.about
        head = [self._head, *map(_style, styles), *map(_script, scripts)]
        if about.url:
            head.append(f'<link rel="canonical" href="{escaped(about.url + to_url(path))}">')
        slots = {
            "title": escaped(title if title == about.title else f"{title} – {about.title}"),
            "head": "".join(head),
            "navigation": self._navigation(current or path, current in (None, path)),
            "outline": self.part("frame", "outline", headings)
            if len(headings) >= _SHORTEST_OUTLINE
            else "",
            "content": self._banners + content,
        }
        return self._frame.join(slots).replace(ROOT, root_of(path)).encode()

    def _url(self, node_id: str) -> Markup:
        return Markup(f"{ROOT}{self.edition.addresses.url(node_id)}")

    def _step(self, node_id: str) -> Markup:
        """One node as it looks in any chain."""
        return self.part("step", "step", self.view(self.edition[node_id]))

    def _navigation_at(self, current: str, exact: bool) -> Markup:
        return self.part("frame", "navigation", navigation.menu(self), current, exact)

    @cached_property
    def _templates(self) -> Templates:
        return templates_for(self.text, tuple(self.edition.about.branding.templates.items()))

    @cached_property
    def _banners(self) -> str:
        return str(self.part("frame", "banners", self.edition.draft, self.edition.audience))

    @cached_property
    def _head(self) -> str:
        edition = self.edition
        branding = edition.about.branding
        styles = [*_STYLES, BRAND_STYLE] if branding.primary or branding.accent else _STYLES
        scripts = (f"assets/text/{self.text.language}.js", "assets/js/search.js")
        private = edition.draft or edition.audience
        robots = '<meta name="robots" content="noindex">' if private else ""
        return "".join([robots, *map(_style, styles), *map(_script, scripts)])

    @cached_property
    def _frame(self) -> Frame:
        about, text = self.edition.about, self.text
        words = {
            "site": about.title,
            "language": self.language,
            "interface": text.language,
            "policy": CONTENT_SECURITY_POLICY,
            "search": text("search.label"),
            **{f"palette_{name}": text(f"palette.{name}") for name in ("light", "dark", "auto")},
        }
        logo = self.image(about.branding.logo)
        markup = {
            "root": ROOT,
            "logo": f'<img src="{logo}" alt="">' if logo else "",
            "footer": self.part("frame", "footer", about.branding.footer, about.branding.legal),
        }
        return frame(text.language).fill({k: escaped(v) for k, v in words.items()} | markup)


def _style(path: str) -> str:
    return f'<link rel="stylesheet" href="{file_url(path)}">'


def _script(path: str) -> str:
    return f'<script defer src="{file_url(path)}"></script>'
