"""Group a PDF page's characters into lines, and split the lines at wide gaps.

PDFium's own line ends are not used: it ends a line at a raised digit, and joins two columns.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice

from anchorpress.originals.document import Box, Segment, Span
from anchorpress.originals.readers.pdf_characters import ABSENT, UPRIGHT, PageText
from anchorpress.originals.readers.pdf_right_to_left import (
    RIGHT_TO_LEFT,
    in_reading_order,
    is_mostly_right_to_left,
)

# In sizes of the type.
WIDE_GAP = 0.75  # wider than a typewriter's space
_NO_GAP = 0.1
_SPACE = 0.18
_OVERHANG = 0.25
_SHIFTED = 0.12
_RAISED = 0.22
_OTHER_LINE = 0.62
_BESIDE_INITIAL = 0.48  # smaller than any superscript

# Digits, and the sign before them, are taken apart from their word, since they may be raised.
_WORD = re.compile(r"[^\s\d\ufffe−–-]+[\ufffe]?|\d+|\S")
_DIGITS = re.compile(r"[-−–]?\d+")
_LETTER = re.compile(r"\S")
_LARGE_BULLET = re.compile(r"[*∗•·◦▪–-]\s+")  # which may stand lower than its line
_LONG_WORD = re.compile("[A-Za-z]{9,40}")


@dataclass(slots=True)
class _Line:
    start: int
    end: int
    left: float
    right: float
    baseline: float
    size: float
    turn: int
    shifts: dict[int, int] = field(default_factory=dict)  # by character: 1 is up, -1 is down
    gaps: dict[Span, str] = field(default_factory=dict)  # what stands for PDFium's own spacing
    spaces: list[int] = field(default_factory=list)  # the characters that lack one before them


def hides_spaces(page: PageText) -> bool:
    """Whether words are parted by letter-spacing, as Ghostscript does it. PDFium gives no space."""
    for word in islice(_LONG_WORD.finditer(page.text), 40):
        size, turn = page.type_at(word.start())
        for index in range(word.start() + 1, word.end()):
            if page.origin(index, turn)[0] - page.end(index - 1, turn)[0] > _SPACE * size:
                return True
    return False


def segments_of(page: PageText, number: int, *, by_letter: bool) -> list[Segment]:
    """Going `by_letter` finds every space, and takes three times as long."""
    lines: Iterable[_Line] = _lines(page, _LETTER if by_letter else _WORD)
    if not RIGHT_TO_LEFT.search(page.text):
        segments = [_segment(page, line, number) for line in _with_late_words(list(lines))]
    else:
        segments = list(_both_directions(page, lines, number))
    return [segment for segment in segments if segment.text]


def _lines(page: PageText, words: re.Pattern[str]) -> Iterator[_Line]:
    line, turn = None, UPRIGHT
    origin, end_of = page.origin, page.end
    for word in words.finditer(page.text):
        start, end = word.span()
        left, baseline = origin(start, turn)
        if line and -line.size < (gap := left - line.right) < WIDE_GAP * line.size:
            joins = abs(baseline - line.baseline) < _SHIFTED * line.size
            if joins or _joins_shifted(page, line, start, end, baseline):
                between = start - line.end
                if between and gap < _NO_GAP * line.size:
                    gap += _overhang(page, line)
                if between > 1 or (between and gap < _NO_GAP * line.size):
                    line.gaps[line.end, start] = "" if gap < _NO_GAP * line.size else " "
                elif not between and gap > _SPACE * line.size and page.text[start].isalpha():
                    line.spaces.append(start)
                line.right, foot = end_of(end - 1, turn)
                line.end = end
                if joins and foot < baseline:
                    _raise_ending(page, line, start)
                continue
        if line:
            yield line
        size, turn = page.type_at(start)
        left, baseline = origin(start, turn)
        line = _Line(start, end, left, end_of(end - 1, turn)[0], baseline, size, turn)
    if line:
        yield line


def _overhang(page: PageText, line: _Line) -> float:
    """How far the last letter reaches into the space after it, as an "f" does."""
    reach = line.right - page.origin(line.end, line.turn)[0]
    return reach if page.text[line.end] == " " and 0 < reach < _OVERHANG * line.size else 0


def _with_late_words(lines: list[_Line]) -> list[_Line]:
    """A word in another font, or one that was corrected, may be drawn after the rest of the page.

    It must be read in its line, or a copy that drops it would agree with the file's order.
    """
    if 2 * sum(map(_is_over, lines, lines[1:])) > len(lines):
        return lines  # they run down the page, and what is level belongs to other lines
    runs: list[list[_Line]] = []
    for line in sorted(lines, key=lambda line: (line.turn, round(line.baseline), line.left)):
        if runs and _abuts(runs[-1][-1], line):
            runs[-1].append(line)
        else:
            runs.append([line])
    runs.sort(key=lambda run: min(line.start for line in run))
    return [line for run in runs for line in run]


def _is_over(first: _Line, second: _Line) -> bool:
    is_letter = first.end - first.start == 1
    return is_letter and abs(first.left - second.left) < 1 and first.baseline < second.baseline


def _abuts(first: _Line, second: _Line) -> bool:
    """A line's number may stand as close, but has another size."""
    level = first.turn == second.turn and abs(first.baseline - second.baseline) < 1
    gap = (second.left - first.right) / second.size
    return level and abs(first.size - second.size) < 0.5 and -_SPACE < gap < WIDE_GAP


