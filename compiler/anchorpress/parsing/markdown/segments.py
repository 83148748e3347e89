"""Finish the pieces of one run of text as blocks, with its asides and HTML tables."""

from collections.abc import Sequence
from functools import partial
from string import ascii_lowercase

from msgspec.structs import replace

from anchorpress.model.prose import Aside, Block, BlockKind, Inline, inline_text
from anchorpress.parsing.markdown import paired_marks, unsupported
from anchorpress.parsing.markdown.html_tables import read_tables, tidied
from anchorpress.parsing.markdown.masks import Masks
from anchorpress.parsing.markdown.paired_marks import PairedMarks
from anchorpress.parsing.markdown.source_signs import with_note_marks


class _Asides:
    """Apart from `Segments`, or a cycle would keep each note's text until the next collection."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.line = self._count = 0
        self.in_brackets = False

    def add(self, words: list[Inline]) -> list[Inline]:
        if self.in_brackets:  # a footnote cannot have a note of its own
            return [" (", *words, ")"]
        repeats, letter = divmod(self._count, len(ascii_lowercase))
        label = ascii_lowercase[letter] + (str(repeats + 1) if repeats else "")
        self._count += 1
        self.blocks.append(Block("aside", tuple(words), (), self.line, info=label))
        return [Aside(label)]


class Segments:
    def __init__(self, masks: Masks, *, verbatim: bool) -> None:
        self._masks, self._verbatim = masks, verbatim
        self._asides = _Asides()
        self._marks = PairedMarks(masks, self._asides.add)
        self._tags = paired_marks.TAGS if verbatim else paired_marks.AUTHORS_TAGS
        self._line = 0
        self.unsupported: list[unsupported.Unsupported] = []

    def label(self, pieces: Sequence[Inline]) -> Sequence[Inline]:
        """Of a link, whose words are plain text."""
        self._asides.in_brackets = True
        return self._marks.finished(pieces, self._tags) if self._masks else pieces

    def block(self, pieces: tuple[Inline, ...], line: int, within: Sequence[BlockKind]) -> Block:
        """A paragraph, a table, or a figure with both. `within` has the kinds around it."""
        if len(pieces) == 1 and type(pieces[0]) is str and pieces[0].isascii():
            return Block("paragraph", pieces, (), line)
        if within[-1] == "code":
            return Block("paragraph", (self._masks.restored(inline_text(pieces)),), (), line)
        self._line = self._asides.line = line
        self._asides.in_brackets = "footnote" in within
        angle = self._masks.used("<")
        if angle and within[-1] in ("paragraph", "item"):
            finish = partial(self._finished, tags=paired_marks.HTML_CELL_TAGS)
            if parts := read_tables(pieces, angle, line, finish):
                return self._with_tables(parts, pieces)
        tags = self._tags | paired_marks.CELL_TAGS if within[-1] == "cell" else self._tags
        return Block("paragraph", tuple(self._finished(pieces, tags)), (), line)

    def take_asides(self) -> tuple[Block, ...]:
        asides, self._asides.blocks = self._asides.blocks, []
        return tuple(asides)

    def _with_tables(self, parts: list[Block | list[Inline]], typed: tuple[Inline, ...]) -> Block:
        blocks = [
            part
            if isinstance(part, Block)
            else Block("paragraph", tidied(self._finished(part, self._tags)), (), self._line)
            for part in parts
        ]
        blocks = [block for block in blocks if block.inlines or block.children]
        whole = Block("figure", (), tuple(blocks), self._line) if blocks[1:] else blocks[0]
        as_text = self._masks.restored(inline_text(typed)) if self._verbatim else ""
        return replace(whole, info=as_text)

    def _finished(self, pieces: Sequence[Inline], tags: dict[str, int]) -> list[Inline]:
        finished = self._marks.finished(with_note_marks(pieces, self._masks), tags)
        if not self._verbatim and (angle := self._masks.used("<")):
            self.unsupported += unsupported.tags_left(pieces, finished, angle, self._line)
        return finished
