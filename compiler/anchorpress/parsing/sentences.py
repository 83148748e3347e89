"""Find the words that each footnote marker covers.

A marker covers its sentence up to the marker, starting after any earlier marker in that sentence.
Covering too much would show unsupported words as supported, so an ambiguous full stop counts as the
end of a sentence.
"""

import re

from msgspec.structs import replace

from anchorpress.model.prose import (
    CODE,
    Block,
    Inline,
    Link,
    Marker,
    Prose,
    Run,
    Span,
    piece_text,
    rewrite,
)

_CLOSERS = "\"'”“’»«)]*"
_CLOSER = f"[{re.escape(_CLOSERS)}]"
_LINK_MASK = "Ẋ"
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
_STOP = re.compile(
    rf"[.!?…‼⁇⁈⁉‽؟۔।॥։።။។]++{_CLOSER}*+"
    rf"(?:\s+|(?P<mark>{_NOTE_MARKS}|{_BARE_NUMBERS})\s+|(?:{_NOTE_MARK}){{0,4}}?{_BREAK}\s*)"
    r"|[。．｡！？]++[」』）”]*+\s*|\n\s*"
)
_LEADING = re.compile(r"[\s,;:.!?…)\]”’–—、，。；：]*")
_WORD = re.compile(r"\w")
_LAST_TOKEN = re.compile(r"(?:\b\w\. ?)*\w+$")
_TOKEN_REACH = 24


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These never end a sentence. Case counts: "CA" and "Sog" can.
_NO_STOP = _words("e.g i.e cf vs viz Mr Mrs Ms Dr Prof z.B d.h v.a i.d.R bzw vgl ggf sog inkl ca")
# These do not when a number follows. Words such as "no" and "art" count only with a capital.
_BEFORE_NUMBER = _words("p pp No Nos vol Vol Fig Tab Art Sec ch Ch approx S Nr Abs Bd Kap Abb")
_BEFORE_DATE = _words("Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec")
_BEFORE_MARK = _BEFORE_NUMBER | _BEFORE_DATE | _words("Eq Eqs eq Ref Refs ref Figs fig")
_BEFORE_LOWER_CASE = _words("al etc approx incl resp inc ltd co usw u.a mio mrd u.s u.k")
_DAY_OR_YEAR = re.compile(r"\d{1,2}, \d{4}\b|(?:19|20)\d\d\b")
_GERMAN_ORDINAL = re.compile(r"\b(?:[Aa]m|[Vv]om|[Zz]um|[Ii]m|dem|den|des|[Bb]is|[Aa]b) \d\d?$")
_GERMAN_DATE = re.compile(
    r"(?:Januar|Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November"
    r"|Dezember|Jahrhunderts?)\b"
)
_SPACED_ABBREVIATION = re.compile(r"\b(?:z\. B|d\. h|u\. a|v\. a|i\. e|e\. g)\.")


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
    ends = (stop.start() for stop in _STOP.finditer(text) if not _is_abbreviation(stop))
    return _split(inlines, next(ends, len(text)))


def _searchable(inlines: list[Inline]) -> str:
    return "".join(map(_masked, inlines))


def _masked(piece: Inline) -> str:
    """No sentence ends inside code or a link, but one may end with a link's last character."""
    text = piece_text(piece)
    if isinstance(piece, str) or (isinstance(piece, Run) and not piece.style & CODE):
        return text
    words = text if isinstance(piece, Run) else text.rstrip(f".!?…。！？{_CLOSERS}")
    return (_LINK_MASK if isinstance(piece, Link) else "X") * len(words) + text[len(words) :]


def _sentence_start(text: str, *, after_marker: bool) -> int:
    end = len(text)
    while end and not _WORD.match(text[end - 1]):
        end -= 1  # a marker just after the full stop belongs to that sentence
    for stop in reversed(list(_STOP.finditer(text))):
        if stop.end() < end and not _is_abbreviation(stop):
            return stop.end()
    leading = _LEADING.match(text) if after_marker else None
    return leading.end() if leading else 0


def _is_abbreviation(stop: re.Match[str]) -> bool:
    text, (start, end), mark = stop.string, stop.span(), stop["mark"]
    point = text[start : stop.start("mark")].rstrip(_CLOSERS) if mark else stop[0]
    if point.rstrip(" \u00a0\u202f") != ".":
        return False
    before = re.sub(r"\s", " ", text[max(start - _TOKEN_REACH, 0) : start])
    after = re.sub(r"\s", " ", text[end : end + 20])
    if _SPACED_ABBREVIATION.match(f"{before}. {after}", len(before) - 1):
        return True
    token = _LAST_TOKEN.search(before)
    word = token[0].replace(" ", "") if token else ""
    if word in _NO_STOP:
        return True
    if mark and (word in _BEFORE_MARK or word.isdigit()):  # the mark may be the number itself
        return mark[0].isdecimal() or after[:1].islower()
    if word.isdigit():
        return bool(_GERMAN_ORDINAL.search(before) and _GERMAN_DATE.match(after))
    if after[:1].isdigit():
        return word in _BEFORE_NUMBER or (word in _BEFORE_DATE and bool(_DAY_OR_YEAR.match(after)))
    continues = after.partition(" ")[0].islower() or bool(re.match(r"\(\d", after))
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
