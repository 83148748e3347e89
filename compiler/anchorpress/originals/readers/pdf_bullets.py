"""A browser draws the bullets of a list as shapes, so the text layer has none."""

from bisect import bisect_left
from collections.abc import Iterator
from ctypes import c_float

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from msgspec.structs import replace

from anchorpress.originals.document import Role, Segment

_SMALLEST, _LARGEST = 1.5, 12  # points
_MOST = 200  # on a page. More are those of a chart.
_OBJECTS = 10_000  # that are looked at on a page

_Dot = tuple[float, float]  # the height of its middle, which grows downwards, and its right edge


def with_drawn_bullets(page: pdfium.PdfPage, segments: list[Segment]) -> list[Segment]:
    """A line that has a dot just before it is marked as an item."""
    dots = sorted(_dots(page))
    if not dots or len(dots) > _MOST:
        return segments
    return [replace(s, role=Role("item")) if _has_bullet(s, dots) else s for s in segments]


def _dots(page: pdfium.PdfPage) -> Iterator[_Dot]:
    edges = [c_float() for _ in range(4)]
    for index in range(min(raw.FPDFPage_CountObjects(page.raw), _OBJECTS)):
        drawn = raw.FPDFPage_GetObject(page.raw, index)
        if raw.FPDFPageObj_GetType(drawn) == raw.FPDF_PAGEOBJ_PATH:
            raw.FPDFPageObj_GetBounds(drawn, *edges)
            left, foot, right, top = (edge.value for edge in edges)
            if _SMALLEST < right - left < _LARGEST and 0.8 < (top - foot) / (right - left) < 1.25:
                yield -(top + foot) / 2, right


def _has_bullet(segment: Segment, dots: list[_Dot]) -> bool:
    """At the height of its small letters, and no further off than a tab."""
    if not (box := segment.box) or box.turn:
        return False
    start, end = (bisect_left(dots, (box.baseline - up * box.size,)) for up in (0.6, 0.1))
    return any(0.2 < (box.left - right) / box.size < 2 for _, right in dots[start:end])
