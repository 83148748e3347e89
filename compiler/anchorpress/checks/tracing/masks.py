"""Hide from the reader of figures what only looks like one. A mask keeps the text's length."""

import re

from msgspec.structs import replace

from anchorpress.model.prose import (
    CODE,
    WITHHELD,
    Block,
    Flag,
    Image,
    Inline,
    Link,
    Mention,
    Run,
    inline_text,
    piece_text,
    rewrite_inlines,
)
from anchorpress.support.patterns import regex

_MASK = "\ufffc"
_PLAIN_NUMBER = regex(r"[-+−]?\d[\d.,]*%?")
_HEADING_NUMBER = regex(r"\s*\d{1,2}(?:(?:\.\d{1,2})+\.?|\.| (?=[A-ZÄÖÜ]))")


def masked_block(block: Block) -> Block:
    if block.kind == "code":
        return replace(block, inlines=(mask(inline_text(block.inlines)),))
    return rewrite_inlines(block, _masked_piece)


def _masked_piece(piece: Inline) -> Inline:
    """Code, and the names of pictures and notes, are not the author's figures."""
    if isinstance(piece, Run) and piece.style & CODE and not _PLAIN_NUMBER.fullmatch(piece.text):
        return replace(piece, text=mask(piece.text))
    is_name = isinstance(piece, Link) and not piece.aliased
    if is_name or isinstance(piece, Image | Flag | Mention):
        return mask(piece_text(piece))
    return piece


def masked_removals(block: Block) -> Block:
    """With a mask over nothing but the links that were taken out."""
    return rewrite_inlines(block, lambda piece: mask(WITHHELD.text) if piece == WITHHELD else piece)


def mask(text: str) -> str:
    return re.sub(r"\S", _MASK, text)


def masked_heading(text: str) -> str:
    """Without the number of its section."""
    number = _HEADING_NUMBER.match(text)
    return mask(number[0]) + text[number.end() :] if number else text
