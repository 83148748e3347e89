"""Formatted text as data: a tree of blocks, each with a flat run of inline pieces.

Nothing here is markup. Every string is literal text, which a writer escapes for its own format.
A newline in inline text is a hard line break.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from itertools import groupby
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.model.raised_text import lowered, raised

EMPHASIS, STRONG, CODE, STRIKE, HIGHLIGHT = 1, 2, 4, 8, 16
SUPERSCRIPT, SUBSCRIPT, UNDERLINE = 32, 64, 128
FORMULA = 256  # the text is TeX, with its dollar signs
SMALL_CAPS = 512
TAGGED = 1024  # struck or broken by an HTML tag, which stored verdicts may hold as text
WITHHELD_WORD = "withheld"
HOME_PAGE = "/"  # the target of a link to the site's first page, which is no node
CAPTION = "caption"  # the `info` of a paragraph in a figure
COVERED = (0, 0)  # the `span` of a place that a merged cell covers


class Origin(IntEnum):
    """Where a caption was typed, which is its `level`."""

    OWN_PARAGRAPH = 1
    SAME_PARAGRAPH = 2  # as its picture
    LAST_ROW = 3  # directly under its table
    TITLE = 4  # of its picture
    DESCRIPTION = 5


class Fold(IntEnum):
    """How a callout that folds is shown at first, which is its `level`."""

    OPEN = 1
    CLOSED = 2


class _Piece(Struct, frozen=True, gc=False, array_like=True, tag=True):
    pass


class Run(_Piece, frozen=True):
    """Styled text. `href` is an outside address whose scheme is known to be safe."""

    text: str
    style: int = 0
    href: str | None = None
    refused: str = ""  # "!" for an embed from outside the vault, or the scheme of an unsafe address


class Link(_Piece, frozen=True):
    """A link to a node. Before linking, `target` is the address as the author typed it.

    A link that failed has `may_mean` in place of a target, so that disclosure can tell whether its
    text names a hidden note. An edition holds no such link.
    """

    target: str
    text: str
    aliased: bool = False
    embed: bool = False
    line: int = 0
    wiki: bool = True  # else written as a Markdown link
    may_mean: tuple[str, ...] = ()
    name: str = ""  # the words that `text` had until a title took their place
    heading: str = ""  # the key of the heading or block in its target; see `model.fragments`
    style: int = 0  # never one that changes what its words say


class Image(_Piece, frozen=True):
    """A picture. `source` is its path in the vault; in an edition, a key of `Edition.images`."""

    source: str
    text: str
    line: int = 0
    width: int = 0  # in pixels, if the author gave one
    height: int = 0


class Marker(_Piece, frozen=True):
    """A footnote marker. `node` is its citation or posit; before linking, its label."""

    node: str
    line: int = 0


class Mention(_Piece, frozen=True):
    """A marker inside a posit. It covers no sentence and so has no node of its own."""

    number: int
    targets: tuple[str, ...]


class Aside(_Piece, frozen=True):
    """The mark of an aside. Its words are in an `aside` block with this label, close after it."""

    label: str


class Flag(_Piece, frozen=True):
    """Labelled text: a `withheld` or `broken` link, or a format's own claim marker."""

    kind: str
    text: str


WITHHELD = Flag("withheld", WITHHELD_WORD)  # in place of a link that may not be shown


class Span(_Piece, frozen=True):
    """The words that the markers directly after it cover. Spans never nest."""

    markers: tuple[str, ...]
    inlines: tuple["Inline", ...]


Inline = str | Run | Link | Image | Marker | Mention | Aside | Flag | Span

BlockKind = Literal[
    "paragraph",
    "heading",  # `level` 1 to 6
    "list",  # children are items; `info` is the first number of an ordered list
    "item",  # its own text in `inlines`, anything under it in `children`
    "quote",
    "callout",  # `info` is its type, `inlines` its title
    "code",  # one string in `inlines`; `info` is the language
    "table",  # children are rows, the first of them the header
    "row",
    "cell",  # `info` is "left", "center", "right" or empty
    "figure",  # children are a picture, a table or a diagram, and its caption
    "aside",  # an author's remark, which claims no support; `info` is its label
    "rule",
    "footnote",  # a source's own footnote; `info` is its label
    "withdrawn",  # replaces a withdrawn passage
]


class Block(Struct, frozen=True, gc=False, array_like=True, omit_defaults=True):
    """A block of text. `anchor` is its block ID."""

    kind: BlockKind
    inlines: tuple[Inline, ...] = ()
    children: tuple["Block", ...] = ()
    line: int = 0
    anchor: str | None = None
    level: int = 0
    info: str = ""
    span: tuple[int, int] = (1, 1)  # of a cell: its columns and rows


Prose = tuple[Block, ...]


