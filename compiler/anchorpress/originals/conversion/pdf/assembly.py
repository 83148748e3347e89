"""The steps from a PDF's lines to its blocks. Each line is in one block, or named as left out."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from functools import partial
from itertools import groupby
from typing import NamedTuple

from anchorpress.originals.conversion.blocks import Block
from anchorpress.originals.conversion.pdf.contents import listings
from anchorpress.originals.conversion.pdf.continuations import joined
from anchorpress.originals.conversion.pdf.headings import mark_headings, with_levels
from anchorpress.originals.conversion.pdf.lists import (
    settle_contents,
    settle_items,
    with_labels_gathered,
)
from anchorpress.originals.conversion.pdf.measures import Measures
from anchorpress.originals.conversion.pdf.notes import after_their_marks, marks_in, split_notes
from anchorpress.originals.conversion.pdf.pages import arranged
from anchorpress.originals.conversion.pdf.passages import Passage, grouped
from anchorpress.originals.conversion.pdf.result import blocks_of
from anchorpress.originals.conversion.pdf.rows import Row
from anchorpress.originals.conversion.pdf.tables import Table
from anchorpress.originals.document import Document, Segment
from anchorpress.originals.matching.layout import Layout
from anchorpress.support.printing import counted

_EXAMPLES = 2


class Converted(NamedTuple):
    blocks: list[Block]
    # Running heads and feet, page and line numbers, watermarks, a table's repeated header,
    # and accents that stand on no letter.
    left_out: list[Segment]

    @property
    def remarks(self) -> list[str]:
        """What was left out, for the author."""
        worded = (line.text for line in self.left_out if sum(map(str.isalpha, line.text)) > 3)
        commonest = [f"“{text}”" for text, _ in Counter(worded).most_common(_EXAMPLES)]
        examples = f", such as {' and '.join(commonest)}" if commonest else ""
        lines = counted(len(self.left_out), "line")
        remark = f"Left out as running heads, page numbers and the like: {lines}{examples}."
        return [remark] if self.left_out else []


def convert_pdf(document: Document, pages: Set[int] | None = None) -> Converted:
    """With `pages`, which count from 1, only the passages that touch one of them."""
    layout = Layout(document.segments)
    pages = set(layout.numbers) if pages is None else pages
    by_page, left_out = arranged(layout, document)
    measures = Measures([item for page in by_page for item in page if isinstance(item, Row)])
    passages = list(_passages(layout, by_page, measures))
    mark_headings(passages, measures)
    settle_contents(passages)
    passages, headers = joined(passages, measures)
    left_out.update(part.number for row in headers for part in row.parts)
    passages = with_levels(with_labels_gathered(passages, measures), measures)
    passages = after_their_marks(layout, passages)
    settle_items(passages)
    omitted = (document.segments[number] for number in sorted(left_out))
    return Converted(
        list(blocks_of(layout, passages, measures, pages)),
        [line for line in omitted if line.page in pages],
    )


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
