"""Tell the pages of a PDF whose text layer does not hold the words that they show."""

import re
from itertools import islice

import pypdfium2 as pdfium
import pypdfium2.raw as raw

_UNMAPPED = re.compile("[\ufffd\ue000-\uf8ff]")
_ACCENTED = re.compile("[À-ÿ]")
_NOT_LETTERS = bytes(code for code in range(128) if not chr(code).isalpha())
_STAMP = 200  # characters that a library or a court may add to a scan
_OUTLINES = 300  # paths, on a page whose letters were turned into drawings
_SAMPLE = 1500
_THUMBNAIL = 300


def is_garbled(text: str) -> bool:
    """Glyphs without letters, or with the wrong ones: too few vowels, or too many accents."""
    text = text[:_SAMPLE].lower()
    if len(_UNMAPPED.findall(text)) > 0.2 * len(text):
        return True
    plain = len(text.encode("ascii", "ignore").translate(None, _NOT_LETTERS))
    if len(_ACCENTED.findall(text)) > max(plain, 20):
        return True
    return plain > max(100, len(text) / 2) and sum(map(text.count, "aeiouy")) < 0.25 * plain


def is_scanned(pdf: pdfium.PdfDocument, index: int, text: str) -> bool:
    """Whether a page with next to no text looks like print on paper, and not like a photograph."""
    if len(text) > _STAMP:
        return False
    page = pdf[index]
    width, height = page.get_size()
    objects = list(islice(page.get_objects(), 2 * _OUTLINES))
    pictures = (o.get_bounds() for o in objects if o.type == raw.FPDF_PAGEOBJ_IMAGE)
    covered = sum((right - left) * (top - foot) for left, foot, right, top in pictures)
    if covered < 0.5 * width * height and (text or len(objects) < _OUTLINES):
        return False
    picture = page.render(scale=_THUMBNAIL / max(width, height, 1), grayscale=True).to_pil()
    shades = picture.histogram()
    paper = max(range(256), key=shades.__getitem__)
    share = sum(shades[max(0, paper - 20) : paper + 20]) / sum(shades)
    return paper > 160 and 0.5 < share < 0.999
