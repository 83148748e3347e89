"""Give the blocks of plain text, from its blank lines, its wrapping and its typed signs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal

from anchorpress.originals.conversion.blocks import Block
from anchorpress.originals.document import Segment, Span
from anchorpress.originals.matching.keys import is_unspaced
from anchorpress.originals.matching.layout import Layout

_Wrapping = Literal["one paragraph", "wrapped", "unwrapped"]

_UNDERLINE = re.compile(r"([=\-~*^])\1{2,}")
_BULLET = re.compile(r"[-*•◦‣▪] +(?=[^\d\s])|[*•◦‣▪] +")  # "- 5" may be a minus
_LABEL = re.compile(r"\(?(?:\d{1,3}(?:\.\d{1,3})*|[a-z]|[ivx]{2,4})[.)] ")
_ENTRY = re.compile(
    r"\[?(?:\d{4}[-/]\d\d[-/]\d\d[ T]|[A-Z][a-z]{2} [ \d]\d )?\d\d?:\d\d:\d\d|\[?\d{4}-\d\d-\d\d\b"
    r"|\[?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)\b|\d{1,3}(?:\.\d{1,3}){3} "
)
_SPEAKER = re.compile(r"[^\W\d_a-z][\w.'’-]*(?: [\w.'’-]+){0,2}: ")
_COLUMNS = re.compile(r"\S\t|[^\s.:;?!] {3,}\S|\S \| ")
_SENTENCE_END = re.compile(r"[.!?:。！？][\"'”’)\]]*$")
_WIDEST_WRAP = 132
_FULL_LINE = 0.85  # of the longest, since some programs even out their lines
_LONGEST_TITLE = 100
_MOST_LINES = 40  # without a blank one, that are taken for one paragraph


def text_blocks(lines: Sequence[Segment], pages: frozenset[int] | None) -> list[Block]:
    blocks: list[Block] = []
    underlines: dict[str, int] = {}
    groups = [list(group) for filled, group in groupby(_flow(lines, pages), _has_text) if filled]
    for group in groups:
        if len(group) > 2 and group[0].text == group[2].text and _is_heading(group[1:]):
            group.pop(0)
        if _is_heading(group):
            level = underlines.setdefault(group[1].text[0], len(underlines) + 1)
            blocks.append(Block("heading", (_joined(group[:1]),), level))
            del group[:2]
        blocks += _blocks(group, spaced=len(groups) > 1)
    return blocks


def log_blocks(lines: Sequence[Segment]) -> list[Block]:
    """An entry is a line, with those under it that are indented or lack the time that it has."""
    entries: list[list[Segment]] = []
    for line in filter(_has_text, lines):
        timed = entries and _ENTRY.match(entries[-1][0].text)
        goes_on = not _ENTRY.match(line.text) and (timed or (entries and line.typed))
        if goes_on and len(entries[-1]) < _MOST_LINES:
            entries[-1].append(line)
        else:
            entries.append([line])
    return [
        Block("code", tuple(entry)) if entry[1:] else Block("paragraph", (_joined(entry),))
        for entry in entries
    ]


def _has_text(line: Segment) -> bool:
    return bool(line.text)


def _flow(lines: Sequence[Segment], pages: frozenset[int] | None) -> Iterator[Segment]:
    """Without running heads, and with a blank line at a page's end unless a sentence goes on."""
    running, last, gap = _running(lines), Segment(""), False
    for number, line in enumerate(lines):
        is_wanted = pages is None or line.page in pages
        if not (line.text and is_wanted) or number in running:
            gap = True
            continue
        if line.page != last.page:
            goes_on = line.text[0].islower() and not _SENTENCE_END.search(last.text)
            gap = not (goes_on and line.page == last.page + 1)
        yield from [Segment("")] * gap
        yield (last := line)
        gap = False


def _running(lines: Sequence[Segment]) -> set[int]:
    """Page numbers, and heads that come again. One that does not may be a section's heading."""
    layout = Layout(lines)
    words = {
        number: "".join(filter(str.isalpha, line.text))
        for number, line in enumerate(lines)
        if line.page and line.text and layout.is_running(layout.line(number))
    }
    counts = Counter(words.values())
    return {number for number, own in words.items() if not own or counts[own] > 1}


