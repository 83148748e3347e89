"""The words above a passage that say what it is about: its headings and its lead-in.

A lead-in ends in a colon or a question mark, names a table, or is the item around the passage.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from anchorpress.analysis.word_diff import words_of
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Prose, inline_text

_NUMBER = re.compile(
    r"(?:(?:Chapter|Section|Part|Kapitel|Tab\w*\.?) )?"
    r"(?:\d{1,2}(?:\.\d{1,2})*[.):]?|(?:[IVXivx]{1,5}|[A-Za-z])[.):])\s+"
)
_LEAD_IN = re.compile(r"[:：?？]$|^(?:Tab(?:le|elle|\.)|表) ?\d")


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
    captions = {}
    for passage in passages:
        first = [title] if title and passage.line < second else []
        texts = (*first, *passage.heading_path, *lead_ins.get(passage.line, ()))
        captions[passage.id] = list(map(Caption, texts))
    return captions


def _lead_ins(prose: Prose, above: tuple[str, ...]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """By the line of each passage."""
    before = ""
    for block in prose:
        own = (*above, before) if _LEAD_IN.search(before) else above
        text = inline_text(block.inlines).strip()
        if block.anchor:
            yield block.line, own
        yield from _lead_ins(block.children, (*own, text) if text else own)
        before = text if block.kind == "paragraph" else ""