def paragraph(text: str) -> Prose:
    return (Block("paragraph", (text,)),) if text else ()


def is_plain(prose: Prose) -> bool:
    """Whether each block is a single unformatted string."""
    for block in prose:
        if block.children or len(block.inlines) != 1 or type(block.inlines[0]) is not str:
            return False
    return True


def walk(prose: Iterable[Block]) -> Iterator[Block]:
    """Every block, parents before their children."""
    for block in prose:
        yield block
        if block.children:
            yield from walk(block.children)


def pieces(prose: Iterable[Block]) -> Iterator[Inline]:
    """Every inline piece in reading order, with each span replaced by its contents."""
    for block in walk(prose):
        for piece in block.inlines:
            if isinstance(piece, Span):
                yield from piece.inlines
            else:
                yield piece


def anchors_in(prose: Iterable[Block]) -> list[str]:
    """The passages and statements that a text links to, and so is drawn from."""
    links = (piece for piece in pieces(prose) if isinstance(piece, Link) and not piece.embed)
    return [link.target for link in links if "#^" in link.target]


def piece_text(piece: Inline) -> str:
    if isinstance(piece, str):
        return piece
    if isinstance(piece, Run) and piece.style & (SUPERSCRIPT | SUBSCRIPT):
        return raised(piece.text) if piece.style & SUPERSCRIPT else lowered(piece.text)
    if isinstance(piece, Span):
        return inline_text(piece.inlines)
    if isinstance(piece, Marker | Aside):
        return ""
    if isinstance(piece, Mention):
        return f"[{piece.number}]"
    return piece.text


def is_struck(piece: Inline) -> bool:
    return type(piece) is Run and bool(piece.style & STRIKE)


def inline_text(inlines: tuple[Inline, ...]) -> str:
    """Struck words keep their `~~`, since without it they would say the opposite."""
    if len(inlines) == 1 and isinstance(inlines[0], str):
        return inlines[0]
    if not any(map(is_struck, inlines)):
        return "".join(map(piece_text, inlines))
    groups = (
        (struck, "".join(map(piece_text, own))) for struck, own in groupby(inlines, is_struck)
    )
    return "".join(f"~~{text}~~" if struck else text for struck, text in groups)


def typed_text(inlines: tuple[Inline, ...]) -> str:
    """The author's own words, with no title that a link took from its target."""
    if len(inlines) == 1 and isinstance(inlines[0], str):
        return inlines[0]
    return "".join(map(_typed, inlines))


def _typed(piece: Inline) -> str:
    if isinstance(piece, Span):
        return typed_text(piece.inlines)
    return piece.name if isinstance(piece, Link) and piece.name else piece_text(piece)


def plain_text(prose: Prose) -> str:
    """The words alone: one line for each block, with table cells set apart by bars."""
    if len(prose) == 1 and not prose[0].children:
        return inline_text(prose[0].inlines).strip()
    return "\n".join(filter(None, _lines(prose, [])))


def _lines(prose: Prose, lines: list[str]) -> list[str]:
    for block in prose:
        if block.kind == "row":
            lines.append(" | ".join([inline_text(cell.inlines).strip() for cell in block.children]))
            continue
        if block.inlines:
            lines.append(inline_text(block.inlines).strip())
        if block.children:
            _lines(block.children, lines)
    return lines


def rewrite(prose: Prose, change: Callable[[Block], Block | None]) -> Prose:
    """Apply `change` to each block, parents first. Returning None drops the block.

    What does not change is shared, and so is the whole if nothing does.
    """
    result = []
    untouched = True
    for original in prose:
        block = change(original)
        if block is not None and block.children:
            children = rewrite(block.children, change)
            if not children and block.kind == "list":
                block = None
            elif children is not block.children:
                block = replace(block, children=children)
        if block is not original:
            untouched = False
        if block is not None:
            result.append(block)
    return prose if untouched else tuple(result)


def rewrite_inlines(block: Block, change: Callable[[Inline], Inline]) -> Block:
    """Apply `change` to each piece of one block that is not plain text, inside spans too."""
    inlines = _rewritten(block.inlines, change)
    return block if inlines is block.inlines else replace(block, inlines=inlines)


def _rewritten(
    inlines: tuple[Inline, ...], change: Callable[[Inline], Inline]
) -> tuple[Inline, ...]:
    result = None
    for position, piece in enumerate(inlines):
        if isinstance(piece, str):
            continue
        changed: Inline
        if isinstance(piece, Span):
            inner = _rewritten(piece.inlines, change)
            changed = piece if inner is piece.inlines else Span(piece.markers, inner)
        else:
            changed = change(piece)
        if changed is not piece:
            result = result or list(inlines)
            result[position] = changed
    return inlines if result is None else tuple(result)
