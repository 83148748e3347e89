"""Find the footnotes that a passage or a statement refers to, by the marks in its text."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from anchorpress.model.nodes import Node
from anchorpress.model.prose import (
    SUPERSCRIPT,
    Block,
    Prose,
    Run,
    inline_text,
    piece_text,
    pieces,
    plain_text,
    walk,
)
from anchorpress.support.patterns import regex

# Footnote marks as Markdown and pandoc write them, and the superscripts of PDF converters.
_MARK = regex(
    r"\[\^([^\[\]\s]+)\]|<sup>([^<>]{1,30})</sup>|\^\((.{1,30}?)\)|\^([\d,–-]+)\^"
    r"|⁽?([⁰¹²³⁴-⁹]+(?:[,˒⁻][⁰¹²³⁴-⁹]+)*|ⁿ)"
)
_LONGEST_SERIES = 50
_SUPERSCRIPT = regex(r"(\d{1,4})(?:[–−-](\d{1,4}))?|[^\W\d]+|[*†‡]+")
# Mammoth writes a mark as a link to a final list. Its number may adjoin digits of the text.
_LINKED_MARK = regex(r"(\d{1,4})\]*\(#(?:foot|end)note-")


class Footnotes:
    def __init__(self, note: Node) -> None:
        self._note = note

    def of(self, blocks: Iterable[Block]) -> list[Block]:
        """The footnotes that these blocks refer to, directly or through other footnotes."""
        pending = list(_labels_in(tuple(blocks)))
        seen: set[str] = set()
        found: dict[int, Block] = {}
        for label in pending:
            for block in self._defined.get(label, ()) if label not in seen else ():
                if id(block) not in found:
                    found[id(block)] = block
                    pending += _labels_in((block,))
            seen.add(label)
        return list(found.values())

    @cached_property
    def _defined(self) -> dict[str, list[Block]]:
        defined = defaultdict(list)
        for label, block in _definitions(self._note.whole_prose):
            defined[label].append(block)
        return defined


def _labels_in(prose: Prose) -> Iterator[str]:
    """Each superscript also counts alone, since two marks in a row read as one number."""
    yield from _labels(plain_text(prose))
    for piece in pieces(prose):
        if isinstance(piece, Run) and piece.style & SUPERSCRIPT:
            yield from _labels(piece_text(piece))


def _labels(text: str) -> Iterator[str]:
    for mark in _MARK.finditer(text):
        if mark[1]:
            yield mark[1].casefold()
            continue
        raised = unicodedata.normalize("NFKC", mark[mark.lastindex or 0]).casefold()
        for part in _SUPERSCRIPT.finditer(raised):
            series = range(int(part[1]), int(part[2]) + 1)[:_LONGEST_SERIES] if part[2] else ()
            yield from map(str, series or [part[0]])
    for digits in _LINKED_MARK.findall(text):
        yield from (digits[start:] for start in range(len(digits)))


def _definitions(prose: Prose) -> Iterator[tuple[str, Block]]:
    for block in walk(prose):
        if block.kind == "footnote":
            yield block.info.casefold(), block
        elif block.kind == "list" and block.info.isdigit():
            for number, item in enumerate(block.children, int(block.info)):
                if _leads_back(item):
                    yield str(number), item
        elif block.info[:-1].isdigit() and _leads_back(block):
            yield block.info[:-1], block  # of a list whose numbers stay in the text
        elif block.kind in ("paragraph", "item") and _MARK.match(
            text := inline_text(block.inlines)
        ):
            # Footnotes on consecutive lines have become one paragraph.
            yield from ((label, block) for label in set(_labels(text)))


def _leads_back(item: Block) -> bool:
    """A converter ends each note with a link back to its mark."""
    return plain_text((item,)).rstrip("\ufe0e\ufe0f").endswith(("↑", "↩"))
