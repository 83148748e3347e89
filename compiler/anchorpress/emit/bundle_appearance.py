"""Record what a reader sees of a text beside its words: links, pictures and formatting.

Only what a page shows enters a digest, and so no line number and no path in the vault.
"""

import hashlib
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import msgspec

from anchorpress.bundle import schema
from anchorpress.emit.markdown_text import one_line
from anchorpress.model.addresses import to_url
from anchorpress.model.drawings import drawing_in
from anchorpress.model.edition import Branding, Edition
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
    Span,
    piece_text,
    pieces,
    walk,
)

# In other blocks, `level` and `info` say how they were typed, or are labels that get renumbered.
_SHOWN_LEVELS = ("heading", "callout")
_SHOWN_INFOS = ("list", "callout", "code", "cell", "footnote")
_MARKED = frozenset({Run, Link, Image, Flag})


class Appearance(NamedTuple):
    links: tuple[schema.LinkRecord, ...] = ()
    pictures: tuple[schema.PictureRecord, ...] = ()
    formatting: str | None = None  # None for plain paragraphs


PLAIN = Appearance()


def appearance_of(
    edition: Edition, prose: Prose, within: Prose = (), *, inner_links: bool = True
) -> Appearance:
    """`within` are the blocks around the prose, outermost first."""
    if not within and _is_plain(prose):
        return PLAIN
    blocks = []
    marked: list[Inline] = []  # every piece that is more than words
    for block in walk(prose):
        blocks.append((_form(block), len(block.children), _stretches(edition, block, marked)))
    formatting = _digest(([*map(_form, within)], blocks))
    pictures = [picture_record(edition, p.source, p.text) for p in marked if type(p) is Image]
    links: tuple[schema.LinkRecord, ...] = ()
    if any(_is_listed_link(piece, inner_links) for piece in marked):
        links = tuple(link for link in _links(edition, prose) if inner_links or link.node is None)
    return Appearance(links, tuple(filter(None, pictures)), formatting)


def picture_record(edition: Edition, source: str, text: str = "") -> schema.PictureRecord | None:
    """A file's bytes may depend on the machine that encoded it, and its address does not."""
    if (address := edition.images.get(source)) is None:
        return None
    is_drawing = address.endswith(".svg")
    digest = schema.file_digest(drawing_in(edition.files[address])) if is_drawing else None
    return schema.PictureRecord(text=text, url=to_url(address), sha256=digest)


def design_digest(branding: Branding) -> str | None:
    """A style sheet is named by its content, which has the names of its pictures and fonts."""
    design = branding.primary, branding.accent, branding.styles
    return _digest(design) if any(design) else None


def _is_listed_link(piece: Inline, inner_links: bool) -> bool:
    if type(piece) is Link:
        return inner_links or piece.target == HOME_PAGE
    return type(piece) is Run and bool(piece.href)


def _links(edition: Edition, prose: Prose) -> Iterator[schema.LinkRecord]:
    """A link with several styles is several pieces, and one link."""
    for (url, node), own in groupby(pieces(prose), lambda piece: _target(edition, piece)):
        if url:
            yield schema.LinkRecord(text="".join(map(piece_text, own)), url=url, node=node)


def _target(edition: Edition, piece: Inline) -> tuple[str | None, str | None]:
    if isinstance(piece, Link):
        return edition.link_url(piece), None if piece.target == HOME_PAGE else piece.target
    return piece.href if isinstance(piece, Run) else None, None


def _is_plain(prose: Prose) -> bool:
    for block in prose:
        if block.kind != "paragraph" or block.children:
            return False
        for piece in block.inlines:
            if type(piece) in _MARKED:
                return False
            if type(piece) is Span and not _MARKED.isdisjoint(map(type, piece.inlines)):
                return False
    return True


def _form(block: Block) -> tuple[object, ...]:
    level = block.level if block.kind in _SHOWN_LEVELS else 0
    return block.kind, level, block.info if block.kind in _SHOWN_INFOS else "", block.span


def _stretches(edition: Edition, block: Block, marked: list[Inline]) -> list[tuple[object, str]]:
    """The words in each style, however footnotes or line ends divide them."""
    stretches: list[tuple[object, list[str]]] = []
    for outer in block.inlines:
        for piece in outer.inlines if type(outer) is Span else (outer,):
            if type(piece) is str:
                style, words = None, piece
            elif type(piece) is Mention:
                continue
            else:
                marked.append(piece)
                style, words = _style(edition, piece), piece_text(piece)
            if stretches and stretches[-1][0] == style:
                stretches[-1][1].append(words)
            else:
                stretches.append((style, [words]))
    shown = []
    for style, own in stretches:
        words = "".join(own) if block.kind == "code" else one_line("".join(own))
        if words or style:
            shown.append((style, words))
    return shown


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
