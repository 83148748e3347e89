"""Say which part of a web page a block is: a heading, an item, code, or the site around the text.

In doubt it is text, since a stray menu is seen at once and a lost paragraph is not.
"""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from anchorpress.originals.document import Role

_HEADING = re.compile(r"h[1-6]")
_CONTENT = "main, article, [role=main]"
_SECTIONS = ("main", "article", "section", "blockquote", "figure", "aside")
_NAVIGATION = {"navigation", "search", "menu", "menubar", "toolbar", "toc"}
# What generators of manuals, wikis and blogs call it.
_NAVIGATION_NAMES = re.compile(
    r"(?:site|main|top)?[-_]?(?:nav|navbar|navigation|menu)|nav(?:header|footer|box)|toc"
    r"|breadcrumbs?|toctree-wrapper|sphinxsidebar|catlinks|skip-links?|pagination"
    r"|cookie[-_]?(?:banner|notice|consent|bar)"
)
_MARGINS = {"banner": "header", "contentinfo": "footer"}
_MARGIN_NAMES = re.compile(r"(?:site|page)?[-_]?(header|footer)")


class Outline:
    def __init__(self, page: LexborHTMLParser) -> None:
        content = page.css(_CONTENT)
        self._has_content = bool(content)
        # What holds the text or its title is no furniture, whatever it is called.
        titles = [title for node in content for title in node.css("h1")] or page.css("h1")
        holders = (*page.css("main, [role=main]"), *titles[:1])
        self._holders = {above.mem_id for node in holders for above in _above(node)}

    def role_of(self, node: LexborNode, declared: set[str], place: int) -> Role | None:
        """`declared` are its ARIA and EPUB roles. `place` differs for each block with text."""
        tag = node.tag or ""
        if self._is_furniture(node, declared):
            return Role("furniture")
        if _HEADING.fullmatch(tag):
            is_title = tag == "h1" and "title" in _names(node) and _is_in_header(node)
            return Role("title") if is_title else Role("heading", int(tag[1]))
        if tag == "li":
            return Role("item", 1 + sum(above.tag == "li" for above in _above(node)))
        if tag == "pre":
            return Role("code", place)
        return Role("caption") if tag in ("caption", "figcaption") else None

    def _is_furniture(self, node: LexborNode, declared: set[str]) -> bool:
        if node.tag == "nav" or not declared.isdisjoint(_NAVIGATION):
            return node.mem_id not in self._holders
        if node.tag not in ("div", "ul", "ol", "table", "header", "footer", "aside"):
            return False
        if node.mem_id in self._holders:
            return False
        names = _names(node)
        if any(map(_NAVIGATION_NAMES.fullmatch, names)):
            return _is_mostly_links(node) or any(name.startswith("cookie") for name in names)
        margins = {node.tag, *map(_MARGINS.get, declared)}
        margins.update(found[1] for found in map(_MARGIN_NAMES.fullmatch, names) if found)
        if margins.isdisjoint(("header", "footer")) or any(map(_is_section, _above(node))):
            return False
        # Where nothing is marked as the content, a header may hold the document's own summary.
        return "footer" in margins or self._has_content or _is_mostly_links(node)


def _above(node: LexborNode) -> Iterator[LexborNode]:
    parent = node.parent
    while parent is not None and parent.is_element_node:
        yield parent
        parent = parent.parent


def _names(node: LexborNode) -> list[str]:
    return f"{node.attrs.get('class') or ''} {node.attrs.get('id') or ''}".lower().split()


def _is_in_header(node: LexborNode) -> bool:
    return any(above.tag == "header" or "titlepage" in _names(above) for above in _above(node))


def _is_section(node: LexborNode) -> bool:
    return node.tag in _SECTIONS or node.attrs.get("role") == "main"


def _is_mostly_links(node: LexborNode) -> bool:
    """Or so short that it is a bar with a few labels among them."""
    linked = sum(len(link.text(strip=True)) for link in node.css("a[href]"))
    return linked > 0 if (size := len(node.text(strip=True))) < 200 else 2 * linked > size
