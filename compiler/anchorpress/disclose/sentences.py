"""Divide a published chapter into sentences. Their IDs come from published words alone."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from unicodedata import normalize

from anchorpress.model.captions import caption_markers, table_under
from anchorpress.model.fragments import Fragments
from anchorpress.model.graph import Graph
from anchorpress.model.headings import HeadingTrail
from anchorpress.model.nodes import Node
from anchorpress.model.prose import (
    CAPTION,
    Block,
    Image,
    Inline,
    Link,
    Marker,
    Span,
    inline_text,
    piece_text,
    plain_text,
)
from anchorpress.model.sentences import WHOLE_BLOCKS, Sentence, SentenceKind
from anchorpress.parsing.sentences import split_sentences
from anchorpress.support.caching import Memo
from anchorpress.support.patterns import regex

_WORD = regex(r"\w")

Unit = tuple[SentenceKind, str, tuple[Inline, ...]]


def sentences_by_chapter(
    chapters: Iterable[str], graph: Graph, memo: Memo
) -> dict[str, tuple[Sentence, ...]]:
    kept, found = memo.table("sentences"), {}
    for chapter in map(graph.__getitem__, chapters):
        # A sentence holds its very block, so an equal one will not do.
        blocks = chapter.whole_prose
        inputs = [*map(id, blocks)], blocks, graph.index.parts.get(chapter.id)
        found[chapter.id] = kept(chapter.id, inputs, sentences_in, chapter, graph)
    return found


def sentences_in(
    chapter: Node, graph: Graph, units: Callable[[Block], Iterable[Unit]] | None = None
) -> tuple[Sentence, ...]:
    """`units` divides a block, where that is known already."""
    fragments, trail, uses = Fragments(chapter, graph), HeadingTrail(), Counter[str]()
    captions: dict[int, tuple[str, ...]] = {}  # by the identity of a row
    found = []
    for block in trail.walk(chapter.whole_prose):
        if table := table_under(block):
            captions |= dict.fromkeys(map(id, table.children), caption_markers(block))
        caption = captions.get(id(block), ())
        for kind, text, inlines in (units or _units)(block):
            has_id = kind in WHOLE_BLOCKS and (block.anchor or block.kind == "heading")
            cells = [cell.inlines for cell in block.children] if kind == "row" else []
            runs = cells or [inlines or block.inlines]
            markers = tuple(p.node for run in runs for p in run if isinstance(p, Marker))
            found.append(
                Sentence(
                    chapter=chapter.id,
                    id=fragments.element_id(block) if has_id else sentence_id(text, uses),
                    kind=kind,
                    text=text,
                    block=block,
                    inlines=inlines,
                    markers=markers,
                    caption=caption,
                    # A row's first cell only names it.
                    partial=bool(markers) and not caption and _has_bare_words(cells[1:] or runs),
                    heading_path=trail.titles,
                )
            )
    return tuple(found)


def _units(block: Block) -> Iterator[Unit]:
    if block.kind == "heading" or block.kind == "row" or block.kind == "code":
        yield block.kind, plain_text((block,)), ()
    elif block.inlines and block.kind != "cell":
        for inlines in split_sentences(block.inlines):
            yield _kind(block, inlines), inline_text(inlines).strip(), inlines


def _kind(block: Block, inlines: tuple[Inline, ...]) -> SentenceKind:
    if block.kind == "callout" or (block.kind == "paragraph" and block.info == CAPTION):
        return "caption"
    words = "".join(piece_text(piece) for piece in inlines if not _is_embedded(piece))
    return "picture" if not words.strip() and any(map(_is_embedded, inlines)) else "sentence"


def _is_embedded(piece: Inline) -> bool:
    return isinstance(piece, Image) or (isinstance(piece, Link) and piece.embed)


def _has_bare_words(runs: Iterable[tuple[Inline, ...]]) -> bool:
    bare = (piece for run in runs for piece in run if not isinstance(piece, Span))
    return any(_WORD.search(piece_text(piece)) for piece in bare)


def sentence_id(text: str, uses: Counter[str]) -> str:
    digest = hashlib.sha256(normalize("NFC", " ".join(text.split())).encode()).hexdigest()[:10]
    uses[digest] += 1
    return f"s_{digest}" + (f"-{uses[digest]}" if uses[digest] > 1 else "")
