"""Insert or remove lines in a note's body."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from anchorpress.commands.editing.text import LINE_END
from anchorpress.model.prose import Block, walk

_ITEM = re.compile(r"(?P<margin>[ \t>]*)(?P<number>\d*)(?P<mark>(?:[-+*]|(?<=\d)[.)])[ \t]+)")
_MARGIN = re.compile(r"[ \t>]*")
TRIES = 200


class Place(NamedTuple):
    after: int  # the number of lines before it
    lines: list[str]


def after_list(lines: list[str], present: Block, items: Sequence[str]) -> Iterator[Place]:
    last = present.children[-1]
    if not (item := _ITEM.match(lines[last.line - 1].rstrip("\r\n") + " " * (not last.inlines))):
        return
    margin, number = item["margin"], item["number"]
    is_spaced = len(present.children) > 1 and is_blank(lines[last.line - 2])
    step = len(present.children) == 1 or number != present.info  # or each item has the same
    new: list[str] = []
    for count, words in enumerate(items, 1):
        label = number and str(int(number) + count * step)
        new += [margin.rstrip()] * is_spaced + [f"{margin}{label}{item['mark']}{words}"]
    end = max(block.line for block in walk([last]))
    while end < len(lines) and not is_blank(lines[end]) and _depth(lines[end]) > len(margin):
        end += 1  # an indented comment belongs to the item above it
    for after in range(end, len(lines) + 1):
        yield Place(after, new)


def is_blank(line: str) -> bool:
    return not line.strip(" \t>\r\n")


def _depth(line: str) -> int:
    return len(line) - len(_MARGIN.sub("", line, count=1))


def inserted(lines: list[str], after: int, new: Sequence[str]) -> str:
    """New lines end as the one before them does, and the file ends as it did."""
    above, below = lines[:after], lines[after:]
    end = next((found[0] for line in reversed(above) if (found := LINE_END.search(line))), "\n")
    if above and not LINE_END.search(above[-1]):
        return "".join([*above, *(end + line for line in new)])
    return "".join([*above, *(line + end for line in new), *below])


def without_line(lines: list[str], index: int) -> str:
    """A blank line that only set it apart goes too, and the file ends as it did."""
    is_last = index + 1 == len(lines)
    start = index - (is_blank(lines[index - 1]) and (is_last or is_blank(lines[index + 1])))
    text = "".join([*lines[:start], *lines[index + 1 :]])
    return text if LINE_END.search(lines[index]) else text.removesuffix("\n").removesuffix("\r")
