"""List the markup that our writers put into prose. Anything else could hide, move or add words."""

import re
from collections.abc import Iterator, Mapping
from unicodedata import normalize
from xml.etree.ElementTree import Element

from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node, ProjectRecord, SentenceRecord
from anchorpress.commands.verify.html_tree import BLOCK_TAGS, has_class, opening_tag, visible_text
from anchorpress.commands.verify.page import Page
from anchorpress.emit.interface_text import Text

_ANY, _EMPTY, _NUMBER, _LETTER = r"(?s:.*)", "", "[0-9]{1,9}", "[a-z][0-9]*"
_BLOCK = {"id": _ANY, "data-text": _ANY, "data-cited": _EMPTY}
_UNIT = _BLOCK | {"data-sentence": _EMPTY}
_TONE = {"data-tone": _ANY, "data-basis": _ANY}
_TOLD = {"title": _ANY, "data-end": _ANY}
_CELL = {"colspan": _NUMBER, "rowspan": _NUMBER, "scope": "col", "hidden": _EMPTY}
_TRACE = ("outcome", "explained", "quote", "words", "continued", "told", "in", "from")

# By tag and class, the attributes and the pattern of each one's value. The replica has those of
# markers, sentences and marks too, and so their values are compared with it.
_PLAIN: dict[str, dict[str, str]] = {
    "p": _BLOCK,
    "p.ap-gap": {},
    "br": {},
    "a": {"href": _ANY, "rel": "noreferrer", "data-title": _ANY},
    "span": {"id": r"s_[\w-]+", "data-sentence": _EMPTY, "data-at": _NUMBER}
    | {"data-covers": _ANY, "data-text": _ANY, "data-flag": "withheld", **_TONE},
    "span.ap-bare": {},
    "span.ap-old-id": {"id": _ANY},
    "span.ap-trace": {f"data-{name}": _ANY for name in _TRACE},
    "span.ap-altered": _TOLD,
    "span.ap-aside-mark": {"data-label": _LETTER},
    "mark.ap-differs": _TOLD,
    "mark.ap-missing": _TOLD,
}
_FORMATTED: dict[str, dict[str, str]] = _PLAIN | {
    **dict.fromkeys(("h2", "h3", "h4", "h5", "h6", "ul", "ul.ap-lone", "hr"), _BLOCK),
    **dict.fromkeys(("blockquote", "figure", "figcaption", "p.ap-notice"), _BLOCK),
    **{name: {} for name in ("em", "strong", "u", "mark", "sup", "sub", "span.ap-small-caps")},
    **{name: {} for name in ("table.ap-table", "tbody", "tr.ap-gap")},
    **{f"{t}{c}": _CELL for t in ("th", "td") for c in ("", ".ap-left", ".ap-center", ".ap-right")},
    **{f"span.ap-code-{n}": {} for n in ("comment", "keyword", "string", "number", "name")},
    "p": _BLOCK | {"data-label": _ANY},
    "p.ap-aside": _BLOCK | {"role": "note", "data-label": _ANY},
    "ol": _BLOCK | {"start": _NUMBER},
    "li": _BLOCK | {"data-numbered": _EMPTY},
    "pre": _UNIT,
    "code": {"tabindex": "0"},
    "ap-diagram": {"data-label": _ANY},
    "div": _BLOCK | {"data-callout": r"[\w-]+", "data-footnote": _ANY},
    "details": _BLOCK | {"data-callout": r"[\w-]+", "open": _EMPTY},
    "summary": {"data-label": _ANY, "aria-label": _ANY},
    "div.ap-scroll": _BLOCK | {"tabindex": "0", "data-cells": _ANY, **_TONE},
    "tr": _UNIT | {"data-header": _ANY},
    "del": {"data-struck": _EMPTY},
    "img": {"src": _ANY, "alt": _ANY, "width": _NUMBER, "height": _NUMBER},
    "span": _PLAIN["span"] | {"hidden": _EMPTY, "data-flag": r"[\w-]+", "data-label": _ANY},
}
_REQUIRED = {"del": "data-struck", "details": "data-callout", "summary": "data-label"}


def is_marker(element: Element) -> bool:
    return element.tag == "a" and "data-opens" in element.attrib


