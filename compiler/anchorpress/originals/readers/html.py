"""Read a web page as a browser shows it. No script is run, and nothing is fetched."""

import re
from collections.abc import Callable

from lxml import etree
from lxml.html import fragment_fromstring
from selectolax.lexbor import LexborHTMLParser, LexborNode

from anchorpress.originals import refusals
from anchorpress.originals.document import Document, Role, UnreadableOriginalError
from anchorpress.originals.readers import html_roles as roles
from anchorpress.originals.readers.equations import write_mathml
from anchorpress.originals.readers.html_layout import cells_of, item_labels
from anchorpress.originals.readers.html_outline import Outline
from anchorpress.originals.readers.html_styles import Declared, Styles
from anchorpress.originals.readers.package import parse_xml
from anchorpress.originals.readers.transcript import MARK, Transcript
from anchorpress.support import limits

# A browser reads a page that declares Latin-1 as Windows-1252, which has € and dashes here.
_WINDOWS = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}
_NESTING_TAG = re.compile(rb"<(/?)(?:div|span|section|blockquote|[uod]l)\b", re.IGNORECASE)
_SURELY_TOO_DEEP = 20 * limits.ORIGINAL_NESTING  # the end of a cell, too, closes open tags
_PREFORMATTED = 1 << 8  # a style of this reader's own


def read_html(content: bytes) -> Document:
    return _document(parse_html(content))


def read_xhtml(content: bytes) -> Document:
    return _document(parse_xhtml(content))


def parse_html(content: bytes) -> LexborHTMLParser:
    _refuse_deep_tags(content)
    page = LexborHTMLParser(content, encoding=True)
    try:
        text = page.raw_html.decode()
    except UnicodeDecodeError as error:
        problem = "is not encoded in UTF-8, and names no other encoding at its start"
        raise UnreadableOriginalError(problem, "Save it as UTF-8.") from error
    if "\0" in text[:1024]:
        raise refusals.damaged("a web page")
    return page


def parse_xhtml(content: bytes) -> LexborHTMLParser:
    """As XML first: to an HTML parser, `<script/>` or `<span/>` would stay open."""
    if (root := parse_xml(content)) is None:
        return parse_html(content)
    for element in root.iter("{http://www.w3.org/1998/Math/MathML}*"):
        element.tag = etree.QName(element).localname  # HTML knows no prefixes
    return LexborHTMLParser(etree.tostring(root, method="html", encoding="unicode"))


def _refuse_deep_tags(content: bytes) -> None:
    """The parser's time grows with the square of their depth."""
    depth = 0
    for tag in _NESTING_TAG.finditer(content):
        depth = max(0, depth + (-1 if tag[1] else 1))
        if depth > _SURELY_TOO_DEEP:
            raise refusals.too_deep()


def _document(page: LexborHTMLParser) -> Document:
    reader = Page(page, out := Transcript(), lambda _: "")
    reader.write_body()
    reader.write_notes()
    return out.document()


class Page:
    def __init__(
        self, page: LexborHTMLParser, out: Transcript, linked: Callable[[str], str]
    ) -> None:
        self._page, self._out = page, out
        self._styles = Styles(page, linked)
        self._outline = Outline(page)
        self._labels: dict[int, str] = {}
        self._notes: list[LexborNode] = []
        self._in_notes = False

    def write_body(self) -> None:
        if self._page.body is not None:
            self._element(self._page.body, 0)

    def write_notes(self) -> None:
        self._in_notes = True
        for note in self._notes:
            with self._out.in_role(Role("note")):
                self._element(note, 0)
                self._out.end_line()

    def _element(self, node: LexborNode, style: int) -> None:
        tag, attributes = node.tag or "", node.attributes
        css, own = self._styles.of(node, attributes.get("style")), roles.roles_of(attributes)
        if roles.is_unseen(node, attributes, own, css):
            return
        block = roles.is_block(tag, css)
        style = roles.restyled(style, tag, css, block=block)
        if roles.is_note(own) and not self._in_notes:
            self._notes.append(node)
        elif roles.is_mark(node, attributes, own, style):
            self._out.write(node.text(), MARK)
        elif tag == "math":
            write_mathml(self._out, fragment_fromstring(node.html), style)
        elif tag == "br":
            self._text("\n", style)
        elif tag == "img":
            self._out.picture()
        elif block:
            self._out.end_line()
            with self._out.in_role(self._role(node, own)):
                self._block(node, style | _PREFORMATTED if tag == "pre" else style)
        else:
            self._children(node, style)

    def _role(self, node: LexborNode, declared: set[str]) -> Role | None:
        role = self._outline.role_of(node, declared, len(self._out.segments))
        return Role("note") if self._in_notes and role == Role("item") else role

    def _block(self, node: LexborNode, style: int) -> None:
        self._out.label(label := self._labels.pop(node.mem_id, ""))
        if node.tag == "ol":
            self._labels.update(item_labels(node, self._shown, self._css))
        if node.tag == "table":
            self._table(node, style)
        else:
            self._children(node, style)
        if label:
            self._out.drop_label()
        self._out.end_line()

    def _table(self, table: LexborNode, style: int) -> None:
        for caption in self._shown(table):
            if caption.tag == "caption":
                self._element(caption, style)
        for place, cell in cells_of(table, next(self._out.tables), self._shown):
            with self._out.in_cell(place):
                self._element(cell, style)

    def _children(self, parent: LexborNode, style: int) -> None:
        for child in parent.iter(include_text=True):
            if child.is_text_node:
                self._text(child.text_content or "", style)
            elif child.is_element_node:
                self._element(child, style)

    def _text(self, text: str, style: int) -> None:
        text = text if text.isascii() else text.translate(_WINDOWS)
        first, *others = text.split("\n") if style & _PREFORMATTED else [text]
        self._out.write(first, style)
        for line in others:
            self._out.write("\n")  # which keeps a blank line of code
            self._out.end_line()
            self._out.write(line, style)

    def _css(self, node: LexborNode) -> Declared:
        return self._styles.of(node, node.attrs.get("style"))

    def _shown(self, parent: LexborNode) -> list[LexborNode]:
        return [
            node
            for node in parent.iter()
            if node.is_element_node
            and not roles.is_unseen(
                node, own := node.attributes, roles.roles_of(own), self._css(node)
            )
        ]
