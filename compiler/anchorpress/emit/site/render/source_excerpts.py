"""Render the parts of sources that hold a chapter's figures, where no chain shows them: a title,
a heading, a date, a paragraph of a summary, or a dataset's row."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from anchorpress.emit.site.render.marks import Mark, marked
from anchorpress.emit.site.render.node_marks import occurrence_mark
from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.site.render.occurrences import Occurrences
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import DataPreview, Node
from anchorpress.model.prose import plain_text
from anchorpress.model.traces import Cell, Occurrence

_Marks = list[Mark]


def source_excerpts(html: NodeHtml, occurrences: Occurrences) -> Markup:
    """Each once, however many figures it holds. A card shows one while its figure is lit."""
    edition = html.edition
    texts: dict[tuple[str, str, str, str], _Marks] = defaultdict(list)
    cells: dict[str, dict[Cell, _Marks]] = defaultdict(lambda: defaultdict(list))
    for number, (each, markers) in occurrences.of_sources.items():
        if each.cell and (span := _place(each.text, _cell(edition, each.node, each.cell))):
            cells[each.node][each.cell].append(occurrence_mark(span, number))
            continue
        places = ((words, _place(each.text, words)) for words in _texts(edition, each, markers))
        words, span = next((place for place in places if place[1]), (each.text, None))
        key = each.node, each.part, _label(html, each), words
        texts[key].append(occurrence_mark(span or (0, len(words)), number))
    excerpts = [
        html.macro("traces", "words", html.view(edition[source]), label, Markup(marked(words, own)))
        for (source, _, label, words), own in texts.items()
    ]
    for source, own_cells in cells.items():
        rows = _rows(edition.previews[source], own_cells)
        excerpts.append(html.macro("traces", "rows", html.view(edition[source]), rows))
    return Markup("").join(excerpts)


def _texts(edition: Edition, occurrence: Occurrence, markers: Sequence[Node]) -> Iterator[str]:
    """Those of which one holds it."""
    source = edition[occurrence.node]
    if occurrence.part == "title":
        yield source.title or ""
    elif occurrence.part == "heading":
        for node in edition.all_beneath(markers):
            yield from node.heading_path if node.part_of == source.id else ()
    elif occurrence.part == "summary":
        for section in source.sections:
            yield from plain_text(section.prose).split("\n") if section.role == "summary" else ()


def _place(words: str, text: str) -> tuple[int, int] | None:
    """Where they stand, and not as part of a longer number."""
    found = re.search(rf"(?<!\d)(?<!\d[.,]){re.escape(words)}(?![.,]?\d)", text)
    return found.span() if found else None


def _label(html: NodeHtml, occurrence: Occurrence) -> str:
    if not occurrence.cell:
        return html.text(f"held.{occurrence.part}")
    row, column = occurrence.cell
    if not row:
        return html.text("held.header", column=column + 1)
    name = _cell(html.edition, occurrence.node, (0, column)).strip()
    key = "held.cell.named" if name else "held.cell"
    return html.text(key, row=html.text.number(row), column=name or column + 1)


def _cell(edition: Edition, source: str, cell: Cell) -> str:
    """Empty if the preview ends before it."""
    preview, (row, column) = edition.previews.get(source), cell
    if preview is None or row > len(preview.rows) or column >= len(preview.header):
        return ""
    return preview.rows[row - 1][column] if row else preview.header[column]


def _rows(preview: DataPreview, marks: dict[Cell, _Marks]) -> list[list[Markup]]:
    """The header, and the rows that have a mark."""
    rows = preview.header, *preview.rows
    return [
        [Markup(marked(cell, marks.get((row, n), ()))) for n, cell in enumerate(rows[row])]
        for row in sorted({0, *(row for row, _ in marks)})
    ]
