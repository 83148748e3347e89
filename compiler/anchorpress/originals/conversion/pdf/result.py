"""Give each passage as a block."""

from collections.abc import Iterator, Sequence, Set

from msgspec.structs import replace

from anchorpress.originals.conversion.blocks import Block
from anchorpress.originals.conversion.pdf.hyphens import Spelling
from anchorpress.originals.conversion.pdf.measures import Measures
from anchorpress.originals.conversion.pdf.passages import Passage, bullet_of
from anchorpress.originals.conversion.pdf.rows import Row
from anchorpress.originals.conversion.pdf.tables import Table
from anchorpress.originals.conversion.pdf.text import lines_as_set, running_text
from anchorpress.originals.document import Cell, Segment
from anchorpress.originals.matching.layout import Layout


def blocks_of(
    layout: Layout, passages: Sequence[Passage], measures: Measures, pages: Set[int]
) -> Iterator[Block]:
    spelling = Spelling(row.text for passage in passages for row in passage.rows)
    for number, passage in enumerate(passages):
        rows = passage.rows
        if not any(row.page in pages for row in rows):
            continue
        if passage.table:
            yield from _table(layout, spelling, passage.table, number, pages)
        elif passage.kind == "code":
            yield Block("code", lines_as_set(layout, rows, spaced=measures.is_code(rows[0])))
        else:
            bullet = bullet_of(rows[0]) if passage.kind == "item" else ""
            text = running_text(layout, spelling, rows, len(bullet))
            yield Block(passage.kind, (text,), passage.level)


def _table(
    layout: Layout, spelling: Spelling, table: Table, number: int, pages: Set[int]
) -> Iterator[Block]:
    """A header cannot be cited, so a table that has none gets an empty one."""
    empty: list[list[Row]] = [[] for _ in table.cells[0]]
    header, *rows = table.cells if table.has_header else [empty, *table.cells]
    rows = [row for row in rows if _page_of(row) in pages]
    if table.is_list:
        for term, description in rows:
            yield Block("paragraph", (running_text(layout, spelling, term + description),))
        return
    cells = []
    for index, row in enumerate([header, *rows]):
        page = _page_of(row) or _page_of(table.cells[0])
        for column, lines in enumerate(row):
            text = running_text(layout, spelling, lines) if lines else Segment("")
            cells.append(replace(text, cell=Cell(number, index, column), page=page))
    yield Block("table", tuple(cells))


def _page_of(row: list[list[Row]]) -> int:
    return next((line.page for cell in row for line in cell), 0)
