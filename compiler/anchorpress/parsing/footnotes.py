"""A chapter's footnote definitions."""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.model.prose import Block, Inline, Prose, Run, piece_text, plain_text, rewrite

_GROUNDED = re.compile(r"Grounded\sin\b")
_POSIT = re.compile(r"Posit\s?:\s*")
_QUESTION = re.compile(r"Open\s(?:evidence\s)?question\s?:\s*", re.IGNORECASE)


class Footnote(Struct, frozen=True):
    label: str  # case-folded, as Markdown compares labels
    keyword: Literal["grounded", "posit"] | None
    line: int
    prose: Prose


def take_footnotes(body: Prose) -> tuple[Prose, list[Footnote]]:
    """The text without its definitions, and the definitions."""
    footnotes = []

    def take(block: Block) -> Block | None:
        if block.kind != "footnote":
            return block
        text = plain_text(block.children)
        keyword: Literal["grounded", "posit"] | None
        keyword = "grounded" if _GROUNDED.match(text) else "posit" if _POSIT.match(text) else None
        footnotes.append(Footnote(block.info.casefold(), keyword, block.line, block.children))
        return None

    return rewrite(body, take), footnotes


def split_posit(prose: Prose) -> tuple[Prose, Prose]:
    """A posit's rationale and its open question, without their keywords."""
    before, rest = _split_at(prose, _POSIT)
    return _split_at(rest or before, _QUESTION)


def _split_at(prose: Prose, keyword: re.Pattern[str]) -> tuple[Prose, Prose]:
    for place, block in enumerate(prose):
        for position, piece in enumerate(block.inlines):
            if isinstance(piece, str | Run) and (match := keyword.search(piece_text(piece))):
                head = (*block.inlines[:position], match.string[: match.start()].rstrip())
                tail = (match.string[match.end() :], *block.inlines[position + 1 :])
                return (
                    (*prose[:place], *_if_worded(block, head)),
                    (*_if_worded(block, tail), *prose[place + 1 :]),
                )
    return prose, ()


def _if_worded(block: Block, inlines: tuple[Inline, ...]) -> Prose:
    kept = tuple(piece for piece in inlines if piece != "")
    return (replace(block, inlines=kept),) if kept else ()
