"""Read a PDF's text layer with PDFium. Call it in the worker: a bad file may crash PDFium."""

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from anchorpress.originals import refusals
from anchorpress.originals.document import Document, Page, Segment, UnreadableOriginalError
from anchorpress.originals.readers.pdf_characters import PageText
from anchorpress.originals.readers.pdf_labels import printed_numbers
from anchorpress.originals.readers.pdf_legibility import is_garbled, is_scanned
from anchorpress.originals.readers.pdf_lines import hides_spaces, segments_of
from anchorpress.support import limits

_RECOGNISE = "Run text recognition (OCR) on a copy and compare with that, or compare by eye."
_SHORT = 12  # pages: too few for a sample to tell, and quick to read either way
_LOCKED = (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)


def read_pdf(content: bytes) -> Document:
    # Installed fonts have other widths, which would move the spaces that PDFium finds.
    raw.FPDF_SetSystemFontInfo(None)
    try:
        with pdfium.PdfDocument(content) as pdf:
            return _read(pdf)
    except pdfium.PdfiumError as error:
        raise (
            refusals.locked() if error.err_code in _LOCKED else refusals.damaged("a PDF")
        ) from error


def _read(pdf: pdfium.PdfDocument) -> Document:
    if len(pdf) > limits.ORIGINAL_PAGES:
        raise refusals.too_many("pages", limits.ORIGINAL_PAGES)
    by_page: list[list[Segment]] = []
    recognised = []
    sample = range(len(pdf) // 8, len(pdf), len(pdf) // 4 + 1)
    by_letter = len(pdf) <= _SHORT or any(
        hides_spaces(PageText(pdf[n].get_textpage())) for n in sample
    )
    for number in range(1, len(pdf) + 1):
        page = pdf[number - 1]
        text = PageText(page.get_textpage())
        by_page.append(segments_of(text, number, by_letter=by_letter))
        recognised.append(text.is_invisible())
        page.close()
    if not any(by_page):
        raise UnreadableOriginalError("has no text layer, as with a scan", _RECOGNISE)
    texts = [" ".join([segment.text for segment in segments]) for segments in by_page]
    labels = [pdf.get_page_label(index).strip() for index in range(len(pdf))]
    if not any(labels):
        labels = printed_numbers(by_page)
    pages = tuple(
        Page(label or str(index + 1), is_scanned(pdf, index, text), is_garbled(text), invisible)
        for index, (label, text, invisible) in enumerate(
            zip(labels, texts, recognised, strict=True)
        )
    )
    if all(page.scanned for page in pages):
        raise UnreadableOriginalError("has no text layer, as with a scan", _RECOGNISE)
    if all(page.garbled or not text for page, text in zip(pages, texts, strict=True)):
        raise UnreadableOriginalError("has a garbled text layer", _RECOGNISE)
    return Document(tuple(segment for segments in by_page for segment in segments), pages)
