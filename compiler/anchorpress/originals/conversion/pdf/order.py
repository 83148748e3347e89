"""Put a page's rows into reading order, and tell its columns from its tables.

The page is cut along its white space. Where that can be done in several ways, the order in which
the file draws the rows decides: it goes down a column of text, but across a table.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import inf

from anchorpress.originals.conversion.pdf.captions import side_captions, with_captions
from anchorpress.originals.conversion.pdf.rows import (
    Column,
    Row,
    as_one,
    is_caption,
    levels,
    strips,
)
from anchorpress.originals.conversion.pdf.tables import Table, table_at

_DEEPEST = 12  # cuts within cuts, which bounds the time for a page of scattered words
_MEASURE = 8  # the narrowest column of text, in sizes of the type
_CROSSING = 1000  # weighs more than all the paragraphs that a cut could part

Band = list[Row]


def in_order(rows: Sequence[Row]) -> list[Row | Table]:
    _mend_order(rows)
    captions = side_captions(rows)
    taken = {row for caption in captions for row in caption}
    rest = [row for row in rows if row not in taken]
    return with_captions(list(_arranged(rest, Column(), _DEEPEST)), captions)


def _arranged(rows: Band, column: Column, depth: int) -> Iterator[Row | Table]:
    bands = _bands(rows) if depth else levels(rows)
    plain: list[Row] = []
    index = tried = 0
    while index < len(bands):
        band, table = bands[index], None
        if index >= tried:
            table, tried = table_at(bands, index)
        index = tried if table else index + 1
        are_captions = depth and sum(is_caption(row.text) for row in band) > 1
        if not (table or are_captions) and len(levels(band)) == 1:
            plain.append(as_one(band))
            plain[-1].column, plain[-1].has_cells = column, len(band) > 1
            continue
        sides = [] if table else _sides(band)
        if len(sides) > 1:
            # The column that is drawn first may start higher, and the last one may end lower.
            first = min(sides, key=lambda side: min(row.order for row in side))
            last = max(sides, key=lambda side: max(row.order for row in side))
            while plain and _leads_into(plain[-1], first) and _is_within(plain[-1:], first, sides):
                first.append(plain.pop())
            while index < len(bands) and _is_within(bands[index], last, sides):
                last += bands[index]
                index += 1
        yield from plain
        plain = []
        if table:
            yield table
        for side in sides:
            yield from _arranged(side, Column() if len(sides) > 1 else column, depth - 1)
    yield from plain


def _bands(rows: Band) -> list[Band]:
    """Cut across the page wherever the file's order crosses the cut least."""
    own = levels(rows)
    if len(own) == 1:
        return own
    level_of = {row: number for number, level in enumerate(own) for row in level}
    changes = [0] * len(own)
    for one, other in pairwise(sorted(rows, key=lambda row: row.order)):
        upper, lower = sorted((level_of[one], level_of[other]))
        # Of two cuts that are crossed equally often, take the one that parts fewer paragraphs.
        weight = _CROSSING + (0 < other.baseline - one.baseline < 1.6 * one.size)
        changes[upper] += weight
        changes[lower] -= weight
    crossings = list(accumulate(changes))[:-1]
    times, paragraphs = divmod(min(crossings), _CROSSING)
    if times > 1 and len(_sides(rows)) > 1:
        return [rows]
    least = times * _CROSSING + max(paragraphs, 1)
    bands = [list(own[0])]
    for crossed, level in zip(crossings, own[1:], strict=True):
        if crossed <= least:
            bands.append([])
        bands[-1] += level
    return bands


def _sides(band: Band) -> list[Band]:
    """Its columns of text. Narrow strips that stand side by side may be one table."""
    own = strips(band)
    is_text = list(map(_is_text, own))
    if len(levels(band)) == 1:
        return own
    if not any(is_text):
        heights = {len(levels(strip)) for strip in own}
        return [band] if min(heights) > 2 and max(heights) == len(levels(band)) else own
    sides: list[Band] = []
    for number, strip in enumerate(own):
        if not number or is_text[number] or is_text[number - 1]:
            sides.append([])
        sides[-1] += strip
    return sides


def _is_text(strip: Band) -> bool:
    return sum(row.right - row.left > _MEASURE * row.size for row in strip) > 1


def _leads_into(row: Row, side: Band) -> bool:
    return min(other.baseline for other in side) - row.baseline < 3 * row.size


def _is_within(rows: Band, side: Band, sides: Sequence[Band]) -> bool:
    number = sides.index(side)
    left = max(row.right for row in sides[number - 1]) if number else -inf
    right = min(row.left for row in sides[number + 1]) if side is not sides[-1] else inf
    return all(left < row.left and row.right < right for row in rows)


def _mend_order(rows: Sequence[Row]) -> None:
    """Some files draw two columns line by line, as if they were a table."""
    drawn = sorted(rows, key=lambda row: row.order)
    runs: list[list[tuple[Row, Row]]] = []
    for one, other in pairwise(drawn):
        is_across = one.right < other.left and abs(one.baseline - other.baseline) < 1.3 * one.size
        if is_across and _is_text([one, other]):
            last = runs[-1][-1][1] if runs else None
            if not (last and one.right < last.left and other.order - last.order < 8):
                runs.append([])
            runs[-1].append((one, other))
    for run in (run for run in runs if len(run) > 2):
        own = [row for row in drawn if run[0][0].order <= row.order <= run[-1][1].order]
        sides = strips(own)
        if len(sides) > 1 and all(map(_runs_on, sides)) and not _have_rows(sides):
            gutter, end = max(row.right for row in sides[0]), own[-1].order
            later = drawn[drawn.index(own[-1]) + 1 :]
            for row in later:  # the short lines at the columns' ends
                if row.left < gutter < min(other.left for other in sides[1]) < row.right:
                    break
                own.append(row)
                end = row.order
            ordered = [row for side in strips(own) for row in sorted(side, key=lambda r: r.order)]
            start = own[0].order
            for number, row in enumerate(ordered):
                row.order = start + (end - start) * number / len(ordered)


def _runs_on(side: Band) -> bool:
    width = max(row.right for row in side) - min(row.left for row in side)
    full = sum(row.right - row.left > 0.7 * width and " " in row.text for row in side)
    going_on = sum(not (row.text[0].isupper() or row.text[0].isdigit()) for row in side)
    return full > 0.6 * len(side) and going_on > 0.4 * len(side)


def _have_rows(sides: Sequence[Band]) -> bool:
    """Whether all sides start anew at the same heights, again and again, as cells do."""
    starts = []
    for side in sides:
        own = sorted(side, key=lambda row: row.baseline)
        usual = min(b.baseline - a.baseline for a, b in pairwise(own))
        starts.append(
            {round(b.baseline) for a, b in pairwise(own) if b.baseline - a.baseline > 1.2 * usual}
        )
    return len(starts[0]) > 1 and all(own == starts[0] for own in starts)
