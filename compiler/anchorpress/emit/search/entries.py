"""List the texts that the site's search can find."""

from collections.abc import Iterator

import msgspec

from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Marker, pieces, plain_text

_FOUND_AS_THEMSELVES = frozenset(
    {"assertion", "statement", "passage", "quotation", "computation", "term"}
)


class Entry(msgspec.Struct, frozen=True):
    """One possible hit. `title` and `text` are indexed, and the rest is only displayed."""

    url: str
    """From the site root."""
    kind: str
    status: str | None
    title: str
    text: str
    context: str
    """The title of the chapter or source that it stands in."""


def search_entries(edition: Edition) -> Iterator[Entry]:
    url = edition.addresses.url
    for node in edition.nodes.values():
        if node.kind == "chapter":
            yield from _chapter_entries(edition, node)
        elif node.text and node.kind in _FOUND_AS_THEMSELVES:
            context = edition[node.part_of].title if node.part_of else None
            status = edition.status(node) or _status_above(edition, node)
            yield Entry(
                url(node.id), node.label, status, node.title or "", node.text, context or ""
            )
        elif node.slug is not None and node.title:
            status = edition.status(node)
            yield Entry(url(node.id), node.kind, status, node.title, _text_outside_parts(node), "")


def _chapter_entries(edition: Edition, chapter: Node) -> Iterator[Entry]:
    """The title, and each block, which opens on its first marker if it has one."""
    url, status, title = edition.addresses.url, edition.status(chapter), chapter.title or ""
    if title:
        yield Entry(url(chapter.id), "chapter", status, title, "", "")
    for block in chapter.prose:
        if text := plain_text((block,)):
            place = next((p.node for p in pieces([block]) if isinstance(p, Marker)), chapter.id)
            yield Entry(url(place), "chapter", status, "", text, title)


def _text_outside_parts(node: Node) -> str:
    """What a page shows beside its passages or statements, which have entries of their own."""
    blocks: list[Block] = [block for block in node.prose if not block.anchor]
    blocks += (
        block
        for part in node.sections
        if part.role in ("lead", "summary")
        for block in part.prose[:1]
    )
    return plain_text(tuple(blocks)).replace("\n", " · ")


def _status_above(edition: Edition, node: Node) -> str | None:
    """A passage has no status of its own. It is shown with that of the statement made from it."""
    statuses = filter(None, (edition.status(upper) for upper in edition.above(node.id)))
    return edition.vocabulary.lowest(statuses)
