"""Find the sentences of a text, and the words that each footnote marker covers.

A marker covers its sentence up to the marker, starting after any earlier marker in that sentence.
Covering too much would show unsupported words as supported, so an ambiguous full stop counts as the
end of a sentence. This module finds the stops, and `full_stops` judges each.
"""

import re
from collections import deque
from itertools import pairwise

from msgspec.structs import replace

from anchorpress.model.prose import (
    CODE,
    FORMULA,
    SUBSCRIPT,
    SUPERSCRIPT,
    Block,
    Image,
    Inline,
    Link,
    Marker,
    Prose,
    Run,
    Span,
    piece_text,
    rewrite,
)
from anchorpress.parsing.full_stops import LINK_MASK, Stop, ends_sentence
from anchorpress.parsing.sentence_words import FUNCTION_WORDS
from anchorpress.support.patterns import regex

_CLOSERS = "\"'”“’‘»«›‹)]*"
_CLOSER = f"[{re.escape(_CLOSERS)}]"
_LINK_MASK = LINK_MASK
_BREAK = r"(?i:<br ?/?>|</(?:p|li|div)>)"
# What may stand between a stop and the next sentence. Each is bounded, to keep the search linear.
_NOTE_MARK = "|".join(
    (
        r"(?i:<sup\b.{1,400}?</sup>|<(?:sub|a|span|small|cite|ref)\b[^<>]{0,200}>[^<>]{1,80}(?=</))",
        r"</\w{1,20}>|<\w[^<>]{0,200}/>",
        _BREAK,
        r"\^?\[\[?[^\[\]]{1,400}\]|\([^()]{1,80}\)",
        r"\$?\^\{[^{}]{1,40}\}\$?|\$\^\w{1,3}\$|\^[^\s^]{1,40}\^|\^\d{1,3}|~\w{1,3}~",
        rf"[⁰¹²³⁴-ⁿᵃ-ᶻʰ-ʸˡ-ˣ˒₀-₉①-⑳†‡§¶‖※⁎∗\u200b\u2060]++|{_LINK_MASK}++",
    )
)
_NOTE_MARKS = rf"(?:{_NOTE_MARK})(?:[,;–-]?(?:{_NOTE_MARK})|{_CLOSER}|:\d{{1,4}}){{0,24}}+"
# A note's number on the line, as in text pasted from a PDF. Unlike in 3.5, it follows a word.
_BARE_NUMBERS = r"(?:(?<=[^\W\d]{3}\.)|(?<=[\"”’)]))\d{1,3}(?:[,–-]\d{1,3}){0,9}(?=\s+[A-ZÀ-Þ])"
_STOP = regex(
    rf"(?P<sign>[.!?…‼⁇⁈⁉‽؟۔।॥։።။។]++)(?P<closers>{_CLOSER}*+)"
    rf"(?:\s+|(?P<mark>{_NOTE_MARKS}|{_BARE_NUMBERS})\s+|(?:{_NOTE_MARK}){{0,4}}?{_BREAK}\s*"
    # The space was left out. Only a function word shows that, since "java.Util" is a name.
    r"|(?<=[a-zäöüß]{3}[.!?])(?=(?P<unspaced>[A-ZÄÖÜ][a-zäöüß]{1,15}) ))"
    r"|[。．｡！？]++[」』）”]*+\s*|\n\s*"
)
_LINE_END = regex(rf"\n|{_BREAK}")
_LEADING = regex(r"[\s,;:.!?…)\]”’–—、，。；：]*")
_WORD = regex(r"\w")


def wrap_inlines(inlines: tuple[Inline, ...]) -> tuple[Inline, ...]:
    """Wrap in a span the words before each marker, or before each group of adjacent markers."""
    result: list[Inline] = []
    waiting: list[Inline] = []
    stacks: list[tuple[int, tuple[Inline, ...], list[str]]] = []
    for piece in inlines:
        if not isinstance(piece, Marker):
            waiting.append(piece)
            continue
        text = _searchable(waiting)
        if stacks and not _WORD.search(text):
            result += waiting
        else:
            context, covered = _split(waiting, _sentence_start(text, after_marker=bool(stacks)))
            result += context
            stacks.append((len(result), covered, []))
            result.append("")  # the span's place, until all of its markers are known
        stacks[-1][2].append(piece.node)
        result.append(piece)
        waiting = []
    for place, covered, markers in stacks:
        result[place] = Span(tuple(markers), covered)
    return (*result, *waiting)


def wrap_cited_words(prose: Prose) -> Prose:
    def cover_block(block: Block) -> Block:
        marked = any(isinstance(piece, Marker) for piece in block.inlines)
        return replace(block, inlines=wrap_inlines(block.inlines)) if marked else block

    return rewrite(prose, cover_block)


