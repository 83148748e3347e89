"""Say where a page's text may go on after the end of a line, other than with the next in the file.

Any gap that is allowed could hide a dropped "not". So the text may leave a column only at the end
of a block, enter one only at the start of a block, and pass over nothing but what stands apart from
it: running heads, page numbers, footnotes, figures and tables.
"""

from collections.abc import Iterator, Set
from itertools import chain
from math import inf

from anchorpress.originals.matching.layout import Layout, Line
from anchorpress.support.patterns import regex

_PAGES_AHEAD = 3  # past two that hold only figures
CAPTION = regex(
    r"(?:[^\W\d]{3,12}\.?|[図表图])\s?[A-Z]?\d+(?:[.-]\d+)*[a-z]?(?:\s?[.:–—|]\s|\s[A-Z]|$)"
)
_NOTE = regex(r"[*†‡]|\[?(\d{1,3})\b")


def near(layout: Layout, number: int) -> Iterator[int]:
    """The segments that are close enough to follow this one."""
    page = layout.segments[number].page
    for ahead in range(page, page + _PAGES_AHEAD + 1) if page else ():
        numbers = layout.numbers.get(ahead, ())
        layout.effort += len(numbers)
        yield from numbers


def may_follow(layout: Layout, first: int, second: int, *, new_block: bool = False) -> bool:
    """`new_block` says that the copy starts a paragraph or a list's item here."""
    a, b = layout.line(first), layout.line(second)
    if a.page == b.page and a.is_level_with(b) and b == layout.beside(a, 1):
        return True
    downwards = a.page == b.page and a.is_above(b)
    if downwards and layout.column_of(a).overlaps(layout.column_of(b)):
        if layout.goes_on_beside(a, 1) or layout.goes_on_beside(b, -1):
            return False
        if not (passed := _between_lines(layout, a, b)):
            return True
        round_figure = any(CAPTION.match(line.text) for line in passed)
        if not (round_figure or layout.is_running(b) or all(map(layout.is_running, passed))):
            return False
    elif a.page == b.page and a.overlaps(b):
        return False
    else:
        passed = None
    return (
        layout.ends_block(a, 1)
        and layout.ends_block(b, -1)
        and _stand_apart(layout, a, b, passed or _between_columns(layout, a, b), new_block)
    )


def is_next_row(layout: Layout, first: int, second: int, read: Set[int]) -> bool:
    """Whether a table's row may start at `second`, after the segments that have been `read`."""
    a, b = layout.line(first), layout.line(second)

    def is_unread(line: Line) -> bool:
        return line.number not in read and a.is_like(line) and not layout.is_running(line)

    if a.page == b.page and a.is_above(b):
        return not any(map(is_unread, _between_lines(layout, a, b)))
    if b.page > a.page + 1 or (a.page == b.page and a.overlaps(b)):
        return False
    # In a new column or on a new page, only the header may come again.
    words = {layout.segments[number].text for number in read}
    later = [o for o in layout.on(a.page) if a.is_above(o)]
    # The stretched words of a footnote look like cells.
    row = a.widened(*(o for o in layout.around(a) if o.number in read))
    notes = [o for o in later if o.overlaps(row) and starts_footnote(layout, o.number)]
    below = (o for o in later if o.overlaps(a) and all(map(o.is_above, notes)))
    above = (o for o in layout.on(b.page) if o.is_above(b) and o.overlaps(b))
    passed = (line for line in chain(below, above) if line.text not in words)
    cells = (line for line in passed if line.has_size_of(a) or line.has_size_of(b))
    return not any(is_unread(line) and _is_in_table(layout, line) for line in cells)


def _between_lines(layout: Layout, a: Line, b: Line) -> list[Line]:
    column = a.widened(b)
    return [o for o in layout.on(a.page) if a.is_above(o) and o.is_above(b) and o.overlaps(column)]


def _between_columns(layout: Layout, a: Line, b: Line) -> list[Line]:
    wide_a, wide_b = layout.column_of(a), layout.column_of(b)
    below = [o for o in layout.on(a.page) if a.is_above(o) and o.overlaps(wide_a)]
    above = [o for o in layout.on(b.page) if o.is_above(b) and o.overlaps(wide_b)]
    if a.page != b.page:
        after = [o for o in layout.to_the_side(wide_a, 1) if not o.overlaps(wide_a)]
        before = [o for o in layout.to_the_side(wide_b, -1) if not o.overlaps(wide_b)]
        pages = [o for page in range(a.page + 1, b.page) for o in layout.on(page)]
        return below + after + pages + before + above
    low, high = sorted((wide_a, wide_b), key=lambda line: line.left)
    columns = [o for o in layout.on(a.page) if low.right < o.left and o.right < high.left]
    if a.is_above(b):
        return below + columns + above
    # What runs across both columns starts or ends them.
    across = [o.baseline for o in (*below, *above) if o.overlaps(low) and o.overlaps(high)]
    top = max((level for level in across if level < b.baseline), default=-inf)
    foot = min((level for level in across if level > a.baseline), default=inf)
    return [o for o in (*below, *columns, *above) if top < o.baseline < foot]


def _stand_apart(layout: Layout, a: Line, b: Line, passed: list[Line], new_block: bool) -> bool:
    """Between two sentences, any other text may be a paragraph that the copy has dropped."""
    mid_sentence = not (a.ends_sentence or new_block)
    set_off = False  # in a caption or a footnote, whose further lines look like any other
    for line in passed:
        is_heading = line.size > max(a.size, b.size) and not (mid_sentence or a.is_like(line))
        if not (line.has_size_of(a) or line.has_size_of(b) or is_heading):
            continue
        if layout.is_running(line):
            continue
        if layout.ends_block(line, -1) or layout.starts_raised(line):
            set_off = bool(CAPTION.match(line.text)) or _is_footnote(layout, line)
            goes_on = line.text[:1].islower() and (len(line.text) > 40 or line.ends_sentence)
            if mid_sentence and goes_on and line.page == b.page:
                return False  # the sentence goes on here
        if not (mid_sentence or set_off or _is_in_table(layout, line)):
            return False
    return True


def starts_footnote(layout: Layout, number: int) -> bool:
    """Whether it starts with a raised label, and is not the next line of the text above it."""
    line = layout.line(number)
    return layout.starts_raised(line) and not any(map(line.is_like, layout.adjacent(line, -1)))


def _is_footnote(layout: Layout, line: Line) -> bool:
    """A numbered paragraph starts in the same way, but no mark on the page refers to it."""
    if layout.starts_raised(line):
        return True
    label = _NOTE.match(line.text)
    segments = (layout.segments[other.number] for other in layout.on(line.page))
    marks = {segment.text[start:end] for segment in segments for start, end in segment.raised}
    return label is not None and (label[1] is None or label[1] in marks)


def _is_in_table(layout: Layout, line: Line) -> bool:
    is_short = len(line.text) < 30 and not (line.ends_sentence and line.text[:1].isalpha())
    return is_short and bool(layout.beside(line, 1) or layout.beside(line, -1))
