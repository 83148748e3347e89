"""Wrap stretches of a plain text in elements, while that text is written piece by piece."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import NamedTuple

from anchorpress.emit.interface_text import Text


class Mark(NamedTuple):
    """Its offsets count code points. Where it must be cut, each later part has `continued`."""

    start: int
    end: int
    tag: str
    attributes: str
    continued: str = ""


class Marks:
    """Give it the pieces of its text in order. Marks may overlap; the longer is the outer."""

    def __init__(self, text: str, marks: Iterable[Mark], start: int = 0) -> None:
        self._text, self._position = text, start
        self._waiting = sorted(marks, key=lambda mark: (mark.start, -mark.end))[::-1]
        self._current: list[Mark] = []
        self._begun: set[Mark] = set()

    def within(self, words: str, write: Callable[[str], str] = escape) -> str:
        position = start = self._next(words)
        end = start + len(words)
        html: list[str] = []
        opened: list[Mark] = []
        while position < end:
            marks = self._over(position, position + 1)
            edges = [*(mark.end for mark in marks), *(mark.start for mark in self._waiting[-1:])]
            edge = min([end, *edges])
            html += self._change(opened, marks), write(words[position - start : edge - start])
            position, opened = edge, marks
        return "".join(html) + self._change(opened, [])

    def around(self, words: str, html: str) -> str:
        """For a piece that cannot be cut."""
        start = self._next(words)
        marks = self._over(start, start + len(words)) if words and html else []
        return self._change([], marks) + html + self._change(marks, [])

    def _next(self, words: str) -> int:
        """Between two pieces the text has only white space, and the signs of cells and strikes."""
        found = self._text.find(words.strip(), self._position)
        self._position = found + len(words.strip())
        return found - (len(words) - len(words.lstrip())) if words.strip() else found

    def _over(self, start: int, end: int) -> list[Mark]:
        while self._waiting and self._waiting[-1].start < end:
            self._current.append(self._waiting.pop())
        self._current = [mark for mark in self._current if start < mark.end]
        return [mark for mark in self._current if mark.start < end]

    def _change(self, before: list[Mark], after: list[Mark]) -> str:
        """The tags that lead from within one nest of marks into another."""
        kept = 0
        while kept < min(len(before), len(after)) and before[kept] == after[kept]:
            kept += 1
        tags = [f"</{mark.tag}>" for mark in reversed(before[kept:])]
        for mark in after[kept:]:
            again = mark.continued if mark in self._begun else ""
            tags.append(f"<{mark.tag} {again or mark.attributes}>")
            self._begun.add(mark)
        return "".join(tags)


def marked(words: str, marks: Sequence[Mark]) -> str:
    """A text without formatting, as HTML."""
    return Marks(words, marks).within(words) if marks else escape(words)


def told(text: Text, kind: str) -> str:
    """The attributes from which the style sheet tells screen readers what a mark means."""
    return f'title="{escape(text(f"marked.{kind}"))}" data-end="{escape(text("marked.end"))}"'
