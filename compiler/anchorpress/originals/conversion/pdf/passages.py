"""Group the rows of a column into paragraphs, list items, captions and code."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from statistics import median_high

from anchorpress.originals.conversion.blocks import BlockKind
from anchorpress.originals.conversion.pdf.measures import Measures, is_flush, is_full
from anchorpress.originals.conversion.pdf.rows import (
    BULLETS,
    DASHES,
    LABEL,
    Row,
    is_caption,
    is_initial,
)
from anchorpress.originals.conversion.pdf.tables import Table

_BULLET = re.compile(rf"[{BULLETS}]\s*(?=\S)|[{re.escape(DASHES)}]\s+(?=[^\d\s])")
_WORD = re.compile(  # Greek and mathematical letters are mostly symbols
    r"[^\W\d_\u0370-\u03ff\U0001d400-\U0001d7ff]{2}|[\u0386-\u03ce]{4}|[\u0900-\u1cff\u3040-\ud7af]"
)
_FIRST_LABEL = re.compile(r"\W?[1aAiI]\W")
_LABELLED = re.compile(rf"(?:{LABEL.pattern})\s")
_NUMBERED = re.compile(r"\d+(?:\.\d+)*\.? ")


@dataclass(eq=False)
class Passage:
    kind: BlockKind
    rows: list[Row] = field(default_factory=list)
    table: Table | None = None
    level: int = 1
    label: str = ""  # of a footnote
    in_note: bool = False

    @property
    def is_aside(self) -> bool:
        """Whether the text runs past it."""
        return self.in_note or self.rows[0].column.is_aside

    @property
    def text(self) -> str:
        return " ".join(row.text for row in self.rows)

    @property
    def size(self) -> float:
        return median_high(row.size for row in self.rows[:7])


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


def bullet_of(row: Row) -> str:
    """With the space after it. An "o" is one only if it is set apart."""
    if found := _BULLET.match(row.text):
        return found[0]
    is_apart = len(row.parts) > 1 and row.parts[0].text == "o"
    return (
        "o " if is_apart and row.parts[1].text[0].isupper() and row.left > row.column.left else ""
    )


def is_formula(text: str) -> bool:
    """Or other signs and numbers without a word."""
    return _WORD.search(text) is None


def starts_small(row: Row) -> bool:
    return row.text.lstrip("([“‘\"'„«")[:1].islower()


def _kind(row: Row, measures: Measures) -> BlockKind:
    if measures.is_code(row) and row.text[0] not in BULLETS and row.size < 1.1 * measures.size:
        return "code"
    if row.has_dot or bullet_of(row) or _LABELLED.match(row.text):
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
    if _is_elsewhere(passage, row, full) or _starts_anew(passage, row, kind, flows):
        return False
    if passage.kind == "code" or (kind == "code" and not full):
        return flows and len(passage.rows) == 1
    if measures.is_bold(row) != measures.is_bold(last) or not row.main.has_size_of(last.main):
        if not (flows or (full and starts_small(row))):
            return False
    elif _is_title(passage, measures):  # whose lines are broken at will
        return flows or not _NUMBERED.match(row.text)
    if not last.ends_sentence:
        return (full or _is_broken_early(passage, row)) and not _starts_entry(passage, row)
    is_first = following and _is_indented_over(row, following, measures)
    return not is_first and _has_next_sentence(passage, row, full, measures)


def _is_elsewhere(passage: Passage, row: Row, full: bool) -> bool:
    last = passage.rows[-1]
    shift = (row.left - last.left) / row.size
    if (shift > 4 and is_formula(row.text)) or (
        shift < -3 and len(passage.rows) < 4 and is_formula(passage.text)
    ):
        return True
    if passage.kind == "caption" and shift < -0.5 and not _is_centred(last, row):
        return len(passage.rows) > 1 or shift < -2
    return not full and (
        row.left > last.right + 3 * row.size or row.right < last.left - 6 * row.size
    )


def _starts_anew(passage: Passage, row: Row, kind: BlockKind, flows: bool) -> bool:
    if kind == "caption":  # unless a sentence names the figure
        return not flows or passage.rows[-1].has_cells or len(passage.rows[-1].text) < 20
    return kind == "item" and _starts_item(passage, row, flows)


def _has_words(row: Row) -> bool:
    return any(map(str.isalnum, row.text))


def _is_title(passage: Passage, measures: Measures) -> bool:
    last = passage.rows[-1]
    is_set_off = last.size > 1.15 * measures.size or measures.is_bold(last)
    return is_set_off and len(passage.rows) < 4 and last.text[-1] not in ".。"


def _starts_item(passage: Passage, row: Row, flows: bool) -> bool:
    """A dash, a dot or a number may also come to the start of a line within a paragraph."""
    last = passage.rows[-1]
    if row.has_dot or (row.text[0] in BULLETS and row.text[0] not in "·∙・"):
        return True
    if passage.kind == "item" and row.left < passage.rows[0].left + 0.7 * row.size:
        return True
    if flows:
        return (
            len(row.parts) > 1 and bool(LABEL.fullmatch(row.parts[0].text)) and not is_flush(last)
        )
    is_first = bullet_of(row) or _FIRST_LABEL.match(row.text) or len(row.parts) > 1
    return bool(is_first) or not (is_flush(last) and row.left < last.left + 1)


def _starts_entry(passage: Passage, row: Row) -> bool:
    """As in a bibliography, whose entries hang and need not end in a full stop."""
    first, last = passage.rows[0], passage.rows[-1]
    hangs = 0.5 < (last.left - first.left) / row.size < 6 and not is_initial(
        first.parts[0], last.main
    )
    return (
        hangs
        and abs(row.left - first.left) < 1
        and not starts_small(row)
        and last.text[-1] not in ",-"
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
        is_beside = measures.has_spaces and is_long and abs(row.right - last.right) < 4 * row.size
        return full or is_beside or (starts_small(row) and last.text[-1] != ":")
    if not full or passage.kind == "caption":
        return False
    if len(passage.rows) > 1:
        return starts_small(row) or (measures.has_spaces and shift < -6)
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
    if any(not other.ends_sentence for other in rows[-3:-1]):
        return min(max(other.right for other in rows[-4:]), last.column.right)
    if abs(row.right - last.right) < 1 and len(last.text) > 25:
        return last.right
    longest = max(other.right for other in (*rows[-4:], row))
    inset = min(last.left, row.left) - last.column.left
    is_inset = inset > row.size and abs(last.column.right - inset - longest) < 2 * row.size
    return longest if is_inset else last.column.right
