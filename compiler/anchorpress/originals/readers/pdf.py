"""Read a PDF's text layer with PDFium. Call it in the worker: a bad file may crash PDFium."""

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from anchorpress.originals import refusals
from anchorpress.originals.document import Document, Page
from anchorpress.originals.readers.pdf_bullets import with_drawn_bullets
from anchorpress.originals.readers.pdf_characters import PageText, text_layer
from anchorpress.originals.readers.pdf_legibility import is_garbled, is_scanned
from anchorpress.originals.readers.pdf_lines import hides_spaces, segments_of
from anchorpress.originals.readers.pdf_pages import ReadPage, document_of
from anchorpress.support import limits

_SHORT = 12  # pages: too few for a sample to tell, and quick to read either way
_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)


def read_pdf(content: bytes) -> Document:
    return document_of(read_pages(content, 0, 1))


def read_pages(content: bytes, part: int, parts: int) -> list[ReadPage]:
    # Installed fonts have other widths, which would move the spaces that PDFium finds.
    raw.FPDF_SetSystemFontInfo(None)
    try:
        with pdfium.PdfDocument(content) as pdf:
            if len(pdf) > limits.ORIGINAL_PAGES:
                raise refusals.too_many("pages", limits.ORIGINAL_PAGES)
            return _read(pdf, range(len(pdf) * part // parts, len(pdf) * (part + 1) // parts))
    except pdfium.PdfiumError as error:
        locked = error.err_code in _LOCKED
        raise refusals.locked() if locked else refusals.damaged("a PDF") from error


def _read(pdf: pdfium.PdfDocument, indexes: range) -> list[ReadPage]:
    sample = (PageText(pdf[n].get_textpage()) for n in indexes[3 :: len(indexes) // 3 + 1])
    by_letter = len(pdf) <= _SHORT or any(map(hides_spaces, sample))
    layers = []
    for index in indexes:
        page = pdf[index]
        text = PageText(text_layer(page))
        segments = with_drawn_bullets(page, segments_of(text, index + 1, by_letter=by_letter))
        layers.append((segments, text.is_invisible(), page.get_bbox()))
        page.close()
    # A long scan is told without drawing each of its pages.
    is_scan = len(indexes) > _SHORT and not any(segments for segments, *_ in layers)
    read = []
    for index, (segments, invisible, edges) in zip(indexes, layers, strict=True):
        words = " ".join([segment.text for segment in segments])
        scanned = is_scan or is_scanned(pdf, index, words)
        label = pdf.get_page_label(index).strip()
        read.append(ReadPage(Page(label, scanned, is_garbled(words), invisible, edges), segments))
    return read
