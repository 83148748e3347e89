"""The glyphs that a page draws, and which of them make up a passage."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from ctypes import c_double
from dataclasses import dataclass

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from anchorpress.originals.match import Characters
from anchorpress.originals.readers.pdf_characters import text_layer
from anchorpress.originals.snips.geometry import Rect
from anchorpress.originals.snips.page_objects import PageObject, address
from anchorpress.originals.snips.request import INSEPARABLE, NOT_SHOWN, NoSnipError

_ACCENTS = ("Mn", "Sk")
_MORE_ACCENTS = "ˆˇ"  # which Unicode counts as letters


@dataclass(eq=False, slots=True)
class Glyph:
    indexes: list[int]  # of its characters. A ligature has several.
    text: str
    box: Rect  # around its ink
    origin: tuple[float, float]
    drawn_by: PageObject


def read_glyphs(page: pdfium.PdfPage, objects: Mapping[int, PageObject]) -> Iterator[Glyph]:
    """Those of the objects that are turned on, without spaces. `objects` are by their address."""
    layer = text_layer(page)
    handle, last = layer.raw, None
    left, right, bottom, top, x, y = (c_double() for _ in range(6))
    for index in range(layer.count_chars()):
        letter = chr(min(raw.FPDFText_GetUnicode(handle, index), 0x10FFFF))
        if _is_blank(letter) or not (drawn := raw.FPDFText_GetTextObject(handle, index)):
            continue
        raw.FPDFText_GetCharBox(handle, index, left, right, bottom, top)
        box, drawn_by = (
            Rect(left.value, bottom.value, right.value, top.value),
            objects[address(drawn)],
        )
        if last and last.box == box and last.drawn_by is drawn_by:
            last.indexes.append(index)
            last.text += letter
        else:
            raw.FPDFText_GetCharOrigin(handle, index, x, y)
            last = Glyph([index], letter, box, (x.value, y.value), drawn_by)
            yield last
    layer.close()


def _is_blank(letter: str) -> bool:
    """Not `isspace` alone: it takes some codes for spaces that TeX's fonts use for signs."""
    return letter == " " or (letter > "\x9f" and letter.isspace()) or letter in "\t\r\n"


class PageGlyphs:
    def __init__(self, page: pdfium.PdfPage, objects: Sequence[PageObject]) -> None:
        texts = {address(o.handle): o for o in objects if o.kind == raw.FPDF_PAGEOBJ_TEXT}
        self.of_object: dict[PageObject, list[Glyph]] = {drawn: [] for drawn in texts.values()}
        for glyph in list(read_glyphs(page, texts)):
            self.of_object[glyph.drawn_by].append(glyph)
        self._join_replaced()
        self._at: dict[int, list[Glyph]] = defaultdict(list)
        self._accents = []
        for glyph in (glyph for own in self.of_object.values() for glyph in own):
            for index in glyph.indexes:
                self._at[index].append(glyph)
            if all(unicodedata.category(c) in _ACCENTS or c in _MORE_ACCENTS for c in glyph.text):
                self._accents.append(glyph)

    def unread(self) -> list[PageObject]:
        """Text that the text layer passes over, such as the second strike of a faked bold."""
        return [drawn for drawn, glyphs in self.of_object.items() if not glyphs]

    def lines(self, runs: Sequence[Characters]) -> list[list[Glyph]]:
        """For each run, its glyphs."""
        wanted = {index for run in runs for index in range(run.start, run.end)}
        lines = []
        for run in runs:
            line = dict.fromkeys(g for i in range(run.start, run.end) for g in self._at.get(i, ()))
            if any(not wanted.issuperset(glyph.indexes) for glyph in line):
                raise NoSnipError(INSEPARABLE)
            lines += [list(line)] if line else []
        if not lines:
            raise NoSnipError(NOT_SHOWN)
        return lines

    def accents(self, line: Sequence[Glyph], turn: int, size: float) -> Iterator[Glyph]:
        """Accents and vowel points may be glyphs of their own, which the text leaves out."""
        for accent in self._accents:
            box, level = accent.box.upright(turn), baseline(accent, turn)
            middle = (box.left + box.right) / 2
            for letter in line if accent not in line else ():
                under = letter.box.upright(turn).grown(size / 20, 0)
                beneath = under.left < middle < under.right and letter.text.isalpha()
                if beneath and abs(baseline(letter, turn) - level) < 0.4 * size:
                    yield accent
                    break

    def _join_replaced(self) -> None:
        """Where `/ActualText` gives the text, nothing says which glyph shows which letter."""
        groups: dict[int, list[PageObject]] = defaultdict(list)
        for drawn in self.of_object:
            if replacement := drawn.replacement():
                groups[replacement].append(drawn)
        for group in groups.values():
            parts = [glyph for drawn in group for glyph in self.of_object[drawn]]
            indexes = [index for glyph in parts for index in glyph.indexes]
            text = "".join(glyph.text for glyph in parts)
            for drawn in group if parts else ():
                self.of_object[drawn] = [Glyph(indexes, text, drawn.bounds, parts[0].origin, drawn)]


def baseline(glyph: Glyph, turn: int) -> float:
    return Rect(*glyph.origin, *glyph.origin).upright(turn).top
