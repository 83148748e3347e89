"""Read the paired marks that the parser does not know: highlights, asides and a few HTML tags."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.model import prose
from anchorpress.model.prose import Image, Inline, Link, Marker, Run, inline_text
from anchorpress.parsing.markdown.masks import Masks
from anchorpress.support.patterns import regex

# Only what Markdown cannot say. In a source, any other tag may be the very text under audit.
TAGS = {"sup": prose.SUPERSCRIPT, "sub": prose.SUBSCRIPT, "u": prose.UNDERLINE}
AUTHORS_TAGS = TAGS | {"s": prose.STRIKE | prose.TAGGED, "br": prose.TAGGED}
CELL_TAGS = {"br": 0}
HTML_CELL_TAGS = {
    **AUTHORS_TAGS,
    **CELL_TAGS,
    **dict.fromkeys(("b", "strong"), prose.STRONG),
    **dict.fromkeys(("i", "em"), prose.EMPHASIS),
    "del": prose.STRIKE,
    "code": prose.CODE,
    "mark": prose.HIGHLIGHT,
}

_EQUALS = regex(r"==(?<![=\\]==)(?!=)")
_LETTER = regex(r"[0-9A-Za-zÀ-ɏ]")
_IN_BRACKETS = r"(?:\\.|[^\[\]\\\n]|\n(?![ \t>]*+\n){})*+"
_ASIDE_TEXT = _IN_BRACKETS.format("")
for _ in range(3):  # deep enough for a wikilink in brackets
    _ASIDE_TEXT = _IN_BRACKETS.format(rf"|\[{_ASIDE_TEXT}\]")
_ASIDE = regex(rf"(?<![\\\[])\^\[(?!\^|\[[^\[\]]*+\]\])(?=\S)({_ASIDE_TEXT})\](?!\()")
_CLOSES_FIRST = regex(r"[^()]*+\).*\(")  # two comparisons, as in (a ==b) or (c== d)
_DEEPEST = 8  # of one kind within itself, which keeps the time linear


def mask_highlights(text: str, masks: Masks) -> str:
    def masked(mark: re.Match[str]) -> str:
        start, end = mark.span()
        before = text[max(start - 6, 0) : start].rstrip("*_")[-1:]  # these may vanish too
        after = text[end : end + 6].lstrip("*_")[:1]
        compares = _LETTER.match(before) or before in tuple(")]}")
        opens = bool(after.strip("’”) \t\n")) and not compares
        closes = bool(before.strip()) and not _LETTER.match(after)
        if not (opens or closes):
            return mark[0]
        return masks.of("==", "highlight" + "(" * opens + ")" * closes)

    return _EQUALS.sub(masked, text)


def mask_asides(text: str, masks: Masks) -> str:
    return _ASIDE.sub(lambda m: masks.of("^[", "aside(") + m[1] + masks.of("]", "aside)"), text)


class _Mark(NamedTuple):
    name: str
    opens: bool
    closes: bool
    typed: Inline


class PairedMarks:
    """Turns masked pieces into finished ones."""

    def __init__(self, masks: Masks, aside: Callable[[list[Inline]], list[Inline]]) -> None:
        self._masks, self._aside = masks, aside
        roles = ("highlight(", "highlight)", "highlight()", "aside(", "aside)")
        self._roles = {stand_in: role for role in roles if (stand_in := masks.used(role))}
        marks = [*self._roles]
        if angle := masks.used("<"):
            marks.append(rf"{angle}(/?)([A-Za-z]{{1,6}})(?: ?/)?>")
        self._marks = re.compile("|".join(marks)) if marks else None

    def finished(self, pieces: Sequence[Inline], tags: dict[str, int]) -> list[Inline]:
        done: list[Inline] = []
        opened: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=_DEEPEST))
        for piece in (part for masked in pieces for part in self._parts(masked, tags)):
            if not isinstance(piece, _Mark):
                done.append(piece)
            elif piece.name == "br":
                done += styled(_like(piece.typed, "\n"), tags["br"])
            elif piece.closes and opened[piece.name] and opened[piece.name][-1] < len(done) - 1:
                start = opened[piece.name].pop()
                for others in opened.values():
                    while others and others[-1] > start:
                        others.pop()
                inner = self._between(piece.name, merged(done[start + 1 :]), tags)
                done[start:] = [*done[start:], piece.typed] if inner is None else inner
            else:
                if piece.opens:
                    opened[piece.name].append(len(done))
                done.append(piece.typed)
        return merged(done)

    def _between(self, name: str, inner: list[Inline], tags: dict[str, int]) -> list[Inline] | None:
        if name == "aside":
            return self._aside(inner)
        if name == "highlight" and _CLOSES_FIRST.match(inline_text(tuple(inner))):
            return None
        style = prose.HIGHLIGHT if name == "highlight" else tags[name]
        if style & (prose.SUPERSCRIPT | prose.SUBSCRIPT):
            return _off_the_line(inner, style)
        return [part for piece in inner for part in styled(piece, style)]

    def _parts(self, piece: Inline, tags: dict[str, int]) -> Iterator[Inline | _Mark]:
        if not isinstance(piece, str | Run):
            yield piece
            return
        text, done = piece if isinstance(piece, str) else piece.text, 0
        restored = self._masks.restored
        for match in self._marks.finditer(text) if self._marks else ():
            if role := self._roles.get(match[0]):
                name, opens, closes = role.rstrip("()"), "(" in role, ")" in role
            else:
                name, opens, closes = match[2].lower(), not match[1], bool(match[1])
            if role or name in tags:
                if match.start() > done:
                    yield _like(piece, restored(text[done : match.start()]))
                yield _Mark(name, opens, closes, _like(piece, restored(match[0])))
                done = match.end()
        if done < len(text):
            yield _like(piece, restored(text[done:]))


def styled(piece: Inline, style: int) -> tuple[Inline, ...]:
    if isinstance(piece, str):
        return (Run(piece, style) if style else piece,)
    if isinstance(piece, Run):
        return (replace(piece, style=piece.style | style),)
    if not (style and isinstance(piece, Link)):
        return (piece,)
    # A link may yet be replaced by its bare words, so a stroke through them stands beside it.
    link = replace(piece, style=piece.style | (style & ~(prose.STRIKE | prose.TAGGED)))
    return ("~~", link, "~~") if style & prose.STRIKE else (link,)


def merged(pieces: Sequence[Inline]) -> list[Inline]:
    """With neighbouring texts of one style as one."""
    groups: list[tuple[Inline, list[str]]] = []
    for piece in pieces:
        if not isinstance(piece, str | Run):
            groups.append((piece, []))
        elif text := piece if isinstance(piece, str) else piece.text:
            if groups and _continues(groups[-1][0], piece):
                groups[-1][1].append(text)
            else:
                groups.append((piece, [text]))
    return [_like(first, "".join(texts)) if texts[1:] else first for first, texts in groups]


def _continues(first: Inline, piece: str | Run) -> bool:
    if isinstance(first, Run) and isinstance(piece, Run):
        whole = prose.CODE | prose.FORMULA | prose.SUPERSCRIPT | prose.SUBSCRIPT
        linked = first.href or first.refused or piece.href or piece.refused
        return first.style == piece.style and not (linked or first.style & whole)
    return isinstance(first, str) and isinstance(piece, str)


def _like(piece: Inline, text: str) -> Inline:
    return replace(piece, text=text) if isinstance(piece, Run) else text


def _off_the_line(inner: list[Inline], style: int) -> list[Inline] | None:
    """One piece, so that its plain form shows where it ends. None if it cannot be one."""
    if all(isinstance(piece, Marker) for piece in inner):
        return inner
    if len(inner) == 1 and isinstance(inner[0], Run) and inner[0].style & style:  # tagged twice
        return inner
    for piece in inner:
        to_a_note = isinstance(piece, Link) and (piece.wiki or not piece.target.startswith("#"))
        if to_a_note or isinstance(piece, Marker | Image | prose.Aside):
            return None
    runs = [piece for piece in inner if isinstance(piece, Run)]
    shared = (
        ~(prose.FORMULA | prose.SUPERSCRIPT | prose.SUBSCRIPT) if len(runs) == len(inner) else 0
    )
    for run in runs:
        shared &= run.style
    href = runs[0].href if len(inner) == 1 and runs else None
    words = (Run(p.text, p.style & ~shared) if isinstance(p, Run) else p for p in inner)
    text = inline_text(tuple(words))
    if not (core := text.strip()):
        return [text]
    before, _, after = text.partition(core)
    return [before, Run(core, shared | style, href), after]
