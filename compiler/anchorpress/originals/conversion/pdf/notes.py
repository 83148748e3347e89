"""Take the footnotes from the foot of a column, and put each after the passage with its mark."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence, Set

from anchorpress.originals.conversion.pdf.measures import Measures, is_full
from anchorpress.originals.conversion.pdf.passages import Passage, grouped, starts_small
from anchorpress.originals.conversion.pdf.rows import Row
from anchorpress.originals.matching.footnote_marks import mark_spans
from anchorpress.originals.matching.keys import RAISED_DIGITS, TO_DIGITS
from anchorpress.originals.matching.layout import Layout

_LABEL = re.compile(rf"[\[(]?(\d{{1,3}}(?![.,]?\d)|[{RAISED_DIGITS}]{{1,3}}|[*∗†‡§]{{1,3}})")
_TYPED = re.compile(rf"(?<=\S)(?:[{RAISED_DIGITS}]+|[*∗†‡]+)")
_MARK = re.compile(r"\d+|[*∗†‡§]+|[a-z]+")


def marks_in(layout: Layout, rows: Iterable[Row]) -> set[str]:
    found: set[str] = set()
    for row in rows:
        for part in row.parts:
            spans = layout.segments[part.number].raised
            own = [part.text[a:b] for a, b in spans if a or part is not row.parts[0]]
            own += _TYPED.findall(part.text)
            found.update(_MARK.findall(" ".join(own).translate(TO_DIGITS)))
    return found


def split_notes(
    layout: Layout, rows: list[Row], marks: Set[str], measures: Measures, earlier: Passage | None
) -> tuple[list[Row], list[Passage]]:
    """`rows` end a column, and `earlier` is the last note of the column before."""
    start = len(rows)
    while start and rows[start - 1].size < 0.96 * measures.size:
        start -= 1
    first = next((n for n in range(start, len(rows)) if _label(layout, rows[n], marks)), None)
    if first is None:
        first = _first_in_body_type(layout, rows, marks, measures)
    top = first
    if earlier and _is_unfinished(earlier):
        while top > start and rows[top - 1].main.has_size_of(earlier.rows[-1].main):
            top -= 1
        if top < first and (not top or measures.is_code(rows[top])):
            top = first
    groups: list[tuple[str, list[Row]]] = [("", rows[top:first])]
    for row in rows[first:]:
        if label := _label(layout, row, marks, groups[-1][0]):
            groups.append((label, []))
        groups[-1][1].append(row)
    notes = []
    for label, own in groups:
        for number, passage in enumerate(_paragraphs(own, measures)):
            passage.label, passage.in_note = "" if number else label, True
            passage.kind = "code" if passage.kind == "code" and number else "note"
            if earlier and not (label or number):
                earlier.rows += passage.rows
            else:
                notes.append(passage)
    return rows[:top], notes


def after_their_marks(layout: Layout, passages: Sequence[Passage]) -> list[Passage]:
    """At the foot of its page, a note may stand under a later heading than its mark."""
    marked = _marked(layout, passages)
    places: dict[int, list[Passage]] = defaultdict(list)
    for number, passage in enumerate(passages):
        if not passage.in_note:
            places[number].append(passage)
    place = 0
    for number, passage in enumerate(passages):
        if passage.label:
            place = marked.get((passage.rows[0].page, passage.label), number)
        elif not passage.in_note:
            place = number
            continue
        places[place].append(passage)
    ordered: list[Passage] = []
    waiting: list[Passage] = []
    for place in sorted(places):
        first, *own = places[place]
        # A list stays in one piece, and so does a sentence that runs round it.
        if first.kind not in ("item", "code") and not starts_small(first.rows[0]):
            ordered += waiting
            waiting = []
        ordered.append(first)
        waiting += own
    return ordered + waiting


def _marked(layout: Layout, passages: Sequence[Passage]) -> dict[tuple[int, str], int]:
    """By page and label, the first passage with that mark. A power or an affiliation comes last."""
    sure = mark_spans(layout.segments)
    found: dict[tuple[int, str], int] = {}
    rows = [(n, row) for n, own in enumerate(passages) if not own.in_note for row in own.rows]

    def doubt(entry: tuple[int, Row]) -> tuple[bool, bool]:
        number, row = entry
        is_name = passages[number].kind == "table" or len(passages[number].rows) == 1
        return not any(part.number in sure for part in row.parts), is_name and row.page == 1

    for number, row in sorted(rows, key=doubt):
        for mark in marks_in(layout, [row]):
            found.setdefault((row.page, mark), number)
    return found


def _paragraphs(rows: list[Row], measures: Measures) -> list[Passage]:
    """A note's label may hang before its text, whose further lines are then no new paragraph."""
    found = grouped(rows, measures)
    if len(found) > 1 and (
        len(found[0].text) < 5
        or (len(found[0].rows) == 1 and is_full(rows[0], rows[1]) and found[1].kind == "paragraph")
    ):
        found[0].rows += found.pop(1).rows
    return found


def _label(layout: Layout, row: Row, marks: Set[str], before: str = "") -> str:
    segment = layout.segments[row.parts[0].number]
    if layout.starts_raised(row.parts[0]):
        label = segment.text[: segment.raised[0][1]].strip("[]() ")
        return label if label in marks or label.isdigit() else ""
    found = _LABEL.match(row.text)
    label = found[1].translate(TO_DIGITS) if found else ""
    if before.isdecimal() and label.isdecimal():
        is_next = int(label) == int(before) + 1
        return label if is_next and (label in marks or len(row.parts) > 1) else ""
    return label if label in marks else ""


def _first_in_body_type(
    layout: Layout, rows: list[Row], marks: Set[str], measures: Measures
) -> int:
    """Such notes are told by a raised label after a gap, with no gap in the text that follows."""
    first = len(rows)
    for number in range(len(rows) - 1, 0, -1):
        row = rows[number]
        is_apart = row.baseline - rows[number - 1].baseline > 1.4 * measures.leading(row)
        is_raised = layout.starts_raised(row.parts[0]) or row.text[0] in RAISED_DIGITS
        if is_apart and is_raised and _label(layout, row, marks) in marks:
            first = number
        elif is_apart:
            break
    return first


def _is_unfinished(note: Passage) -> bool:
    last = note.rows[-1]
    return not last.ends_sentence and last.right > last.column.right - 6 * last.size
