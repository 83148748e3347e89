"""Draw only some glyphs of a text object, by moving the others off the page.

PDFium can set each glyph's position, but does not say which glyph a character of the text layer
came from. So the glyphs are first spread out evenly, where each one's place gives its number.
"""

from collections.abc import Collection, Sequence
from ctypes import c_float
from math import dist, isclose

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from anchorpress.originals.snips.geometry import Rect
from anchorpress.originals.snips.glyphs import Glyph, read_glyphs
from anchorpress.originals.snips.page_objects import PageObject, address
from anchorpress.originals.snips.request import INSEPARABLE, NoSnipError

_MOST_SPACES = 2000  # in one text object


class TextRun:
    """Make it while every object of the page is turned off. Its object stays rearranged."""

    def __init__(self, page: pdfium.PdfPage, drawn: PageObject, glyphs: Sequence[Glyph]) -> None:
        self._handle, self._matrix = drawn.handle, drawn.matrix
        self._on_page = self._matrix.multiply(drawn.outer)
        step = 8 * abs(drawn.font_size) or 8
        self._count = self._spread(len(glyphs), step)
        drawn.switch(on=True)
        spread = list(read_glyphs(page, {address(drawn.handle): drawn}))
        drawn.switch(on=False)
        if len(spread) != len(glyphs):
            raise NoSnipError(INSEPARABLE)
        x, y = max((self._own_place(glyph) for glyph in spread), key=sum)
        self._axis = int(y > x)  # 1 in vertical writing
        spread.sort(key=self._along)
        self._places: dict[Glyph, tuple[int, float]] = {}  # its number and its true position
        for glyph, moved in zip(self._in_order(glyphs, spread), spread, strict=True):
            number = round(self._along(moved) / step)
            self._places[glyph] = number, self._along(glyph) - self._along(moved) + number * step
        sheet = Rect(*page.get_bbox())
        unit = dist(self._on_page.on_point(0, 0), self._on_page.on_point(*self._offset(1)))
        self._far = 2 * (sheet.width + sheet.height) / unit + abs(self._along(glyphs[-1]))

    def show_only(self, wanted: Collection[Glyph]) -> None:
        kept = dict(place for glyph, place in self._places.items() if glyph in wanted)
        start = kept.get(0, -self._far)  # the first glyph can only move with the whole object
        moved = pdfium.PdfMatrix().translate(*self._offset(start)).multiply(self._matrix)
        raw.FPDFPageObj_SetMatrix(self._handle, moved.to_raw())
        self._set([kept.get(number, -self._far) - start for number in range(1, self._count)])

    def _spread(self, least: int, step: float) -> int:
        """The number of glyphs, with spaces: the only one for which PDFium accepts positions."""
        positions = (c_float * (least + _MOST_SPACES))()
        for count in range(max(least, 2), least + _MOST_SPACES):
            if raw.FPDFText_SetPositions(self._handle, positions, count - 1):
                self._set([number * step for number in range(1, count)])
                return count
        raise NoSnipError(INSEPARABLE)

    def _in_order(self, glyphs: Sequence[Glyph], spread: Sequence[Glyph]) -> Sequence[Glyph]:
        """The text layer has them as they are drawn, unless they read from right to left."""
        for order in (glyphs, sorted(glyphs, key=self._along)):
            if all(map(_same_shape, order, spread)):
                return order
        raise NoSnipError(INSEPARABLE)

    def _set(self, positions: Sequence[float]) -> None:
        array = (c_float * len(positions))(*positions)
        raw.FPDFText_SetPositions(self._handle, array, len(positions))

    def _offset(self, length: float) -> tuple[float, float]:
        return (0, length) if self._axis else (length, 0)

    def _along(self, glyph: Glyph) -> float:
        return self._own_place(glyph)[self._axis]

    def _own_place(self, glyph: Glyph) -> tuple[float, float]:
        """Its origin in the object's coordinates."""
        a, b, c, d, e, f = self._on_page.get()
        x, y, area = glyph.origin[0] - e, glyph.origin[1] - f, a * d - b * c
        if not area:
            raise NoSnipError(INSEPARABLE)
        return (x * d - y * c) / area, (y * a - x * b) / area


def _same_shape(one: Glyph, other: Glyph) -> bool:
    sides = zip((one.box.width, one.box.height), (other.box.width, other.box.height), strict=True)
    return all(isclose(mine, theirs, rel_tol=0.01, abs_tol=0.02) for mine, theirs in sides)
