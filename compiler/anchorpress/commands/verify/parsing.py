"""Parse a page as a browser does, into an ElementTree.

A lenient parser could be shown one text and the reader another, so this uses Lexbor, which follows
the HTML standard. Its own tree is copied, because it keeps the content of a `<template>` apart,
and our cards are templates.
"""

from xml.etree.ElementTree import Element, TreeBuilder

from selectolax.lexbor import LexborHTMLParser, LexborNode

_MAX_DEPTH = 500  # Chromium flattens what is deeper than 512, which the standard does not describe


class UnreadablePageError(Exception):
    """A browser would not show the tree that the parser gives."""


def parse(html: str) -> Element:
    builder = TreeBuilder()

    def copy(node: LexborNode, depth: int) -> None:
        tag, attributes = node.tag or "", {k: v or "" for k, v in node.attributes.items()}
        if depth > _MAX_DEPTH:
            raise UnreadablePageError("It is nested too deeply.")
        if "shadowrootmode" in attributes:
            raise UnreadablePageError("It has a shadow root, which replaces the text around it.")
        builder.start(tag, attributes)
        for parent in (node, *node.template_fragments()[:1]) if tag == "template" else (node,):
            for child in parent.iter(include_text=True):
                if child.is_element_node:
                    copy(child, depth + 1)
                elif text := child.text_content:
                    builder.data(text)
        builder.end(tag)

    root = LexborHTMLParser(html, scripting=True).root
    assert root is not None  # the parser supplies a missing <html>
    copy(root, 1)
    return builder.close()
