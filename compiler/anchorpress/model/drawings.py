"""Make the file of an SVG, and get the drawing back from it.

A reader can open such a file as a page of the site, where its scripts would run and its styles
could ask other hosts. So a drawing that might do either is set into an `<image>`, where it cannot.
"""

import base64
import re
from contextlib import suppress
from html import escape
from xml.etree import ElementTree

_SVG = "http://www.w3.org/2000/svg"
_INERT = re.compile(
    rf"\{{{_SVG}\}}(?:svg|g|defs|symbol|use|title|desc|style|path|rect|circle|ellipse|line|polyline"
    "|polygon|text|tspan|textPath|marker|pattern|clipPath|mask|linearGradient|radialGradient|stop)"
)
# In CSS, and so in most attributes. A backslash can spell any of the others.
_LOADS = re.compile(r"""url\((?!\s*["']?#)|@import|image(?:-set)?\(|src\(|\\""", re.IGNORECASE)
_DECLARATIONS = re.compile(rb"<\?(?!xml\s)|<!DOCTYPE[^>]*\[|\0")
_ABSOLUTE = re.compile(r"\s*[\d.]+\s*(?:px|pt|pc|mm|cm|in|r?em|ex)?\s*")
_START = f'<svg id="anchorpress-image" xmlns="{_SVG}"'
_IMAGE = '<image width="100%" height="100%" href="data:image/svg+xml;base64,{}"/></svg>'


def drawing_file(drawing: bytes) -> bytes:
    root = ElementTree.Element("")
    with suppress(ElementTree.ParseError):
        root = ElementTree.fromstring(drawing)
    if all(map(_is_inert, root.iter())) and not _DECLARATIONS.search(drawing):
        return drawing
    size = {name: value for name, value in root.items() if name in ("width", "height")}
    box = re.split(r"[\s,]+", root.get("viewBox", "").strip())
    if len(box) == 4 and sum(bool(_ABSOLUTE.fullmatch(each)) for each in size.values()) < 2:
        size["viewBox"] = f"0 0 {box[2]} {box[3]}"
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in size.items())
    return f"{_START}{attributes}>{_IMAGE.format(base64.b64encode(drawing).decode())}".encode()


def drawing_in(file: bytes) -> bytes:
    with suppress(ValueError):
        inner = base64.b64decode(file.rpartition(b",")[2].partition(b'"')[0])
        if file.startswith(_START.encode()) and drawing_file(inner) == file:
            return inner
    return file


def _is_inert(element: ElementTree.Element) -> bool:
    styles = "".join(element.itertext()) if element.tag.endswith("}style") else ""
    for key, value in element.items():
        name = key.rpartition("}")[2].lower()
        if name.startswith("on") or name == "base" or (name == "href" and value[:1] != "#"):
            return False
    return bool(_INERT.fullmatch(element.tag)) and not any(
        map(_LOADS.search, (styles, *element.attrib.values()))
    )
