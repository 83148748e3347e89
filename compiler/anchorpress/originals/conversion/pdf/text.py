"""Write the rows of a passage as one line of text, with what is raised and lowered in it."""

import re
from collections.abc import Sequence

from anchorpress.originals.conversion.pdf.hyphens import HYPHENS, Spelling
from anchorpress.originals.conversion.pdf.rows import Row, is_initial
from anchorpress.originals.document import Segment, Span
from anchorpress.originals.matching.keys import is_unspaced
from anchorpress.originals.matching.layout import Layout, Line

_ADDRESS = re.compile(r"(?:\w://|\bwww\.|(?:^|[ (])/\w)\S*$|https?:$")
_REST_OF_ADDRESS = re.compile(r"[^\s]*[\w][/._=#-]\w|//|[a-z\d]+[/)>]")


class _Text:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._pieces: list[str] = []
        self._length = 0
        self._raised: list[Span] = []
        self._lowered: list[Span] = []

    def write(self, text: str) -> None:
        self._pieces.append(text)
        self._length += len(text)

    def write_part(self, part: Line, row: Row, start: int = 0, end: int | None = None) -> None:
        segment, text = self._layout.segments[part.number], part.text[start:end]
        raised, lowered = segment.raised, segment.lowered
        rise = (row.baseline - part.baseline) / row.size
        if part.size < 0.9 * row.size and abs(rise) > 0.12:  # the file draws it apart from its line
            whole = ((0, len(part.text)),)
            raised, lowered = (whole, ()) if rise > 0 else ((), whole)
        for spans, own in ((self._raised, raised), (self._lowered, lowered)):
            cut = ((max(a - start, 0), min(b - start, len(text))) for a, b in own)
            spans += [(self._length + a, self._length + b) for a, b in cut if a < b]
        self.write(text)

    def segment(self, page: int) -> Segment:
        return Segment("".join(self._pieces), tuple(self._raised), tuple(self._lowered), page=page)


def running_text(layout: Layout, spelling: Spelling, rows: Sequence[Row], skip: int = 0) -> Segment:
    """Without the first `skip` characters, which are a bullet."""
    text = _Text(layout)
    for number, row in enumerate(rows):
        after = rows[number + 1].text if number + 1 < len(rows) else ""
        is_broken = bool(after) and row.text[-1] in HYPHENS and bool(row.text[-2:-1].strip())
        for index, part in enumerate(row.parts):
            start, skip = skip, max(0, skip - len(part.text) - 1)
            if start >= len(part.text):
                continue
            if index + 1 < len(row.parts):
                text.write_part(part, row, start)
                text.write(_between_parts(part, row.parts[index + 1]))
            else:
                text.write_part(part, row, start, -1 if is_broken else None)
        if after:
            text.write(
                spelling.at_break(row.text, after) if is_broken else _between_rows(row.text, after)
            )
    return text.segment(rows[0].page)


def lines_as_set(layout: Layout, rows: Sequence[Row], *, spaced: bool) -> tuple[Segment, ...]:
    """With `spaced`, as for code, each part keeps its distance from the left."""
    left = min(row.left - row.column.left for row in rows)
    lines = []
    for before, row in zip([rows[0], *rows], rows, strict=False):
        if spaced and row.baseline - before.baseline > 1.9 * row.size:
            lines.append(Segment("", page=row.page))
        text, edge = _Text(layout), row.column.left + left
        for index, part in enumerate(row.parts):
            spaces = min(round((part.left - edge) / (0.6 * row.size)), 80) if spaced else 0
            text.write(
                " " * max(spaces, bool(index and _between_parts(row.parts[index - 1], part)))
            )
            text.write_part(part, row)
            edge = part.right
        lines.append(text.segment(row.page))
    return tuple(lines)


def _between_parts(part: Line, following: Line) -> str:
    gap = (following.left - part.right) / min(part.size, following.size)
    if is_initial(part, following):
        return ""
    are_digits = part.text[-1].isdigit() and following.text[0].isdigit() and part.is_like(following)
    is_close = gap < 0.15 or (
        gap < 1 and _is_unspaced(part.text[-1]) and _is_unspaced(following.text[0])
    )
    return "" if is_close and not are_digits else " "


def _between_rows(before: str, after: str) -> str:
    if _is_unspaced(before[-1]) and _is_unspaced(after[0]):
        return ""
    if _is_wide_sign(before[-1]) or _is_wide_sign(after[0]):
        return ""
    if before[-1] in "–—/" and before[-2:-1].strip() and not _ADDRESS.search(before[-200:]):
        return ""
    if (
        before[-1] in "/._=?&#:~"
        and _ADDRESS.search(before[-200:])
        and _REST_OF_ADDRESS.match(after)
    ):
        return ""
    return "" if before[-1] == "_" else " "


def _is_unspaced(letter: str) -> bool:
    """Korean is as wide as Chinese, but has spaces between its words."""
    return (is_unspaced(letter) and not "\uac00" <= letter <= "\ud7af") or _is_wide_sign(letter)


def _is_wide_sign(letter: str) -> bool:
    return letter in "、。，．：；！？（）「」『』《》【】"
