"""Tell lists from what only looks like one, and gather the words within a figure."""

from collections.abc import Sequence
from itertools import groupby

from anchorpress.originals.conversion.pdf.measures import Measures
from anchorpress.originals.conversion.pdf.passages import Passage, is_formula
from anchorpress.originals.conversion.pdf.rows import DASHES, Row, as_one, levels

_CHOICES = "□■○●"
_SIBLINGS = 8  # passages before and after an item


def settle_items(passages: Sequence[Passage]) -> None:
    """Give each item its level. A sign that may be no bullet stays, in a paragraph."""
    indents: list[float] = []
    for number, passage in enumerate(passages):
        row = passage.rows[0]
        near = passages[max(0, number - _SIBLINGS) : number + _SIBLINGS + 1]
        if passage.kind == "item" and _has_meaning(passage, near):
            passage.kind = "paragraph"
        if passage.kind == "item":
            indent = row.left - row.column.left
            while indents and indents[-1] > indent - 0.8 * row.size:
                indents.pop()
            indents.append(indent)
            passage.level = len(indents)
        elif not passage.is_aside:
            indents = []


def with_labels_gathered(passages: Sequence[Passage], measures: Measures) -> list[Passage]:
    """The words of a figure, or the levels of a formula, are kept together as lines."""

    def is_label(passage: Passage) -> bool:
        last = passage.rows[-1]
        is_short = (len(passage.text) < 40 and not last.ends_sentence) or last.is_scattered
        is_small = passage.size < 0.93 * measures.size
        return passage.kind == "paragraph" and (is_formula(passage.text) or (is_short and is_small))

    found: list[Passage] = []
    for (are_labels, _), group in groupby(passages, lambda p: (is_label(p), p.rows[0].page)):
        own = list(group)
        rows = [row for label in own for row in label.rows]
        found += _as_drawn(rows) if are_labels and len(own) > 1 else own
    return found


def settle_contents(passages: Sequence[Passage]) -> None:
    """Contents without dots look like a table, whose rows name the headings and their pages."""
    headings = {_letters(passage.text) for passage in passages if passage.kind == "heading"}
    for passage in passages:
        cells = passage.table.cells if passage.table else []
        rows = [[line for cell in row for line in cell] for row in cells]
        titles = (_letters("".join(line.text for line in row)) for row in rows)
        has_pages = all(row[-1].text.isdecimal() for row in rows)
        if rows and has_pages and sum(title in headings for title in titles) > 0.6 * len(rows):
            passage.kind, passage.table = "code", None
            passage.rows = [as_one(level) for row in rows for level in levels(row)]


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text)).casefold()


def _as_drawn(rows: Sequence[Row]) -> list[Passage]:
    """Only what the file draws in one go can be found again as one passage."""
    found: list[Passage] = []
    parts = ((part, row) for row in rows for part in row.parts)
    last = None
    for part, row in sorted(parts, key=lambda entry: entry[0].number):
        own = [part]
        if not last or part.number != last.number + 1:
            found.append(Passage("code"))
        elif last in row.parts and last.left < part.left:
            own[:0] = found[-1].rows.pop().parts
        found[-1].rows.append(Row(own, 0, row.column))
        last = part
    return found


def _has_meaning(item: Passage, near: Sequence[Passage]) -> bool:
    """As the asterisk of a table's note has, or a box on a form."""
    row = item.rows[0]
    signs = [other.rows[0] for other in near if other is not item]
    if (sign := row.text[0]) in _CHOICES:
        beside = (o.text[0] for o in signs if abs(o.left - row.left) < 1)
        return any(other in _CHOICES and other != sign for other in (*row.text, *beside))
    return sign in DASHES and not any(other.text.startswith(f"{sign} ") for other in signs)
