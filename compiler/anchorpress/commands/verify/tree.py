"""Finding elements in a page, and the words that a reader sees in one."""

import unicodedata
from collections.abc import Callable
from xml.etree.ElementTree import Element

_UNSEEN = frozenset({"script", "style", "template", "title", "iframe", "noembed", "noframes"})


def has_class(element: Element, name: str) -> bool:
    return name in element.get("class", "").split()


def with_class(element: Element, name: str) -> list[Element]:
    return [e for e in element.iter() if name in e.get("class", "") and has_class(e, name)]


def squeezed(text: str) -> str:
    """White space aside, since a page lays out with elements what plain text does with lines."""
    return unicodedata.normalize("NFC", "".join(text.split()))


def seen(element: Element, instead: Callable[[Element], str | None] = lambda _: None) -> str:
    """The text that a reader sees, squeezed. `instead` may replace an inner element's text."""

    def text(parent: Element) -> str:
        if parent.tag == "noscript":  # only some readers see it, so it must match no text
            return "\x01"
        parts = [parent.get("alt", "") if parent.tag == "img" else parent.text or ""]
        for child in parent:
            other = instead(child)
            if other is None and _is_hidden(child):
                other = "|" if (child.text or "").strip() == "|" else ""  # between a row's cells
            parts += text(child) if other is None else other, child.tail or ""
        return "".join(parts)

    return "" if _is_hidden(element) else squeezed(text(element))


def _is_hidden(element: Element) -> bool:
    return element.tag in _UNSEEN or "hidden" in element.attrib
