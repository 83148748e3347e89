"""Join what the end of a page or a column, a figure or a footnote has parted."""

import re
from collections.abc import Iterable

from anchorpress.originals.conversion.pdf.measures import Measures, is_flush, is_full
from anchorpress.originals.conversion.pdf.passages import Passage, is_formula, starts_small
from anchorpress.originals.conversion.pdf.rows import BULLETS, Column, Row

_LOOK_BACK = 150  # passages, as many as the labels of a large figure
_ABBREVIATED = re.compile(r"\b\w\.$")
_RAGGED = 0.25  # of its measure, by which a line may fall short within a sentence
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
    start = next((other for other in reversed(earlier) if not other.is_aside), None)
    if not (start and start.table and passage.table):
        return None
    header, own = start.table.cells[0], passage.table.cells[0]
    is_next = passage.rows[0].page == start.rows[-1].page + 1
    if not is_next or len(header) != len(own):
        return None
    if _words(header) == _words(own):
        return start
    # A row of words may be a header or an entry, so the columns must stand where they stood.
    last = start.table.cells[-1]
    is_aligned = all(
        a[0].main.overlaps(b[0].main) for a, b in zip(last, own, strict=True) if a and b
    )
    is_like = all(
        a[0].face == b[0].face and _is_numeric(a) == _is_numeric(b)
        for a, b in zip(last, own, strict=True)
        if a and b
    )
    return start if is_aligned and is_like else None


def _is_numeric(cell: list[Row]) -> bool:
    return not any(map(str.isalpha, cell[0].text))


def _start_of(earlier: list[Passage], passage: Passage, measures: Measures) -> Passage | None:
    first = passage.rows[0]
    # A dash, "B." or "2)" may come to the top of a page within a sentence.
    has_bullet = first.has_dot or first.text[0] in BULLETS
    is_labelled = passage.kind == "item" and len(first.parts) == 1 and not has_bullet
    is_text = passage.kind == "paragraph" or is_labelled
    if not is_text or passage.is_aside or _is_label(passage, first.column):
        return None
    passed: list[Passage] = []
    for other in reversed(earlier[-_LOOK_BACK:]):
        last = other.rows[-1]
        if first.page - last.page > _PAGES:
            return None
        is_text = other.kind in ("paragraph", "item") and abs(other.size / passage.size - 1) < 0.07
        if is_text and not other.is_aside and _runs_into(other, passage, passed, measures):
            is_sure = not is_labelled or (other.kind != "item" and _is_mid_sentence(last))
            return other if is_sure and _stand_apart(last, passed, first, measures) else None
        is_small = other.size < 0.93 * passage.size
        in_figure = _is_label(other) and any(each.kind == "caption" for each in passed)
        may_pass = in_figure or (starts_small(first) and (_is_label(other) or not is_text))
        if not (_is_float(other) or is_small or may_pass):
            return None
        passed.append(other)
    return None


def _is_float(passage: Passage) -> bool:
    return passage.is_aside or passage.kind in ("caption", "table")


def _is_label(passage: Passage, column: Column | None = None) -> bool:
    """Whether it may be words within a figure. Those that end a paragraph start at the margin."""
    last = passage.rows[-1]
    is_short = len(passage.text) < 40 and not last.ends_sentence
    is_inset = column is None or last.is_scattered or last.left - column.left > 6 * last.size
    return is_short and is_inset


def _is_mid_sentence(row: Row) -> bool:
    return is_flush(row) and (not row.ends_sentence or _ABBREVIATED.search(row.text) is not None)


def _stand_apart(last: Row, passed: list[Passage], first: Row, measures: Measures) -> bool:
    """A displayed formula, quotation or command is part of the sentence that runs round it."""
    if any(other.kind == "caption" for other in passed):
        return True
    own = [other for other in passed if not _is_float(other)]
    if not own:
        return True
    if last.column is first.column or any(other.kind == "code" for other in own):
        return False
    return not any(
        upper.column is lower.column
        and lower.baseline - upper.baseline < 2.5 * measures.leading(last)
        for upper, lower in ((last, own[-1].rows[0]), (own[0].rows[-1], first))
    )


def _runs_into(start: Passage, rest: Passage, passed: list[Passage], measures: Measures) -> bool:
    last, first = start.rows[-1], rest.rows[0]
    if last.column is first.column:
        is_parted = passed or first.baseline - last.baseline > 4 * measures.leading(last)
        is_plain = starts_small(first) or (
            not last.ends_sentence and any(other.kind == "caption" for other in passed)
        )
        if not (is_parted and is_plain):
            return False
    if first.page == last.page and is_formula(rest.text) and not rest.rows[-1].ends_sentence:
        return False
    has_cells = last.has_cells or first.has_cells
    if len(start.text) < 25 or (has_cells and not all(other.is_aside for other in passed)):
        return False
    if not is_full(last, first, _margin(start, first)):
        return False
    if starts_small(first) and (
        not last.ends_sentence or (is_flush(last) and last.text[-1] == ".")
    ):
        return True
    if measures.is_bold(first) != measures.is_bold(last) or _is_indented(start, rest):
        return False
    if any(other.kind == "heading" for other in passed):
        return False
    if not last.ends_sentence:
        return len(start.rows) > 1 or is_flush(last) or not measures.is_justified
    if measures.indents and start.kind == "paragraph":
        return is_flush(last) or not measures.is_justified
    return measures.is_justified and is_flush(last) and last.text[-1] != ":"


def _margin(start: Passage, first: Row) -> float:
    """How far right the last line must come, with the next word, to count as full."""
    last = start.rows[-1]
    right = max(row.right for row in start.rows[-4:]) if len(start.rows) > 2 else last.column.right
    if start.rows[0].column is not last.column:
        right = last.column.right
    right = min(right, last.column.right)
    if starts_small(first) and not last.ends_sentence and not last.is_scattered:
        right -= _RAGGED * (right - last.left)
    return right


def _is_indented(start: Passage, rest: Passage) -> bool:
    """Otherwise than the lines that it would go on with."""
    last, first = start.rows[-1], rest.rows[0]
    if len(rest.rows) > 1 and first.left - rest.rows[1].left > 0.5 * first.size:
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
