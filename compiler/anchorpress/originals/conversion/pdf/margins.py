"""Find running heads and feet, and page numbers.

The matcher may pass over whatever could be a running head. To leave a line out takes more, since
no later check can miss it: the further in it stands, the more evidence it needs.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from anchorpress.originals.conversion.pdf.rows import is_caption
from anchorpress.originals.document import Page
from anchorpress.originals.matching.footnote_marks import is_year
from anchorpress.originals.matching.layout import Layout, Line

_DEPTH = 4  # lines from the top or the foot
_NEAR = 4  # pages
# Of a page's height. A word processor's text starts inside _HEAD, and TeX's foot is within _MARGIN.
_EDGE, _HEAD, _MARGIN = 0.07, 0.09, 0.2
_DIGITS = re.compile(r"\d{1,9}")
_NUMBER = re.compile(r"\d{1,9}|\b[ivxlc]{1,6}\b")
_PAGE = r"(?:page|p\.|seite|s\.|página|pagina|стр\.) ?"
_PAGE_NUMBER = re.compile(
    rf"[-–—\[| ]*(?P<word>{_PAGE})?"
    r"(?P<number>\d{1,4}|[ivxlc]{1,6}|(?P<chapter>\w{1,2}-\d{1,3}))"
    r"(?: ?(?:/|of|von|de|sur|di|из) ?\d{1,4})?[-–—\]| ]*",
    re.IGNORECASE,
)
_NAMES_PAGE = re.compile(rf"(?i)\b{_PAGE}\d|\d ?[页頁]")
_TITLE = re.compile(r"(?:[^\W\d_]+|§) ?\d+\.?")  # "Article 5"

Level = list[Line]


def running_lines(
    layout: Layout,
    lines: Mapping[int, Sequence[Line]],
    pages: Sequence[Page],
    size: float,
    turn: int,
) -> set[int]:
    """`lines` are those of one `turn`, by page. `size` is that of the body's type."""
    return set(_Margins(layout, lines, pages, size, turn).running())


def levels_of(lines: Sequence[Line]) -> list[Level]:
    found: list[Level] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        if found and found[-1][0].is_level_with(line):
            found[-1].append(line)
        else:
            found.append([line])
    return [sorted(level, key=lambda line: line.left) for level in found]


