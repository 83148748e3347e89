"""Write blocks as the Markdown of a representation, with an ID for each passage."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from anchorpress.originals.conversion.block_ids import is_citable, new_ids
from anchorpress.originals.conversion.blocks import Block
from anchorpress.originals.conversion.inline import inline_markdown
from anchorpress.originals.conversion.tables import cells_in, has_header, table_lines
from anchorpress.originals.document import Segment
from anchorpress.originals.matching.keys import LOST
from anchorpress.parsing.markdown.escaping import escaped

_DEEPEST_HEADING = 6
_DEEPEST_ITEM = 10
# A placeholder or a merge conflict is a finding even in code, where nothing can be escaped.
_LOOKS_UNFINISHED = re.compile(r"\{\{[^{}\n]+\}\}|^<{7} ", re.MULTILINE)
# As it is escaped, and before nothing that would open a block of its own.
_NUMBER = re.compile(r"(0|[1-9][0-9]{0,2})\\([.)]) (?![-+*#>|:\[]|\d+[.)](?: |$))")


def markdown_of(blocks: Sequence[Block]) -> str:
    """The highest heading is of level 2, since the note's title stands above it."""
    levels = sorted({block.level for block in blocks if block.kind == "heading"})
    ids, written = new_ids(), list[str]()
    for is_list, group in groupby(blocks, lambda block: block.kind == "item"):
        if is_list:
            written.append("\n".join(_list(group, ids)))
        else:
            written += (_block(block, levels, ids) for block in group)
    text = "\n\n".join(filter(None, written)) + "\n"
    return text.replace("\0", LOST)  # a glyph without a letter, which would make the note binary


def _block(block: Block, levels: list[int], ids: Iterator[str]) -> str:
    if block.kind == "table":
        return _table(block, ids)
    if block.kind == "code":
        return _code(block, ids)
    part = block.parts[0]
    if block.kind == "heading":
        signs = "#" * min(2 + levels.index(block.level), _DEEPEST_HEADING)
        return f"{signs} {inline_markdown(part, 'heading')}"
    return _with_id(inline_markdown(part), _said(part), ids)


def _said(part: Segment) -> str:
    """A footnote's mark says nothing by itself."""
    return "" if part.marks == ((0, len(part.text)),) else part.text


def _with_id(line: str, text: str, ids: Iterator[str]) -> str:
    return f"{line} {next(ids)}" if is_citable(text) else line


def _id_below(text: str, ids: Iterator[str]) -> str:
    return f"\n\n{next(ids)}" if is_citable(text) else ""


def _table(block: Block, ids: Iterator[str]) -> str:
    if not (cells := cells_in(block.parts)):
        return ""
    header, rows = table_lines(cells)
    if len(rows) == 1 and not has_header(cells):  # its ID would name the empty header too
        return f"{rows[0]}\n{header[1]}" + _id_below(rows[0].replace("<br>", ""), ids)
    return "\n".join([*header, *(_with_id(row, row.replace("<br>", ""), ids) for row in rows)])


def _code(block: Block, ids: Iterator[str]) -> str:
    lines = "\n".join(part.typed or part.text for part in block.parts).splitlines()
    code = "\n".join(line.rstrip() for line in lines).strip("\n")
    if _LOOKS_UNFINISHED.search(code):
        return _with_id(escaped(code), code, ids)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}\n{code}\n{fence}" + _id_below(code, ids)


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
        said = _said(item.parts[0]).removeprefix(marker)
        yield _with_id(f"{level.margin}{marker}{line}", said, ids)


def _marked(line: str, last: str) -> tuple[str, str]:
    """Markdown counts a list's items itself, so a number that does not follow stays in the text."""
    number = _NUMBER.match(line)
    if number and last in ("", f"{int(number[1]) - 1}{number[2]} "):
        return f"{number[1]}{number[2]} ", line[number.end() :]
    return "- ", line
