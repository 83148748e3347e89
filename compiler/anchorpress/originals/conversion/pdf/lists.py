"""Tell lists from what only looks like one, and gather the words within a figure."""

from collections.abc import Sequence
from itertools import groupby

from anchorpress.originals.conversion.pdf.measures import Measures
from anchorpress.originals.conversion.pdf.passages import Passage
from anchorpress.originals.conversion.pdf.rows import DASHES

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
    """The words within a figure are kept together, as lines, and not as a paragraph each."""

    def is_label(passage: Passage) -> bool:
        last = passage.rows[-1]
        is_short = (len(passage.text) < 40 and not last.ends_sentence) or last.is_scattered
        is_small = passage.size < 0.93 * measures.size or not any(map(str.isalpha, passage.text))
        return passage.kind == "paragraph" and is_short and is_small

    found: list[Passage] = []
    for (are_labels, _), group in groupby(passages, lambda p: (is_label(p), p.rows[0].page)):
        own = list(group)
        if not are_labels or len(own) < 2:
            found += own
            continue
        # Only what the file draws in one go can be found again as one passage.
        end = None
        for row in sorted((row for label in own for row in label.rows), key=lambda r: r.order):
            if row.parts[0].number != end:
                found.append(Passage("code"))
            found[-1].rows.append(row)
            end = row.parts[-1].number + 1
    return found


def _has_meaning(item: Passage, near: Sequence[Passage]) -> bool:
    """As the asterisk of a table's note has, or a box on a form."""
    row = item.rows[0]
    signs = [other.rows[0] for other in near if other is not item]
    if (sign := row.text[0]) in _CHOICES:
        beside = (o.text[0] for o in signs if abs(o.left - row.left) < 1)
        return any(other in _CHOICES and other != sign for other in (*row.text, *beside))
    return sign in DASHES and not any(other.text.startswith(f"{sign} ") for other in signs)
