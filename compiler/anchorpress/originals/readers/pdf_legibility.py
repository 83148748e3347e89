"""Tell the pages of a PDF whose text layer does not hold the words that they show."""

import re
import unicodedata
from itertools import islice
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
import pypdfium2.raw as raw

if TYPE_CHECKING:
    from PIL.Image import Image

_UNMAPPED = re.compile("[\ufffd\ue000-\uf8ff]")
_INTRUDER = re.compile("[\u0621-\u064a][\u0900-\u1fff]")  # an Arabic ligature, wrongly mapped
_ACCENTED = re.compile("[À-ÿ]")
_NOT_LETTERS = bytes(code for code in range(128) if not chr(code).isalpha())
_STAMP = 200  # characters that a library or a court may add to a scan
_OBJECTS = 5_000
_LINE = re.compile(b"(?<=\0)\1{2,16}(?=\0)")  # rows of pixels
_STRIPS = 8
_OUTLINES = 3_000  # curves, on a page whose letters were turned into drawings
_SAMPLE = 1500
_THUMBNAIL = 700


def is_garbled(text: str) -> bool:
    """Glyphs without letters, or with the wrong ones: too few vowels, or too many accents."""
    text = text[:_SAMPLE].lower()
    if len(_UNMAPPED.findall(text)) > 0.2 * len(text) or len(_INTRUDER.findall(text)) > 1:
        return True
    accented, text = len(_ACCENTED.findall(text)), unicodedata.normalize("NFD", text)
    plain = len(text.encode("ascii", "ignore").translate(None, _NOT_LETTERS))
    if accented > max(0.6 * plain, 20):
        return True
    return plain > max(100, len(text) / 2) and sum(map(text.count, "aeiouy")) < 0.25 * plain


def is_scanned(pdf: pdfium.PdfDocument, index: int, text: str) -> bool:
    """Whether a page with next to no text looks like print on paper, and not like a photograph."""
    if len(text) > _STAMP:
        return False
    page = pdf[index]
    width, height = page.get_size()
    objects = list(islice(page.get_objects(), _OBJECTS))
    pictures = (o.get_bounds() for o in objects if o.type == raw.FPDF_PAGEOBJ_IMAGE)
    covered = sum((right - left) * (top - foot) for left, foot, right, top in pictures)
    curves = sum(raw.FPDFPath_CountSegments(o) for o in objects if o.type == raw.FPDF_PAGEOBJ_PATH)
    if covered < 0.4 * width * height and curves < _OUTLINES:
        return False
    picture = page.render(scale=_THUMBNAIL / max(width, height, 1), grayscale=True).to_pil()
    # A page with some text is more likely a chart with its caption.
    return _lines_of_print(picture) >= (10 if text else 2)


def _lines_of_print(picture: "Image") -> int:
    shades = picture.histogram()
    paper = max(range(256), key=shades.__getitem__)
    if paper < 160 or sum(shades[paper - 25 : paper + 25]) < 0.5 * sum(shades):
        return 0
    # In narrow strips, lines stay apart even if the sheet lay askew.
    strips = picture.reduce((max(1, picture.width // _STRIPS), 1))
    inked = strips.point(lambda shade: shade < paper - 12).tobytes()
    return max(len(_LINE.findall(inked[n :: strips.width])) for n in range(strips.width))
