"""Record what a reader sees of a text beside its words: links, pictures and formatting.

Only what a page shows enters a digest, and so no line number and no path in the vault.
"""

import base64
import hashlib
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

import msgspec
from msgspec.structs import replace

from anchorpress.bundle import schema
from anchorpress.model.addresses import to_url
from anchorpress.model.edition import Branding, Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import (
    HOME_PAGE,
    TAGGED,
    Block,
    Flag,
    Image,
    Inline,
    Link,
    Mention,
    Prose,
    Run,
    piece_text,
    pieces,
    walk,
)

# In other blocks, `level` and `info` say how they were typed, or are labels that get renumbered.
_SHOWN_LEVELS = ("heading", "callout")
_SHOWN_INFOS = ("list", "callout", "code", "cell", "footnote")


def with_appearance(edition: Edition, record: schema.Node, node: Node) -> schema.Node:
    prose = node.whole_prose if node.sections else node.prose
    if node.posit:
        prose += node.posit.rationale + node.posit.question
    if (formatting := formatting_of(edition, prose)) is None:
        return record
    if node.kind == "chapter":
        return replace(record, formatting=formatting)
    links = tuple(link for link in links_in(edition, prose) if link.node is None)
    return replace(record, links=links, pictures=pictures_in(edition, prose), formatting=formatting)


def links_in(edition: Edition, prose: Prose) -> tuple[schema.LinkRecord, ...]:
    """A link with several styles is several pieces, and one link."""
    links = []
    for (url, node), own in groupby(pieces(prose), lambda piece: _target(edition, piece)):
        if url:
            links.append(schema.LinkRecord(text="".join(map(piece_text, own)), url=url, node=node))
    return tuple(links)


def pictures_in(edition: Edition, prose: Prose) -> tuple[schema.PictureRecord, ...]:
    images = (piece for piece in pieces(prose) if isinstance(piece, Image))
    return tuple(filter(None, (picture_record(edition, i.source, i.text) for i in images)))


def picture_record(edition: Edition, source: str, text: str = "") -> schema.PictureRecord | None:
    """A file's bytes may depend on the machine that encoded it, and its address does not."""
    if (address := edition.images.get(source)) is None:
        return None
    if not address.startswith("data:"):
        return schema.PictureRecord(text=text, url=to_url(address))
    drawing = base64.b64decode(address.partition(",")[2])
    return schema.PictureRecord(text=text, sha256=schema.file_digest(drawing))


def formatting_of(edition: Edition, prose: Prose, within: Prose = ()) -> str | None:
    """None for plain paragraphs. `within` are the blocks around the prose, outermost first."""
    if not within and all(map(_is_plain, prose)):
        return None
    blocks = [
        (_form(block), len(block.children), [*_stretches(edition, block)]) for block in walk(prose)
    ]
    return _digest(([*map(_form, within)], blocks))


def design_digest(branding: Branding) -> str | None:
    """A style sheet is named by its content, which has the names of its pictures and fonts."""
    design = branding.primary, branding.accent, branding.styles
    return _digest(design) if any(design) else None


def _target(edition: Edition, piece: Inline) -> tuple[str | None, str | None]:
    if isinstance(piece, Link):
        return edition.link_url(piece), None if piece.target == HOME_PAGE else piece.target
    return piece.href if isinstance(piece, Run) else None, None


def _is_plain(block: Block) -> bool:
    if block.kind != "paragraph" or block.children:
        return False
    return not any(isinstance(piece, Run | Link | Image | Flag) for piece in pieces((block,)))


def _form(block: Block) -> tuple[object, ...]:
    level = block.level if block.kind in _SHOWN_LEVELS else 0
    return block.kind, level, block.info if block.kind in _SHOWN_INFOS else "", block.span


def _stretches(edition: Edition, block: Block) -> Iterator[tuple[object, str]]:
    """The words in each style, however footnotes or line ends divide them."""
    own = pieces((replace(block, children=()),))
    styled = ((_style(edition, p), piece_text(p)) for p in own if not isinstance(p, Mention))
    for style, group in groupby(styled, itemgetter(0)):
        words = "".join(text for _, text in group)
        if (words := words if block.kind == "code" else " ".join(words.split())) or style:
            yield style, words


def _style(edition: Edition, piece: Inline) -> object:
    if isinstance(piece, Run) and (piece.style & ~TAGGED or piece.href):
        return piece.style & ~TAGGED, piece.href
    if isinstance(piece, Link):
        return piece.style, edition.link_url(piece), piece.embed
    if isinstance(piece, Image):
        return "picture", piece.width, piece.height
    return piece.kind if isinstance(piece, Flag) else None


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]
