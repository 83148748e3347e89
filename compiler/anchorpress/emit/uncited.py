"""Find where a chapter's uncited figures stand. Their traces give only their words."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from anchorpress.emit.traces import is_uncited
from anchorpress.model.captions import caption_markers
from anchorpress.model.changes import OMISSION
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Marker, Prose, Span, inline_text
from anchorpress.support.patterns import regex

_TOKEN = regex(r"\d+(?:[.,]\d+)*|[^\W\d]+|\S")


class UncitedLine(NamedTuple):
    """A paragraph or a table's row, without the words that markers cover."""

    chapter: Node
    heading: Block | None  # the last one above it, but for the chapter's title
    text: str
    spans: list[tuple[int, int]]


def uncited_lines(edition: Edition, *, repeated: bool = False) -> list[UncitedLine]:
    """With `repeated`, the lines with a figure that its chapter's evidence does hold."""
    lines: list[UncitedLine] = []
    for chapter in map(edition.__getitem__, edition.chapters):
        if wanted := {_key(t.text) for t in chapter.figures if is_uncited(t) != repeated}:
            lines += _lines(chapter, wanted)
    return lines


def _lines(chapter: Node, wanted: set[tuple[str, ...]]) -> Iterator[UncitedLine]:
    # The other figures are looked for too, so that "12%" is not taken for an uncited "12".
    known = {_key(trace.text) for trace in chapter.figures}
    lengths = sorted({len(key) for key in known}, reverse=True)
    heading = None
    for block in _uncovered(chapter.prose):
        heading = block if block.kind == "heading" and block.level > 1 else heading
        text = " | ".join(map(_bare, block.children)) if block.kind == "row" else _bare(block)
        if spans := [span for key, span in _places(text, known, lengths) if key in wanted]:
            yield UncitedLine(chapter, heading, text, spans)


def _uncovered(prose: Prose) -> Iterator[Block]:
    for block in prose:
        if block.kind in ("code", "aside"):
            continue
        yield block
        if block.kind == "figure" and caption_markers(block):
            yield from (part for part in block.children if part.kind != "table")
        elif block.kind != "row":
            yield from _uncovered(block.children)


def _bare(block: Block) -> str:
    runs = groupby(block.inlines, lambda piece: isinstance(piece, Span | Marker))
    return "".join(OMISSION if cited else inline_text(tuple(run)) for cited, run in runs).strip()


def _key(words: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(words))


def _places(
    text: str, known: set[tuple[str, ...]], lengths: Iterable[int]
) -> Iterator[tuple[tuple[str, ...], tuple[int, int]]]:
    """From left to right, the longest known run of tokens."""
    tokens, at = list(_TOKEN.finditer(text)), 0
    while at < len(tokens):
        runs = (tuple(token[0] for token in tokens[at : at + length]) for length in lengths)
        if key := next((run for run in runs if run in known), ()):
            yield key, (tokens[at].start(), tokens[at + len(key) - 1].end())
        at += len(key) or 1
