"""Describe a passage's snips and published original, for its card and for the review page."""

from typing import NamedTuple

from anchorpress.emit.interface_text import Text
from anchorpress.model.addresses import to_url
from anchorpress.model.nodes import Node


class Picture(NamedTuple):
    url: str  # from the site's root
    width: int
    height: int
    alt: str


class Facsimile(NamedTuple):
    id: str
    pictures: list[Picture]
    url: str | None  # from the site's root


def facsimile_of(node: Node, text: Text) -> Facsimile | None:
    original = node.original
    if not (original and (original.snips or original.url)):
        return None
    first, later = text("facsimile.alt", page=original.label), text("facsimile.alt.continued")
    pictures = [
        Picture(to_url(snip.file), snip.width, snip.height, later if number else first)
        for number, snip in enumerate(original.snips)
    ]
    return Facsimile(node.id, pictures, original.url)
