"""Give the cells of an HTML table their places, and the items of a list their numbers."""

from collections.abc import Callable, Iterator

from selectolax.lexbor import LexborNode

from anchorpress.originals.document import Cell
from anchorpress.originals.readers.html_styles import Declared
from anchorpress.originals.readers.numerals import numeral
from anchorpress.originals.readers.package import whole_number

Shown = Callable[[LexborNode], list[LexborNode]]  # the child elements that are not hidden

_WIDEST = 1000  # as in a browser
_GROUPS = ("thead", "tbody", "tfoot")
_SERIES = {
    "decimal": "1",
    "decimal-leading-zero": "01",
    "lower-roman": "i",
    "upper-roman": "I",
    "lower-alpha": "a",
    "lower-latin": "a",
    "upper-alpha": "A",
    "upper-latin": "A",
    "lower-greek": "α",
    "none": "",
    "disc": "",
    "circle": "",
    "square": "",
}


def cells_of(table: LexborNode, number: int, shown: Shown) -> Iterator[tuple[Cell, LexborNode]]:
    groups = [shown(group) for name in _GROUPS for group in shown(table) if group.tag == name]
    top = 0
    for rows in groups:
        covered: dict[int, Cell] = {}  # by column, the cells that reach down into later rows
        for row, element in enumerate(rows, top):
            covered = {left: cell for left, cell in covered.items() if cell.row + cell.rows > row}
            column, rest = 0, top + len(rows) - row
            nodes = shown(element)
            in_head = element.parent is not None and element.parent.tag == "thead"
            header = in_head or all(n.tag == "th" or not n.text().strip() for n in nodes)
            for node in nodes:
                while column in covered:
                    column += covered[column].columns
                across = min(max(1, whole_number(node.attrs.get("colspan"), 1)), _WIDEST)
                down = min(whole_number(node.attrs.get("rowspan"), 1) or rest, rest)
                yield (cell := Cell(number, row, column, across, down, header)), node
                if down > 1:
                    covered[column] = cell
                column += across
        top += len(rows)


def item_labels(
    ordered: LexborNode, shown: Shown, css: Callable[[LexborNode], Declared]
) -> Iterator[tuple[int, str]]:
    """Each item's `mem_id` with its label."""
    items = [node for node in shown(ordered) if node.tag == "li"]
    step = -1 if "reversed" in ordered.attrs else 1
    number = whole_number(ordered.attrs.get("start"), 1 if step > 0 else len(items))
    for item in items:
        number = whole_number(item.attrs.get("value"), number)
        words = f"{css(item).get('list-style', '')} {css(ordered).get('list-style', '')}".split()
        default = item.attrs.get("type") or ordered.attrs.get("type") or "1"
        if label := numeral(number, next((_SERIES[w] for w in words if w in _SERIES), default)):
            yield item.mem_id, f"{label}."
        number += step
