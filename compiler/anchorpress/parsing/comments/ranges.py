"""Find the comments in a text. If it is unclear where one ends, the latest end is used."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

from anchorpress.parsing.comments.percent_marks import Comments, Range, percent_comments
from anchorpress.support.patterns import regex

_PERCENTS = regex(rb"(?<!\\)%%")
# HTML comments (also with `--` autocorrected to a dash), and CriticMarkup comments and deletions.
_OPENER = regex(r"(?<!\\)(?:<!(?:--?|–|—)|\{>>|\{--)".encode())
_HTML_CLOSER = regex("(?:--|–|—)>".encode())
_CLOSERS = {b"{>>": regex(rb"<<\}"), b"{--": regex(rb"--\}")}
_LINE_ENDS = regex(rb"[ \t]*(?:\n|\Z)")
_OTHER_FORMS = regex(
    # A link definition used as a comment. Directly under a paragraph it would parse as text.
    rb"^[ \t]*\[(?://|comment)\]:[ \t]*(?:#|<>).*"
    # Word's comments and tracked deletions, as pandoc writes them.
    rb"|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\]\{\.(?:comment-start|comment-end|deletion)\b[^{}]*+\}"
    rb"|^:{3,} *\{?\.content-hidden\}? *\n(?s:.*?)(?:^:{3,} *$|\Z)"
    rb"|<(\w+)\s[^<>]{0,200}?(?:(?<![\w\"'=-])hidden\b|display: *none)(?s:.*?)(?:</\1>|\Z)"
    rb"|^[ \t]*>[ \t]*\[!(?i:private|confidential|secret|internal|hidden|comment)[\]|].*"
    rb"(?:\n.*\S.*)*",
    re.MULTILINE,
)
OPENERS = ("%%", "<!-", "<!–", "<!—", "{>>", "{--", "[//]:", "[comment]:")
_IN_OTHER_FORMS = ("{.", "display:", "[!", "hidden")


def has_comment(text: str) -> bool:
    """A quick test: False means that the text has no comment."""
    return _holds_any(text, OPENERS) or (
        _holds_any(text, _IN_OTHER_FORMS) and bool(_OTHER_FORMS.search(text.encode()))
    )


def _holds_any(text: str, marks: Iterable[str]) -> bool:
    """One character is found many times faster than two, so a mark's ends are tried first."""
    for mark in marks:  # noqa: SIM110
        if mark[0] in text and mark[-1] in text and mark in text:
            return True
    return False


def find_comments(data: bytes, literal: Sequence[Range]) -> Comments:
    """`literal` holds the sorted ranges in which a mark is text."""
    openers = [mark for mark in _OPENER.finditer(data) if not within(mark.start(), literal)]
    bracketed, doubts, unclosed = _bracketed(data, openers, literal)
    no_marks = merged([*literal, *bracketed])
    marks = [m.start() for m in _PERCENTS.finditer(data) if not within(m.start(), no_marks)]
    percents, doubt = percent_comments(data, marks)
    ranges = merged([*bracketed, *percents, *_other_forms(data, literal)])
    doubts += () if doubt is None else (doubt,)
    if (start := next((at for at in unclosed if not within(at, ranges)), None)) is not None:
        ranges, doubts = merged([*ranges, (start, len(data))]), [*doubts, start]
    return Comments(ranges, min(doubts, default=None))


def merged(ranges: Iterable[Range]) -> list[Range]:
    result: list[Range] = []
    for start, end in sorted(ranges):
        if result and start < result[-1][1]:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


def within(position: int, ranges: Sequence[Range]) -> bool:
    before = bisect_right(ranges, position, key=lambda found: found[0])
    return bool(before) and position < ranges[before - 1][1]


def _bracketed(
    data: bytes, openers: list[re.Match[bytes]], literal: Sequence[Range]
) -> tuple[list[Range], list[int], list[int]]:
    """For `<!-- -->` and the like: the ranges, the ambiguous starts, and the unclosed starts."""
    ranges: list[Range] = []
    doubts, unclosed, exhausted = [], [], set()
    starts = [*(opener.start() for opener in openers), len(data)]
    for opener in openers:
        pattern = _CLOSERS.get(opener[0], _HTML_CLOSER)
        if ranges and opener.start() < ranges[-1][1]:
            continue
        if pattern in exhausted or not (closer := pattern.search(data, opener.end())):
            exhausted.add(pattern)
            unclosed.append(opener.start())
            continue
        # A further closing mark is an arrow, unless it ends its line or this comment held another.
        following = bisect_right(starts, closer.start())
        nested = starts[following - 1] > opener.start()
        further = [
            mark.end()
            for mark in pattern.finditer(data, closer.end(), starts[following])
            if (nested or _LINE_ENDS.match(data, mark.end())) and not within(mark.start(), literal)
        ]
        ranges.append((opener.start(), max(further, default=closer.end())))
        doubts += [opener.start()] * bool(further)
    return ranges, doubts, unclosed


def _other_forms(data: bytes, literal: Sequence[Range]) -> Iterator[Range]:
    masked = bytearray(data)
    for start, end in literal:
        masked[start:end] = b"x" * (end - start)
    return (found.span() for found in _OTHER_FORMS.finditer(masked))
