"""Find the words to mark in a text: figures that the evidence lacks, and what differs from it."""

from collections.abc import Iterable, Iterator

from anchorpress.model.nodes import Node
from anchorpress.model.originals import header_spans
from anchorpress.model.traces import Cell

Stretch = tuple[int, int]


class Marks:
    """Give it the pieces of its text in order."""

    def __init__(self, text: str, stretches: Iterable[Stretch]) -> None:
        self._text, self._position = text, 0
        self._marked = {position for stretch in stretches for position in range(*stretch)}

    def split(self, words: str) -> Iterator[tuple[str, bool]]:
        """The parts of the next piece, each with whether it is marked."""
        # Between two pieces the text has only white space, and the signs of cells and strikes.
        found = self._text.find(words.strip(), self._position) if self._marked else -1
        if found < 0 or not words.strip():
            yield words, False
            return
        self._position = found + len(words.strip())
        offset, start = found - (len(words) - len(words.lstrip())), 0
        for end in range(1, len(words) + 1):
            marked = offset + start in self._marked
            if end == len(words) or (offset + end in self._marked) != marked:
                yield words[start:end], marked
                start = end


def missing(node: Node | None, *, in_title: bool = False) -> dict[Cell | None, list[Stretch]]:
    """By the cell of a table that they stand in, or under None for the node's own words."""
    found: dict[Cell | None, list[Stretch]] = {}
    for trace in (*node.figures, *node.quotes) if node else ():
        lacking = trace.outcome == "missing" and not trace.explained
        if lacking and trace.span and trace.in_title == in_title:
            found.setdefault(trace.cell, []).append(trace.span)
    return found


def text_marks(node: Node) -> Marks:
    return Marks(node.text or "", _in_text(node))


def row_marks(node: Node) -> Marks:
    """For a table's row, written under its header."""
    header = " | ".join(node.table_header)
    in_header = header_spans(node.original, header) if node.original else []
    in_row = [(start + len(header) + 1, end + len(header) + 1) for start, end in _in_text(node)]
    return Marks(f"{header}\n{node.text}", [*in_header, *in_row])


def title_marks(node: Node) -> Marks:
    return Marks(node.title or "", missing(node, in_title=node.title != node.text).get(None, ()))


def _in_text(node: Node) -> list[Stretch]:
    differences = node.original.differences if node.original else ()
    return [*missing(node).get(None, ()), *(each.span for each in differences if each.span)]
