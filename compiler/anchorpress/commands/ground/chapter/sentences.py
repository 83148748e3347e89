"""A chapter's sentences as a reader sees them, each with the parts that markers can cover."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from anchorpress.analysis.word_diff import words_of
from anchorpress.commands.editing.text import as_plain, lines_of
from anchorpress.formats.vault.link.anchors import VaultLinker
from anchorpress.formats.vault.link.vault import LinkedVault
from anchorpress.formats.vault.read.footnotes import keyword_of
from anchorpress.formats.vault.read.notes import parse_note
from anchorpress.model.prose import (
    Block,
    Inline,
    Link,
    Marker,
    Run,
    Span,
    inline_text,
    pieces,
    walk,
)
from anchorpress.originals.matching.keys import is_unspaced
from anchorpress.parsing.sentences import split_sentences, wrap_inlines

NO_FOOTNOTES = ("heading", "code", "aside")
MARKER = re.compile(r"\[\^([^\[\]\s]+)\]")
_BETWEEN_WORDS = re.compile(r"['’ʼ_]|(?<![0-9])[.,]|[.,](?![0-9])")
_UNSEEN = re.compile("[\xad\u200b-\u200d\u2060]")


class Part(NamedTuple):
    """The words from a sentence's start or a marker, up to the next marker or its end."""

    inlines: tuple[Inline, ...]
    labels: tuple[str, ...]  # of the markers after it
    end: int  # the place for one more marker, among the `signs_of` its block

    @property
    def text(self) -> str:
        return " ".join(inline_text(self.inlines).split())


class Sentence(NamedTuple):
    block: int  # its place in `Chapter.blocks`
    number: int  # its place in that block
    text: str
    parts: tuple[Part, ...]


class Chapter:
    """One state of a chapter's file. `text` has its own line ends and byte-order mark."""

    def __init__(self, vault: LinkedVault, path: str, text: str) -> None:
        self._vault, self.text, self.lines = vault, text, lines_of(text)
        self.note = parse_note(path, as_plain(text))
        self._linker = VaultLinker(vault.resolver, vault.contents, self.note.id)
        self.blocks = list(walk(self._linker.prose(self.note.body)))
        self.footnotes = {each.label: each for each in reversed(self.note.footnotes)}

    def with_text(self, text: str) -> "Chapter":
        return Chapter(self._vault, self.note.path, text)

    @cached_property
    def sentences(self) -> list[Sentence]:
        blocks = (n for n, block in enumerate(self.blocks) if block.kind not in NO_FOOTNOTES)
        return [sentence for block in blocks for sentence in self.sentences_in(block)]

    def sentences_in(self, block: int) -> list[Sentence]:
        sentences, start = [], 0
        own = self.blocks[block].inlines
        for number, inlines in enumerate(split_sentences(wrap_inlines(own)) if own else ()):
            text = " ".join(inline_text(inlines).split())
            sentences.append(Sentence(block, number, text, tuple(_parts(inlines, start))))
            start += len(signs_of(inlines))
        return sentences

    def uses(self, label: str) -> int:
        prose = (*self.note.body, *(block for each in self.note.footnotes for block in each.prose))
        return sum(isinstance(piece, Marker) and piece.node == label for piece in pieces(prose))

    def is_posit(self, label: str) -> bool:
        return label in self.footnotes and keyword_of(self.footnotes[label]) == "posit"

    def cited_by(self, label: str) -> list[str]:
        """The IDs that a `Grounded in` footnote links."""
        footnote = self.footnotes.get(label)
        if footnote is None or keyword_of(footnote) in (None, "posit"):
            return []
        links = (piece for piece in pieces(footnote.prose) if isinstance(piece, Link))
        return [self._linker.anchor("footnote", link).target for link in links]

    def lines_around(self, block: int) -> range:
        """The indexes of a block's lines, and of any blank ones after it."""
        first = self.blocks[block].line
        starts = [*(b.line for b in self.blocks), *(f.line for f in self.note.footnotes)]
        following = min((line for line in starts if line > first), default=len(self.lines) + 1)
        return range(first - 1, following - 1)

    def line_of(self, sentence: Sentence) -> int:
        """Where it starts. Only blocks have lines, so its words are sought in the block's."""
        own = [reader_words(each.text) for each in self.sentences_in(sentence.block)]
        start = sum(map(len, own[: sentence.number]))
        lines = self.lines_around(sentence.block)
        typed = [(word, n + 1) for n in lines for word in reader_words(self.lines[n])]
        read = [word for words in own for word in words]
        matcher = SequenceMatcher(None, read, [word for word, _ in typed])
        for ours, theirs, size in matcher.get_matching_blocks():
            if size and ours + size > start:
                return typed[theirs + max(start - ours, 0)][1]
        return lines.start + 1


def reader_words(text: str) -> list[str]:
    """Without case, punctuation or layout. In a script without spaces, each letter is a word."""
    text = unicodedata.normalize("NFKC", _BETWEEN_WORDS.sub(" ", _UNSEEN.sub("", text)))
    if not text.isascii():
        text = "".join(f" {sign} " if is_unspaced(sign) else sign for sign in text)
    return words_of(text)


def signs_of(inlines: tuple[Inline, ...]) -> list[Inline]:
    """Each character with its style, and each other piece whole, however a text is divided."""
    signs: list[Inline] = []
    for piece in pieces([Block("paragraph", inlines)]):
        if isinstance(piece, str):
            signs += piece
        elif isinstance(piece, Run):
            signs += (Run(sign, piece.style, piece.href) for sign in piece.text)
        else:
            signs.append(piece)
    return signs


def _parts(inlines: tuple[Inline, ...], start: int) -> Iterator[Part]:
    part: Part | None = None
    rest: list[Inline] = []  # since the last marker
    for piece in inlines:
        start += len(signs_of((piece,)))
        if isinstance(piece, Span):
            yield from [part] if part else ()
            part = Part(piece.inlines, piece.markers, start)
        elif isinstance(piece, Marker) and part:
            part, rest = part._replace(end=start), []
        else:
            rest.append(piece)
    yield from [part] if part else ()
    if reader_words(inline_text(tuple(rest))):
        signs = signs_of(tuple(rest))
        blank = next(n for n, sign in enumerate(signs[::-1]) if inline_text((sign,)).strip())
        yield Part(tuple(rest), (), start - blank)
