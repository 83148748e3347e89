"""A page as a tree that tests can ask questions of."""

from html.parser import HTMLParser
from itertools import pairwise
from xml.etree.ElementTree import TreeBuilder

_VOID = {"br", "hr", "img", "input", "link", "meta"}


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.builder, self.open = TreeBuilder(), []

    def handle_starttag(self, tag, attrs):
        self.builder.start(tag, {name: value or "" for name, value in attrs})
        if tag in _VOID:
            self.builder.end(tag)
        else:
            self.open.append(tag)

    def handle_endtag(self, tag):
        if tag in _VOID:
            return
        assert self.open.pop() == tag, f"</{tag}> at {self.getpos()} closes something else"
        self.builder.end(tag)

    def handle_data(self, data):
        self.builder.data(data)


def parse(html):
    """An ElementTree element. Tags that do not balance fail the test."""
    parser = _Parser()
    parser.feed(html.decode() if isinstance(html, bytes) else html)
    return parser.builder.close()


def with_ids(page, ids_by_url):
    """Put in the IDs that the rows of a list leave to their links."""
    for parent in page.iter():
        for before, element in pairwise([None, *parent]):
            link = element if element.tag == "a" else before
            for name in ("data-text", "data-title", "data-of"):
                if element.get(name) == ".":
                    element.set(name, ids_by_url[link.get("href").lstrip("./")])
    return page


def words(element):
    return " ".join("".join(element.itertext()).split())
