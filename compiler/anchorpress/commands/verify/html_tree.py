"""Parse a page as a browser does, into an ElementTree.

A lenient parser could be shown one text and the reader another, so this uses Lexbor, which follows
the HTML standard. Its own tree is copied, because it keeps the content of a `<template>` apart,
and our cards are templates.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from xml.etree.ElementTree import Element, TreeBuilder

from selectolax.lexbor import LexborHTMLParser, LexborNode

from anchorpress.emit.interface_text import catalogue, languages
from anchorpress.model.raised_text import lowered, raised
from anchorpress.support.mathml import FormulaError, mathml

GAP = "\0"  # marks an embedded note, which the page shows in place of the link to it
BLOCK_TAGS = frozenset(
    {"p", "div", "ul", "ol", "li", "blockquote", "figure", "figcaption", "pre", "hr", "ap-diagram"}
    | {"table", "tbody", "tr", "th", "td", "details", "summary", "h2", "h3", "h4", "h5", "h6"}
)

_IDLE_SPACE = re.compile(r"(?<!\w) | (?!\w)")
_MAX_DEPTH = 500  # Chromium flattens what is deeper than 512, which the standard does not describe
_NO_TEXT = "\x01"  # matches no text
_INVISIBLE = frozenset({"script", "style", "template", "title", "iframe", "noembed", "noframes"})

_Substitute = Callable[[Element], str | None]


class UnreadablePageError(Exception):
    """A browser would not show the tree that the parser gives."""


def parse(html: str) -> Element:
    root, builder = LexborHTMLParser(html, scripting=True).root, TreeBuilder()
    assert root is not None  # the parser supplies a missing <html>
    _copy(root, builder, 1)
    return builder.close()


def _copy(node: LexborNode, builder: TreeBuilder, depth: int) -> None:
    tag, attributes = node.tag or "", {name: value or "" for name, value in node.attributes.items()}
    if depth > _MAX_DEPTH:
        raise UnreadablePageError("It is nested too deeply.")
    if "shadowrootmode" in attributes:
        raise UnreadablePageError("It has a shadow root, which replaces the text around it.")
    builder.start(tag, attributes)
    for parent in (node, *node.template_fragments()[:1]) if tag == "template" else (node,):
        for child in parent.iter(include_text=True):
            if child.is_element_node:
                _copy(child, builder, depth + 1)
            elif text := child.text_content:
                builder.data(text)
    builder.end(tag)


def has_class(element: Element, name: str) -> bool:
    return name in element.get("class", "").split()


def with_class(element: Element, name: str) -> list[Element]:
    return [e for e in element.iter() if name in e.get("class", "") and has_class(e, name)]


def squeeze(text: str) -> str:
    """The text without white space, since a page uses elements where plain text has line breaks.

    Words that a page translates and the bundle does not are put into English, on either side.
    """
    text = unicodedata.normalize("NFC", "".join(text.split()))
    for translated, english in _translated_words():
        text = text.replace("".join(translated.split()), "".join(english.split()))
    return text


@cache
def _translated_words() -> list[tuple[str, str]]:
    english = catalogue("en")
    return [
        (words, english[key])
        for language in sorted(languages())
        for key in ("flag.withheld", "project.untitled")
        if (words := catalogue(language).get(key, english[key])) != english[key]
    ]


def visible_text(element: Element, substitute: _Substitute = lambda _: None) -> str:
    """What a reader sees, without white space. `substitute` may replace inner elements' text."""
    return "" if _is_hidden(element) else squeeze(_text(element, substitute))


def spaced(text: str) -> str:
    """With only the spaces that keep two words or numbers apart."""
    return _IDLE_SPACE.sub("", in_english(" ".join(text.split())))


def in_english(text: str) -> str:
    """In NFC, and with the bundle's word for each that a page translates."""
    text = unicodedata.normalize("NFC", text)
    for translated, english in _translated_words():
        text = text.replace(translated, english)
    return text


def spaced_text(element: Element, substitute: _Substitute = lambda _: None) -> str:
    return spaced(_text(element, substitute))


def typed_text(element: Element) -> str:
    """With its white space."""
    return _text(element, lambda _: None)


def matches_with_gaps(shown: str, text: str) -> bool:
    first, *others = shown.split(GAP)
    if not others or not text.startswith(first):
        return shown == text
    position = len(first)
    for stretch in others[:-1]:
        if (found := text.find(stretch, position)) < 0:
            return False
        position = found + len(stretch)
    return text[position:].endswith(others[-1])


def opening_tag(element: Element) -> str:
    """For a message."""
    attributes = "".join(f' {name}="{value[:60]}"' for name, value in element.attrib.items())
    return f"<{element.tag}{attributes[:200]}>"


def _text(element: Element, substitute: _Substitute) -> str:
    if element.tag == "noscript":  # only some readers see it
        return _NO_TEXT
    if element.tag == "math":
        return _formula(element)
    parts = [element.get("alt", "") if element.tag == "img" else element.text or ""]
    for child in element:
        other = substitute(child)
        if other is None and _is_hidden(child):
            other = "|" if (child.text or "").strip() == "|" else ""  # between a row's cells
        parts += _text(child, substitute) if other is None else other, child.tail or ""
    return _as_plain_text(element, "".join(parts))


def _as_plain_text(element: Element, text: str) -> str:
    if element.tag == "br" or element.tag in BLOCK_TAGS:
        return f" {text} "
    if element.tag in ("sup", "sub") and text:
        return raised(text) if element.tag == "sup" else lowered(text)
    return f"~~{text}~~" if element.tag == "del" and "data-struck" in element.attrib else text


def _formula(math: Element) -> str:
    """The TeX that it holds, if it is just what that TeX gives."""
    dollars = "$$" if "display" in math.attrib else "$"
    typed = f"{dollars}{math.findtext('semantics/annotation', '')}{dollars}"
    try:
        expected = parse(mathml(typed)).find(".//math")
    except FormulaError:
        return _NO_TEXT
    return typed if expected is not None and _shape(expected) == _shape(math) else _NO_TEXT


def _shape(element: Element) -> object:
    return element.tag, element.attrib, element.text, [(_shape(e), e.tail) for e in element]


def _is_hidden(element: Element) -> bool:
    return element.tag in _INVISIBLE or "hidden" in element.attrib
