"""Compare a stretch of the authors' prose with its replica: its words, markers and marks."""

from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from markupsafe import Markup

from anchorpress.commands.verify.excerpts import stretches
from anchorpress.commands.verify.html_tree import (
    GAP,
    has_class,
    matches_with_gaps,
    opening_tag,
    parse,
    spaced_text,
    squeeze,
    visible_text,
    with_class,
)
from anchorpress.commands.verify.page import Page
from anchorpress.commands.verify.replica.prose_markup import ProseMarkup, is_marker
from anchorpress.emit.site.render.nodes import NodeView
from anchorpress.emit.site.site import Site
from anchorpress.formats.vault.read.sections import ROLES
from anchorpress.model.nodes import Node
from anchorpress.model.prose import plain_text

_BOXES = frozenset({"ap-text", "ap-prose", "ap-document", "ap-lead", "ap-aside"})
_HOLDING = ("data-text", "data-title", "data-section")


def holds_prose(element: Element) -> bool:
    if element.tag == "h1" or element.get("id", "").startswith("opening_"):
        return element.find("small") is None  # which is a list's count
    classes = element.get("class", "").split()
    return any(name in element.attrib for name in _HOLDING) or not _BOXES.isdisjoint(classes)


class ProseComparison:
    def __init__(self, page: Page, site: Site, markup: ProseMarkup) -> None:
        self._page, self._site = page, site
        self._markup_faults = partial(markup.faults, page, site.text)

    def faults(self, shown: Element, replica: Element) -> Iterator[str]:
        yield from self._markup_faults(shown, plain=self._is_plain(replica))
        if "data-excerpt" in replica.attrib:
            yield from _excerpt_faults(shown, replica)
            return
        wanted = spaced_text(replica, _without_notices)
        readings = (spaced_text(shown, how) for how in (_without_notices, self._as_typed))
        if not any(matches_with_gaps(words, wanted) for words in readings):
            yield f"The words in {opening_tag(replica)} are not the bundle's."
        if _anchors(shown) != _anchors(replica) or _marks(shown) != _marks(replica):
            yield f"The markers or marks in {opening_tag(replica)} are not the bundle's."
        for embed in with_class(shown, "ap-embed"):
            yield from self.embed_faults(embed)

    def embed_faults(self, embed: Element) -> Iterator[str]:
        """The bundle does not say which part of a note is embedded, so any of its lines may be."""
        link = embed.find("figcaption/a")
        address = "" if link is None else link.get("href", "")
        node_at = partial(self._page.expected.node_at, self._page.path)
        record = node_at(address) or node_at(address.partition("#")[0])
        if link is None or record is None or not self._is_embed_of(embed, link, record.id):
            yield "It embeds words that the note it names does not have."
        for box in embed[1:-1]:
            yield from self._markup_faults(box, plain=False)

    def _is_embed_of(self, embed: Element, link: Element, name: str) -> bool:
        site, node = self._site, self._site.edition[name]
        lines = squeeze(" ".join(_texts_of(site, node))).lower()
        frames = [
            parse(site.macro("chain", "embed", _Frame(site, node, badge))).find(".//figure")
            for badge in (site.html.badge(node), site.html.queried_badge(node))
        ]
        title, _, heading = visible_text(link).partition(squeeze(site.labels.name(node)))
        return (
            any(f is not None and _shape(embed, 1) == _shape(f, 1) for f in frames)
            and not title
            and heading.removeprefix("›").lower() in lines
            and (embed[-1].attrib, len(embed[-1]), len(link)) == ({"class": "ap-origin"}, 1, 0)
            and {*link.attrib} <= {"href", "data-title"}
            and visible_text(embed[-1]) == visible_text(link)
            and visible_text(embed) == "".join(map(visible_text, embed))
            and all(_is_excerpt(box, lines) for box in embed[1:-1])
        )

    def _is_plain(self, box: Element) -> bool:
        if name := box.get("data-text") or box.get("data-title") or box.get("data-excerpt"):
            return box.tag in ("h1", "a", "p") or not self._page.expected.nodes[name].formatting
        return False

    def _as_typed(self, element: Element) -> str | None:
        """A page names the part of a note that a link leads to, where the text has its title."""
        site = self._site
        if element.tag == "a" and (target := self._page.target(element)):
            node = site.edition[target.id]
            if node.part_of and visible_text(element) == squeeze(site.labels.name(node)):
                return site.edition[node.owner].title
        return _without_notices(element)


