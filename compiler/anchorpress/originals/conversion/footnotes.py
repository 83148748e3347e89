"""Put each footnote after the text that refers to it.

A reader gives them last, where they would be cited as part of the last section.
"""

import re
from collections import defaultdict, deque
from itertools import pairwise

from anchorpress.originals.conversion.blocks import Block

_NUMBER = re.compile(r"\[?(\d{1,4})[.\]] ")


def with_notes_in_place(blocks: list[Block]) -> list[Block]:
    """Notes that have a heading of their own stay under it, as do those that no mark refers to."""
    labels = [_mark(block) for block in blocks]
    if not any(labels):
        labels = [_number(block) for block in blocks]
    first = next((n for n, label in enumerate(labels) if label), 0)
    if not first or blocks[first - 1].kind == "heading":
        return blocks
    notes: list[list[Block]] = []
    waiting: dict[str, deque[list[Block]]] = defaultdict(
        deque
    )  # a book counts anew in each chapter
    for block, label in zip(blocks[first:], labels[first:], strict=True):
        if label or block.kind == "heading":
            notes.append([])
            waiting[label].append(notes[-1])
        notes[-1].append(block)
    placed: list[Block] = []
    due: list[Block] = []
    for block, following in pairwise(blocks[: first + 1]):
        placed.append(block)
        for mark in (_bare(p.text[slice(*span)]) for p in block.parts for span in p.marks):
            if mark and waiting.get(mark):
                due += (note := waiting[mark].popleft())
                note.clear()
        if not following.kind == block.kind == "item":  # a list stays whole
            placed += due
            due.clear()
    return [*placed, *(block for note in notes for block in note)]


def _mark(block: Block) -> str:
    part = block.parts[0]
    is_marked = block.kind == "note" and part.marks and part.marks[0][0] == 0
    return _bare(part.text[: part.marks[0][1]]) if is_marked else ""


def _number(block: Block) -> str:
    number = _NUMBER.match(block.parts[0].text) if block.kind == "note" else None
    return number[1] if number else ""


def _bare(mark: str) -> str:
    return mark.strip("[]()")
