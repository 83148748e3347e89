"""Show the word that stands for a removed link in the reader's language.

A node's text, like the bundle, has it in English. Its authors may have written that word too, so
this goes by the pieces that the text was made from.
"""

from collections.abc import Iterable

from anchorpress.emit.interface_text import Text
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import MARKER_KINDS, Node
from anchorpress.model.prose import (
    WITHHELD,
    WITHHELD_WORD,
    Block,
    Inline,
    Prose,
    Span,
    piece_text,
    pieces,
    rewrite,
    rewrite_inlines,
    walk,
)
from anchorpress.model.sentences import Sentence
from anchorpress.support.caching import cached


def node_inlines(graph: Graph, node: Node) -> tuple[Inline, ...]:
    """Its plain text, with a flag at each removed link."""
    words = node.text or ""
    if WITHHELD_WORD not in words:
        return (words,)
    if node.kind in MARKER_KINDS:
        return _flagged(words, _covered(graph).get(node.id, ()))
    return _flagged(words, pieces(node.prose))


def node_words(graph: Graph, text: Text, node: Node) -> str:
    return _spelled(text, node_inlines(graph, node))


def sentence_words(text: Text, sentence: Sentence) -> str:
    if WITHHELD_WORD not in sentence.text:
        return sentence.text
    block = Block("paragraph", sentence.inlines) if sentence.inlines else sentence.block
    return _spelled(text, _flagged(sentence.text, pieces([block])))


def translated(text: Text, prose: Prose) -> Prose:
    """For a view that makes plain text of it."""
    if (word := text("flag.withheld")) == WITHHELD_WORD:
        return prose
    return rewrite(prose, lambda b: rewrite_inlines(b, lambda p: word if p == WITHHELD else p))


def heading_words(text: Text, node: Node, words: str) -> str:
    """Of its title, or a heading above it. Those are kept without their pieces."""
    return words.replace(WITHHELD_WORD, text("flag.withheld")) if node.redacted else words


def _flagged(words: str, made_from: Iterable[Inline]) -> tuple[Inline, ...]:
    uses = (
        piece if piece == WITHHELD else WITHHELD_WORD
        for piece in made_from
        for _ in range(piece_text(piece).count(WITHHELD_WORD))
    )
    first, *others = words.split(WITHHELD_WORD)
    return first, *(part for rest in others for part in (next(uses, WITHHELD_WORD), rest))


def _spelled(text: Text, inlines: tuple[Inline, ...]) -> str:
    return "".join(piece if isinstance(piece, str) else text("flag.withheld") for piece in inlines)


@cached
def _covered(graph: Graph) -> dict[str, tuple[Inline, ...]]:
    """By marker, the pieces that it covers, if one of them is a removed link."""
    blocks = (block for chapter in graph.of_kind("chapter") for block in walk(chapter.whole_prose))
    spans = (piece for block in blocks for piece in block.inlines if isinstance(piece, Span))
    return {m: span.inlines for span in spans if WITHHELD in span.inlines for m in span.markers}
