"""Collect the figures and quoted phrases that a note's sentences, assertions or statements hold."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.checks.tracing.languages import Languages
from anchorpress.checks.tracing.masks import mask, masked_block, masked_heading, masked_removals
from anchorpress.checks.tracing.tables import labelled_cells
from anchorpress.model.captions import caption_markers, table_under
from anchorpress.model.nodes import Node
from anchorpress.model.prose import (
    WITHHELD_WORD,
    Block,
    Inline,
    Prose,
    Span,
    inline_text,
    is_plain,
    plain_text,
    rewrite,
)
from anchorpress.model.traces import Cell
from anchorpress.parsing.figures.cells import read_cell
from anchorpress.parsing.figures.figure import Figure
from anchorpress.parsing.figures.quick import may_hold_figures
from anchorpress.parsing.figures.reading import read_figures
from anchorpress.parsing.quotes import may_hold_quotes, quoted_phrases

_BEFORE, _AFTER = 30, 600  # characters

Holders = tuple[str, ...]  # a node, or the markers that cover the same words


class Claim(Struct, frozen=True, gc=False, kw_only=True):
    """A figure, or else a quoted phrase. `span`, `cell` and `in_title` are as in a `Trace`."""

    text: str
    figure: Figure | None
    span: tuple[int, int] | None
    cell: Cell | None = None
    in_title: bool = False
    redacted: bool = False  # a link within it was taken out
    line: int = 0
    language: str = ""
    before: str = ""  # the words around it
    after: str = ""


def claims_in(own: Sequence[Node], languages: Languages) -> dict[Holders, list[Claim]]:
    """`own` are the nodes of one note."""
    found: dict[Holders, list[Claim]] = defaultdict(list)
    for node in own:
        if node.privacy.takedown or not node.text:
            continue
        if node.kind == "chapter":
            for holders, claim in _Chapter(node, languages).claims(node.prose):
                found[holders].append(claim)
        elif node.kind in ("assertion", "statement") and (claims := _own_claims(node, languages)):
            found[node.id,] = claims
    return found


def _own_claims(node: Node, languages: Languages) -> list[Claim]:
    claims: list[Claim] = []
    text = node.text or ""
    if _may_hold_any(text):
        masked = text if is_plain(node.prose) else plain_text(rewrite(node.prose, masked_block))
        claims += _read(text, masked, languages.of(node, text), node.text_line)
        if WITHHELD_WORD in text:
            left = plain_text(rewrite(node.prose, masked_removals)) or text
            claims = [_with_removals(claim, left, *claim.span) for claim in claims if claim.span]
    if (title := node.title) and title != text and _may_hold_any(title):
        in_title = _read(title, title, languages.of(node, title), node.title_line or node.line)
        for claim in in_title:  # a title is kept without its pieces
            redacted = node.redacted and WITHHELD_WORD in claim.text
            claims.append(replace(claim, in_title=True, redacted=redacted))
    return claims


def _with_removals(claim: Claim, left: str, start: int, end: int) -> Claim:
    """`left` is the text around it, with a mask over each removed link."""
    removed = left[start:end].count(WITHHELD_WORD) < claim.text.count(WITHHELD_WORD)
    return replace(claim, redacted=True) if removed else claim


def _may_hold_any(text: str) -> bool:
    return may_hold_figures(text) or may_hold_quotes(text)


@lru_cache(maxsize=2048)  # a build traces again, in what it publishes
def _read(
    text: str, masked: str, language: str, line: int, labels: tuple[str, ...] = ()
) -> Sequence[Claim]:
    quoted = quoted_phrases(masked) if may_hold_quotes(masked) else []
    for start, end in (each.span for each in quoted if each.role == "title"):
        masked = masked[:start] + mask(masked[start:end]) + masked[end:]
    figures = read_cell(masked, labels, language) if labels else read_figures(masked, language)
    places: list[tuple[tuple[int, int], Figure | None]]
    places = [(figure.span, figure) for figure in figures if not figure.weak]
    places += ((each.span, None) for each in quoted if each.role == "quotation")
    return [
        Claim(
            text=text[start:end],
            figure=figure,
            span=(start, end),
            line=line,
            language=language,
            before=text[max(0, start - _BEFORE) : start],
            after=text[end : end + _AFTER],
        )
        for (start, end), figure in places
    ]


class _Chapter:
    """Reads each paragraph whole, since a figure's or a quotation's start may be uncovered."""

    def __init__(self, chapter: Node, languages: Languages) -> None:
        self._chapter, self._languages = chapter, languages

    def claims(self, prose: Prose) -> Iterator[tuple[Holders, Claim]]:
        for block in prose:
            if block.kind in ("code", "aside"):
                continue
            if table := block if block.kind == "table" else table_under(block):
                captions = tuple(part for part in block.children if part.kind == "paragraph")
                yield from self.claims(captions)
                yield from self._in_table(table, plain_text(captions), caption_markers(block))
            else:
                yield from self._in_block(block, block.line)
                yield from self.claims(block.children)

    def _in_table(
        self, table: Block, caption: str, markers: Holders
    ) -> Iterator[tuple[Holders, Claim]]:
        for place, cell, labels in labelled_cells(table, caption):
            line = table.children[place[0]].line or table.line
            yield from self._in_block(cell, line, labels, (markers, place) if markers else None)

    def _in_block(
        self,
        block: Block,
        line: int,
        labels: Sequence[str] = (),
        captioned: tuple[Holders, Cell] | None = None,
    ) -> Iterator[tuple[Holders, Claim]]:
        stretches = list(_stretches(block.inlines))
        text = "".join(words for _, words in stretches)
        if not _may_hold_any(text):
            return
        masked = "".join(words for _, words in _stretches(masked_block(block).inlines))
        if block.kind == "heading":
            masked = masked_heading(masked)
        left = inline_text(masked_removals(block).inlines) if WITHHELD_WORD in text else text
        covers = list(_covers(stretches))
        language = self._languages.of(self._chapter, text)
        for claim in _read(text, masked, language, line, tuple(labels)):
            if covered := list(_covered_parts(claim, text, left, covers)):
                yield from covered
            elif captioned and claim.span:
                lead = len(text) - len(text.lstrip())
                span = claim.span[0] - lead, claim.span[1] - lead
                in_cell = replace(claim, span=span, cell=captioned[1])
                yield captioned[0], _with_removals(in_cell, left, *claim.span)
            elif claim.figure:
                yield (self._chapter.id,), replace(claim, span=None)


def _stretches(inlines: tuple[Inline, ...]) -> Iterator[tuple[Holders, str]]:
    for is_span, pieces in groupby(inlines, lambda piece: isinstance(piece, Span)):
        if is_span:
            yield from ((p.markers, inline_text(p.inlines)) for p in pieces if isinstance(p, Span))
        else:
            yield (), inline_text(tuple(pieces))


def _covers(stretches: Sequence[tuple[Holders, str]]) -> Iterator[tuple[Holders, int, int]]:
    """The place of each marker's `text` in its paragraph."""
    position = 0
    for markers, words in stretches:
        if markers:
            start = position + len(words) - len(words.lstrip())
            yield markers, start, start + len(words.strip())
        position += len(words)


def _covered_parts(
    claim: Claim, text: str, left: str, covers: Sequence[tuple[Holders, int, int]]
) -> Iterator[tuple[Holders, Claim]]:
    """A quotation's earlier sentences belong to the next marker within it or at its end."""
    first, last = claim.span or (0, 0)
    for place in range(bisect_right(covers, first, key=itemgetter(2)), len(covers)):
        markers, start, end = covers[place]
        if start >= last:
            return
        if first < end:
            span = max(first, start) - start, min(last, end) - start
            words = text[first : min(last, end)].strip()
            part = replace(claim, text=words, span=span)
            yield markers, _with_removals(part, left, first, min(last, end))
            if claim.figure:
                return
            first = end
