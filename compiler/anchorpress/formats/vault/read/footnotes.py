"""Parse the two kinds of footnote in a chapter: `Grounded in …` and `Posit: …`."""

import re
from typing import Literal

from msgspec.structs import replace

from anchorpress.model.prose import Block, Inline, Prose, Run, piece_text, plain_text
from anchorpress.parsing.footnotes import Footnote
from anchorpress.support.patterns import regex

_GROUNDED = regex(r"Grounded\sin\b")
_POSIT = regex(r"Posit\s?:\s*")
_QUESTION = regex(r"Open\s(?:evidence\s)?question\s?:\s*", re.IGNORECASE)


def keyword_of(footnote: Footnote) -> Literal["grounded", "posit"] | None:
    text = plain_text(footnote.prose)
    return "grounded" if _GROUNDED.match(text) else "posit" if _POSIT.match(text) else None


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
                    (*prose[:place], *_unless_empty(block, head)),
                    (*_unless_empty(block, tail), *prose[place + 1 :]),
                )
    return prose, ()


def _unless_empty(block: Block, inlines: tuple[Inline, ...]) -> Prose:
    kept = tuple(piece for piece in inlines if piece != "")
    return (replace(block, inlines=kept),) if kept else ()
