"""Keep a figure's caption out of the text that runs beside it."""

from collections.abc import Iterator, Sequence

from anchorpress.originals.conversion.pdf.rows import Column, Row, as_one, is_caption, levels
from anchorpress.originals.conversion.pdf.tables import Table

_NEXT_LINE = 1.6  # at most, in sizes of the type
_MOST = 20  # on a page


def side_captions(rows: Sequence[Row]) -> list[list[Row]]:
    """Those that have a larger line close beside them, each with its further lines."""
    drawn = sorted(rows, key=lambda row: row.order)
    starts = [
        number
        for number, row in enumerate(drawn)
        if is_caption(row.text) and not (number and _goes_on(drawn[number - 1], row))
    ]
    found = []
    for start in starts[:_MOST]:
        end = start + 1
        while end < len(drawn) and _goes_on(drawn[end - 1], drawn[end]):
            end += 1
        if any(_is_beside(drawn[start:end], other) for other in rows):
            found.append(drawn[start:end])
    return found


def with_captions(items: list[Row | Table], captions: Sequence[list[Row]]) -> list[Row | Table]:
    """Each comes after the paragraph that is nearest above it, or else before what is below it."""
    for caption in captions:
        column = Column(is_aside=True)
        own = [as_one(level) for level in levels(caption)]
        for row in own:
            row.column = column
        place = _place(items, own[0])
        items[place:place] = own
    return items


def _place(items: Sequence[Row | Table], caption: Row) -> int:
    near = list(_in_line_with(items, caption))
    above = [(row.baseline, number) for number, row in near if row.baseline < caption.baseline]
    if not above:
        return near[0][0] if near else len(items)
    place = max(above)[1] + 1
    while place < len(items) and _goes_on(items[place - 1], items[place]):
        place += 1
    return place


def _in_line_with(items: Sequence[Row | Table], caption: Row) -> Iterator[tuple[int, Row]]:
    for number, item in enumerate(items):
        for row in item.rows if isinstance(item, Table) else [item]:
            if row.left < caption.right and caption.left < row.right:
                yield number, row


def _goes_on(row: Row | Table, following: Row | Table) -> bool:
    if not (isinstance(row, Row) and isinstance(following, Row)):
        return False
    return row.is_like(following) and -1 < following.baseline - row.baseline < _NEXT_LINE * row.size


def _is_beside(caption: Sequence[Row], other: Row) -> bool:
    first = caption[0]
    is_level = first.baseline - other.size < other.baseline < caption[-1].baseline + other.size
    gap = max(first.left - other.right, other.left - first.right)
    return is_level and first.size < 0.88 * other.size and 0 < gap < 3 * other.size
