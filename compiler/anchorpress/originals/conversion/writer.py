"""Write blocks as the Markdown of a representation, with an ID for each passage."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from anchorpress.originals.conversion.block_ids import is_citable, new_ids
from anchorpress.originals.conversion.blocks import Block
from anchorpress.originals.conversion.inline import inline_markdown
from anchorpress.originals.conversion.tables import cells_in, table_lines

_DEEPEST_HEADING = 6
_DEEPEST_ITEM = 10
_NUMBER = re.compile(r"(0|[1-9]\d{0,2})\\([.)]) (?=[^\W\d]|[\"“‘„«(])")  # as it is escaped


def markdown_of(blocks: Sequence[Block]) -> str:
    """The highest heading is of level 2, since the note's title stands above it."""
    levels = sorted({block.level for block in blocks if block.kind == "heading"})
    ids, written = new_ids(), list[str]()
    for is_list, group in groupby(blocks, lambda block: block.kind == "item"):
        if is_list:
            written.append("\n".join(_list(group, ids)))
        else:
            written += (_block(block, levels, ids) for block in group)
    return "\n\n".join(filter(None, written)) + "\n"


def _block(block: Block, levels: list[int], ids: Iterator[str]) -> str:
    if block.kind == "table":
        return _table(block, ids)
    if block.kind == "code":
        return _code(block, ids)
    line = inline_markdown(block.parts[0])
    if block.kind == "heading":
        return f"{'#' * min(2 + levels.index(block.level), _DEEPEST_HEADING)} {line}"
    return _with_id(line, block.parts[0].text, ids)


def _with_id(line: str, text: str, ids: Iterator[str]) -> str:
    return f"{line} {next(ids)}" if is_citable(text) else line


def _table(block: Block, ids: Iterator[str]) -> str:
    if not (cells := cells_in(block.parts)):
        return ""
    header, rows = table_lines(cells)
    return "\n".join([*header, *(_with_id(row, row.replace("<br>", ""), ids) for row in rows)])


def _code(block: Block, ids: Iterator[str]) -> str:
    lines = "\n".join(part.typed or part.text for part in block.parts).splitlines()
    code = "\n".join(line.rstrip() for line in lines).strip("\n")
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}\n{code}\n{fence}" + (f"\n\n{next(ids)}" if is_citable(code) else "")


@dataclass
class _Level:
    own: int  # as the original counts it
    margin: str
    marker: str = ""  # of its last item


def _list(items: Iterable[Block], ids: Iterator[str]) -> Iterator[str]:
    levels: list[_Level] = []
    for item in items:
        while levels[1:] and levels[-2].own >= item.level:
            levels.pop()
        if not levels or (levels[-1].own < item.level and len(levels) < _DEEPEST_ITEM):
            margin = levels[-1].margin + " " * len(levels[-1].marker) if levels else ""
            levels.append(_Level(item.level, margin))
        level, line = levels[-1], inline_markdown(item.parts[0])
        level.own = min(level.own, item.level)
        marker, line = _marked(line, level.marker)
        if levels[1:] and not level.marker and marker[:-2] not in ("", "1"):
            yield ""  # or the line would continue the item above it
        level.marker = marker
        yield _with_id(f"{level.margin}{marker}{line}", item.parts[0].text, ids)


def _marked(line: str, last: str) -> tuple[str, str]:
    """Markdown counts a list's items itself, so a number that does not follow stays in the text."""
    number = _NUMBER.match(line)
    if number and last in ("", f"{int(number[1]) - 1}{number[2]} "):
        return f"{number[1]}{number[2]} ", line[number.end() :]
    return "- ", line
