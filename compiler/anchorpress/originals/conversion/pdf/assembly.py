"""The steps from a PDF's lines to its blocks. Each line is in one block, or named as left out."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from functools import partial
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.originals.conversion.blocks import Block
from anchorpress.originals.conversion.pdf.contents import listings
from anchorpress.originals.conversion.pdf.continuations import joined
from anchorpress.originals.conversion.pdf.headings import mark_headings, with_levels
from anchorpress.originals.conversion.pdf.hyphens import Spelling
from anchorpress.originals.conversion.pdf.margins import line_numbers, running_lines
from anchorpress.originals.conversion.pdf.measures import Measures, body_size
from anchorpress.originals.conversion.pdf.notes import after_their_marks, marks_in, split_notes
from anchorpress.originals.conversion.pdf.order import in_order
from anchorpress.originals.conversion.pdf.passages import BULLET, Passage, grouped
from anchorpress.originals.conversion.pdf.rows import Row, rows_of
from anchorpress.originals.conversion.pdf.tables import Table
from anchorpress.originals.conversion.pdf.text import lines_as_set, running_text
from anchorpress.originals.document import Cell, Document, Segment
from anchorpress.originals.matching.layout import Layout, Line


class Converted(NamedTuple):
    blocks: list[Block]
    # Running heads and feet, page and line numbers, the repeated headers of tables, and stray accents.
    left_out: list[Segment]


def pdf_blocks(document: Document, pages: Set[int] | None = None) -> list[Block]:
    return convert_pdf(document, pages).blocks


def convert_pdf(document: Document, pages: Set[int] | None = None) -> Converted:
    """With `pages`, which count from 1, only the blocks that touch one of them."""
    layout = Layout(document.segments)
    by_page, left_out = _arranged(layout, document)
    rows = [item for page in by_page for item in page if isinstance(item, Row)]
    measures = Measures(rows)
    passages = list(_passages(layout, by_page, measures))
    mark_headings(passages, measures)
    passages, headers = joined(passages, measures)
    left_out.update(part.number for row in headers for part in row.parts)
    passages = after_their_marks(
        layout, with_levels(_with_labels_gathered(passages, measures), measures)
    )
    _nest_items(passages)
    spelling = Spelling(row.text for passage in passages for row in passage.rows)
    blocks = [
        block
        for number, passage in enumerate(passages)
        for block in _blocks(layout, spelling, measures, passage, number, pages)
    ]
    omitted = (document.segments[number] for number in sorted(left_out))
    return Converted(blocks, [line for line in omitted if pages is None or line.page in pages])


def _arranged(layout: Layout, document: Document) -> tuple[list[list[Row | Table]], set[int]]:
    """Each page in reading order, and the segments that are left out."""
    turns: dict[int, dict[int, list[Line]]] = defaultdict(lambda: defaultdict(list))
    for page in sorted(layout.numbers):
        for line in layout.on(page):
            box = document.segments[line.number].box
            turns[box.turn if box else 0][page].append(line)
    size = body_size(line for page in layout.numbers for line in layout.on(page))
    left_out: set[int] = set()
    by_page: dict[int, list[Row | Table]] = defaultdict(list)
    for _, own in sorted(turns.items()):
        left_out |= running_lines(layout, own, document.pages, size)
        for page, lines in own.items():
            left_out.update(line.number for line in lines if _is_stray_accent(line))
            left_out |= line_numbers([line for line in lines if line.number not in left_out])
            if kept := [line for line in lines if line.number not in left_out]:
                by_page[page] += in_order(rows_of(layout, kept))
    return [by_page[page] for page in sorted(by_page)], left_out


def _is_stray_accent(line: Line) -> bool:
    """It stands on no letter, and would come to stand on a wrong one."""
    return all(map(unicodedata.combining, line.text))


def _passages(
    layout: Layout, pages: Sequence[list[Row | Table]], measures: Measures
) -> Iterator[Passage]:
    last_note = None
    for page in pages:
        rows = [item for item in page if isinstance(item, Row)]
        cells = [row for item in page if isinstance(item, Table) for row in item.rows]
        marks, listed = marks_in(layout, rows + cells), listings(rows)
        ends = {row.column: row for row in rows}
        earlier, last_note = last_note, None
        for _, group in groupby(page, partial(_run_of, listed)):
            items = list(group)
            own = [item for item in items if isinstance(item, Row)]
            if isinstance(items[0], Table):
                yield Passage("table", items[0].rows, items[0])
            elif own[0] in listed:
                yield Passage("code", own)
            else:
                notes: list[Passage] = []
                if own[-1] is ends[own[-1].column]:
                    own, notes = split_notes(layout, own, marks, measures, last_note or earlier)
                yield from grouped(own, measures)
                yield from notes
                last_note = notes[-1] if notes else last_note


def _run_of(listed: Set[Row], item: Row | Table) -> object:
    return item if isinstance(item, Table) else item in listed or item.column


def _with_labels_gathered(passages: Sequence[Passage], measures: Measures) -> list[Passage]:
    """The words within a figure are kept together, as lines, and not as a paragraph each."""

    def is_label(passage: Passage) -> bool:
        is_short = len(passage.text) < 40 and not passage.rows[-1].ends_sentence
        is_small = passage.size < 0.93 * measures.size or not any(map(str.isalpha, passage.text))
        return passage.kind == "paragraph" and is_short and is_small

    found: list[Passage] = []
    for (are_labels, _), group in groupby(passages, lambda p: (is_label(p), p.rows[0].page)):
        own = list(group)
        if not are_labels or len(own) < 2:
            found += own
            continue
        # Only what the file draws in one go can be found again as one passage.
        end = None
        for row in sorted(
            (row for passage in own for row in passage.rows), key=lambda row: row.main.number
        ):
            if row.parts[0].number != end:
                found.append(Passage("code"))
            found[-1].rows.append(row)
            end = row.parts[-1].number + 1
    return found


def _nest_items(passages: Sequence[Passage]) -> None:
    indents: list[float] = []
    for passage in passages:
        row = passage.rows[0]
        indent = row.left - row.column.left
        if passage.kind == "item":
            while indents and indents[-1] > indent - 0.8 * row.size:
                indents.pop()
            indents.append(indent)
            passage.level = len(indents)
        elif passage.kind != "note":
            indents = []


def _blocks(
    layout: Layout,
    spelling: Spelling,
    measures: Measures,
    passage: Passage,
    number: int,
    pages: Set[int] | None,
) -> Iterator[Block]:
    rows = passage.rows
    if pages is not None and not any(row.page in pages for row in rows):
        return
    if passage.table:
        yield from _table_blocks(layout, spelling, passage.table, number, pages)
    elif passage.kind == "code":
        yield Block("code", lines_as_set(layout, rows, spaced=measures.is_code(rows[0])))
    else:
        bullet = BULLET.match(rows[0].text) if passage.kind == "item" else None
        text = running_text(layout, spelling, rows, bullet.end() if bullet else 0)
        yield Block(passage.kind, (text,), passage.level)


def _table_blocks(
    layout: Layout, spelling: Spelling, table: Table, number: int, pages: Set[int] | None
) -> Iterator[Block]:
    """A header cannot be cited, so a table that has none gets an empty one."""
    header, *rows = (
        table.cells if table.has_header else [[[] for _ in table.cells[0]], *table.cells]
    )
    rows = [row for row in rows if pages is None or _page_of(row) in pages]
    if table.is_list:
        for term, description in rows:
            yield Block("paragraph", (running_text(layout, spelling, term + description),))
        return
    cells = []
    for index, row in enumerate([header, *rows]):
        for column, lines in enumerate(row):
            text = running_text(layout, spelling, lines) if lines else Segment("")
            cells.append(
                replace(
                    text, cell=Cell(number, index, column), page=_page_of(row) or table.rows[0].page
                )
            )
    yield Block("table", tuple(cells))


def _page_of(row: list[list[Row]]) -> int:
    return next((line.page for cell in row for line in cell), 0)
