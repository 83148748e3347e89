"""Sort each page's lines: its text in reading order, what lies over or across it, and the rest."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

from anchorpress.originals.conversion.pdf.line_numbers import line_numbers
from anchorpress.originals.conversion.pdf.margins import running_lines
from anchorpress.originals.conversion.pdf.measures import body_size
from anchorpress.originals.conversion.pdf.order import in_order
from anchorpress.originals.conversion.pdf.rows import Row, rows_of
from anchorpress.originals.conversion.pdf.tables import Table
from anchorpress.originals.conversion.pdf.vertical import is_vertical, vertical_rows
from anchorpress.originals.document import Document
from anchorpress.originals.matching.layout import Layout, Line

_STAMP = 2.5  # the least size of a watermark, in sizes of the body's type


def arranged(layout: Layout, document: Document) -> tuple[list[list[Row | Table]], set[int]]:
    """Each page in reading order, and the segments that are left out."""
    lines = [line for page in sorted(layout.numbers) for line in layout.on(page)]
    size = body_size(lines)
    stamps, watermarks = _stamps(layout, lines, size)
    left_out = watermarks | {line.number for line in lines if _is_stray_accent(line)}
    turns: dict[int, dict[int, list[Line]]] = defaultdict(lambda: defaultdict(list))
    for line in lines:
        box = document.segments[line.number].box
        if line.number not in left_out:
            turns[box.turn if box else 0][line.page].append(line)
    layers: dict[int, list[list[Line]]] = defaultdict(list)
    for turn, by_page in turns.items():
        left_out |= running_lines(layout, by_page, document.pages, size, turn)
        for page, own in by_page.items():
            left_out |= line_numbers([line for line in own if line.number not in left_out])
            kept = [line for line in own if line.number not in left_out]
            layers[page].append([line for line in kept if line.number not in stamps])
            layers[page].append([line for line in kept if line.number in stamps])
    return [_page(layout, layers[page]) for page in sorted(layers)], left_out


def _page(layout: Layout, layers: Sequence[list[Line]]) -> list[Row | Table]:
    items: list[Row | Table] = []
    for lines in sorted(filter(None, layers), key=lambda own: -sum(len(o.text) for o in own)):
        own = in_order(vertical_rows(lines) if is_vertical(lines) else rows_of(layout, lines))
        for row in own if items else ():
            if isinstance(row, Row):
                row.column.is_aside = True
        items += own
    return items


def _stamps(layout: Layout, lines: Sequence[Line], size: float) -> tuple[set[int], set[int]]:
    """Large words that lie over the text, and those of them that come on page after page."""
    large = [line for line in lines if line.size > _STAMP * size and len(line.text) > 1]
    over = [line for line in large if any(_covers(line, o) for o in layout.around(line, line.size))]
    places = Counter((line.text, round(line.baseline)) for line in large)
    repeated = {(line.text, round(line.baseline)) for line in over}
    watermarks = {
        line.number
        for line in large
        if (place := (line.text, round(line.baseline))) in repeated and places[place] > 1
    }
    return {line.number for line in over}, watermarks


def _covers(line: Line, other: Line) -> bool:
    is_behind = line.baseline - 0.6 * line.size < other.baseline < line.baseline
    return (
        is_behind and line.overlaps(other) and line.size > 2 * other.size and len(other.text) > 20
    )


def _is_stray_accent(line: Line) -> bool:
    """It stands on no letter, and would come to stand on a wrong one."""
    return all(map(unicodedata.combining, line.text))
