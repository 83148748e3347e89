"""Remove `%% comments %%`, `<!-- comments -->` and their like from a vault's own notes."""

import re
from collections.abc import Iterator
from typing import Any

import pyromark
from msgspec import Struct

from anchorpress.parsing.comments.percent_marks import Range
from anchorpress.parsing.comments.ranges import find_comments, has_comment, merged, within
from anchorpress.parsing.markdown_limits import refuse_deep_lines
from anchorpress.support.patterns import regex

_FOOTNOTE_MARK = regex(rb"\[\^([^\[\]\s]+)\](?!:)")
_FOOTNOTE = regex(
    rb"^ {0,3}\[\^([^\[\]\s]+)\]:.*(?:\n(?! {0,3}(?:\[\^|#+ )).*\S.*|\n+(?: {4}|\t).*)*",
    re.MULTILINE,
)
# To the end of its line. A directive is none, nor is a mark in a quoted label or in "5%% more".
_DIAGRAM_COMMENT = regex(
    rb"(?:^[ \t>]*)?%%(?!\{\s*(?:init|initialize|config|wrap)\b).*"
    rb'|(?P<text>"[^"\n]*"|%%\{.{0,5000}?\}%%|\}%%[ \t]*$|\b\d++%%)',
    re.MULTILINE,
)
_CLOSING_FENCE = regex(rb"\n[ \t>]*(?:```+|~~~+)[ \t]*\n?\Z")
_BLOCK_QUOTE = regex(r"^[ \t]*>.*(?:\n[ \t]*>.*)*", re.MULTILINE)
_QUOTATION_OPENS = regex(r"""^[ \t]*>[ \t]*["“„«»「『]""", re.MULTILINE)
_QUOTATION_CLOSES = regex(r"""["”“«»」』][.,]?[\s>]*\(""")
_PARSER = pyromark.Markdown(
    options=pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_FOOTNOTES
)


class Uncommented(Struct, frozen=True):
    text: str
    lines: list[int] | None = None  # for each line that is left, its index before; None if the same
    unclosed: int | None = None  # index of the line from which the marks do not pair up


def strip_comments(text: str, *, quotations: bool = False) -> Uncommented:
    """Marks in code do not start a comment. With `quotations`, nor do marks in a quotation.

    A mark that is never closed hides the rest of the text, as it does in Obsidian's editor.
    """
    if not has_comment(text):
        return Uncommented(text)
    refuse_deep_lines(text)
    data = text.encode()
    literal, in_diagrams = code_ranges(text)
    literal = merged([*literal, *(_quoted_ranges(text) if quotations else ())])
    ranges, unclosed = find_comments(data, literal)
    cuts = _with_spaces(data, merged([*ranges, *in_diagrams, *_orphaned_footnotes(data, ranges)]))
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


def _with_spaces(data: bytes, comments: list[Range]) -> list[Range]:
    """Extend each comment over the whitespace that removing it would leave behind."""
    cuts: list[Range] = []
    for start, end in comments:
        indent, floor = start, cuts[-1][1] if cuts else 0
        while indent > floor and data[indent - 1] in b" \t":
            indent -= 1
        starts_line = indent == 0 or data[indent - 1 : indent] == b"\n"
        following = data[end : end + 1]
        if starts_line and following == b"\n":  # a blank line left behind would end the paragraph
            start, end = indent, end + 1
        elif not starts_line and following in (b" ", b"\n"):
            start = indent
        cuts.append((max(start, floor), end))
    return cuts


def code_ranges(text: str, *, indented: bool = False) -> tuple[list[Range], list[Range]]:
    """The ranges of code, and of the comments in Mermaid diagrams.

    Text after an unclosed fence does not count as code, nor by default does indented text.
    """
    code: list[Range] = []
    comments: list[Range] = []
    data = text.encode()
    event: Any
    # Without "<", no HTML block can hide the code within it. The offsets stay as they were.
    for event, span in _PARSER.events_with_range(text.replace("<", "=")):
        start, end = span["start"], span["end"]
        started = event.get("Start") if isinstance(event, dict) else None
        block = started.get("CodeBlock") if isinstance(started, dict) else None
        if "Code" in event or (indented and block == "Indented"):
            code.append((start, end))
        elif isinstance(block, dict) and _CLOSING_FENCE.search(data, start, end):
            code.append((start, end))
            if block["Fenced"].lower().split()[:1] == ["mermaid"]:
                marks = _DIAGRAM_COMMENT.finditer(data, start, end)
                comments += (mark.span() for mark in marks if not mark["text"])
    return code, comments


def _orphaned_footnotes(data: bytes, comments: list[Range]) -> Iterator[Range]:
    """The definitions of footnotes that are referred to only from comments."""
    used: dict[bool, set[bytes]] = {True: set(), False: set()}
    for mark in _FOOTNOTE_MARK.finditer(data):
        used[within(mark.start(), comments)].add(mark[1].lower())
    if orphaned := used[True] - used[False]:
        yield from (note.span() for note in _FOOTNOTE.finditer(data) if note[1].lower() in orphaned)


def _quoted_ranges(text: str) -> Iterator[Range]:
    position = offset = 0
    for first, last in _quoted_words(text):
        start = offset + len(text[position:first].encode())
        position, offset = last, start + len(text[first:last].encode())
        yield start, offset


def _quoted_words(text: str) -> Iterator[tuple[int, int]]:
    """The range of each quotation, from its opening quotation mark to its citation."""
    for quote in _BLOCK_QUOTE.finditer(text):
        position, end = quote.span()
        while (opens := _QUOTATION_OPENS.search(text, position, end)) and (
            closes := _QUOTATION_CLOSES.search(text, opens.end(), end)
        ):
            position = closes.end()
            yield opens.start(), position
