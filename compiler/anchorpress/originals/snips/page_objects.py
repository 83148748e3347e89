"""A page's objects, to be turned on and off and drawn. Nothing is written back to the file."""

from collections.abc import Iterable, Iterator
from ctypes import addressof, c_float, c_int, c_uint
from dataclasses import dataclass
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from anchorpress.originals.snips.geometry import Rect, Window

_PALE = 160  # of 255: lighter ink is hard to read on white
_RULE_SEGMENTS = 5  # a rectangle's


@dataclass(eq=False)
class PageObject:
    """Not pypdfium2's `PdfObject`, whose walk of a page stops at a fixed depth of forms."""

    handle: Any
    kind: int
    outer: pdfium.PdfMatrix  # of the forms that it is within

    @property
    def matrix(self) -> pdfium.PdfMatrix:
        matrix = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(self.handle, matrix)
        return pdfium.PdfMatrix.from_raw(matrix)

    @property
    def bounds(self) -> Rect:
        sides = [c_float() for _ in Rect._fields]
        raw.FPDFPageObj_GetBounds(self.handle, *sides)
        return Rect(*self.outer.on_rect(*(side.value for side in sides)))

    @property
    def font_size(self) -> float:
        size = c_float()
        raw.FPDFTextObj_GetFontSize(self.handle, size)
        return size.value

    def switch(self, *, on: bool) -> None:
        raw.FPDFPageObj_SetIsActive(self.handle, on)

    def is_dark_line(self) -> bool:
        """One stroke or one rectangle, which can be no letter."""
        simple = self.kind == raw.FPDF_PAGEOBJ_PATH
        if not simple or raw.FPDFPath_CountSegments(self.handle) > _RULE_SEGMENTS:
            return False
        fills, strokes = c_int(), c_int()
        raw.FPDFPath_GetDrawMode(self.handle, fills, strokes)
        read = raw.FPDFPageObj_GetStrokeColor if strokes.value else raw.FPDFPageObj_GetFillColor
        return not self._is_pale(read)

    def darken(self) -> None:
        """Its ground is not drawn, so white type becomes black."""
        if self._is_pale(raw.FPDFPageObj_GetFillColor):
            raw.FPDFPageObj_SetFillColor(self.handle, 0, 0, 0, 255)
        if self._is_pale(raw.FPDFPageObj_GetStrokeColor):
            raw.FPDFPageObj_SetStrokeColor(self.handle, 0, 0, 0, 255)

    def replacement(self) -> int | None:
        """Identifies the `/ActualText` that stands for its glyphs in the text layer, if any."""
        for index in range(raw.FPDFPageObj_CountMarks(self.handle)):
            mark = raw.FPDFPageObj_GetMark(self.handle, index)
            if raw.FPDFPageObjMark_GetParamValueType(mark, b"ActualText"):
                return address(mark)
        return None

    def _is_pale(self, read_colour: Any) -> bool:
        channels = [c_uint() for _ in "RGBA"]
        read_colour(self.handle, *channels)
        red, green, blue, alpha = (channel.value for channel in channels)
        return 255 - (255 - 0.3 * red - 0.59 * green - 0.11 * blue) * alpha / 255 > _PALE


def address(handle: Any) -> int:
    return addressof(handle.contents)


def objects_of(page: pdfium.PdfPage) -> Iterator[PageObject]:
    """All that draws, in its order. A form is replaced by what it holds."""
    count = raw.FPDFPage_CountObjects(page)
    return _within((raw.FPDFPage_GetObject(page, i) for i in range(count)), pdfium.PdfMatrix())


def _within(handles: Iterable[Any], matrix: pdfium.PdfMatrix) -> Iterator[PageObject]:
    for handle in handles:
        drawn = PageObject(handle, raw.FPDFPageObj_GetType(handle), matrix)
        if drawn.kind == raw.FPDF_PAGEOBJ_FORM:
            count = raw.FPDFFormObj_CountObjects(handle)
            inner = (raw.FPDFFormObj_GetObject(handle, index) for index in range(count))
            yield from _within(inner, drawn.matrix.multiply(matrix))
        else:
            yield drawn


def draw(page: pdfium.PdfPage, window: Window, *, annotations: bool = False) -> Image.Image:
    """The objects that are turned on, over white."""
    bitmap = pdfium.PdfBitmap.new_native(*window.size, raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, *window.size)
    place = -window.left, -window.top, *window.page_size
    turn = (window.turn - page.get_rotation() // 90) % 4
    raw.FPDF_RenderPageBitmap(bitmap, page, *place, turn, raw.FPDF_ANNOT if annotations else 0)
    if annotations and page.formenv:
        raw.FPDF_FFLDraw(page.formenv, bitmap, page, *place, turn, raw.FPDF_ANNOT)
    picture: Image.Image = bitmap.to_pil()
    return picture
