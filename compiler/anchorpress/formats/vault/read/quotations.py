"""Parse the quotations under a statement, each in the form `"text" (citation)`."""

import re

from msgspec import Struct

from anchorpress.model.prose import (
    Block,
    Image,
    Inline,
    Link,
    Prose,
    rewrite,
    rewrite_inlines,
    walk,
)
from anchorpress.parsing.markdown.inlines import as_typed
from anchorpress.parsing.markdown.parser import parse_markdown
from anchorpress.support.patterns import regex

_OPENING = tuple('"“„«»「『')
_CLOSING = tuple('"”“«»」』')
_QUOTE_MARK = regex(r"^[ \t]*> ?", re.MULTILINE)
_CITATION_START = regex(rf"[{''.join(_CLOSING)}][.,]?\s*\(")
_LONGEST_CITATION = 2000
_CITATION_LINES = 30
# Prefixed to the text while it is parsed, so that "1. Scope" does not become a list.
_LEAD = '"'


class Quotation(Struct, frozen=True):
    prose: Prose
    citation: str
    line: int


def parse_quotations(markdown: str, line: int) -> list[Quotation] | None:
    """Every quotation in one block quote; None if any of it has another form."""
    lines = _QUOTE_MARK.sub("", markdown).strip().split("\n")
    starts = [n for n, text in enumerate(lines) if text.lstrip().startswith(_OPENING)]
    if starts[:1] != [0]:
        return None
    quotations, first = [], 0
    for end in [*starts[1:], len(lines)]:
        # A line that opens with a quotation mark starts a new one only after a citation.
        tail = "\n".join(lines[max(first, end - _CITATION_LINES) : end]).rstrip()
        cited = tail.endswith((")", ").")) and _CITATION_START.search(tail)
        if cited and (parts := split_citation("\n".join(lines[first:end]))):
            quotations.append(Quotation(_verbatim(parts[0], line + first), parts[1], line + first))
            first = end
    return quotations if first == len(lines) else None


def split_citation(text: str) -> tuple[str, str] | None:
    """The words between the outer quotation marks, and the text in the last parentheses."""
    text = text.strip().removesuffix(".")
    if not text.endswith(")"):
        return None
    starts = list(_CITATION_START.finditer(text, max(1, len(text) - _LONGEST_CITATION)))
    balanced = (
        m for m in reversed(starts) if text.count("(", m.start()) == text.count(")", m.end())
    )
    start = next(balanced, starts[-1] if starts else None)
    if start is None:
        return None
    words, citation = text[1 : start.start()].strip(), " ".join(text[start.end() : -1].split())
    return (words, citation) if words and citation else None


def _verbatim(words: str, line: int) -> Prose:
    parsed = parse_markdown(f"{_LEAD}{words}", line, verbatim=True)
    first = next(walk(parsed.prose), None)
    if parsed.anchors or first is None or first.kind != "paragraph":
        return (Block("paragraph", (words,), line=line),)  # as Markdown it would lose some words
    opening = str(first.inlines[0]).removeprefix(_LEAD)
    prose = (Block("paragraph", (opening, *first.inlines[1:]), line=line), *parsed.prose[1:])
    return rewrite(prose, lambda block: rewrite_inlines(block, _as_text))


def _as_text(piece: Inline) -> Inline:
    """Turn a link or an image into plain text: in a source's words, it is not a vault link."""
    if isinstance(piece, Link) and piece.wiki:
        return "!" * piece.embed + as_typed(piece)
    return piece.text if isinstance(piece, Link | Image) else piece
