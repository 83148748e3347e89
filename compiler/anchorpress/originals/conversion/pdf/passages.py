"""Group the rows of a column into paragraphs, list items, captions and code."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from anchorpress.originals.conversion.blocks import BlockKind
from anchorpress.originals.conversion.pdf.measures import Measures, is_flush, is_full
from anchorpress.originals.conversion.pdf.rows import BULLETS, DASHES, LABEL, Row, is_caption
from anchorpress.originals.conversion.pdf.tables import Table

BULLET = re.compile(rf"[{BULLETS}]\s*(?=\S)|[{re.escape(DASHES)}]\s+(?=[^\d\s])|o\s+(?=[A-Z])")
_LABELLED = re.compile(rf"(?:{LABEL.pattern})\s")
_NUMBERED = re.compile(r"\d+(?:\.\d+)*\.? ")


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


def grouped(rows: Sequence[Row], measures: Measures) -> list[Passage]:
    passages: list[Passage] = []
    for row, following in zip_longest(rows, rows[1:]):
        if passages and _goes_on(passages[-1], row, following, measures):
            last = passages[-1]
            last.rows.append(row)
            if last.kind == "code" and not measures.is_code(row) and _has_words(row):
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
    return "caption" if is_caption(row.text) else "paragraph"


def _goes_on(passage: Passage, row: Row, following: Row | None, measures: Measures) -> bool:
    last, kind = passage.rows[-1], _kind(row, measures)
    step = (row.baseline - last.baseline) / row.size
    if row.column is not last.column or step < 0:
        return False
    if passage.kind == "code" and (kind == "code" or not _has_words(row)):
        return step < 4 and row.is_like(last)
    full = is_full(last, row, _margin(passage.rows, row))
    flows = full and not last.ends_sentence
    has_code = measures.is_code(row) or measures.is_code(last)
    # A formula or a word of code may change a line's size, or push it down.
    is_like = flows and 0.78 < row.size / last.size < 1.28 and (has_code or starts_small(row))
    is_pushed = flows and starts_small(row) and step < 2.7 and not has_code
    if not (row.is_like(last) or is_like) or (measures.is_apart(last, row) and not is_pushed):
        return False
    if not full and (row.left > last.right + 3 * row.size or row.right < last.left - 6 * row.size):
        return False
    if (kind == "item" and _starts_item(passage, row, flows)) or (kind == "caption" and not full):
        return False
    if passage.kind == "code" or (kind == "code" and not full):
        return flows and len(passage.rows) == 1
    if measures.is_bold(row) != measures.is_bold(last) or not row.main.has_size_of(last.main):
        if not (flows or (full and starts_small(row))):
            return False
    elif _is_title(passage, measures):  # whose lines are broken at will
        return flows or not _NUMBERED.match(row.text)
    if not last.ends_sentence:
        return full or _is_broken_early(passage, row)
    if following and _is_indented_over(row, following, measures):
        return False
    return _has_next_sentence(passage, row, full, measures)


def _has_words(row: Row) -> bool:
    return any(map(str.isalnum, row.text))


def _is_title(passage: Passage, measures: Measures) -> bool:
    last = passage.rows[-1]
    is_set_off = last.size > 1.15 * measures.size or measures.is_bold(last)
    return is_set_off and len(passage.rows) < 4 and last.text[-1] not in ".。"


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


def _is_broken_early(passage: Passage, row: Row) -> bool:
    """Whether `row` goes on with the sentence, though the line before it had room for more."""
    last = passage.rows[-1]
    if _is_centred(last, row):
        return True
    shift = (row.left - last.left) / row.size
    share = (last.right - last.left) / max(last.column.right - last.left, 1)
    if last.is_scattered or (
        abs(shift) > 0.5 and len(passage.rows) == 1 and passage.kind != "item"
    ):
        return starts_small(row) and share > 0.7 and not last.is_scattered
    if (starts_small(row) and shift > -0.5) or last.text[-1] in ",-‐/":
        return True
    return share > 0.75 and abs(shift) < 0.5 and passage.kind != "item"


def _has_next_sentence(passage: Passage, row: Row, full: bool, measures: Measures) -> bool:
    last = passage.rows[-1]
    shift = (row.left - last.left) / row.size
    if _is_centred(last, row):
        return full
    if abs(shift) < 0.5:
        # Beside a figure, a line is short for its column.
        is_long = last.right - last.left > 0.45 * (last.column.right - last.left)
        is_beside = measures.has_spaces and is_long and abs(row.right - last.right) < 3 * row.size
        return full or is_beside or (starts_small(row) and last.text[-1] != ":")
    if not full or passage.kind == "caption":
        return False
    if len(passage.rows) > 1:
        return starts_small(row) or (measures.has_spaces and shift < 0)
    if passage.kind == "item":
        return shift > 0 or is_flush(last) or not measures.is_justified
    return shift < 0 or not measures.indents


def _is_centred(last: Row, row: Row) -> bool:
    """And wrapped, so that the second line is not much the longer."""
    shift = row.left - last.left
    is_shifted = abs(shift) > 0.5 * row.size and shift > -3 * row.size
    return is_shifted and abs(shift + row.right - last.right) < 2


def _is_indented_over(row: Row, following: Row, measures: Measures) -> bool:
    """Whether it is plainly a paragraph's first line."""
    is_indented = 0.5 < (row.left - following.left) / row.size < 5
    flows = is_full(row, following) and not (row.ends_sentence or measures.is_apart(row, following))
    is_plain = _kind(following, measures) == "paragraph"
    return measures.indents and is_indented and flows and is_plain


def _margin(rows: Sequence[Row], row: Row) -> float:
    """A quotation, an abstract or the text beside a figure is narrower than its column."""
    last = rows[-1]
    if len(rows) > 1 and not rows[-2].ends_sentence:
        return min(max(other.right for other in rows[-4:]), last.column.right)
    if abs(row.right - last.right) < 1 and len(last.text) > 25:
        return last.right
    longest = max(other.right for other in (*rows[-4:], row))
    inset = min(last.left, row.left) - last.column.left
    is_inset = inset > row.size and abs(last.column.right - inset - longest) < 2 * row.size
    return longest if is_inset else last.column.right
