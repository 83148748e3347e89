"""Parse Obsidian's Markdown into blocks of prose.

pulldown-cmark parses; this module folds its events into blocks and adds what it does not know:
block IDs, callouts and undefined footnote markers. It never passes on HTML.
"""

from collections.abc import Iterable
from typing import Any

import pyromark
from msgspec.structs import replace

from anchorpress.model.prose import (
    CODE,
    EMPHASIS,
    FORMULA,
    STRIKE,
    STRONG,
    Block,
    Inline,
    Marker,
    inline_text,
)
from anchorpress.parsing.comments.strip import Uncommented
from anchorpress.parsing.markdown import unsupported
from anchorpress.parsing.markdown.blocks import OpenBlock, named
from anchorpress.parsing.markdown.captions import take_caption_row, with_captions
from anchorpress.parsing.markdown.formulas import tex_of
from anchorpress.parsing.markdown.inlines import Inlines
from anchorpress.parsing.markdown.literal_marks import literal_mark, opens_two_quotations
from anchorpress.parsing.markdown.mask_syntax import mask_syntax
from anchorpress.parsing.markdown.numbered_lines import label_at, with_own_numbers
from anchorpress.parsing.markdown.parsed import Parsed
from anchorpress.parsing.markdown.segments import Segments
from anchorpress.parsing.markdown.simple_notes import read_simple
from anchorpress.parsing.markdown_limits import refuse_deep_lines, refuse_large_tables
from anchorpress.support import limits
from anchorpress.support.patterns import regex

_PARSER = pyromark.Markdown(
    options=pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_WIKILINKS
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_MATH
)
_STYLES = {"Emphasis": EMPHASIS, "Strong": STRONG, "Strikethrough": STRIKE}
_ROW_ID = regex(rb"(?:^|\|)[ \t]*\^([A-Za-z0-9-]+)\s*$")
_BLOCK_ID = regex(r"(?:^|\s+)\^([A-Za-z0-9-]+)\s*$")
_POWER = regex(r"-?(?:\d{1,3}|[A-Za-z])")
_LONGEST_ID = 200
_MARKER = regex(rb"(!?)\[\^([^\[\]\s]{1,200})\]")


def parse_markdown(
    source: str | Uncommented,
    first_line: int = 1,
    *,
    markers: bool = False,
    verbatim: bool = False,
    numbered: bool = False,
) -> Parsed:
    """With `markers`, footnote references become markers; otherwise they stay as typed.

    `verbatim` is for a source's words, in which a sign that only looks like markup is text.
    With `numbered`, a list of theirs stays a list whatever its numbers, since they name its items.
    """
    if isinstance(source, str):
        source = Uncommented(source)
    if markers and source.text.count("[^") - source.text.count("\n[^") > limits.FOOTNOTES:
        raise limits.LimitError(f"it has more footnotes than the limit of {limits.FOOTNOTES:,}.")
    if not source.lines and (
        simple := read_simple(source.text, first_line, markers=markers, verbatim=verbatim)
    ):
        return simple
    refuse_deep_lines(source.text)
    refuse_large_tables(source.text)
    return _Builder(source, first_line, markers, verbatim, numbered).build()


def source_events(text: str) -> tuple[bytes, Iterable[tuple[Any, Any]]]:
    """The events from which a source's blocks are built, for finding their places.

    Their ranges count in the bytes, which have the lines of the text.
    """
    masked, _ = mask_syntax(text, verbatim=True, asides=False)
    return masked.encode(), _PARSER.events_with_range(masked)