def first_sentence(inlines: list[Inline]) -> tuple[list[Inline], tuple[Inline, ...]]:
    """The words before the first full stop, and all that follows them."""
    text = _searchable(inlines) + " "
    ends = (stop.start() for stop in _STOP.finditer(text) if _ends(stop))
    return _split(inlines, next(ends, len(text)))


def split_sentences(inlines: tuple[Inline, ...]) -> list[tuple[Inline, ...]]:
    """Divide words that have their spans. No span is cut, or parted from its markers."""
    masked = _masked_with_spans(inlines)
    text = "".join(masked)
    ends = deque(stop.end() for stop in _STOP.finditer(text) if _ends(stop))
    runs: list[list[Inline]] = [[]]
    offset = 0
    for piece, words in zip(inlines, masked, strict=True):
        start, offset = offset, offset + len(words)
        cuts = []
        while ends and ends[0] < offset:
            cuts.append(ends.popleft() - start)
        if 0 in cuts:
            runs.append([])
        if not isinstance(piece, str | Run) or not any(cuts):
            runs[-1].append(piece)
            continue
        for n, (first, last) in enumerate(pairwise([0, *filter(None, cuts), len(words)])):
            runs += [[]] if n else []
            runs[-1].append(_part(piece, first, last))
    return _joined(runs)


def _masked_with_spans(inlines: tuple[Inline, ...]) -> list[str]:
    """What stands between the markers of one span is left out, so that nothing ends there."""
    masked, waiting = [], 0
    for piece in inlines:
        if isinstance(piece, Span):
            masked.append(_searchable(list(piece.inlines)))
            waiting = len(piece.markers)
        else:
            masked.append("" if waiting > 0 else _masked(piece))
            waiting -= isinstance(piece, Marker)
    return masked


def _joined(runs: list[list[Inline]]) -> list[tuple[Inline, ...]]:
    """Signs without a word belong to the sentence before them, or else to the one after."""
    joined: list[list[Inline]] = []
    has_words = False
    for run in runs:
        own = any(isinstance(p, Span | Image) or _WORD.search(piece_text(p)) for p in run)
        if not joined or (own and has_words):
            joined.append([])
        joined[-1] += run
        has_words = has_words or own
    return [*map(tuple, joined)]


def _part(piece: str | Run, start: int, end: int | None) -> Inline:
    return (
        piece[start:end] if isinstance(piece, str) else replace(piece, text=piece.text[start:end])
    )


def _searchable(inlines: list[Inline]) -> str:
    return "".join(map(_masked, inlines))


def _masked(piece: Inline) -> str:
    """No sentence ends inside code or a link, but one may end with a link's last character."""
    text = piece_text(piece)
    if isinstance(piece, Run) and (piece.style & (SUPERSCRIPT | SUBSCRIPT) or text[:2] == "$^"):
        return "⁰" * len(text)  # after a stop, it is a note's mark
    if isinstance(piece, str) or (isinstance(piece, Run) and not piece.style & (CODE | FORMULA)):
        return text
    words = text if isinstance(piece, Run) else text.rstrip(f".!?…。！？{_CLOSERS}")
    return (_LINK_MASK if isinstance(piece, Link) else "X") * len(words) + text[len(words) :]


def _sentence_start(text: str, *, after_marker: bool) -> int:
    end = len(text)
    while end and not _WORD.match(text[end - 1]):
        end -= 1  # a marker just after the full stop belongs to that sentence
    for stop in reversed(list(_STOP.finditer(text))):
        if stop.end() < end and _ends(stop):
            return stop.end()
    leading = _LEADING.match(text) if after_marker else None
    return leading.end() if leading else 0


def _ends(found: re.Match[str]) -> bool:
    if found["unspaced"]:
        return found["unspaced"].lower() in FUNCTION_WORDS
    if not found["sign"] or _LINE_END.search(found[0]):
        return True
    parts = found["sign"], found["closers"], found["mark"] or ""
    return ends_sentence(Stop(found.string, *found.span(), *parts))


def _split(inlines: list[Inline], offset: int) -> tuple[list[Inline], tuple[Inline, ...]]:
    for position, piece in enumerate(inlines):
        text = piece_text(piece)
        if offset <= 0:
            return inlines[:position], tuple(inlines[position:])
        if offset < len(text) and isinstance(piece, str | Run):
            head, tail = _part(piece, 0, offset), _part(piece, offset, None)
            return [*inlines[:position], head], (tail, *inlines[position + 1 :])
        offset -= len(text)
    return inlines, ()
