"""Parse Markdown that contains a format's own syntax, such as its citations.

Each token is replaced by a numbered stand-in before parsing. The parser then cannot mistake it for
a link or emphasis, and its line is known exactly.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from anchorpress.model.prose import CODE, Block, Image, Inline, Link, Prose, Run, inline_text
from anchorpress.parsing.comments.strip import Uncommented
from anchorpress.parsing.markdown.parser import parse_markdown
from anchorpress.support import limits
from anchorpress.support.patterns import regex

# Rare punctuation, which emphasis treats as it treats a bracket.
_MARK = "\u2e39"
_STAND_IN = regex(rf"{_MARK}([0-9]{{1,9}}){_MARK}")

Place = Literal["text", "label", "code", "code-block"]


class Token(NamedTuple):
    match: re.Match[str]
    line: int


Meaning = Callable[[Token, Place], Sequence[Inline] | None]


def parse_with_tokens(
    source: Uncommented,
    first_line: int,
    pattern: re.Pattern[str],
    meaning: Meaning,
    *,
    markers: bool = False,
) -> Prose:
    """`meaning` gives the pieces for each token, in reading order, or None to leave it as typed.

    In running text, the pieces take the token's place. Code and the label of a link stay as typed,
    and the pieces follow them. A token in a link's address means nothing. `markers` is as for
    `parse_markdown`.
    """
    swapped, tokens = _swap(source, first_line, pattern)
    prose = parse_markdown(swapped, first_line, markers=markers).prose
    return _Restorer(tokens, meaning).prose(prose) if tokens else prose


def _swap(
    source: Uncommented, first_line: int, pattern: re.Pattern[str]
) -> tuple[Uncommented, list[Token | str]]:
    text, tokens = source.text, list[Token | str]()
    lines = source.lines or range(text.count("\n") + 1)
    joined: set[int] = set()  # lines that start within a token

    def stand_in(token: Token | str) -> str:
        tokens.append(token)
        return f"{_MARK}{len(tokens) - 1}{_MARK}"

    escaped = stand_in(_MARK) if _MARK in text else _MARK
    parts, position, line = [], 0, 0
    for count, match in enumerate(pattern.finditer(text)):
        if count == limits.FOOTNOTES:
            raise limits.LimitError(f"it has more citations than the limit of {count:,}.")
        before = text[position : match.start()]
        line += before.count("\n")
        parts += [before.replace(_MARK, escaped), stand_in(Token(match, first_line + lines[line]))]
        breaks = match[0].count("\n")
        joined.update(range(line + 1, line + breaks + 1))
        position, line = match.end(), line + breaks
    parts.append(text[position:].replace(_MARK, escaped))
    kept = [number for index, number in enumerate(lines) if index not in joined]
    return Uncommented("".join(parts), kept, source.unclosed), tokens


class _Restorer:
    def __init__(self, tokens: list[Token | str], meaning: Meaning) -> None:
        self._tokens = {str(number): token for number, token in enumerate(tokens)}
        self._meaning = meaning

    def prose(self, prose: Prose) -> Prose:
        return tuple(restored for block in prose for restored in self._block(block))

    def _block(self, block: Block) -> Iterator[Block]:
        block = replace(block, info=self._typed(block.info))
        if block.kind != "code":
            inlines = tuple(new for piece in block.inlines for new in self._piece(piece))
            yield replace(block, inlines=inlines, children=self.prose(block.children))
            return
        code = inline_text(block.inlines)
        yield replace(block, inlines=(self._typed(code),))
        if following := self._following(code, "code-block"):
            yield Block("paragraph", tuple(following), line=block.line)

    def _piece(self, piece: Inline) -> list[Inline]:
        if isinstance(piece, str):
            return list(self._in_running_text(piece))
        if isinstance(piece, Run) and not piece.href and not piece.style & CODE:
            parts = self._in_running_text(piece.text)
            return [Run(part, piece.style) if isinstance(part, str) else part for part in parts]
        if isinstance(piece, Run):
            piece = replace(piece, href=piece.href and self._typed(piece.href))
        elif isinstance(piece, Link):
            piece = replace(piece, target=self._typed(piece.target))
        elif isinstance(piece, Image):
            piece = replace(piece, source=self._typed(piece.source))
        else:
            return [piece]
        place: Place = "code" if isinstance(piece, Run) and piece.style & CODE else "label"
        return [replace(piece, text=self._typed(piece.text)), *self._following(piece.text, place)]

    def _in_running_text(self, text: str) -> Iterator[Inline]:
        position = 0
        for found, pieces in self._meanings(text, "text"):
            if found.start() > position:
                yield self._typed(text[position : found.start()])
            yield from pieces
            position = found.end()
        if position < len(text):
            yield self._typed(text[position:])

    def _following(self, text: str, place: Place) -> list[Inline]:
        return [piece for _, pieces in self._meanings(text, place) for piece in pieces]

    def _meanings(
        self, text: str, place: Place
    ) -> Iterator[tuple[re.Match[str], Sequence[Inline]]]:
        for found in _STAND_IN.finditer(text):
            token = self._tokens.get(found[1])
            if isinstance(token, Token) and (pieces := self._meaning(token, place)) is not None:
                yield found, pieces

    def _typed(self, text: str) -> str:
        def typed(found: re.Match[str]) -> str:
            token = self._tokens.get(found[1], found[0])
            return token if isinstance(token, str) else token.match[0]

        return _STAND_IN.sub(typed, text) if _MARK in text else text
