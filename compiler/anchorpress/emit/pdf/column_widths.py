"""Work out how wide a table's cells must be, and would like to be. Widths are in em."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from anchorpress.emit.pdf.content import Content, Element, flat, words_in
from anchorpress.emit.pdf.fonts import Fonts
from anchorpress.emit.pdf.line_breaks import unbreakable

PADDING = 1.1  # on both sides together, as in the theme, with a little to spare
CELL_ROOM = 110.0  # in points, for a picture or a formula
_ROOM = CELL_ROOM / 7.5
_CODE_WIDTH = 0.53
_NARROWEST_PROSE = 7.0
_LONGEST_AMOUNT = 24  # in characters, such as "EUR 1.2 million"


class Extent(NamedTuple):
    least: float  # at which no word or figure is cut
    most: float  # at which no line is


def extent_of(content: Content, fonts: Fonts) -> Extent:
    pieces = [*_pieces(content)]
    text = "".join(piece for piece in pieces if isinstance(piece, str))
    others = [piece for piece in pieces if isinstance(piece, Element)]
    is_code = any(each.kind == "styled" for each in others)

    def width(words: str) -> float:
        return max(fonts.width(words), len(words) * _CODE_WIDTH * is_code)

    boxes = [_box_width(each, fonts) for each in others if each.kind != "styled"]
    most = max(map(width, text.split("\n"))) + sum(boxes)
    if len(text) <= _LONGEST_AMOUNT and any(map(str.isdigit, text)) and not boxes:
        least = most
    else:
        words = max(map(width, unbreakable(text)), default=0.0)
        least = max(words, *boxes, min(most, _NARROWEST_PROSE) * (text.count(" ") > 2))
    return Extent(least + PADDING, most + PADDING)


def shared_out(columns: Sequence[Extent], room: float) -> list[float]:
    """Each gets its least, and of the rest a share by how much more it could use."""
    least, most = sum(c.least for c in columns), sum(c.most for c in columns)
    if most <= room:
        return [column.most * room / most for column in columns]
    if least >= room:
        return [column.least * room / least for column in columns]
    share = (room - least) / (most - least)
    return [column.least + (column.most - column.least) * share for column in columns]


def _pieces(content: Content) -> Iterator[str | Element]:
    """The words, the pictures and formulas, and the elements that set words as code."""
    for each in flat(content):
        if isinstance(each, str) or each.kind in ("picture", "formula"):
            yield each
            continue
        if "code" in each.options.get("styles", ()):
            yield each
        yield from _pieces(
            [each.parts[0], " [", each.parts[1], "]"] if each.kind == "flag" else each.parts
        )


def _box_width(box: Element, fonts: Fonts) -> float:
    if box.kind == "formula":
        return min(fonts.width(words_in(box.parts[0])) * 1.6 + 1, _ROOM)
    return min(float(box.options["width"] or CELL_ROOM) / 7.5, _ROOM)
