"""A PDF page's characters, and where each stands once its text is turned upright."""

import re
import unicodedata
from ctypes import c_double, c_int, create_string_buffer
from math import hypot

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from anchorpress.originals.readers.pdf_fonts import face_of

# Stands for a character that is not part of the text, so that the others keep PDFium's indexes.
ABSENT = "\uffff"
UPRIGHT = 0

_NO_WIDTH = 0.01
_FONT_NAME = 128  # bytes, the most that a name may have
_WORD = re.compile(r"\w+|^\W+$")
_CJK = re.compile("[\u3040-\ud7af]")
_SURROGATES = re.compile("[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]")
_CONTROL = re.compile("[\x00\x01\x03-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_ACCENTS = dict(
    zip(
        "`´ˆ˜¯˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_ACCENT = re.compile(f"[{''.join(_ACCENTS)}]")


def text_layer(page: pdfium.PdfPage) -> pdfium.PdfTextPage:
    """All that counts characters must get them here, so that the indexes agree.

    PDFium leaves out text that has no width, as a lone letter of a font that is not embedded has.
    Chinese and Japanese fonts seldom are. An outline gives such a letter a width.
    """
    layer = page.get_textpage()
    if layer.count_chars() <= 0 or not _CJK.search(layer.get_text_range()):
        return layer
    for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
        left, _, right, _ = text.get_bounds()
        if right - left < _NO_WIDTH:
            mode = raw.FPDFTextObj_GetTextRenderMode(text)
            raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_STROKE)
            raw.FPDFPageObj_Transform(text, 1, 0, 0, 1, 0, 0)  # works out its bounds anew
            raw.FPDFTextObj_SetTextRenderMode(text, mode)
    layer.close()
    return page.get_textpage()


class PageText:
    """Positions take `turn`: the text's direction, in quarter turns against the clock."""

    def __init__(self, page: pdfium.PdfTextPage) -> None:
        self._page, self._handle = page, page.raw
        self._x, self._y = c_double(), c_double()
        self._edges = [c_double() for _ in range(4)]
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._font, self._flags = create_string_buffer(_FONT_NAME), c_int()
        self.text = self._with_accents(self._characters())

    def origin(self, index: int, turn: int) -> tuple[float, float]:
        """Where a character starts, and its baseline."""
        raw.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        x, y = self._x.value, self._y.value
        return (x, -y) if turn == UPRIGHT else ((y, x), (-x, y), (-y, -x))[turn - 1]

    def end(self, index: int, turn: int) -> tuple[float, float]:
        """Where a character ends, and how low its font's descenders reach."""
        box = self._box
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        if turn == UPRIGHT:
            return box.right, -box.bottom
        return ((box.top, box.right), (-box.left, box.top), (-box.bottom, -box.left))[turn - 1]

    def foot(self, index: int, turn: int) -> float:
        """How low a character's ink reaches. A font's own superscripts stand on the baseline."""
        left, right, bottom, top = self._edges
        raw.FPDFText_GetCharBox(self._handle, index, left, right, bottom, top)
        return (-bottom.value, right.value, top.value, -left.value)[turn]

    def type_at(self, index: int) -> tuple[float, int]:
        """A character's size and turn."""
        matrix = self._matrix
        raw.FPDFText_GetMatrix(self._handle, index, matrix)
        size = raw.FPDFText_GetFontSize(self._handle, index) * hypot(matrix.c, matrix.d)
        a, b = (matrix.a, matrix.b) if size >= 0 else (-matrix.a, -matrix.b)
        turn = (0 if a >= 0 else 2) if abs(a) >= abs(b) else (1 if b > 0 else 3)
        return max(abs(size), 1.0), turn

    def face(self, start: int, end: int) -> int:
        """What the fonts of these words have in common. Most lines are told by their first."""
        face = -1
        for word in _WORD.finditer(self.text[start:end]):
            index, font, flags = start + word.start(), self._font, self._flags
            size = raw.FPDFText_GetFontInfo(self._handle, index, font, _FONT_NAME, flags)
            face &= face_of(font.value, flags.value) if 0 < size <= _FONT_NAME else 0
            if not face:
                break
        return max(face, 0)

    def is_invisible(self) -> bool:
        """Text recognition lays its result over the scan as invisible text."""
        middle = re.compile(r"\w").search(self.text, len(self.text) // 2)
        drawn = middle and raw.FPDFText_GetTextObject(self._handle, middle.start())
        invisible = raw.FPDF_TEXTRENDERMODE_INVISIBLE
        return bool(drawn) and raw.FPDFTextObj_GetTextRenderMode(drawn) == invisible

    def _characters(self) -> str:
        count = self._page.count_chars()
        text: str = self._page.get_text_range() if count > 0 else ""
        if len(text) != count:  # it leaves out control characters, and joins surrogates
            codes = (raw.FPDFText_GetUnicode(self._handle, index) for index in range(count))
            text = "".join([chr(code) if code < 0x110000 else "\ufffd" for code in codes])
            text = _SURROGATES.sub(_joined, text)
        # PDFium marks a hyphen at a line's end, and gives a glyph's number if it has no letter.
        return _CONTROL.sub("\ufffd", text).replace("\x02", "\ufffe")

    def _with_accents(self, text: str) -> str:
        """TeX draws an accent as a character of its own, over its letter."""
        accents = [found.start() for found in _ACCENT.finditer(text)]
        letters = list(text) if accents else []
        for index in accents:
            for other in (index + 1, index - 1, index + 2, index - 2):
                if text[other : other + 1].isalpha() and self._is_over(index, other):
                    both = text[other].replace("ı", "i") + _ACCENTS[text[index]]
                    if len(composed := unicodedata.normalize("NFC", both)) == 1:
                        letters[other], letters[index] = composed, ABSENT
                    break
        return "".join(letters) if accents else text

    def _is_over(self, accent: int, letter: int) -> bool:
        _, turn = self.type_at(letter)
        middle = (self.origin(accent, turn)[0] + self.end(accent, turn)[0]) / 2
        return self.origin(letter, turn)[0] < middle < self.end(letter, turn)[0]


def _joined(found: re.Match[str]) -> str:
    character = found[0].encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return character.ljust(len(found[0]), ABSENT)
