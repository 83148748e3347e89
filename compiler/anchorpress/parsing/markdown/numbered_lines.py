"""Keep the number that opens a line of a source, where Markdown would take it for a list's."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from anchorpress.model.prose import Block, Inline
from anchorpress.support.patterns import regex

_YEAR = 1000
_LABEL = regex(rb"\s*(\d+[.)])")


def label_at(data: bytes, start: int) -> list[str]:
    """The number of the item that starts here, if it has one."""
    return [label[1].decode()] if (label := _LABEL.match(data, start)) else []


def with_own_numbers(block: Block, labels: Sequence[str]) -> Block:
    """Markdown would renumber "3. Oktober" and "9. November", and leave both days out of the text.

    `labels` are the items' numbers as typed, each with its full stop or bracket.
    """
    numbers = [int(label[:-1]) for label in labels]
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    counts = steps == {1} or set(numbers) == {1} or (not steps and block.children[0].children)
    worded = all(item.inlines or item.children for item in block.children)
    if counts and worded and numbers[0] < _YEAR:
        return block
    items = [
        replace(item, inlines=_after(label, item.inlines), info=label)
        for label, item in zip(labels, block.children, strict=True)
    ]
    if items[1:] or block.anchor or items[0].children:  # an ID under it must name all of it
        return replace(block, children=tuple(items), info="")
    return replace(items[0], kind="paragraph")


def _after(label: str, inlines: tuple[Inline, ...]) -> tuple[Inline, ...]:
    if inlines and isinstance(inlines[0], str):
        return f"{label} {inlines[0]}", *inlines[1:]
    return f"{label} " if inlines else label, *inlines
