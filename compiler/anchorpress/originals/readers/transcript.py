"""Gather styled pieces of text into the segments of a document."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from anchorpress.originals import refusals
from anchorpress.originals.document import Cell, Document, Role, Segment, Span
from anchorpress.support import limits

RAISED, LOWERED, STRUCK, MARK = 1, 2, 4, 8

_SPACES = re.compile(r"\s+")
_UNSEEN = re.compile("[\xad\u200b\ufeff]")  # where a line may or may not break
_FIXED_SPACE = re.compile("[\xa0\u2007\u2009\u202f\u3000]")


def refuse_excess(segments: int, characters: int) -> None:
    if segments > limits.ORIGINAL_PARAGRAPHS:
        raise refusals.too_many("paragraphs, lines or cells", limits.ORIGINAL_PARAGRAPHS)
    if characters > limits.ORIGINAL_CHARACTERS:
        raise refusals.too_many("characters", limits.ORIGINAL_CHARACTERS)


def shifted(style: int, level: int) -> int:
    """`style` on another level: RAISED, LOWERED, or 0 for the baseline."""
    return style & ~(RAISED | LOWERED) | level


class Transcript:
    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self.characters = 0
        self.tables = count()
        self.pictures = 0
        self._role: Role | None = None
        self._cell: Cell | None = None
        self._label = ("", 0)
        self._pieces: list[str] = []
        self._typed: list[str] = []
        self._length = 0
        self._spans: dict[int, list[Span]] = {}

    @property
    def is_blank(self) -> bool:
        """Whether the current line has no text yet."""
        return not self._pieces

    def label(self, text: str, style: int = 0) -> None:
        """Put the number of an item or a note before the next text, on whichever line that is."""
        if self._label[0] and text:  # an item that starts with a list of its own
            text, style = f"{self._label[0]} {text}", self._label[1]
        self._label = (text, style) if text else self._label

    def drop_label(self) -> None:
        self._label = ("", 0)

    def write(self, text: str | None, style: int = 0) -> None:
        """White space becomes one space. Each piece with MARK is a mark of its own."""
        typed = _UNSEEN.sub("", text or "")
        text = _SPACES.sub(" ", typed)
        if self._label[0] and text.strip():
            (label, own), self._label = self._label, ("", 0)
            self.write(f"{label} ", own)
        if text:
            self._typed.append(typed)
        if not self._pieces or self._pieces[-1][-1] == " ":
            text = text.lstrip()
        if not text:
            return
        if style and (words := text.strip()):
            start = self._length + text.startswith(" ")
            for flag in (MARK,) if style & MARK else (RAISED, LOWERED, STRUCK):
                if style & flag:
                    self._add_span(flag, start, start + len(words))
        self._pieces.append(text)
        self._length += len(text)

    def end_line(self) -> None:
        if self._pieces:
            spans = (tuple(self._spans.get(flag, ())) for flag in (RAISED, LOWERED, MARK, STRUCK))
            raised, lowered, marks, struck = spans
            text = "".join(self._pieces).rstrip()
            role, typed = self._role, self._as_typed()
            self.add(
                Segment(text, raised, lowered, marks, struck, self._cell, role=role, typed=typed)
            )
            self._pieces, self._typed, self._length, self._spans = [], [], 0, {}
            if self._is("item"):  # its further paragraphs are no items
                self._role = None

    def picture(self) -> None:
        self.pictures += not self._is("furniture")

    @contextmanager
    def in_role(self, role: Role | None) -> Iterator[None]:
        """For the lines that end within it. All that is in furniture is furniture."""
        outer = self._role
        if role is None or self._is("furniture"):
            yield
            return
        if self.is_blank and role != outer:
            self._typed.clear()
        self._role = role
        yield
        self._role = outer

    def add(self, segment: Segment) -> None:
        self.segments.append(segment)
        self.characters += len(segment.text)
        refuse_excess(len(self.segments), self.characters)

    @contextmanager
    def in_cell(self, cell: Cell) -> Iterator[None]:
        """An empty cell gets an empty segment, which tells how wide its table is."""
        self.end_line()
        outer, self._cell, before = self._cell, cell, len(self.segments)
        yield
        self.end_line()
        if len(self.segments) == before:
            self.add(Segment("", cell=cell, role=self._role))
        self._cell = outer

    def document(self) -> Document:
        self.end_line()
        return Document(tuple(self.segments), pictures=self.pictures)

    def _is(self, kind: str) -> bool:
        return self._role is not None and self._role.kind == kind

    def _as_typed(self) -> str:
        """Outside code, it is as long as the text, so that the spans hold for both."""
        typed = "".join(self._typed).rstrip()
        if self._is("code"):
            return typed
        if typed.isascii() or not _FIXED_SPACE.search(typed):
            return ""
        return _SPACES.sub(lambda m: m[0] if _FIXED_SPACE.fullmatch(m[0]) else " ", typed.lstrip())

    def _add_span(self, flag: int, start: int, end: int) -> None:
        spans = self._spans.setdefault(flag, [])
        if spans and spans[-1][1] == start and flag != MARK:
            start = spans.pop()[0]
        spans.append((start, end))
