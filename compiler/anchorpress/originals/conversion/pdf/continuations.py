"""Join what the end of a page or a column, a figure or a footnote has parted."""

from collections.abc import Iterable

from anchorpress.originals.conversion.pdf.measures import Measures, is_flush, is_full
from anchorpress.originals.conversion.pdf.passages import Passage, starts_small
from anchorpress.originals.conversion.pdf.rows import LABEL, Row

_LOOK_BACK = 150  # passages, as many as the labels of a large figure
_PAGES = 3  # past two that hold only figures


def joined(passages: Iterable[Passage], measures: Measures) -> tuple[list[Passage], list[Row]]:
    """Also gives the header rows that a table repeats on each of its pages."""
    found: list[Passage] = []
    repeated: list[Row] = []
    for passage in passages:
        if passage.table and (start := _start_of_table(found, passage)):
            assert start.table
            header, *rest = cells = passage.table.cells
            if _words(header) == _words(start.table.cells[0]):
                repeated += [line for cell in header for line in cell]
                cells = rest
            start.table.cells += cells
            start.rows += [line for row in cells for cell in row for line in cell]
        elif start := _start_of(found, passage, measures):
            start.rows += passage.rows
        else:
            found.append(passage)
    return found, repeated


def _words(row: list[list[Row]]) -> list[list[str]]:
    return [[line.text for line in cell] for cell in row]


def _start_of_table(earlier: list[Passage], passage: Passage) -> Passage | None:
    start = next((other for other in reversed(earlier) if other.kind != "note"), None)
    if not (start and start.table and passage.table):
        return None
    header, own = start.table.cells[0], passage.table.cells[0]
    is_next = passage.rows[0].page == start.rows[-1].page + 1
    if not is_next or len(header) != len(own):
        return None
    # A header of its own differs in face from the rows above it.
    is_plain = (
        passage.rows[0].face == start.table.rows[-len(own) :][0].face or not passage.rows[0].face
    )
    return start if is_plain or _words(header) == _words(own) else None


def _start_of(earlier: list[Passage], passage: Passage, measures: Measures) -> Passage | None:
    first = passage.rows[0]
    is_item = passage.kind == "item" and len(first.parts) == 1 and LABEL.match(first.text)
    if passage.kind != "paragraph" and not is_item:
        return None
    passed: list[Passage] = []
    for other in reversed(earlier[-_LOOK_BACK:]):
        last = other.rows[-1]
        if first.page - last.page > _PAGES:
            return None
        is_text = other.kind in ("paragraph", "item") and abs(other.size / passage.size - 1) < 0.07
        if is_text and _runs_into(other, passage, passed, measures):
            return (
                None
                if is_item and (other.kind == "item" or last.ends_sentence or not is_flush(last))
                else other
            )
        is_label = len(other.text) < 40 and not last.ends_sentence
        is_float = other.kind in ("note", "caption", "table") or other.size < 0.93 * passage.size
        if not (is_float or (starts_small(first) and (is_label or not is_text))):
            return None
        passed.append(other)
    return None


def _runs_into(start: Passage, rest: Passage, passed: list[Passage], measures: Measures) -> bool:
    last, first = start.rows[-1], rest.rows[0]
    if last.column is first.column:
        is_parted = passed or first.baseline - last.baseline > 4 * measures.leading(last)
        if not (is_parted and starts_small(first)):
            return False
    right = max(row.right for row in start.rows[-4:]) if len(start.rows) > 2 else last.column.right
    if start.rows[0].column is not last.column:
        right = last.column.right
    if not is_full(last, first, min(right, last.column.right)):
        return False
    if starts_small(first) and not last.ends_sentence:
        return last.right - last.left > 8 * last.size
    if measures.is_bold(first) != measures.is_bold(last) or _is_indented(start, rest):
        return False
    if any(other.kind == "heading" for other in passed):
        return False
    if not last.ends_sentence:
        return len(start.rows) > 1 or is_flush(last) or not measures.is_justified
    if measures.indents and start.kind == "paragraph":
        return is_flush(last) or not measures.is_justified
    return measures.is_justified and is_flush(last) and last.text[-1] != ":"


def _is_indented(start: Passage, rest: Passage) -> bool:
    """Otherwise than the lines that it would go on with."""
    last, first = start.rows[-1], rest.rows[0]
    if len(rest.rows) > 1 and abs(first.left - rest.rows[1].left) > 0.5 * first.size:
        return True
    # From the right edge too, since a column that holds only indented lines has lost its left one.
    shifts = [
        (first.left - first.column.left) - (last.left - last.column.left),
        (first.left - first.column.right) - (last.left - last.column.right),
        first.left - last.left,
    ]
    if len(start.rows) == 1:
        return start.kind == "paragraph" and min(shifts) > 0.5 * first.size
    return min(map(abs, shifts)) > 0.5 * first.size