class ProseMarkup:
    def __init__(self, bundle: Bundle) -> None:
        sentences = [each for node in bundle.nodes.values() for each in node.sentences]
        holders: list[ProjectRecord | Node | SentenceRecord] = [bundle.project, *sentences]
        holders += bundle.nodes.values()
        self._addresses = {link.url for each in holders for link in each.links if not link.node}
        self._pictures = {
            (normalize("NFC", picture.text), picture.url)
            for each in holders
            for picture in each.pictures
        }
        self._formatted = {each.id for each in sentences if each.formatting}

    def faults(self, page: Page, text: Text, box: Element, *, plain: bool) -> Iterator[str]:
        """In the element that holds prose. Its markers and embedded notes are checked elsewhere."""
        pending = [(child, box, plain, False) for child in box]
        while pending:
            element, parent, is_plain, in_line = pending.pop()
            if is_marker(element) or (has_class(element, "ap-embed") and not is_plain):
                continue
            if element.tag == "math" and not is_plain:  # its text is what it typesets to
                continue
            if element.tag == "span" and "data-sentence" in element.attrib:
                is_plain = is_plain or element.get("id") not in self._formatted
                if is_plain and not _is_plain_paragraph(parent, box):
                    yield f"It sets a plain sentence in {opening_tag(parent)}."
            is_block = element.tag in BLOCK_TAGS
            if (
                (is_block and in_line)
                or not _is_listed(element, _PLAIN if is_plain else _FORMATTED)
                or not _has_its_label(element, parent, text)
                or not self._is_recorded(page, element)
            ):
                yield f"It has {opening_tag(element)} in a text, which no build writes there."
            pending += ((child, element, is_plain, in_line or not is_block) for child in element)

    def _is_recorded(self, page: Page, element: Element) -> bool:
        if element.tag == "img":
            file = page.expected.resolved(page.path, element.get("src", ""))
            return (normalize("NFC", element.get("alt", "")), file) in self._pictures
        address = element.get("href", "")
        if not re.match(r"[\0- ]*([^/?#]*:|[/\\]{2})", address):
            return True
        return address in self._addresses or visible_text(element) == normalize("NFC", address)


def _is_plain_paragraph(parent: Element, box: Element) -> bool:
    """A caption's figure does not count as formatting, and its paragraphs then pass for plain."""
    holders = box, *box.findall("figure")
    is_own = any(child is parent for holder in holders for child in holder)
    return is_own and parent.tag in ("p", "figcaption") and "class" not in parent.attrib


def _is_listed(element: Element, allowed: Mapping[str, Mapping[str, str]]) -> bool:
    attributes = dict(element.attrib)
    name = attributes.pop("class", None)
    patterns = allowed.get(element.tag if name is None else f"{element.tag}.{name}")
    return (
        patterns is not None
        and all(key in patterns and re.fullmatch(patterns[key], v) for key, v in attributes.items())
        and (element.tag not in _REQUIRED or _REQUIRED[element.tag] in attributes)
    )


def _has_its_label(element: Element, parent: Element, text: Text) -> bool:
    """Style sheets show these attributes as words."""
    label, words = element.get("data-label"), "".join(element.itertext())
    if has_class(element, "ap-notice"):
        return words == text("withheld.withdrawn")
    if has_class(element, "ap-gap"):
        return words == "[…]"
    if has_class(element, "ap-aside-mark") or has_class(element, "ap-old-id"):
        return not words and not len(element)
    if "hidden" in element.attrib:
        pictures = [image.get("alt") for image in parent.findall("img")]
        return not len(element) and words in ("", " | ", *pictures)
    if label is None or element.get("aria-label", label) != label:
        return label is None
    if has_class(element, "ap-aside"):
        patterns = (re.escape(text(key, letter="\1")) for key in ("aside.cited", "aside.label"))
        return any(re.fullmatch(each.replace("\1", _LETTER), label) for each in patterns)
    if element.tag == "span":
        return label == text.word("flag", element.get("data-flag", ""))
    if element.tag == "ap-diagram":
        return label == text("diagram.text") and [child.tag for child in element] == ["pre"]
    return label == text.word("callout", parent.get("data-callout", ""))
