"""Find the lines of Markdown on which its passages end, and those of its headings."""

import re
from bisect import bisect_right
from typing import Any, Literal, NamedTuple

from anchorpress.originals.conversion.block_ids import is_citable
from anchorpress.parsing.markdown.parser import source_events

_INLINE = ("Emphasis", "Strong", "Strikethrough", "Link")
_WITH_TEXT = ("Text", "Code", "InlineMath", "DisplayMath")


class Place(NamedTuple):
    """Lines count from 0."""

    kind: Literal["heading", "paragraph", "item", "code", "row"]
    first: int
    last: int
    nested: bool = False  # in a list, a quotation or a footnote
    table: range = range(0)  # of a row: the lines of its table
    columns: int = 0
    level: int = 0  # of a heading


def places_in(text: str) -> list[Place]:
    data, events = source_events(text)
    finder = _Finder(data)
    for event, span in events:
        finder.take(event, span)
    return finder.places


class _Finder:
    def __init__(self, data: bytes) -> None:
        self.places: list[Place] = []
        self._data = data
        self._starts = [0, *(found.end() for found in re.finditer(b"\n", data))]
        self._within: list[str] = []
        self._words: list[str] = []
        self._first = self._last = 0  # the lines of the text so far
        self._table, self._columns = range(0), 0

    def take(self, event: Any, span: Any) -> None:
        step, tag = _named(event)
        name, value = _named(tag)
        if step in ("SoftBreak", "HardBreak"):
            return
        if step not in ("Start", "End", "Rule") or name in _INLINE:
            if step in _WITH_TEXT and "Image" not in self._within:  # a description is not printed
                self._first = self._first if self._words else self._lines(span)[0]
                self._words.append(name)
            self._last = self._lines(span)[1]
            return
        if name in ("Image", "TableCell"):
            self._last = self._lines(span)[1]
        elif (step, name) == ("End", "Heading"):
            self.places.append(Place("heading", *self._lines(span), level=int(value[1])))
            self._words.clear()
        elif self._words:
            self._end_text(span)
        if step == "Start":
            self._within.append(name)
        elif step == "End":
            self._within.pop()
        if (step, name) == ("Start", "Table"):
            top, bottom = self._lines(span)
            self._table, self._columns = range(top, bottom + 1), len(value)

    def _end_text(self, span: Any) -> None:
        words, self._words = " ".join(self._words), []
        block, nested = self._within[-1], len(self._within) > 1
        if not is_citable(words):
            return
        if block in ("Paragraph", "Item"):
            kind: Literal["item", "paragraph"] = "item" if "Item" in self._within else "paragraph"
            self.places.append(Place(kind, self._first, self._last))
        elif block == "CodeBlock" and not self._is_unclosed(span):
            self.places.append(Place("code", *self._lines(span), nested))
        elif block == "TableRow":
            self.places.append(Place("row", *self._lines(span), nested, self._table, self._columns))

    def _is_unclosed(self, code: Any) -> bool:
        """An ID under it would be code too."""
        first, *rest = self._data[code["start"] : code["end"]].strip().split(b"\n")
        fence = re.match(rb"`{3,}|~{3,}", first)
        return fence is not None and not (rest and rest[-1].lstrip(b" \t>").startswith(fence[0]))

    def _lines(self, span: Any) -> tuple[int, int]:
        start = span["start"]
        end = start + len(self._data[start : span["end"]].rstrip())
        first = bisect_right(self._starts, start) - 1
        return first, max(first, bisect_right(self._starts, end - 1) - 1)


def _named(event: Any) -> tuple[Any, Any]:
    return next(iter(event.items())) if isinstance(event, dict) else (event, None)
