"""From HTML to a tree of elements.

Python's parser would take most of a verification's time. Our own pages use only the plainest
syntax, which can be cut at its brackets; a page with anything else goes to the parser.
"""

import re
from functools import lru_cache
from html import unescape
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, TreeBuilder

_DEEPEST = 500  # browsers flatten what lies much deeper
_VOID = frozenset("area base br col embed hr img input link meta source track wbr".split())  # noqa: SIM905
_CODE = frozenset({"script", "style"})
# In these, a tag is text.
_LITERAL = _CODE | {"title", "textarea"}
_UNUSUAL = frozenset({"xmp", "iframe", "noembed", "noframes", "plaintext"})
_BRACKETED = re.compile("<([^<>]*)>")
_ATTRIBUTE = re.compile(r'[ \n]+([a-zA-Z][a-zA-Z0-9:_-]*+)(?:="([^"]*)")?')
_START = re.compile(rf"([a-z][a-z0-9]*+)((?:{_ATTRIBUTE.pattern})*+)[ \n]*(?P<closed>/?)")


class UnreadablePageError(Exception):
    pass


def parse(html: str) -> Element:
    try:
        root = parse_plain(html)
        return parse_any(html) if root is None else root
    except (AssertionError, ValueError) as error:  # as for a malformed declaration
        raise UnreadablePageError from error


def parse_any(html: str) -> Element:
    parser = _Parser()
    parser.feed(html)
    parser.close()
    return parser.finished()


def parse_plain(html: str) -> Element | None:
    """The tree that `parse_any` gives, or None unless each `<` opens a plain tag."""
    first, *pieces = _BRACKETED.split(html)
    if html.count("<") * 2 != len(pieces):
        return None
    tree = _Parser()
    data, literal = tree.builder.data, None
    data(unescape(first))
    for written, text in zip(pieces[::2], pieces[1::2], strict=True):
        if tree.open and written == f"/{tree.open[-1]}":
            tree.builder.end(tree.open.pop())
            literal = None
        elif literal:
            return None
        elif start := _plain_start(written):
            tag, attributes, closed = start
            tree.begin(tag, attributes.copy())
            if closed:
                tree.handle_endtag(tag)
            elif tag in _LITERAL:
                literal = tag
        elif written.lower() != "!doctype html":
            return None
        if text:
            data(unescape(text) if "&" in text and literal not in _CODE else text)
    return None if literal else tree.finished()


@lru_cache(maxsize=50_000)
def _plain_start(written: str) -> tuple[str, dict[str, str], bool] | None:
    match = _START.fullmatch(written)
    if not match or match[1] in _UNUSUAL or (match["closed"] and match[1] in _LITERAL):
        return None
    given = reversed(_ATTRIBUTE.findall(match[2]))
    return match[1], {name.lower(): unescape(value) for name, value in given}, bool(match["closed"])


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.builder = TreeBuilder()
        self.builder.start("document", {})
        self.open: list[str] = []

    def begin(self, tag: str, attributes: dict[str, str]) -> None:
        self.builder.start(tag, attributes)
        if tag in _VOID:
            self.builder.end(tag)
        elif len(self.open) < _DEEPEST:
            self.open.append(tag)
        else:
            raise UnreadablePageError

    def finished(self) -> Element:
        for tag in (*reversed(self.open), "document"):
            self.builder.end(tag)
        return self.builder.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # Of an attribute that is given twice, a browser takes the first.
        self.begin(tag, {name: value or "" for name, value in reversed(attrs)})

    def handle_endtag(self, tag: str) -> None:
        while tag in self.open:
            if self.builder.end(self.open.pop()).tag == tag:
                break

    def handle_data(self, data: str) -> None:
        self.builder.data(data)
