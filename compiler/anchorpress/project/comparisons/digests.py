"""The digest that binds a result to all that was compared. Records hold it: do not change it."""

from collections.abc import Iterator
from hashlib import sha256

from msgspec import json

from anchorpress.model.nodes import Node
from anchorpress.model.prose import FORMULA, STRIKE, SUBSCRIPT, SUPERSCRIPT, Run, inline_text, walk
from anchorpress.project.comparisons.located import Copies

_MEANINGFUL = FORMULA | STRIKE | SUBSCRIPT | SUPERSCRIPT


def digest_key(copies: Copies, *, sealed: bool) -> str:
    """What each digest of a note starts from.

    Anyone could try guesses at one short passage against its digest. A sealed digest therefore
    depends on every passage of the note, so that only those who have the note can work it out.
    """
    texts = [node.text for node in copies.every] if sealed else []
    return _digest([copies.original.key, texts])


def copy_digest(node: Node, key: str) -> str:
    return _digest([key, node.kind, node.text, node.table_header, list(_form(node))])


def _form(node: Node) -> Iterator[object]:
    """What the plain text does not show: where cells end, and what is a formula or a power."""
    for block in walk(node.prose):
        if block.kind == "cell":
            yield inline_text(block.inlines)
        for piece in block.inlines:
            if isinstance(piece, Run) and piece.style & _MEANINGFUL:
                yield piece.text, piece.style & _MEANINGFUL


def _digest(value: object) -> str:
    return sha256(json.encode(value)).hexdigest()
