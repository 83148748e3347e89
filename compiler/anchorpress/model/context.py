"""Context: what a reviewer must see beside a node's words in order to judge them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from msgspec import Struct

from anchorpress.model.prose import (
    COVERED,
    Block,
    Image,
    Prose,
    inline_text,
    is_struck,
    pieces,
    plain_text,
    walk,
)

ContextKey = Literal[
    "title",  # of an assertion
    "struck",  # the node's text again, if its ~~ strike words through
    "table-header",  # over a cited row
    "row",  # of the cell that a marker is in
    "column",
    "table",  # whose caption a marker is in
    "reference",  # the work that a quotation is from
    "citation",  # its place in that work
    "picture",
    "script",
    "module",  # a file that the script imports
    "data",  # the dataset of the computation's source
    "other-data",  # any other that the script names
]
# The key of a caption's table in a verdict. Those of releases up to 0.6 lack it, and stay bound.
CAPTIONED_TABLE = "upper.table"


class Context(Struct, frozen=True, gc=False):
    """One item. If it is withheld, it has nothing but its `key`."""

    key: ContextKey
    text: str | None = None  # of a dataset, only the start; of a picture, its description
    cells: tuple[str, ...] = ()  # of a table's row
    file: str | None = None  # its path in the vault; for a picture, a key of `Edition.images`
    sha256: str | None = None  # of that file, or of `recorded`
    prose: Prose = ()  # what `text` was taken from, for the gate to judge. Not published.
    recorded: str | None = None  # a reference as its record has it, if not `text`. Not published.
    rows: tuple[tuple[str, ...], ...] = ()  # of a whole table, its header first


def _line(block: Block) -> str:
    return plain_text((block,)) if block.kind == "row" else inline_text(block.inlines).strip()


def row_context(key: ContextKey, row: Block) -> Context:
    cells = tuple(inline_text(cell.inlines).strip() for cell in row.children)
    return Context(key, _line(row), cells, prose=(row,))


def table_context(table: Block) -> Context:
    rows = tuple(_rows(table))
    return Context("table", table_text(rows), prose=(table,), rows=rows)


def table_text(rows: Iterable[Iterable[str]]) -> str:
    return "\n".join(map(" | ".join, rows))


def _rows(table: Block) -> Iterator[tuple[str, ...]]:
    """A place that a merged cell covers has an arrow towards that cell."""
    for row in table.children:
        cells, widened_to = [], 0
        for column, cell in enumerate(row.children):
            arrow = "←" if column < widened_to else "↑"
            cells.append(arrow if cell.span == COVERED else _line(cell))
            widened_to = max(widened_to, column + cell.span[0])
        yield tuple(cells)


def struck_context(prose: Prose) -> Iterator[Context]:
    if any(is_struck(piece) for piece in pieces(prose)):
        lines = (_line(block) for block in walk(prose) if block.kind != "cell")
        yield Context("struck", "\n".join(filter(None, lines)), prose=prose)


def picture_context(prose: Prose) -> Iterator[Context]:
    for piece in pieces(prose):
        if isinstance(piece, Image):
            yield Context("picture", piece.text, file=piece.source)


class TableTrail:
    """Tracks the table around the current block. Give it each block in the order of `walk`."""

    def __init__(self) -> None:
        self._header = self._row = Block("row")
        self._column = 0

    def enter(self, block: Block) -> None:
        if block.kind == "table":
            self._header = block.children[0]
        elif block.kind == "row":
            self._row, self._column = block, -1
        elif block.kind == "cell":
            self._column += 1

    def context(self, block: Block) -> Iterator[Context]:
        """Of the current block, if it is a row or a cell."""
        under_header = self._row is not self._header
        if block.kind == "row" and under_header and any(c.inlines for c in self._header.children):
            yield row_context("table-header", self._header)
        elif block.kind == "cell":
            yield row_context("row", self._row)
            for cell in self._header.children[self._column :][:1] if under_header else ():
                if name := _line(cell):
                    yield Context("column", name, prose=(cell,))


def reference_text(record: Mapping[str, Any]) -> str:
    """What tells one work from another in a CSL record. Verdicts hold its digest."""
    keys = ("author", "issued", "title", "edition")
    named = ", ".join(filter(None, (" ".join(_words_in(record.get(key))) for key in keys)))
    return f"{named} [{record.get('id')}]".strip()


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        value = [value.get(key) for key in ("given", "family", "literal", "raw", "date-parts")]
    if isinstance(value, list):
        for inner in value:
            yield from _words_in(inner)
    elif value is not None:
        yield str(value)