class _Frame(NodeView):
    """An embedded note without its words."""

    def __init__(self, site: Site, node: Node, badge: str) -> None:
        super().__init__(site.html, node)
        self._badge = badge

    @property
    def badge(self) -> Markup:
        return Markup(self._badge)

    @property
    def body(self) -> Markup:
        return Markup()


def _excerpt_faults(shown: Element, replica: Element) -> Iterator[str]:
    """A page may show more than the plain text calls for, such as a table's header."""
    own = stretches(shown)
    has_all = all(any(due in each for each in own) for due in stretches(replica))
    if not (has_all and _marks(replica) <= _marks(shown)):
        yield f"The words in {opening_tag(replica)} are not the part that the bundle gives."


def _texts_of(site: Site, node: Node) -> Iterator[str]:
    yield from (*node.table_header, node.text or "")
    yield from (f"{part.title} {plain_text(part.prose)}" for part in node.sections)
    for part in site.edition.parts(node.id):
        yield from (*part.heading_path, *part.table_header, part.text or "")
    if node.kind == "distillate":  # the bundle lacks the heading over its statements
        yield from (f"{title}:" for title, role in ROLES.items() if role == "statements")


def _is_excerpt(box: Element, lines: str) -> bool:
    if "data-alterations" in box.attrib:  # compared with the rest of what is said of originals
        return box.attrib == {"class": "ap-standing", "data-alterations": ""}
    if box.get("class") != "ap-text" or not {*box.attrib} <= {"class", "data-text", "lang"}:
        return False
    if "data-text" in box.attrib:  # compared as a whole, like any other
        return True
    blocks = [each for child in box for each in (child if child.tag == "ul" else [child])]
    words = [
        visible_text(each, _without_notices) for each in blocks if not has_class(each, "ap-notice")
    ]
    return (
        box.tag == "div" and all(each.lower() in lines for each in words) and _has_only(box, blocks)
    )


def _has_only(box: Element, blocks: list[Element]) -> bool:
    return visible_text(box) == "".join(map(visible_text, blocks))


def _without_notices(element: Element) -> str | None:
    if has_class(element, "ap-embed"):
        return GAP
    return " " if has_class(element, "ap-notice") else "" if "data-cite" in element.attrib else None


def _within(box: Element) -> Iterator[Element]:
    for child in box:
        if not has_class(child, "ap-embed"):
            yield child
            yield from _within(child)


def _anchors(box: Element) -> list[object]:
    """Its markers, the words and tables that they cover, and its sentences."""
    found: list[object] = []
    for element in _within(box):
        at = element.attrib
        if is_marker(element) or has_class(element, "ap-old-id"):
            found.append(_shape(element))
        elif "data-covers" in at or (element.tag == "span" and "data-sentence" in at):
            found.append(at)
        elif "data-cells" in at or "data-tone" in at:
            found.append([at.get(f"data-{name}") for name in ("cells", "tone", "basis")])
    return found


def _marks(box: Element) -> set[tuple[str | None, ...]]:
    """What each kind of mark tells. Formatting may cut a mark into several."""
    told = ("title", "data-end", "data-told")
    marked = (each for each in _within(box) if any(name in each.attrib for name in told))
    return {(each.get("class"), *map(each.get, told)) for each in marked}


def _shape(element: Element, children: int | None = None) -> object:
    inner = [(_shape(child), squeeze(child.tail or "")) for child in element[:children]]
    return element.tag, element.attrib, squeeze(element.text or ""), inner
