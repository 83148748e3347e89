"""Give the blocks of a file that declares them: Word, OpenDocument, a web page or an EPUB."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from anchorpress.originals.conversion.blocks import Block
from anchorpress.originals.conversion.footnotes import with_notes_in_place
from anchorpress.originals.conversion.tables import Cells, cells_in, has_header
from anchorpress.originals.document import Segment

TITLE_LEVEL = 0

_LONGEST_HEADING = 300  # a longer one is a paragraph in a heading's style, and may be cited
_LONGEST_CELL = 1500
_LABEL = re.compile(r"[\[(]?(?:\d{1,3}|[*†‡])[\]).]?|\(?[a-z][.)]")
_PERMALINK = re.compile(r"\s*(?:[¶🔗\uf0c1]|(?<= )[#§]|\[ ?edit ?\])$")


def declared_blocks(segments: Sequence[Segment]) -> list[Block]:
    text = [segment for segment in segments if _kind(segment) != "furniture"]
    if not any(segment.text for segment in text):  # a letterhead, or a page of links
        text = [replace(segment, role=None) for segment in segments]
    runs = [list(run) for _, run in groupby(text, lambda part: part.cell and part.cell.table)]
    tables: dict[int, list[list[Segment]]] = defaultdict(list)
    for run in runs:
        if cell := run[0].cell:
            tables[cell.table].append(run)
    data = {number: _Table(own) for number, own in tables.items() if _holds_data(own)}
    blocks: list[Block] = []
    for run in runs:
        table = data.get(run[0].cell.table) if run[0].cell else None
        blocks += table.blocks(run) if table else _paragraphs(run)
    return with_notes_in_place(_with_labels_joined(blocks))


def has_furniture(segments: Sequence[Segment]) -> bool:
    return {_kind(segment) == "furniture" for segment in segments if segment.text} == {True, False}


def _kind(segment: Segment) -> str:
    return segment.role.kind if segment.role else ""


def _paragraphs(segments: Sequence[Segment]) -> Iterator[Block]:
    for role, group in groupby((s for s in segments if s.text), lambda segment: segment.role):
        parts = tuple(group)
        styled = any(part.raised or part.lowered or part.marks or part.struck for part in parts)
        if role and role.kind == "code" and not styled:
            yield Block("code", parts)
        else:
            yield from map(_paragraph, parts)


def _paragraph(segment: Segment) -> Block:
    match role := segment.role:
        case None:
            return Block("paragraph", (segment,))
        case _ if role.kind in ("title", "heading") and len(segment.text) <= _LONGEST_HEADING:
            text = _PERMALINK.sub("", segment.text) or segment.text
            heading = replace(segment, text=text, typed=segment.typed[: len(text)])
            return Block("heading", (heading,), TITLE_LEVEL if role.kind == "title" else role.level)
        case _ if role.kind == "item" or role.kind == "note" or role.kind == "caption":
            return Block(role.kind, (segment,), role.level)
    return Block("paragraph", (replace(segment, typed="") if role.kind == "code" else segment,))


def _holds_data(runs: list[list[Segment]]) -> bool:
    """Otherwise it only lays out a page, and its cells are read as paragraphs."""
    cells = cells_in([part for run in runs for part in run])
    if len({cell.column for cell in cells}) < 2:
        return False
    if any(cell.header for cell in cells):
        return True
    is_one_row = len({cell.row for cell in cells}) == 1
    for parts in cells.values():
        is_text = is_one_row or any(_kind(part) in ("title", "heading", "code") for part in parts)
        if (parts[1:] and is_text) or sum(len(part.text) for part in parts) > _LONGEST_CELL:
            return False
    return True


class _Table:
    """`runs` are its segments, parted by the tables within it. Markdown cannot nest them."""

    def __init__(self, runs: list[list[Segment]]) -> None:
        rows = [{cell.row for cell in cells_in(run)} for run in runs]
        self._parted = {row for n, own in enumerate(rows[1:]) for row in own & rows[n]}
        self._header = self._header_of(cells_in([part for run in runs for part in run]))

    def blocks(self, run: list[Segment]) -> Iterator[Block]:
        for is_parted, group in groupby(run, self._is_parted):
            parts = [part for part in group if part.text]
            if is_parted:
                yield from _paragraphs(parts)
            elif parts:
                goes_on = self._header and parts[0] is not self._header[0]
                # The ID of a single row would name the header too, which stands further up.
                repeats = goes_on and len({cell.row for cell in cells_in(parts)}) > 1
                yield Block("table", (*(self._header if repeats else ()), *parts))

    def _is_parted(self, segment: Segment) -> bool:
        return segment.cell is not None and segment.cell.row in self._parted

    def _header_of(self, cells: Cells) -> list[Segment]:
        top = min(cell.row for cell in cells)
        if top in self._parted or not has_header(cells):
            return []
        return [part for cell, parts in cells.items() if cell.row == top for part in parts]


def _with_labels_joined(blocks: list[Block]) -> list[Block]:
    """A page may set a note's or a clause's number in a box of its own, beside the text."""
    joined: list[Block] = []
    for block in blocks:
        last = joined[-1] if joined else None
        is_text = block.kind in ("paragraph", "note") and block.parts[0].text[0].isalpha()
        if is_text and last and last.kind == block.kind and _LABEL.fullmatch(last.parts[0].text):
            joined[-1] = replace(block, parts=(_labelled(last.parts[0], block.parts[0]),))
        else:
            joined.append(block)
    return joined


def _labelled(label: Segment, part: Segment) -> Segment:
    shift = len(label.text) + 1
    spans = {
        name: (*getattr(label, name), *((a + shift, b + shift) for a, b in getattr(part, name)))
        for name in ("raised", "lowered", "marks", "struck")
    }
    typed = part.typed and f"{label.text} {part.typed}"
    return replace(part, text=f"{label.text} {part.text}", typed=typed, **spans)
