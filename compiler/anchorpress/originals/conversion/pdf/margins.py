"""Find what a page carries beside its text: running heads and feet, page and line numbers.

The matcher may pass over whatever could be a running head. To leave a line out takes more: it must
come again in the same place, or be the page's number.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import median

from anchorpress.originals.conversion.pdf.rows import is_caption
from anchorpress.originals.document import Page
from anchorpress.originals.matching.layout import Layout, Line

_DEPTH = 4  # lines from the top or the foot
_NEAR = 4  # pages
_EDGE, _HEAD, _MARGIN = 0.07, 0.09, 0.2  # of a page's height
_HEADING = re.compile(r"(?i)(?:article|section|question|step|item|§) ?\d+\.?")
_DIGITS = re.compile(r"\d{1,9}")
_NUMBER = re.compile(r"\d{1,9}|\b[ivxlc]{1,6}\b")
_PAGE_NUMBER = re.compile(
    r"[-–—\[| ]*(?P<word>(?:page|p\.|seite|s\.|página|pagina|стр\.) ?)?"
    r"(?P<number>\d{1,4}|[ivxlc]{1,6}|(?P<chapter>\w{1,2}-\d{1,3}))"
    r"(?: ?(?:/|of|von|de|sur|di|из) ?\d{1,4})?[-–—\]| ]*",
    re.IGNORECASE,
)

Level = list[Line]


def running_lines(
    layout: Layout,
    lines: Mapping[int, Sequence[Line]],
    pages: Sequence[Page],
    size: float,
    turn: int,
) -> set[int]:
    """`lines` are those of one `turn`, by page. `size` is that of the body's type."""
    by_page = {page: _levels(own) for page, own in lines.items() if own}
    edges = {
        page: [list(_outer(layout, own, size)), list(_outer(layout, own[::-1], size))]
        for page, own in by_page.items()
    }
    outer = {
        level[0].number: level
        for sides in edges.values()
        for side in sides
        for group in side
        for level in group
    }
    marginal = [
        line
        for level in outer.values()
        for line in level
        if _may_run(line, _inset(line, pages[line.page - 1], turn), size)
    ]
    repeated = _repeated(marginal, size, len(pages))
    numbers = {
        line.number
        for page, sides in edges.items()
        for side in sides
        for level in (side[0] if side else ())
        for line in level
        if _is_page_number(line, level, pages[page - 1], _inset(line, pages[page - 1], turn))
    }
    # A head that names its section may come once only, but it stands where only heads stand.
    used: Counter[int] = Counter()
    running: Counter[int] = Counter()
    for level in (level for own in by_page.values() for level in own):
        is_running = any(line.number in repeated or line.number in numbers for line in level)
        for height in range(round(level[0].baseline) - 2, round(level[0].baseline) + 3):
            used[height] += 1
            running[height] += is_running

    def runs(level: Level) -> bool:
        height = round(level[0].baseline)
        if all(line.number in numbers for line in level):
            return True
        if running[height] < 0.6 * used[height]:
            return False
        known = [line for line in level if line.number in repeated or line.number in numbers]
        # Beside a label that comes on each page, there may be a value that does not.
        is_head = _inset(level[0], pages[level[0].page - 1], turn) < _HEAD
        if known:
            return len(known) == len(level) or is_head or any(map(_may_be_number, known))
        is_small = all(line.size < 1.15 * size for line in level)
        return running[height] > 3 and is_small and not level[-1].ends_sentence

    found: set[int] = set()
    for side in (side for sides in edges.values() for side in sides):
        for group in side:
            if not all(map(runs, group)):
                break
            found.update(line.number for level in group for line in level)
    return found


def line_numbers(lines: Sequence[Line]) -> set[int]:
    """They count up beside a page's running text. Those of a table or a list count its entries."""
    numbers = [line for line in lines if _DIGITS.fullmatch(line.text.strip())]
    text = [line for line in lines if not _DIGITS.fullmatch(line.text.strip())]
    if len(numbers) < 3 or not text:
        return set()
    left, right = min(line.left for line in text), max(line.right for line in text)
    found: set[int] = set()
    for side in ([n for n in numbers if n.right < left], [n for n in numbers if n.left > right]):
        side.sort(key=lambda line: line.baseline)
        steps = {int(b.text) - int(a.text) for a, b in pairwise(side)}
        if len(side) < 3 or steps not in ({1}, {5}, {10}):
            continue
        levels = _levels([o for o in text if not (o.is_above(side[0]) or side[-1].is_above(o))])
        prose = [level for level in levels if max(len(line.text) for line in level) > 30]
        going_on = sum(
            b[0].text[0].islower() and not a[-1].ends_sentence for a, b in pairwise(prose)
        )
        if not any(". " in f"{line.text} " for level in levels for line in level):
            continue
        is_each = len(levels) <= 1.2 * len(side) * max(steps)
        if is_each and 2 * len(prose) > len(levels) and 4 * going_on > len(prose):
            found.update(line.number for line in side)
    return found


