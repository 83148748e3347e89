"""Remove editor metadata and hidden elements from an SVG."""

import re
from collections.abc import Callable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_RENDERED = {"", _SVG, _XLINK, "http://www.w3.org/XML/1998/namespace"}
_RENDERED |= {"http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML"}
_HIDDEN = re.compile(r"(?:^|;)\s*display\s*:\s*none")
_UNPARSED = re.compile(rb"<!--|<\?(?!xml\s)")
_REFERENCE = re.compile(r"#([\w.:-]+)")


def visible_drawing(content: bytes, embedded: Callable[[str], str]) -> bytes:
    """`embedded` cleans a `data:` address. An SVG with nothing to remove is returned unchanged."""
    root = ElementTree.fromstring(content)  # which leaves out comments and instructions
    before = ElementTree.tostring(root, "utf-8")
    used = {name for e in root.iter() for v in e.attrib.values() for name in _REFERENCE.findall(v)}
    pending = [root]
    for element in pending:
        element.attrib = _attributes(element, embedded)
        element[:] = _shown_children(element, used)
        pending += element
    if ElementTree.tostring(root, "utf-8") == before and not _UNPARSED.search(content):
        return content
    _declare_namespaces(root, "")
    written: bytes = ElementTree.tostring(root, "utf-8")
    return written


def _declare_namespaces(element: Element, outer: str) -> None:
    """ElementTree would take prefixes from a table that any other library may have changed."""
    namespace, element.tag = _split(element.tag)
    if namespace != outer:
        element.set("xmlns", namespace)
    for key in [key for key in element.attrib if _split(key)[0] == _XLINK]:
        element.set("xmlns:xlink", _XLINK)
        element.set(f"xlink:{_split(key)[1]}", element.attrib.pop(key))
    for child in element:
        _declare_namespaces(child, namespace)


def _attributes(element: Element, embedded: Callable[[str], str]) -> dict[str, str]:
    kept = {}
    for key, value in element.attrib.items():
        namespace, name = _split(key)
        # In `content`, diagrams.net keeps the whole file, with its other pages.
        if namespace not in _RENDERED or name == "content":
            continue
        if name != "href" or value.startswith("#"):
            kept[key] = value
        elif value.lower().startswith("data:"):  # as a picture, it can load nothing else
            kept[key] = embedded(value)
    return kept


def _shown_children(element: Element, used: set[str]) -> list[Element]:
    kept: list[Element] = []
    for child in element:
        if _is_shown(child, used):
            kept.append(child)
        elif kept:  # the words after an element are kept with it
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    return kept


def _is_shown(element: Element, used: set[str]) -> bool:
    namespace, name = _split(element.tag)
    if namespace not in _RENDERED or name == "metadata":
        return False
    hidden = element.get("display") == "none" or _HIDDEN.search(element.get("style", ""))
    return not hidden or any(inner.get("id") in used for inner in element.iter())


def _split(name: str) -> tuple[str, str]:
    namespace, _, local = name.removeprefix("{").rpartition("}")
    return namespace, local
