"""Write a segment as one line of Markdown, with its raised, lowered and struck parts."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from anchorpress.model.raised_text import lowered, raised
from anchorpress.originals.document import Segment, Span
from anchorpress.parsing.markdown.escaping import Place, escaped_around

_Piece = tuple[str, bool]  # with whether it is markup
_BASE = re.compile(r"(?:\d|\b[A-Za-z]|\b(?:[kcm]m|ft))$")  # a number, a variable or a unit


def inline_markdown(segment: Segment, place: Place = "block") -> str:
    return escaped_around(list(_pieces(segment)), place)


def cell_markdown(paragraphs: Sequence[Segment]) -> str:
    pieces: list[_Piece] = []
    for paragraph in paragraphs:
        if paragraph.text:
            pieces += [("<br>", True)] * bool(pieces)
            pieces += _pieces(paragraph)
    return escaped_around(pieces, "cell")


def plain_words(segment: Segment) -> str:
    """Without its footnote marks, for a title."""
    words = (
        raised(text) if level == "sup" else lowered(text) if level == "sub" else text
        for text, level, _ in _runs(segment)
        if level != "mark"
    )
    return " ".join("".join(words).split())


def _pieces(segment: Segment) -> Iterator[_Piece]:
    before = ""
    for struck, group in groupby(_runs(segment), lambda run: run[2]):
        pieces: list[_Piece] = []
        for text, level, _ in group:
            pieces += _off_the_line(text, level, before) if level else [(text, False)]
            before = (before + text)[-4:]
        yield from [("~~", True), *pieces, ("~~", True)] if struck else pieces


def _runs(segment: Segment) -> Iterator[tuple[str, str, bool]]:
    """Each stretch of one style: its text, its level, and whether it is struck."""
    text = segment.typed if len(segment.typed) == len(segment.text) else segment.text
    text = " ".join(text.splitlines()).replace("\t", " ")
    levels = {"mark": segment.marks, "sup": segment.raised, "sub": segment.lowered}
    styled = [*levels.items(), ("struck", _joined(segment.struck, text))]
    edges = {edge for _, spans in styled for span in spans for edge in span if edge < len(text)}
    styles: dict[int, list[str]] = {edge: [] for edge in sorted({0, *edges, len(text)})}
    for name, spans in styled:
        for start, end in spans:
            for place in range(start, end):
                styles.get(place, []).append(name)
    for start, end in pairwise(styles):
        level = next((name for name in styles[start] if name in levels), "")
        yield text[start:end], level, "struck" in styles[start]


def _joined(spans: Sequence[Span], text: str) -> list[Span]:
    """Those that only a space parts are one."""
    joined: list[Span] = []
    for start, end in spans:
        follows = joined and not text[joined[-1][1] : start].strip()
        joined.append((joined.pop()[0] if follows else start, end))
    return joined


def _off_the_line(text: str, level: str, before: str) -> list[_Piece]:
    if level == "mark":
        if text[0] in "[(" or not any(map(str.isalnum, text)):
            return [(text, False)]  # it stands out as it is
        is_like_power = text.isdigit() and _BASE.search(before)
        level, text = "sup", f"({text})" if is_like_power else text
    return [(f"<{level}>", True), (text, False), (f"</{level}>", True)]