def _levels(lines: Sequence[Line]) -> list[Level]:
    found: list[Level] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        if found and found[-1][0].is_level_with(line):
            found[-1].append(line)
        else:
            found.append([line])
    return [sorted(level, key=lambda line: line.left) for level in found]


def _outer(layout: Layout, levels: Sequence[Level], size: float) -> Iterator[list[Level]]:
    """From the page's edge inwards, the groups of lines that stand apart from what follows."""
    steps = [abs(a[0].baseline - b[0].baseline) for a, b in pairwise(levels)]
    usual = min(median(steps), 2.2 * size) if len(steps) > 4 else 1.2 * size
    start = 0
    for index, level in enumerate(levels[:_DEPTH]):
        inner = levels[index + 1] if index < len(steps) else None
        if layout.starts_raised(level[0]) or (inner and _is_table(level, inner, steps[index])):
            return
        is_number = len(level) == 1 and level[0].text == str(level[0].page)
        if not inner or is_number or steps[index] > 1.25 * usual or not level[0].is_like(inner[0]):
            yield list(levels[start : index + 1])
            start = index + 1


def _inset(line: Line, page: Page, turn: int) -> float:
    """Its distance from the top or the foot of the page, as a share of the page's height."""
    if not page.edges:
        return 0
    left, foot, right, top = page.edges
    upper, lower = ((-top, -foot), (left, right), (foot, top), (-right, -left))[turn]
    return min(line.baseline - upper, lower - line.baseline) / max(lower - upper, 1)


def _may_run(line: Line, inset: float, size: float) -> bool:
    """The more it looks like the body, the nearer to the edge it must stand."""
    if is_caption(line.text) or _HEADING.fullmatch(line.text):
        return inset < _EDGE
    is_sentence = line.ends_sentence and line.size > 0.95 * size
    return inset < (_EDGE if is_sentence or line.size > 1.15 * size else _MARGIN)


def _is_table(level: Level, inner: Level, step: float) -> bool:
    is_close = step < 2.6 * level[0].size and level[0].is_like(inner[0])
    are_cells = len(level) > 2 or (len(level) == 2 and not any(map(_may_be_number, level)))
    return (
        is_close
        and are_cells
        and len(level) == len(inner)
        and all(map(Line.overlaps, level, inner))
    )


def _may_be_number(line: Line) -> bool:
    return _PAGE_NUMBER.fullmatch(line.text) is not None


def _repeated(lines: Sequence[Line], size: float, pages: int) -> set[int]:
    """The same words at the same height, with numbers that stay or count along with the pages."""
    alike: dict[str, dict[int, list[Line]]] = defaultdict(lambda: defaultdict(list))
    for line in lines:
        alike[_NUMBER.sub("0", line.text).replace(" ", "")][line.page].append(line)
    found = set()
    for by_page in alike.values():
        for line in (line for own in by_page.values() for line in own):
            is_common = 2 * len(by_page) >= pages
            # Else it is a chapter's heading, a slide's title, or a sentence that ends two pages.
            if line.size > 1.25 * size and not (len(by_page) >= max(3, 0.9 * pages)):
                continue
            if line.ends_sentence and not is_common:
                continue
            near = range(line.page - _NEAR, line.page + _NEAR + 1)
            others = (o for page in near if page != line.page for o in by_page.get(page, ()))
            if any(abs(o.baseline - line.baseline) < 3 and _counts_on(line, o) for o in others):
                found.add(line.number)
    return found


def _counts_on(line: Line, other: Line) -> bool:
    pairs = zip(_DIGITS.findall(line.text), _DIGITS.findall(other.text), strict=False)
    return all(int(b) - int(a) in (0, other.page - line.page) for a, b in pairs)


def _is_page_number(line: Line, level: Level, page: Page, inset: float) -> bool:
    number = _PAGE_NUMBER.fullmatch(line.text)
    if not number or line not in (level[0], level[-1]) or inset > _MARGIN:
        return False
    if number["word"] or number["chapter"]:  # an extract has the numbers of the whole
        return number["number"] == page.label or (len(level) == 1 and inset < _EDGE)
    # It may be the number of a heading or a note that follows it closely.
    is_apart = all(o.left - line.right > 3 * line.size for o in level if o.left > line.left)
    return number["number"] in (page.label, str(line.page)) and is_apart and line.size < 14
