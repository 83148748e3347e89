"""The vault's copy of a passage, prepared for comparing."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from anchorpress.model.prose import (
    FORMULA,
    SUBSCRIPT,
    SUPERSCRIPT,
    Block,
    Image,
    Inline,
    Prose,
    Run,
    inline_text,
    is_struck,
    piece_text,
)
from anchorpress.originals.document import Cell, Segment, Span
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.keys import NOTHING
from anchorpress.originals.tex import typeset
from anchorpress.support.patterns import regex

_TYPED_MARK = regex(r"\[\^[^\]\s]{1,20}\]")  # Markdown's, where the note was not copied


@dataclass(frozen=True)
class Copy:
    """`keyed.text` is `plain_text` of the prose, sign for sign, with each cell on a line."""

    keyed: KeyedText
    plain: str
    places: list[int]  # where each segment starts in `plain`
    formulas: list[Span]  # in `plain`

    @property
    def whole(self) -> Span:
        return 0, len(self.keyed.key)

    def span_in_plain(self, span: Span) -> Span:
        return self._in_plain(span[0]), self._in_plain(span[1] - 1) + 1

    def _in_plain(self, offset: int) -> int:
        number = bisect_right(self.keyed.offsets, offset) - 1
        return self.places[number] + offset - self.keyed.offsets[number]


def copy_of(prose: Prose) -> Copy:
    segments, places, formulas, lines = [], [], [], []
    place = 0
    for row, (is_row, cells) in enumerate(_lines(prose)):
        texts = [inline_text(inlines) for inlines in cells]
        if not (line := " | ".join(text.strip() for text in texts)):
            continue
        lines.append(line)
        for column, (inlines, text) in enumerate(zip(cells, texts, strict=True)):
            start, end = len(text) - len(text.lstrip()), len(text.rstrip())
            compared, struck, raised, own = _compared(inlines, text)
            formulas += [(place + a - start, place + b - start) for a, b in own]
            segments.append(
                Segment(
                    compared[start:end].replace("\n", " "),
                    raised=tuple((a - start, b - start) for a, b in raised),
                    marks=tuple(m.span() for m in _TYPED_MARK.finditer(compared[start:end])),
                    struck=tuple((a - start, b - start) for a, b in struck),
                    cell=Cell(0, row, column) if is_row else None,
                )
            )
            places.append(place)
            place += len(text.strip()) + (3 if column < len(cells) - 1 else 1)
    return Copy(KeyedText(segments), "\n".join(lines), places, formulas)


def _lines(prose: Iterable[Block]) -> Iterator[tuple[bool, list[tuple[Inline, ...]]]]:
    for block in prose:
        if block.kind == "row":
            yield True, [cell.inlines for cell in block.children]
        else:
            yield False, [block.inlines]
            yield from _lines(block.children)


def _compared(
    inlines: tuple[Inline, ...], text: str
) -> tuple[str, list[Span], list[Span], list[Span]]:
    """The text without what Markdown added to it, with its struck, raised and typeset parts."""
    struck, raised, formulas, end = [], [], [], 0
    for piece in inlines:
        own = piece_text(piece)
        if is_struck(piece) and text.startswith("~~", end) and not own.startswith("~~"):
            text = _put(text, end, end + 2, "")
            end += 2
        start = text.find(own, end)
        end = start + len(own)
        if is_struck(piece):
            struck.append((start, end))
            if text.startswith("~~", end):
                text = _put(text, end, end + 2, "")
        # A picture's description is not printed, nor is the link from a note back to its mark.
        if isinstance(piece, Image) or (own == "↑" and not isinstance(piece, str)):
            text = _put(text, start, end, "")
        elif isinstance(piece, Run) and piece.style & FORMULA:
            text = _put(text, start, end, typeset(own))
            formulas.append((start, end))
        elif isinstance(piece, Run) and _is_bracketed_figure(piece, own):
            text = _put(text, start, end, f"{NOTHING * 3}{piece.text}")
            raised += [(start + 3, end)] if piece.style & SUPERSCRIPT else []
    return text, struck, raised, formulas


def _is_bracketed_figure(run: Run, written: str) -> bool:
    """The brackets of `PM_(2.5)` are ours. Around a number they would count as its sign."""
    is_wrapped = bool(run.style & (SUPERSCRIPT | SUBSCRIPT)) and len(written) > len(run.text)
    return is_wrapped and any(map(str.isdigit, run.text))


def _put(text: str, start: int, end: int, words: str) -> str:
    fitting = words if len(words) <= end - start else text[start:end]
    return text[:start] + fitting.ljust(end - start, NOTHING) + text[end:]
