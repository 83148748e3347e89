"""Divide a chapter's plain text into sentences, for a bundle that records none.

Plain text does not divide quite as a chapter's prose does. So both editions are divided here if
either must be, and the same words give the same sentences.
"""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator, Sequence, Set

from msgspec.structs import replace

from anchorpress.bundle.schema import Node, SentenceRecord
from anchorpress.bundle.sentences import BAR, texts_of
from anchorpress.model.prose import Inline, Marker, Span, inline_text
from anchorpress.parsing.sentences import split_sentences


def inferred_sentences(chapter: Node, markers: Sequence[Node]) -> list[SentenceRecord]:
    headings = {chapter.title or "", *(title for m in markers for title in m.heading_path)}
    texts = texts_of(chapter)
    waiting = deque(_in_order(markers, "\n".join(texts)))
    records = [
        replace(record, section=number)
        for number, text in enumerate(texts)
        for record in _in_text(text, waiting, headings)
    ]
    return _as_recorded(records, chapter.sentences) if chapter.sentences else records


def _in_order(markers: Sequence[Node], text: str) -> Iterator[Node]:
    """Without those whose words are not to be found, which would hold up all that follow."""
    position = 0
    for marker in markers:
        if (
            marker.text
            and "\n" not in marker.text
            and (at := text.find(marker.text, position)) >= 0
        ):
            position = at
            yield marker


def _in_text(text: str, waiting: deque[Node], headings: Set[str]) -> Iterator[SentenceRecord]:
    start, in_table = 0, False
    for line in text.split("\n"):
        inlines, is_row = _with_markers(line, waiting), BAR in line
        kind = "row" if is_row else "heading" if line in headings else "sentence"
        for own in (split_sentences(inlines) if kind == "sentence" else [inlines]) if line else ():
            words = inline_text(own)
            span = start, start + len(words if is_row else words.rstrip())
            fragments = (p.node.rpartition("#")[2] for p in own if isinstance(p, Marker))
            header = is_row and not in_table
            yield SentenceRecord(kind=kind, span=span, markers=tuple(fragments), header=header)
            start += len(words)
        start, in_table = start + 1, is_row


def _with_markers(line: str, waiting: deque[Node]) -> tuple[Inline, ...]:
    """Takes the markers whose words are in the line."""
    inlines: list[Inline] = []
    position = 0
    while waiting and (start := line.find(waiting[0].text or "", position)) >= 0:
        marker = waiting.popleft()
        stack, words = [marker.id], marker.text or ""
        end = start + len(words)
        while waiting and waiting[0].text == words and line.find(words, end) < 0:
            stack.append(waiting.popleft().id)
        inlines += [line[position:start], Span(tuple(stack), (words,)), *map(Marker, stack)]
        position = end
    return (*inlines, line[position:])


def _as_recorded(
    inferred: list[SentenceRecord], recorded: Sequence[SentenceRecord]
) -> list[SentenceRecord]:
    """Each takes the ID of the recorded sentence in which it starts, and its kind."""
    starts = [(record.section, record.span[0]) for record in recorded]
    named = []
    for record in inferred:
        own = recorded[max(bisect_right(starts, (record.section, record.span[0])) - 1, 0)]
        kind = record.kind if "row" in (record.kind, own.kind) else own.kind
        named.append(replace(record, id=own.id, kind=kind))
    return named
