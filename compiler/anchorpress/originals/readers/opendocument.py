"""Read an OpenDocument file, zipped or flat, as it shows with all tracked changes accepted."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from anchorpress.originals import refusals
from anchorpress.originals.document import Document, Role
from anchorpress.originals.readers.equations import write_mathml
from anchorpress.originals.readers.opendocument_lists import Counting, Lists
from anchorpress.originals.readers.opendocument_styles import Styles, restyled
from anchorpress.originals.readers.opendocument_tables import cells_of
from anchorpress.originals.readers.package import (
    Element,
    Package,
    attribute,
    name_of,
    parse_xml,
    part_name,
    whole_number,
)
from anchorpress.originals.readers.symbol_fonts import as_shown
from anchorpress.originals.readers.transcript import MARK, Transcript

_KIND = "an OpenDocument file"
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_MANIFEST = "META-INF/manifest.xml"
_UNSEEN = {
    *("annotation", "tracked-changes", "ruby-text", "number", "script", "forms", "notes"),
    *("binary-data", "content-validations", ""),
}
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}
_WIDEST_SPACE = 200


class _Context(NamedTuple):
    style: int = 0
    font: str = ""
    in_paragraph: bool = False
    counting: Counting | None = None
    level: int = 0  # of the list


def read_opendocument(content: bytes) -> Document:
    package = Package(content, _KIND) if content.startswith(b"PK") else None
    if package is None:
        root = common = parse_xml(content)
    elif _MANIFEST in package and b"encryption-data" in package.read(_MANIFEST):
        raise refusals.locked()
    else:
        root = package.xml("content.xml")
        common = package.xml("styles.xml") if "styles.xml" in package else root
    if root is None or (body := root.find("{*}body")) is None:
        raise refusals.damaged(_KIND)
    reader, styles = _Reader(package), Styles(common, root)
    reader.story(body, styles)
    if body.find("{*}text") is not None:
        page_styles = Styles(common, common)
        for margin in _headers_and_footers(common, root):
            reader.story(margin, page_styles, Role("furniture"))
    return reader.with_notes(styles)


def _headers_and_footers(common: Element, root: Element) -> Iterator[Element]:
    """Of the page styles that are used."""
    pages = common.findall("{*}master-styles/{*}master-page")
    styles = (*common.iterfind("{*}styles/*"), *root.iterfind("{*}automatic-styles/*"))
    used = {"Standard", *(attribute(style, "master-page-name") for style in styles)}
    used |= {attribute(p, "next-style-name") for p in pages if attribute(p, "name") in used}
    for page in pages:
        yield from page if attribute(page, "name") in used else ()


class _Reader:
    def __init__(self, package: Package | None) -> None:
        self._package = package
        self._out = Transcript()
        self._lists = Lists()
        self._headings = Counting(None)
        self._notes: deque[tuple[str, Element]] = deque()
        self._frames: deque[Element] = deque()

    def story(self, story: Element, styles: Styles, role: Role | None = None) -> None:
        """Frames float beside the text, so they follow it and part no paragraphs."""
        self._styles, self._headings.style = styles, styles.outline
        self._frames.append(story)
        while self._frames:
            with self._out.in_role(role):
                self._element(self._frames.popleft(), _Context())
                self._out.end_line()

    def with_notes(self, styles: Styles) -> Document:
        while self._notes:
            mark, note = self._notes.popleft()
            self._out.label(mark, MARK)
            self.story(note, styles, Role("note"))
            self._out.drop_label()
        return self._out.document()

    def _element(self, element: Element, context: _Context) -> None:
        name = name_of(element)
        if name in _UNSEEN or name.endswith("-source") or _is_hidden(element):
            return
        if name == "frame" and element.find("{*}image") is not None and not context.in_paragraph:
            self._out.picture()
        if name in ("p", "h"):
            self._paragraph(element, context)
        elif name == "span":
            self._styled(element, "text", context)
        elif name in _SPACES:
            count = whole_number(attribute(element, "c"), 1)
            self._out.write(_SPACES[name] * min(max(count, 1), _WIDEST_SPACE))
        elif name == "table-of-content":
            with self._out.in_role(Role("furniture")):
                self._children(element, context)
        elif name in ("list", "numbered-paragraph"):
            self._list(element, context)
        elif name == "table":
            self._table(element)
        elif name == "note":
            self._note(element)
        elif context.in_paragraph and element.tag.startswith(_DRAWING):
            self._drawing(element, context)
        elif name != "object":
            self._children(element, context)

    def _children(self, parent: Element, context: _Context) -> None:
        if context.in_paragraph:
            self._out.write(as_shown(parent.text or "", context.font), context.style)
        for child in parent:
            self._element(child, context)
            if context.in_paragraph:
                self._out.write(as_shown(child.tail or "", context.font), context.style)

    def _styled(self, element: Element, family: str, context: _Context) -> None:
        settings = self._styles.settings(element, family)
        if settings.get("display") != "none":
            style, font = restyled(context.style, settings), settings.get("font-family")
            self._children(element, context._replace(style=style, font=font or context.font))

    def _paragraph(self, paragraph: Element, context: _Context) -> None:
        if any(map(_is_hidden, paragraph.iterfind("{*}hidden-paragraph"))):
            return
        label, role = "", self._styles.role(paragraph)
        if name_of(paragraph) == "h":
            level = whole_number(attribute(paragraph, "outline-level"), 1)
            role = role if role and role.kind == "title" else Role("heading", level)
            if not context.counting and self._is_counted(paragraph):
                self._out.label(label := self._headings.next_label(level, paragraph))
        with self._out.in_role(role):
            self._styled(paragraph, "paragraph", _Context(in_paragraph=True))
            if label:
                self._out.drop_label()
            self._out.end_line()

    def _is_counted(self, heading: Element) -> bool:
        unlisted = self._styles.settings(heading, "paragraph").get("list-style-name") == ""
        return not unlisted and attribute(heading, "is-list-header") != "true"

    def _list(self, element: Element, context: _Context) -> None:
        counting, items = context.counting, list(element)
        level = whole_number(attribute(element, "level"), context.level + 1)
        if counting is None:
            first = next(element.iter("{*}p", "{*}h"), None)
            implied = self._styles.settings(first, "paragraph").get("list-style-name", "")
            style = self._styles.list_style(attribute(element, "style-name", implied))
            counting = self._lists.counting(element, style)
        for item in [element] if name_of(element) == "numbered-paragraph" else items:
            # An item that holds only a deeper list shows no number.
            if name_of(item) != "list-header" and len(item) and name_of(item[0]) != "list":
                self._out.label(counting.next_label(level, item))
            with self._out.in_role(Role("item", level)):
                self._children(item, _Context(counting=counting, level=level))
            self._out.drop_label()

    def _table(self, table: Element) -> None:
        if self._styles.settings(table, "table").get("display") != "false":
            for place, cell in cells_of(table, next(self._out.tables)):
                with self._out.in_cell(place):
                    self._children(cell, _Context())

    def _note(self, note: Element) -> None:
        self._out.write(mark := note.findtext("{*}note-citation") or "*", MARK)
        self._notes += [(mark, body) for body in note.iterfind("{*}note-body")]

    def _drawing(self, drawing: Element, context: _Context) -> None:
        equation = drawing.find("{*}object/{*}math")
        address = attribute(drawing.find("{*}object"), "href")
        part = f"{part_name('', address)}/content.xml"
        if address and self._package and part in self._package:
            equation = self._package.xml(part)
        if equation is not None and name_of(equation) == "math":
            write_mathml(self._out, equation, context.style)
        else:
            self._frames.append(drawing)


def _is_hidden(element: Element) -> bool:
    """A section, a field, a header or a footer."""
    is_off = attribute(element, "display") in ("none", "false")
    return is_off or attribute(element, "is-hidden") == "true"
