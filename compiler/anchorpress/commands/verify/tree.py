"""Finding elements in a page, and the words that a reader sees in one."""

import unicodedata
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

_UNSEEN = frozenset({"script", "style", "template", "noscript"})


def has_class(element: Element, name: str) -> bool:
    classes = element.get("class", "")
    return name in classes and name in classes.split()


def with_class(element: Element, name: str) -> Iterator[Element]:
    likely = [inner for inner in element.iter() if name in inner.get("class", "")]
    return (inner for inner in likely if has_class(inner, name))


def squeezed(text: str) -> str:
    """White space aside, since a page lays out with elements what plain text does with lines."""
    return unicodedata.normalize("NFC", "".join(text.split()))


def seen(element: Element, instead: Callable[[Element], str | None] = lambda _: None) -> str:
    """The squeezed words. `instead` may give others to stand for an element within."""
    if not len(element) and not _is_hidden(element):
        return squeezed(element.text or "")
    words: list[str] = []
    pending: list[Element | str] = [element] if not _is_hidden(element) else []
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            words.append(item)
            continue
        words.append(item.get("alt", "") if item.tag == "img" else item.text or "")
        for child in reversed(item):
            other = instead(child)
            if other is None and _is_hidden(child):
                other = "|" if (child.text or "").strip() == "|" else ""  # between a row's cells
            pending += child.tail or "", child if other is None else other
    return squeezed("".join(words))


def _is_hidden(element: Element) -> bool:
    return element.tag in _UNSEEN or "hidden" in element.attrib
