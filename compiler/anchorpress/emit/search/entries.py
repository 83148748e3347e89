"""List the texts that the site's search can find."""

from collections.abc import Iterable, Iterator

import msgspec

from anchorpress.emit.statuses import Standing, standing_of, tone_of
from anchorpress.model.captions import table_under
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Marker, pieces, plain_text

_FOUND_AS_THEMSELVES = frozenset(
    {"assertion", "statement", "passage", "quotation", "computation", "term"}
)


class Mark(msgspec.Struct, frozen=True, omit_defaults=True):
    """A label other than the status's own. `label` and `why` are keys of the interface text."""

    label: tuple[str, ...]
    tone: str
    declared: bool = False
    why: str = ""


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
    mark: Mark | None = None


def search_entries(edition: Edition) -> Iterator[Entry]:
    url = edition.addresses.url
    for node in edition.nodes.values():
        if node.kind == "chapter":
            yield from _chapter_entries(edition, node)
        elif node.text and node.kind in _FOUND_AS_THEMSELVES:
            context = edition[node.part_of].title if node.part_of else None
            status, mark = _status(edition, node)
            title = node.title or ""
            yield Entry(url(node.id), node.label, status, title, node.text, context or "", mark)
        elif node.slug is not None and node.title:
            standing, text = standing_of(edition, node), _text_outside_parts(node)
            mark = _mark(edition, standing, [node])
            yield Entry(url(node.id), node.kind, standing.status, node.title, text, "", mark)


def _chapter_entries(edition: Edition, chapter: Node) -> Iterator[Entry]:
    """The title, and each block, which opens on its first queried marker, or else its first."""
    url, title = edition.addresses.url, chapter.title or ""
    standing = standing_of(edition, chapter)
    status = standing.status
    if title:
        mark = _mark(edition, standing, [chapter])
        yield Entry(url(chapter.id), "chapter", status, title, "", "", mark)
    for block in chapter.prose:
        if text := plain_text((block,)):
            if block.kind == "table" or table_under(block):
                text = text.replace("\n", " · ")  # or a hit would run its rows together
            markers = [edition[p.node] for p in pieces([block]) if isinstance(p, Marker)]
            queried = [marker for marker in markers if marker.queries and marker.queried]
            place = (queried or markers or [chapter])[0]
            mark = _mark(edition, standing._replace(queried=bool(queried)), queried)
            yield Entry(url(place.id), "chapter", status, "", text, title, mark)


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


def _status(edition: Edition, node: Node) -> tuple[str | None, Mark | None]:
    """A passage has no status of its own. It is shown with the weakest among those made from it."""
    standing, about = standing_of(edition, node), [node]
    if not standing.status:
        about += edition.above(node.id)
        found = [standing_of(edition, upper) for upper in about[1:]]
        status = edition.vocabulary.lowest(s.status for s in found if s.status)
        basis = "declared" if any(s.declared and s.status == status for s in found) else None
        standing = Standing(status, basis, any(s.queried for s in (standing, *found)))
    return standing.status, _mark(edition, standing, about)


def _mark(edition: Edition, standing: Standing, about: Iterable[Node]) -> Mark | None:
    if not (standing.queried or standing.declared):
        return None
    why = next((f"query.{q.reason}" for node in about for q in node.queries if q.open), "")
    keys = standing.label_keys(edition.vocabulary.floor)
    return Mark(keys, tone_of(edition, standing), standing.declared, why)
