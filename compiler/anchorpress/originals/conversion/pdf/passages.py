"""Group the rows of a column into paragraphs, list items, captions and code."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from anchorpress.originals.conversion.blocks import BlockKind
from anchorpress.originals.conversion.pdf.measures import Measures, is_flush, is_full
from anchorpress.originals.conversion.pdf.rows import BULLETS, DASHES, LABEL, Row
from anchorpress.originals.conversion.pdf.tables import Table
from anchorpress.originals.matching.reading_order import CAPTION

BULLET = re.compile(rf"[{BULLETS}]\s*(?=\S)|[{re.escape(DASHES)}]\s+(?=[^\d\s])|o\s+(?=[A-Z])")
_LABELLED = re.compile(rf"(?:{LABEL.pattern})\s")
_FLOAT = re.compile(
    r"(?i)fig|tab|abb|chart|exhibit|listing|plate|map|box|graph|graf|gráf|diagram|image|bild|cuadro"
    r"|scheme|photo|illustr|рис|табл|[図表图]"
)


@dataclass(eq=False)
class Passage:
    kind: BlockKind
    rows: list[Row] = field(default_factory=list)
    table: Table | None = None
    level: int = 1
    label: str = ""  # of a footnote

    @property
    def text(self) -> str:
        return " ".join(row.text for row in self.rows)

    @property
    def size(self) -> float:
        return max(self.rows[:5], key=lambda row: len(row.text)).size


def grouped(rows: Iterable[Row], measures: Measures) -> list[Passage]:
    passages: list[Passage] = []
    for row in rows:
        if passages and _goes_on(passages[-1], row, measures):
            last = passages[-1]
            last.rows.append(row)
            if last.kind == "code" and not measures.is_code(row):
                last.kind = "paragraph"
        else:
            passages.append(Passage(_kind(row, measures), [row]))
    return passages


def starts_small(row: Row) -> bool:
    return row.text.lstrip("([“‘\"'„«")[:1].islower()


def _kind(row: Row, measures: Measures) -> BlockKind:
    if measures.is_code(row) and row.text[0] not in BULLETS and row.size < 1.1 * measures.size:
        return "code"
    if BULLET.match(row.text) or _LABELLED.match(row.text):
        return "item"
    return "caption" if CAPTION.match(row.text) and _FLOAT.match(row.text) else "paragraph"


def _goes_on(passage: Passage, row: Row, measures: Measures) -> bool:
    rows, last = passage.rows, passage.rows[-1]
    step = (row.baseline - last.baseline) / max(measures.leading(last), measures.leading(row))
    is_below = row.left < last.right + 3 * row.size and last.left < row.right + 6 * row.size
    if row.column is not last.column or step < 0:
        return False
    kind = _kind(row, measures)
    if passage.kind == "code" and kind == "code":
        return step < 3.3 and row.is_like(last)
    full = is_full(last, row, _margin(rows, row))
    flows = full and not last.ends_sentence
    has_code = measures.is_code(row) or measures.is_code(last)
    is_like = row.is_like(last) or (
        flows and 0.78 < row.size / last.size < 1.28 and (has_code or starts_small(row))
    )
    if not (is_like and (is_below or full)):
        return False
    if step > 1.17 and not (
        flows
        and starts_small(row)
        and row.baseline - last.baseline < 2.7 * row.size
        and not has_code
    ):
        return False
    if kind == "item" and _starts_item(passage, row, flows):
        return False
    if passage.kind == "code" or (kind == "code" and not full):
        return flows and len(rows) == 1
    if measures.is_bold(row) != measures.is_bold(last) or not row.main.has_size_of(last.main):
        if not (flows or (full and starts_small(row))):
            return False
    elif row.size > 1.15 * measures.size or (measures.is_bold(row) and len(rows) < 3):
        # The lines of a title are broken at will.
        return not re.match(r"\d+(?:\.\d+)*\.? ", row.text) or flows
    return _is_aligned(passage, row, full, measures)


def _starts_item(passage: Passage, row: Row, flows: bool) -> bool:
    """A dash or a number may also come to the start of a line within a sentence."""
    if row.text[0] in BULLETS or not flows:
        first = passage.rows[0]
        is_initial = re.match(r"[A-Z]\. ", row.text) and passage.kind != "item"
        return not (is_initial and is_full(passage.rows[-1], row) and first.left >= row.left)
    is_next = passage.kind == "item" and row.left < passage.rows[0].left + 0.7 * row.size
    return is_next or (
        len(row.parts) > 1
        and LABEL.fullmatch(row.parts[0].text) is not None
        and not is_flush(passage.rows[-1])
    )


def _is_aligned(passage: Passage, row: Row, full: bool, measures: Measures) -> bool:
    """Whether the indent and the length of the lines leave `row` in the paragraph."""
    rows, last = passage.rows, passage.rows[-1]
    shift = (row.left - last.left) / row.size
    is_centred = abs(shift) > 0.5 and abs(row.left + row.right - last.left - last.right) < 2
    if not last.ends_sentence:
        if full or is_centred:
            return True
        width = last.column.right - last.left
        if abs(shift) > 0.5 and len(rows) == 1 and passage.kind != "item":
            return starts_small(row) and last.right - last.left > 0.7 * width
        return (
            (starts_small(row) and shift > -0.5)
            or last.text[-1] in ",-‐"
            or (
                last.right - last.left > 0.75 * width
                and abs(shift) < 0.5
                and passage.kind != "item"
            )
        )
    if not full:
        return starts_small(row) and abs(shift) < 0.5 and last.text[-1] != ":"
    if is_centred or abs(shift) < 0.5:
        # One line that is indented like the next is a paragraph of its own.
        is_indented = measures.indents and 0.5 < (row.left - row.column.left) / row.size < 5
        return not (len(rows) == 1 and is_indented and not is_flush(last) and measures.is_justified)
    if len(rows) > 1:
        return starts_small(row)
    return (
        shift < 0
        if passage.kind != "item" and measures.indents
        else (shift > 0 or passage.kind != "item" or is_flush(last) or not measures.is_justified)
    )


def _margin(rows: Sequence[Row], row: Row) -> float:
    """A quotation or an abstract is narrower than its column."""
    last = rows[-1]
    near = [other.right for other in (*rows[-4:], row)]
    if len(rows) > 1 and not rows[-2].ends_sentence:
        return min(max(near), last.column.right)
    inset = min(last.left, row.left) - last.column.left
    if abs(row.right - last.right) < 1 and len(last.text) > 30:
        return last.right
    is_inset = abs(last.column.right - inset - max(near)) < 2 * row.size and inset > row.size
    return max(near) if is_inset else last.column.right
