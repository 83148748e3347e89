"""Which words a footnote marker covers.

A marker covers its own sentence up to the marker, from after any earlier marker in that sentence.
To cover too much would show unsupported words as supported, so every doubtful full stop is taken
to end a sentence.
"""

import re

from msgspec.structs import replace

from anchorpress.graph.prose import (
    CODE,
    Block,
    Inline,
    Marker,
    Prose,
    Run,
    Span,
    piece_text,
    rewrite,
)

_CLOSERS = "\"'”“’»«)]*"
_STOP = re.compile(rf"[.!?…؟।]++[{re.escape(_CLOSERS)}]*+\s+|[。！？]++[」』）”]*+\s*|\n\s*")
_LEADING = re.compile(r"[\s,;:.!?…)\]”’–—、，。；：]*")
_WORD = re.compile(r"\w")
_LAST_TOKEN = re.compile(r"(?:\b\w\. ?)*\w+$")
_TOKEN_REACH = 24


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These never end a sentence.
_JOINING = _words(
    "e.g i.e cf vs viz Mr Mrs Ms Dr Prof z.B d.h u.a v.a i.d.R bzw vgl ggf sog inkl ca"
)
# These do not when a number follows, or with the second set, a word in lower case.
_BEFORE_NUMBER = _words(
    "p pp no nos vol fig tab art sec ch para approx s nr abs bd kap abb "
    "jan feb mar apr jun jul aug sep sept oct nov dec"
)
_BEFORE_LOWER_CASE = _words("al etc approx incl resp inc ltd co usw mio mrd u.s u.k")
_GERMAN_DATE = re.compile(
    r"(?:Januar|Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November"
    r"|Dezember) \d{4}|Januar\b|Februar\b|März|Mai\b|Juni|Juli|Oktober|Dezember|Jahrhundert"
)
_SPACED_ABBREVIATION = re.compile(r"z\. B\.|d\. h\.|u\. a\.|v\. a\.|i\. e\.|e\. g\.")


def cover(inlines: tuple[Inline, ...]) -> tuple[Inline, ...]:
    """Wrap in a span the words before each marker, or before each stack of markers."""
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


def cover_all(prose: Prose) -> Prose:
    def cover_block(block: Block) -> Block:
        marked = any(isinstance(piece, Marker) for piece in block.inlines)
        return replace(block, inlines=cover(block.inlines)) if marked else block

    return rewrite(prose, cover_block)


def _searchable(inlines: list[Inline]) -> str:
    """The text, in which code and links are masked so that no sentence ends inside them."""
    return "".join(
        piece_text(piece) if _is_divisible(piece) else "X" * len(piece_text(piece))
        for piece in inlines
    )


def _is_divisible(piece: Inline) -> bool:
    return isinstance(piece, str) or (isinstance(piece, Run) and not piece.style & CODE)


def _sentence_start(text: str, *, after_marker: bool) -> int:
    end = len(text)
    while end and not _WORD.match(text[end - 1]):
        end -= 1  # a marker just after the full stop belongs to that sentence
    for stop in reversed(list(_STOP.finditer(text))):
        if stop.end() < end and not _is_abbreviation(text, stop.start(), stop.end()):
            return stop.end()
    leading = _LEADING.match(text) if after_marker else None
    return leading.end() if leading else 0


def _is_abbreviation(text: str, stop: int, following: int) -> bool:
    if text[stop:following].rstrip(" \u00a0\u202f") != ".":
        return False
    if _SPACED_ABBREVIATION.match(re.sub(r"\s", " ", text[max(stop - 1, 0) : stop + 4])):
        return True
    token = _LAST_TOKEN.search(re.sub(r"\s", " ", text[max(stop - _TOKEN_REACH, 0) : stop]))
    word, after = token[0].replace(" ", "") if token else "", text[following : following + 20]
    if word in _JOINING or word.lower() in _JOINING:
        return True
    if word.isdigit():
        return len(word) <= 2 and bool(_GERMAN_DATE.match(after))
    if after[:1].isdigit():
        return word.lower() in _BEFORE_NUMBER
    continues = after.partition(" ")[0].islower() or after.startswith("(")
    return continues and word.lower() in _BEFORE_LOWER_CASE


def _split(inlines: list[Inline], offset: int) -> tuple[list[Inline], tuple[Inline, ...]]:
    for position, piece in enumerate(inlines):
        text = piece_text(piece)
        if offset <= 0:
            return inlines[:position], tuple(inlines[position:])
        if offset < len(text) and isinstance(piece, str | Run):
            head, tail = (
                part if isinstance(piece, str) else replace(piece, text=part)
                for part in (text[:offset], text[offset:])
            )
            return [*inlines[:position], head], (tail, *inlines[position + 1 :])
        offset -= len(text)
    return inlines, ()
