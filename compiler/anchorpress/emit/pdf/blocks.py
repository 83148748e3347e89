"""Write prose: its paragraphs, lists, tables and the other blocks."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from anchorpress.emit.labels import aside_label, callout_label
from anchorpress.emit.pdf.column_widths import CELL_ROOM
from anchorpress.emit.pdf.content import (
    Content,
    element,
    emphasis,
    is_short,
    paragraph,
    small,
    strong,
)
from anchorpress.emit.pdf.context import TEXT_WIDTH, Context
from anchorpress.emit.pdf.inlines import InlineWriter
from anchorpress.emit.pdf.tables import Cell, table
from anchorpress.emit.site.render.diagrams import is_diagram
from anchorpress.model.captions import table_under
from anchorpress.model.prose import CAPTION, COVERED, Block, inline_text

_INDENT = 22.0  # in points, the most that the theme indents a list, a quotation or a callout
_DEEPEST = 6  # what lies deeper is indented no further


class BlockWriter(InlineWriter):
    def __init__(self, context: Context, room: float = TEXT_WIDTH) -> None:
        super().__init__(context, room)
        self._depth = 0

    def blocks(self, prose: Iterable[Block]) -> list[Content]:
        return [*map(self._block, prose)]

    def rows(self, rows: Iterable[Block], *, header: bool = True) -> Content:
        room, self.room = self.room, CELL_ROOM
        cells = [
            Cell(number, column, self._cell(cell), cell.info, *cell.span)
            for number, row in enumerate(rows)
            for column, cell in enumerate(row.children)
            if cell.span != COVERED
        ]
        self.room = room
        return table(self.context, _without_overlaps(cells), room, header=header)

    def _block(self, block: Block) -> Content:
        match block.kind:
            case "heading":
                return self._heading(block)
            case "table":
                return self.rows(block.children)
            case "row":  # a passage may be one row of a table, or one item of a list
                return self.rows([block], header=False)
            case "item":
                return self._list(Block("list", children=(block,)))
            case "list":
                return self._list(block)
            case "code":
                return self._code(block)
            case "quote" | "callout":
                return self._set_off(block)
            case "figure":
                return self._figure(block)
        return self._plain(block)

    def _plain(self, block: Block) -> Content:
        text = self.context.text
        match block.kind:
            case "rule":
                return element("rule")
            case "withdrawn":
                return paragraph(emphasis(text("withheld.withdrawn")))
            case "aside":
                return small(strong(aside_label(block, text)), self._words(block))
        label = f"[{block.info}]" if block.kind == "footnote" else ""
        return [paragraph(label, self._words(block)), self.blocks(block.children)]

    def _words(self, block: Block) -> Content:
        return self.inlines(block.inlines)

    def _cell(self, cell: Block) -> Content:
        return self._words(cell)

    def _heading(self, block: Block) -> Content:
        return element("caption", paragraph(strong(self._words(block))), above=True)

    def _list(self, block: Block) -> Content:
        with self._nested() as indented:
            items = [
                [paragraph(self._words(item)), self.blocks(item.children)]
                for item in block.children
            ]
        start = int(block.info) if block.info.isdecimal() else None
        if indented:
            return element("list", *items, start=start)
        signs = ("•" if start is None else f"{start + n}." for n in range(len(items)))
        return [[f"{sign} ", item] for sign, item in zip(signs, items, strict=True)]

    def _set_off(self, block: Block) -> Content:
        with self._nested() as indented:
            words, inner = self._words(block), self.blocks(block.children)
        content: Content = [paragraph(words), inner]
        if block.kind == "callout":
            kind = callout_label(block, self.context.text)
            title = [kind[:1].upper(), kind[1:], ": " if kind and block.inlines else "", words]
            content = [element("caption", paragraph(strong(title)), above=True), inner]
        # Typst can then move it to the next page together with its notes.
        together = is_short(content) and not self._depth
        return element(block.kind, content, together=together) if indented else content

    def _code(self, block: Block) -> Content:
        lines = inline_text(block.inlines).rstrip("\n").expandtabs(4).replace("\r", "")
        label = small(self.context.text("diagram.text")) if is_diagram(block) else ""
        return [label and element("caption", label, above=True), element("code", lines)]

    def _figure(self, figure: Block) -> Content:
        content: list[Content] = []
        for position, part in enumerate(figure.children):
            last = position == len(figure.children) - 1
            if part.info == CAPTION and part.kind == "paragraph":
                content.append(element("caption", small(self._words(part)), above=not last))
            elif part.kind == "paragraph":  # a picture stays with the caption under it
                content.append(element("caption", self._block(part), above=not last))
            else:
                content.append(self._block(part))
        # A table is divided between pages only where no other block holds it.
        return content if table_under(figure) else element("figure", content)

    @contextmanager
    def _nested(self) -> Iterator[bool]:
        self._depth += 1
        indent = _INDENT if self._depth <= _DEEPEST else 0
        self.room -= indent
        yield bool(indent)
        self.room += indent
        self._depth -= 1


def _without_overlaps(cells: list[Cell]) -> list[Cell]:
    """In HTML, merged cells may overlap or reach past the last row. Typst refuses both."""
    last = max((cell.row for cell in cells), default=0)
    taken = {(cell.row, cell.column) for cell in cells}
    fitted = []
    for cell in cells:
        row, column, across, down = cell.row, cell.column, 1, 1
        while across < cell.across and (row, column + across) not in taken:
            across += 1
        columns = range(column, column + across)
        while down < min(cell.down, last - row + 1) and taken.isdisjoint(
            (row + down, each) for each in columns
        ):
            down += 1
        taken.update((row + below, each) for below in range(down) for each in columns)
        fitted.append(cell._replace(across=across, down=down))
    return fitted
