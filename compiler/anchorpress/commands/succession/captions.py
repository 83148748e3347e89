"""The words around a passage that say what it means: its headings, lead-in and footnotes.

A lead-in ends in a colon or a question mark, names a table, or is the item around the passage.
In a table it is the second line of the header, or a row that only labels those under it.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from anchorpress.analysis.word_diff import words_of
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Prose, inline_text, plain_text
from anchorpress.originals.matching.keys import RAISED_DIGITS, TO_DIGITS

_NUMBER = re.compile(
    r"(?:(?:Chapter|Section|Part|Kapitel|Tab\w*\.?) )?"
    r"(?:\d{1,2}(?:\.\d{1,2})*[.):]?|(?:[IVXivx]{1,5}|[A-Za-z])[.):])\s+"
)
_LEAD_IN = re.compile(r"[:：?？]$|^(?:Tab(?:le|elle|\.)|表) ?\d")
_NOTE_MARK = re.compile(f"[{RAISED_DIGITS}]+")
_NOTE_LABEL = re.compile(rf"[{RAISED_DIGITS}]+|\d+(?=\. )")


class Caption(NamedTuple):
    text: str

    @property
    def name(self) -> tuple[str, ...]:
        """Its words, without the number of its section or table."""
        number = _NUMBER.match(self.text)
        return tuple(words_of(self.text[number.end() if number else 0 :]))


def captions_of(
    source: Node, passages: Sequence[Node], title: str | None
) -> dict[str, list[Caption]]:
    """By passage, the outermost first. The title counts only where it is one of several."""
    second = next((b.line for b in source.prose if b.kind == "heading" and b.level == 1), 0)
    lead_ins = dict(_lead_ins(source.prose, ()))
    captions, notes_below = {}, dict[str, str]()
    for passage in reversed(passages):
        first, text = [title] if title and passage.line < second else [], passage.text or ""
        own = _NOTE_LABEL.match(text)
        marks = (m.translate(TO_DIGITS) for m in _NOTE_MARK.findall(text, own.end() if own else 0))
        notes = (notes_below[mark] for mark in marks if mark in notes_below)
        texts = (*first, *passage.heading_path, *lead_ins.get(passage.line, ()), *notes)
        captions[passage.id] = list(map(Caption, texts))
        if own:
            notes_below[own[0].translate(TO_DIGITS)] = text
    return captions


def _lead_ins(prose: Prose, above: tuple[str, ...]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """By the line of each passage."""
    before = ""
    for block in prose:
        own = (*above, before) if _LEAD_IN.search(before) else above
        text = inline_text(block.inlines).strip()
        if block.anchor:
            yield block.line, own
        if block.kind == "table":
            yield from _rows_above(block, own)
        else:
            yield from _lead_ins(block.children, (*own, text) if text else own)
        before = text if block.kind == "paragraph" else ""


def _rows_above(table: Block, above: tuple[str, ...]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Markdown has one header row, in which a cell over several columns leaves gaps."""
    header, *rows = table.children
    named = [bool(cell.inlines) for cell in header.children]
    label: tuple[str, ...] = ()
    for row in rows:
        is_label = len(named) > 1 and not any(cell.inlines for cell in row.children[1:])
        yield row.line, above if is_label else (*above, *label)
        if row is rows[0] and any(named) and not all(named[1:]):
            above = (*above, plain_text((row,)))
        elif is_label:
            label = (plain_text((row,)),)
