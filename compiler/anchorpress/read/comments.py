"""Remove `%% comments %%` and `<!-- comments -->` from a vault's own notes."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

import pyromark
from msgspec import Struct

from anchorpress.read.nesting import refuse_deep_lines

_OPENER = re.compile(rb"(?<!\\)(?:%%|<!--)")
_CLOSERS = {b"%%": b"%%", b"<!--": b"-->"}
_BLOCK_QUOTE = re.compile(r"^[ \t]*>.*(?:\n[ \t]*>.*)*", re.MULTILINE)
_QUOTATION_OPENS = re.compile(r"""^[ \t]*>[ \t]*["“„«»「『]""", re.MULTILINE)
_QUOTATION_CLOSES = re.compile(r"""["”“«»」』][.,]?[\s>]*\(""")
_PARSER = pyromark.Markdown(
    options=pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_FOOTNOTES
)


class Uncommented(Struct, frozen=True):
    text: str
    lines: list[int] | None = None  # for each line that is left, its index before; None if the same
    unclosed: int | None = None  # index of the line with a marker that is never closed


def has_comment(text: str) -> bool:
    return "%%" in text or "<!--" in text


def strip_comments(text: str, *, quotations: bool = False) -> Uncommented:
    """Markers in code are text, and so, with `quotations`, are those in a source's words.

    An unclosed marker that starts a line hides the rest of the note, as it does in Obsidian.
    One within a line is text.
    """
    if not has_comment(text):
        return Uncommented(text)
    refuse_deep_lines(text)
    data = text.encode()
    cuts, unclosed = _comment_ranges(data, _literal_ranges(text, quotations))
    kept: list[bytes] = []
    lines, line, position = [0], 0, 0
    for start, end in [*cuts, (len(data), len(data))]:
        kept.append(data[position:start])
        breaks = kept[-1].count(b"\n")
        lines += range(line + 1, line + breaks + 1)
        line += breaks + data.count(b"\n", start, end)
        if start == 0 or data[start - 1 : start] == b"\n":
            lines[-1] = line
        position = end
    unclosed_line = None if unclosed is None else data.count(b"\n", 0, unclosed)
    return Uncommented(b"".join(kept).decode(), lines, unclosed_line)


def _comment_ranges(
    data: bytes, literal: list[tuple[int, int]]
) -> tuple[list[tuple[int, int]], int | None]:
    cuts: list[tuple[int, int]] = []
    unclosed, position = None, 0
    last_closer = {opener: data.rfind(closer) for opener, closer in _CLOSERS.items()}
    while opener := _OPENER.search(data, position):
        start, position = opener.span()
        before = bisect_right(literal, (start, len(data) + 1))
        if before and start < literal[before - 1][1]:
            continue
        indent = start
        while indent and data[indent - 1] in b" \t":
            indent -= 1
        starts_line = indent == 0 or data[indent - 1 : indent] == b"\n"
        if last_closer[opener[0]] >= position:
            closer = _CLOSERS[opener[0]]
            position = data.index(closer, position) + len(closer)
        else:
            unclosed = start if unclosed is None else unclosed
            if not starts_line:
                continue
            position = len(data)
        following = data[position : position + 1]
        if starts_line and following == b"\n":  # a blank line left behind would end the paragraph
            start, position = indent, position + 1
        elif not starts_line and following in (b" ", b"\n"):
            start = max(indent, cuts[-1][1] if cuts else 0)
        cuts.append((start, position))
    return cuts, unclosed


def _literal_ranges(text: str, quotations: bool) -> list[tuple[int, int]]:
    ranges = []
    event: Any
    # Without "<", no HTML block can hide the code within it. The offsets stay as they were.
    for event, span in _PARSER.events_with_range(text.replace("<", "=")):
        started = event.get("Start") if isinstance(event, dict) else None
        if "Code" in event or (isinstance(started, dict) and "CodeBlock" in started):
            ranges.append((span["start"], span["end"]))
    position = offset = 0
    for first, last in _quoted_words(text) if quotations else ():
        start = offset + len(text[position:first].encode())
        position, offset = last, start + len(text[first:last].encode())
        ranges.append((start, offset))
    merged: list[tuple[int, int]] = []
    for start, end in sorted(ranges):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _quoted_words(text: str) -> Iterator[tuple[int, int]]:
    """From each opening mark to its citation: the source's words, in which nothing is hidden."""
    for quote in _BLOCK_QUOTE.finditer(text):
        position, end = quote.span()
        while (opens := _QUOTATION_OPENS.search(text, position, end)) and (
            closes := _QUOTATION_CLOSES.search(text, opens.end(), end)
        ):
            position = closes.end()
            yield opens.start(), position