class _Builder:
    def __init__(
        self, source: Uncommented, first_line: int, markers: bool, verbatim: bool, numbered: bool
    ) -> None:
        self._text, self._masks = mask_syntax(source.text, verbatim=verbatim, asides=markers)
        self._restored = self._masks.restored
        self._data = self._text.encode()
        self._markers, self._verbatim = markers, verbatim
        self._keeps_numbers = verbatim and not numbered
        self._first_line, self._line_map = first_line, source.lines
        self._counted = self._newlines = 0
        self._open = [OpenBlock("quote", first_line)]
        self._segments = Segments(self._masks, verbatim=verbatim)
        self._inlines = Inlines(self._segments.label)
        self._inline_line = 0
        self._text_end = self._cell_end = 0
        self._skip_from = self._skip_to = 0
        self._anchors: list[tuple[str, int]] = []
        self._quotes: dict[int, str] = {}

    def build(self) -> Parsed:
        events: Iterable[tuple[Any, Any]] = _PARSER.events_with_range(self._text)
        for event, span in events:
            if self._skip_to and self._skips(event, span):
                continue
            if type(event) is str:
                self._on_break(event, span)
            elif "Text" in event:
                self._on_text(event["Text"], span)
            elif "Start" in event:
                self._on_start(event["Start"], span)
            elif "End" in event:
                self._on_end(event["End"], span)
            else:
                self._on_other(event, span)
        prose, found = tuple(self._open[0].children), self._segments.unsupported
        if not self._verbatim:
            titles = self._inlines.titles
            prose = with_captions(prose, lambda picture: titles.pop(picture, None))
            found += unsupported.in_pictures(titles, self._inlines.linked_pictures)
            found += unsupported.in_prose(prose, markers=self._markers)
        return Parsed(prose, self._anchors, self._quotes, found)

    def _skips(self, event: Any, span: Any) -> bool:
        """Whether an event lies within a marker that has been taken already."""
        if not (self._skip_from <= span["start"] and span["end"] <= self._skip_to):
            return False
        tag = None if type(event) is str else event.get("Start") or event.get("End")
        name = next(iter(tag)) if isinstance(tag, dict) else tag
        return name in (None, "Link", "Image", *_STYLES)  # a block may hold the marker alone

    def _line(self, offset: int) -> int:
        if offset >= self._counted:
            self._newlines += self._data.count(b"\n", self._counted, offset)
        else:
            self._newlines -= self._data.count(b"\n", offset, self._counted)
        self._counted = offset
        index = self._line_map[self._newlines] if self._line_map else self._newlines
        return self._first_line + index

    def _raw(self, start: int, end: int) -> str:
        return self._restored(self._data[start:end].decode())

    def _on_text(self, text: str, span: Any) -> None:
        if self._markers and text in ("[", "![") and self._take_marker(span["start"]):
            return
        if not self._inline_line:
            self._inline_line = self._line(span["start"])
        self._inlines.write(text)
        self._text_end = span["end"]

    def _take_marker(self, start: int, end: int = 0) -> bool:
        """Take a marker that the parser saw as text (it is undefined) or as a link's label."""
        match = _MARKER.match(self._data, start)
        escaped = self._data[start - 1 : start] == b"\\"
        kind = self._open[-1].kind
        if not match or escaped or kind == "code" or self._inlines.is_open:
            return False
        if kind == "cell" and b"|" in match[2]:  # the brackets stand in two cells
            return False
        self._inlines.write(match[1].decode())
        self._inlines.add(Marker(self._restored(match[2].decode()).casefold(), self._line(start)))
        self._skip_from, self._skip_to = start, max(end, match.end())
        self._inlines.write(self._raw(match.end(), self._skip_to))
        return True

    def _on_other(self, event: dict[str, Any], span: Any) -> None:
        ((name, value),) = event.items()
        start, end = span["start"], span["end"]
        if name == "Code" and not (self._verbatim and opens_two_quotations(self._data, start, end)):
            self._inlines.add_run(self._restored(value), CODE)
        elif name in ("InlineMath", "DisplayMath"):
            dollars = "$" if name == "InlineMath" else "$$"
            self._inline_line = self._inline_line or self._line(start)
            tex = tex_of(self._restored(value), verbatim=self._verbatim)
            self._inlines.add_run(f"{dollars}{tex}{dollars}", FORMULA)
        elif name == "TaskListMarker":
            self._inlines.write("☑ " if value else "☐ ")
        elif name == "FootnoteReference" and self._markers and not self._inlines.is_open:
            if self._data[start] == ord("!"):
                self._inlines.write("!")
            self._inlines.add(Marker(self._restored(value).casefold(), self._line(start)))
        else:
            self._inlines.write(self._raw(start, end).replace("\n", " "))

    def _on_break(self, name: str, span: Any) -> None:
        block = self._open[-1]
        if name == "Rule":
            self._end_segment()
            block.children.append(Block("rule", line=self._line(span["start"])))
        elif not self._end_segment(only_if_marked=True):
            self._inlines.write(" " if name == "SoftBreak" else "\n")

    def _on_start(self, tag: Any, span: Any) -> None:
        value: Any
        name, value = (tag, None) if type(tag) is str else next(iter(tag.items()))
        start, end = span["start"], span["end"]
        if name in ("Link", "Image"):
            if not (self._markers and self._take_marker(start, end)):
                for key in ("dest_url", "title") if self._masks else ():
                    value[key] = self._restored(value[key])
                self._inlines.open_link(value, embed=name == "Image", line=self._line(start))
        elif name in _STYLES:
            if mark := literal_mark(name, self._data, start, end, verbatim=self._verbatim):
                self._inlines.write(mark)
            else:
                self._inlines.open_style(_STYLES[name])
        else:
            self._end_segment()
            if len(self._open) > 2 * limits.NESTING:  # a list's level is two blocks
                raise limits.too_deep()
            if name == "Item" and self._keeps_numbers:
                self._open[-1].labels += label_at(self._data, start)
            # The range of an item that a tab indents begins with the line end before it.
            line = self._line(start + self._data.startswith(b"\n", start))
            self._open.append(OpenBlock.of(name, value, line, self._open))

    def _on_end(self, tag: Any, span: Any) -> None:
        start, end = span["start"], span["end"]
        if tag in ("Link", "Image"):
            self._inlines.close_link()
        elif type(tag) is str and tag in _STYLES:
            if mark := literal_mark(tag, self._data, start, end, verbatim=self._verbatim):
                self._inlines.write(mark)
            else:
                self._inlines.close_style()
        else:
            self._end_segment()
            self._close_block(start, end)

    def _close_block(self, start: int, end: int) -> None:
        block = self._open.pop()
        parent = self._open[-1]
        if block.kind == "row":
            self._keep_surplus_cells(block, end)
        if block.kind == "cell":
            self._cell_end = end
        elif block.kind == "quote":
            self._quotes[block.line] = self._raw(start, end)
        elif block.kind == "row" and (match := _ROW_ID.search(self._data[start:end])):
            # An ID at the end of a table, or directly under it, is parsed as part of a row.
            block.anchor = match[1].decode()
            self._anchors.append((block.anchor, block.line))
            if match.start() == 0 and parent.children:
                parent.names.append(block.anchor)
                return
        elif block.kind == "footnote":
            block.info = self._restored(block.info)
        caption = (
            () if self._verbatim or block.kind != "table" else take_caption_row(block.children)
        )
        closed = block.close()
        if block.labels and len(block.labels) == len(closed[0].children):
            closed = [with_own_numbers(closed[0], block.labels)]
        parent.children += closed
        for name in block.names:
            parent.children[-1] = named(parent.children[-1], name)
        if block.kind in ("heading", "table"):
            parent.children += (*caption, *self._segments.take_asides())

    def _keep_surplus_cells(self, row: OpenBlock, end: int) -> None:
        """The parser drops what a row has beyond its header's width. It joins the last cell."""
        surplus = _ROW_ID.sub(b"", self._data[self._cell_end : end]).strip(b"| \t\n")
        if surplus and row.children:
            text = f"| {self._restored(surplus.decode())} |"  # between bars, it is one paragraph
            text = text.replace("^[", "^\\[")  # an aside would need a label of this note's
            parsed = parse_markdown(text, row.line, markers=self._markers, verbatim=self._verbatim)
            *pieces, closing = parsed.prose[0].inlines or (text,)
            cell = row.children[-1]
            inlines = (*cell.inlines, " ", *pieces, str(closing).removesuffix(" |"))
            row.children[-1] = replace(cell, inlines=tuple(filter(None, inlines)))

    def _end_segment(self, *, only_if_marked: bool = False) -> bool:
        """Finish the lines gathered so far: at a block's edge, after an ID or a callout's title."""
        inlines, block = self._inlines, self._open[-1]
        if not (inlines.text or inlines.pieces) or inlines.is_open:
            return False
        anchor = self._take_block_id() if "^" in inlines.text and block.takes_ids else None
        if only_if_marked and not anchor and not self._is_callout_title():
            return False
        pieces = inlines.take()
        line, self._inline_line = self._inline_line or block.line, 0
        if anchor and self._is_unindented(anchor) and len(self._open) > 2:
            self._open[1].anchor, anchor = anchor, None  # it only seemed to continue the last line
        if pieces and not self._masks:
            block.children.append(Block("paragraph", pieces, (), line, anchor))
        elif pieces:
            self._add_masked(pieces, line, anchor)
        elif anchor:
            self._name_block_above(anchor, line)
        return True

    def _add_masked(self, pieces: tuple[Inline, ...], line: int, anchor: str | None) -> None:
        parent = self._open[-1]
        block = self._segments.block(pieces, line, [each.kind for each in self._open])
        asides = () if parent.kind in ("heading", "cell") else self._segments.take_asides()
        if block.kind == "paragraph":
            parent.children.append(replace(block, anchor=anchor, children=asides))
        else:
            parent.children += (replace(block, anchor=anchor), *asides)

    def _take_block_id(self) -> str | None:
        text = self._inlines.text
        caret = text.rfind("^")
        match = _BLOCK_ID.fullmatch(text, max(caret - 1, 0)) if caret >= 0 else None
        if not match or len(match[1]) > _LONGEST_ID:
            return None
        offset = self._data.rfind(b"^", 0, self._text_end)
        # As in Obsidian, an ID needs no space after a link or a style. But *x*^2 is a power.
        after_style = caret == 0 and offset > 0 and self._data[offset - 1] not in b" \t\n>])"
        if (after_style and _POWER.fullmatch(match[1])) or self._data[offset - 1 : offset] == b"\\":
            return None
        self._inlines.text = text[:caret].rstrip()
        self._anchors.append((match[1], self._line(max(offset, 0))))
        return match[1]

    def _is_unindented(self, anchor: str) -> bool:
        line = f"\n^{anchor}".encode()
        return self._open[1].anchor is None and self._data.endswith(line, 0, self._text_end)

    def _is_callout_title(self) -> bool:
        quote, block = self._open[-2:]
        if len(self._open) < 3 or quote.kind != "quote" or quote.children or block.children:
            return False
        first = self._inlines.pieces[:1] or [self._inlines.text]
        return inline_text(tuple(first)).startswith("[!")

    def _name_block_above(self, anchor: str, line: int) -> None:
        block = self._open[-1]
        if block.kind == "paragraph" and not block.children:
            block = self._open[-2]
        if block.children:
            block.children[-1] = named(block.children[-1], anchor)
        else:
            block.children.append(Block("paragraph", (), (), line, anchor))
