"""Say what an HTML element is to a reader: unseen, a block, a footnote or its mark."""

import re

from selectolax.lexbor import LexborNode

from anchorpress.originals.readers.html_styles import Declared
from anchorpress.originals.readers.transcript import LOWERED, RAISED, STRUCK, shifted

Attributes = dict[str, str | None]

_UNSEEN = {
    *("head", "title", "script", "style", "template", "rt", "rp", "datalist", "select", "desc"),
    *("metadata", "defs", "iframe", "noembed", "noframes", "audio", "video", "canvas"),
}
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details"),
    *("dialog", "dir", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "header", "hgroup", "hr", "legend", "li", "main"),
    *("menu", "nav", "ol", "p", "pre", "search", "section", "summary", "table", "text"),
    *("textarea", "ul"),
}
_LEVELS = {"sup": RAISED, "super": RAISED, "sub": LOWERED}
_SHIFT = re.compile(r"(-?)0?\.[2-9]\d*em")
_SMALL = re.compile(r"0?\.[4-8]\d*em|[4-8]\d(?:\.\d+)?%|smaller")
_NOTES = {"footnote", "endnote", "rearnote", "footnotes", "endnotes", "rearnotes"}
_PAGE_NUMBER = re.compile(r"\W*(?:(?:page|pg|p|seite|s)\W*)?(?:\d+|[ivxlc]+)?\W*", re.IGNORECASE)
_MARK = re.compile(r"[\[(]?(?:(?:note |n ?)?\d{1,4}|[a-z]|[ivx]{1,5}|[*†‡§¶]{1,3})[\])]?")


def roles_of(attributes: Attributes) -> set[str]:
    words = f"{attributes.get('epub:type') or ''} {attributes.get('role') or ''}"
    return {word.removeprefix("doc-") for word in words.split()}


def is_note(roles: set[str]) -> bool:
    return not roles.isdisjoint(_NOTES)


def is_unseen(node: LexborNode, attributes: Attributes, roles: set[str], css: Declared) -> bool:
    classes = (attributes.get("class") or "").split()
    if node.tag in _UNSEEN or "backlink" in roles or "katex-html" in classes:  # beside its MathML
        return True
    if "pagebreak" in roles or "pagenum" in classes:
        return bool(_PAGE_NUMBER.fullmatch(node.text()[:40]))
    if node.tag == "body" or is_note(roles):  # hidden only until a script or a tap shows it
        return False
    if "display" in css:
        return css["display"] == "none" or css.get("visibility") == "hidden"
    closed = node.tag == "dialog" and "open" not in attributes
    hidden = attributes.get("hidden", "until-found") != "until-found"
    return closed or hidden or css.get("visibility") == "hidden"


def is_block(tag: str, css: Declared) -> bool:
    display = css.get("display", "")
    if display.startswith("inline") and tag in ("div", "p"):
        return False
    return tag in _BLOCKS or display in ("block", "flex", "grid", "list-item", "table-cell")


def is_mark(node: LexborNode, attributes: Attributes, roles: set[str], style: int) -> bool:
    """A declared one, or a short link within the text that is raised."""
    if "noteref" in roles:
        return len(node.text().strip()) <= 12
    if node.tag != "a" or "#" not in (attributes.get("href") or ""):
        return False
    text = node.text().strip()
    inner = node.css_first("sup")
    raised = style & RAISED or (inner is not None and inner.text().strip() == text)
    named = re.search(r"footnote|noteref|fnanchor", attributes.get("class") or "", re.IGNORECASE)
    return bool((raised or named) and _MARK.fullmatch(text))


def restyled(style: int, tag: str, css: Declared, *, block: bool) -> int:
    if level := _LEVELS.get(tag) or (not block and _level(css)):
        style = shifted(style, level)
    default = "line-through" if tag in ("s", "del", "strike") else ""
    return style | STRUCK if "line-through" in css.get("text-decoration", default) else style


def _level(css: Declared) -> int:
    """LibreOffice, for one, raises small type by moving it."""
    shift = _SHIFT.fullmatch(css.get("top", ""))
    if shift and css.get("position") == "relative" and _SMALL.fullmatch(css.get("font-size", "")):
        return RAISED if shift[1] else LOWERED
    return _LEVELS.get(css.get("vertical-align", ""), 0)