class _Margins:
    def __init__(
        self,
        layout: Layout,
        lines: Mapping[int, Sequence[Line]],
        pages: Sequence[Page],
        size: float,
        turn: int,
    ) -> None:
        self._layout, self._pages, self._size, self._turn = layout, pages, size, turn
        self._levels = {page: levels_of(own) for page, own in lines.items() if own}
        self._sides = [
            (is_head, list(self._outer(own if is_head else own[::-1])))
            for own in self._levels.values()
            for is_head in (True, False)
        ]
        outer = (level for _, side in self._sides for group in side for level in group)
        self._repeated = self._find_repeated({line for level in outer for line in level})
        self._numbers = {
            line
            for _, side in self._sides
            for level in (side[0] if side else ())
            for line in level
            if self._is_page_number(line, level)
        }
        # By height, how many pages have a line there, and how many a running one.
        self._used: Counter[int] = Counter()
        self._running: Counter[int] = Counter()
        for level in (level for own in self._levels.values() for level in own):
            for height in range(round(level[0].baseline) - 2, round(level[0].baseline) + 3):
                self._used[height] += 1
                self._running[height] += any(map(self._is_known, level))

    def running(self) -> Iterator[int]:
        for is_head, side in self._sides:
            for group in side:
                if not all(self._runs(level, group, is_head) for level in group):
                    break
                yield from (line.number for level in group for line in level)

    def _runs(self, level: Level, group: list[Level], is_head: bool) -> bool:
        if self._numbers.issuperset(level):
            return True
        height, inset = round(level[0].baseline), self._insets(level[0])[not is_head]
        if inset > _MARGIN or self._running[height] < 0.6 * self._used[height]:
            return False
        if any(self._is_known(line) and _names_page(line) for line in level):
            return True
        # A form ends each page in the same words, and a table in a total.
        is_numbered = any(line in self._numbers for other in group for line in other)
        if not (is_head or is_numbered or inset < _HEAD):
            return False
        if not (others := [line for line in level if not self._is_known(line)]):
            return True
        if len(others) < len(level):  # beside a label that comes on each page, a value may stand
            return inset < _HEAD and all(any(map(str.isalpha, line.text)) for line in others)
        # A head that names its section may come once only, but it stands where only heads stand.
        is_small = all(line.size < 1.15 * self._size for line in level)
        return self._running[height] > 3 and is_small and not level[-1].ends_sentence

    def _is_known(self, line: Line) -> bool:
        return line in self._repeated or line in self._numbers

    def _outer(self, levels: Sequence[Level]) -> Iterator[list[Level]]:
        """From the page's edge inwards, the groups of lines that stand apart from what follows."""
        steps = [abs(a[0].baseline - b[0].baseline) for a, b in pairwise(levels)]
        # Where paragraphs are short, most steps are those between them.
        usual = sorted(steps)[len(steps) // 4] if len(steps) > 4 else 1.2 * self._size
        usual = min(max(usual, 1.1 * self._size), 2.2 * self._size)
        start = 0
        for index, level in enumerate(levels[:_DEPTH]):
            first, inner = level[0], levels[index + 1] if index < len(steps) else None
            if self._layout.starts_raised(first) or (inner and _are_rows(level, inner)):
                return
            is_number = len(level) == 1 and first.text == str(first.page)
            if not inner or is_number or steps[index] > 1.25 * usual or not first.is_like(inner[0]):
                yield list(levels[start : index + 1])
                start = index + 1

    def _insets(self, line: Line) -> tuple[float, float]:
        """Its distances from the top and from the foot, as shares of the page's height."""
        if not (edges := self._pages[line.page - 1].edges):
            return 0, 0
        left, foot, right, top = edges
        upper, lower = ((-top, -foot), (left, right), (foot, top), (-right, -left))[self._turn]
        share = (line.baseline - upper) / max(lower - upper, 1)
        return share, 1 - share

    def _find_repeated(self, lines: set[Line]) -> set[Line]:
        """The same words at the same height, with numbers that stay or count the pages."""
        alike: dict[str, dict[int, list[Line]]] = defaultdict(lambda: defaultdict(list))
        for line in filter(self._may_run, lines):
            alike[_NUMBER.sub("0", line.text).replace(" ", "")][line.page].append(line)
        found, pages = set(), len(self._pages)
        for by_page in alike.values():
            for line in (line for own in by_page.values() for line in own):
                # Else it is a chapter's heading, a slide's title or a sentence that ends two pages.
                if line.size > 1.25 * self._size and len(by_page) < max(3, 0.9 * pages):
                    continue
                if line.ends_sentence and 2 * len(by_page) < pages:
                    continue
                near = range(line.page - _NEAR, line.page + _NEAR + 1)
                others = (o for page in near if page != line.page for o in by_page.get(page, ()))
                if any(self._is_repeated_in(line, other) for other in others):
                    found.add(line)
        return found

    def _may_run(self, line: Line) -> bool:
        """The more it looks like the body, the nearer to the edge it must stand."""
        is_sentence = line.ends_sentence and line.size > 0.95 * self._size
        is_title = is_caption(line.text) or line.size > 1.15 * self._size
        return min(self._insets(line)) < (_EDGE if is_sentence or is_title else _MARGIN)

    def _is_repeated_in(self, line: Line, other: Line) -> bool:
        """Days, years and articles may count along with the pages too."""
        if abs(other.baseline - line.baseline) >= 3:
            return False
        pairs = zip(_DIGITS.findall(line.text), _DIGITS.findall(other.text), strict=False)
        changed = [(a, b) for a, b in pairs if a != b]
        if any(int(b) - int(a) != other.page - line.page for a, b in changed):
            return False
        if _names_page(line):  # a lone number that stays is a value
            return line.text != other.text or min(self._insets(line)) < _HEAD
        may_count = min(self._insets(line)) < _HEAD and not _TITLE.fullmatch(line.text)
        return all(may_count and not is_year(a) for a, _ in changed)

    def _is_page_number(self, line: Line, level: Level) -> bool:
        number, inset = _PAGE_NUMBER.fullmatch(line.text), min(self._insets(line))
        if not number or line not in (level[0], level[-1]) or inset > _MARGIN:
            return False
        page, is_alone = self._pages[line.page - 1], len(level) == 1
        is_own = number["number"] in (page.label, str(line.page))
        # An extract has the numbers of the whole.
        if number["word"] or number["chapter"]:
            return is_own or (is_alone and inset < _EDGE)
        # It may be a value, or the number of a heading or a note that follows it closely.
        is_apart = all(o.left - line.right > 3 * line.size for o in level if o.left > line.left)
        is_placed = inset < _HEAD or line in self._repeated or (is_alone and self._is_centred(line))
        return is_own and is_apart and is_placed and line.size < 14

    def _is_centred(self, line: Line) -> bool:
        if not (edges := self._pages[line.page - 1].edges) or self._turn:
            return False
        left, _, right, _ = edges
        return abs(line.left + line.right - left - right) < 0.2 * (right - left)


def _names_page(line: Line) -> bool:
    return bool(_PAGE_NUMBER.fullmatch(line.text) or _NAMES_PAGE.search(line.text))


def _are_rows(level: Level, inner: Level) -> bool:
    """Of a table. Two lines of a head may stand so too, but then with the page's number."""
    first = level[0]
    is_close = abs(first.baseline - inner[0].baseline) < 2.6 * first.size and first.is_like(
        inner[0]
    )
    is_aligned = len(level) == len(inner) and all(map(Line.overlaps, level, inner))
    is_head = len(level) == 2 and any(_PAGE_NUMBER.fullmatch(line.text) for line in level)
    are_values = any(_DIGITS.fullmatch(line.text) for line in inner)
    return is_close and is_aligned and len(level) > 1 and (are_values or not is_head)