def _is_heading(lines: list[Segment]) -> bool:
    if len(lines) < 2 or not _UNDERLINE.fullmatch(lines[1].text):
        return False
    text = lines[0].text
    is_title = len(text) <= _LONGEST_TITLE and any(map(str.isalpha, text))
    return is_title and not _COLUMNS.search(text) and abs(len(lines[1].text) - len(text)) <= 8


def _blocks(lines: list[Segment], *, spaced: bool) -> Iterator[Block]:
    """Of lines with no blank one between them. `spaced` says that those part the paragraphs."""
    if 2 * sum(bool(_ENTRY.match(line.text)) for line in lines) > len(lines) > 1:
        yield from log_blocks(lines)
        return
    in_columns = sum(bool(_COLUMNS.search(line.text)) for line in lines)
    if 1 < len(lines) <= _MOST_LINES and 2 * in_columns > len(lines):
        yield Block("code", tuple(lines))
        return
    width = max((len(line.typed or line.text) for line in lines), default=0)
    ended = sum(bool(_SENTENCE_END.search(line.text)) for line in lines[:-1])
    wrapping: _Wrapping = "wrapped"
    if spaced and len(lines) <= _MOST_LINES and width <= _WIDEST_WRAP:
        wrapping = "one paragraph"
    elif width > _WIDEST_WRAP or 3 * ended > 2 * len(lines[:-1]):
        wrapping = "unwrapped"
    paragraphs = [[line] for line in lines[:1]]
    for above, line in pairwise(lines):
        if _starts_anew(paragraphs[-1][0], above, line, width, wrapping):
            paragraphs.append([])
        paragraphs[-1].append(line)
    yield from (_paragraph(own) for own in paragraphs if not _UNDERLINE.fullmatch(own[0].text))


def _starts_anew(
    first: Segment, above: Segment, line: Segment, width: int, wrapping: _Wrapping
) -> bool:
    ended = bool(_SENTENCE_END.search(above.text))
    needed = len(above.typed or above.text) + 1 + len(line.text.split()[0])
    had_room = needed <= width * (1 if ended else _FULL_LINE)
    if _is_item(line) and (ended or had_room or _is_item(first)):
        return True
    if _SPEAKER.match(line.text) and _SPEAKER.match(first.text) and (ended or had_room):
        return True
    if _UNDERLINE.fullmatch(line.text) or _UNDERLINE.fullmatch(above.text):
        return True
    if wrapping == "one paragraph" or (line.text[0].islower() and not ended):
        return False
    indents = _indent(line) > _indent(above) and ended
    return had_room or indents or wrapping == "unwrapped"


def _is_item(line: Segment) -> bool:
    return bool(_BULLET.match(line.text) or _LABEL.match(line.text) or line.text.startswith("- "))


def _indent(line: Segment) -> int:
    return len(line.typed) - len(line.typed.lstrip())


def _paragraph(lines: list[Segment]) -> Block:
    first = lines[0]
    if not _is_item(first):
        return Block("paragraph", (_joined(lines),))
    bullet = _BULLET.match(first.text)
    return Block("item", (_joined(lines, bullet.end() if bullet else 0),), 1 + _indent(first))


def _joined(lines: Sequence[Segment], start: int = 0) -> Segment:
    """On one line with single spaces, from `start` of the first."""
    text, marks = "", list[Span]()
    for line in lines:
        words = line.text[start:]
        breaks_word = text[-1:] == "-" and text[-2:-1].isalpha() and words[0].islower()
        if text and not (breaks_word or (is_unspaced(text[-1]) and is_unspaced(words[0]))):
            text += " "
        for first, end in sorted((*line.raised, *line.marks)):
            place = len(text) + len(_single_spaced(line.text[start:first]))
            marks.append((place, place + end - first))
        text, start = text + _single_spaced(words), 0
    return Segment(text, marks=tuple(marks))


def _single_spaced(text: str) -> str:
    return re.sub(r"[ \t]+", " ", text)