def _joins_shifted(page: PageText, line: _Line, start: int, end: int, baseline: float) -> bool:
    """Take in a superscript or a subscript, or the word after one that starts the line."""
    size, turn = page.type_at(start)
    rise = line.baseline - baseline
    if turn != line.turn or abs(rise) > _OTHER_LINE * max(size, line.size):
        return False
    if line.end - line.start == 1 and size < _BESIDE_INITIAL * line.size:
        return False
    if size < line.size and _LARGE_BULLET.fullmatch(page.text, line.start, start):
        line.baseline, line.size = baseline, size
    elif size > line.size * 1.1 and line.end - line.start <= 4:
        line.shifts = dict.fromkeys(range(line.start, line.end), 1 if rise < 0 else -1)
        line.baseline, line.size = baseline, size
    elif size < line.size * 0.95 or abs(rise) > _RAISED * line.size:
        for index in range(start, end):  # the word may go on at the line's own level
            rise = line.baseline - page.origin(index, turn)[1]
            if abs(rise) >= _SHIFTED * line.size:
                line.shifts[index] = 1 if rise > 0 else -1
    return True


def _raise_ending(page: PageText, line: _Line, start: int) -> None:
    """A word may end in a raised letter, such as a footnote's."""
    for index in range(line.end - 1, start, -1):
        if line.baseline - page.origin(index, line.turn)[1] < _RAISED * line.size:
            return
        line.shifts[index] = 1


def _raised_digits(page: PageText, span: Span, line: _Line) -> dict[int, int]:
    shifts = {}
    for number in _DIGITS.finditer(page.text, *span):
        for index in range(*number.span()):
            # A minus stands at half height anyway.
            height = _RAISED * (1 if page.text[index].isdigit() else 2)
            if line.baseline - page.foot(index, line.turn) > height * line.size:
                shifts[index] = 1
    return shifts


def _segment(characters: PageText, line: _Line, page: int) -> Segment:
    text = characters.text
    line.shifts |= _raised_digits(characters, (line.start, line.end), line)
    face = characters.face(line.start, line.end)
    box = Box(line.left, max(line.left, line.right), line.baseline, line.size, line.turn, face)
    own = text[line.start : line.end]
    if not (line.gaps or line.shifts or line.spaces or ABSENT in own):
        return Segment(_plain(own), page=page, box=box, characters=((line.start, line.end),))
    letters = dict(enumerate(own, line.start))
    for (start, end), space in line.gaps.items():
        letters |= dict.fromkeys(range(start, end), ABSENT) | {start: space or ABSENT}
    spaced = sorted([*((index, " ") for index in line.spaces), *letters.items()])
    return _assembled(spaced, line.shifts, page, box)


def _both_directions(page: PageText, lines: Iterable[_Line], number: int) -> Iterator[Segment]:
    """Words that run from right to left have come as lines of their own, so join them first."""
    rows: list[list[_Line]] = []
    for line in lines:
        last = max(rows[-1], key=lambda part: part.size) if rows else None
        if last and abs(last.baseline - line.baseline) < _OTHER_LINE * max(last.size, line.size):
            rows[-1].append(line)
        else:
            rows.append([line])
    leftward = is_mostly_right_to_left(page.text)
    for row in rows:
        span = row[0].start, row[-1].end
        if not (leftward or RIGHT_TO_LEFT.search(page.text, *span)):
            yield from (_segment(page, line, number) for line in row)
            continue
        main = max(row, key=lambda line: line.end - line.start)
        shifts = _raised_digits(page, span, main)
        for letters, left, right in in_reading_order(
            page, span, main.turn, main.size, WIDE_GAP * main.size, leftward
        ):
            box = Box(left, right, main.baseline, main.size, main.turn, page.face(*span))
            yield _assembled(letters, shifts, number, box)


def _assembled(
    letters: Iterable[tuple[int, str]], shifts: dict[int, int], page: int, box: Box
) -> Segment:
    present = [(index, letter) for index, letter in letters if letter != ABSENT]
    indexes = [index for index, _ in present]
    return Segment(
        _plain("".join([letter for _, letter in present])),
        raised=_runs(n for n, index in enumerate(indexes) if shifts.get(index) == 1),
        lowered=_runs(n for n, index in enumerate(indexes) if shifts.get(index) == -1),
        page=page,
        box=box,
        characters=_runs(indexes),
    )


def _runs(numbers: Iterable[int]) -> tuple[Span, ...]:
    groups = (list(run) for _, run in groupby(enumerate(numbers), lambda n: n[1] - n[0]))
    return tuple((run[0][1], run[-1][1] + 1) for run in groups)


def _plain(text: str) -> str:
    return text.replace("\ufffe", "-").replace("\n", " ").replace("\r", " ")
