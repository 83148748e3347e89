"""Find what a PDF holds beside its pages' text."""

import hashlib
import re
from collections.abc import Iterator

import pypdfium2 as pdfium
import pypdfium2.raw as raw

_DEEPEST_FORM = 100  # deeper than PDFium reads
_LOGO = 0.02  # of a page's area
_OBJECT = re.compile(rb"\bendobj\b")
_END = re.compile(rb"startxref\s+(\d+)\s+%%EOF")


def hidden_in_pdf(content: bytes) -> tuple[str | None, int]:
    """One such thing, and the number of its pictures that are larger than a logo."""
    pictures: set[bytes] = set()
    with pdfium.PdfDocument(content) as pdf:
        if pdf.count_attachments():
            return "attached files", 0
        scripted = b"/JavaScript" in content or raw.FPDFDoc_GetJavaScriptActionCount(pdf) > 0
        if scripted or raw.FPDF_GetXFAPacketCount(pdf) > 0:
            return "scripts or form data", 0
        for page in pdf:
            if any(kind != raw.FPDF_ANNOT_LINK for kind in _annotations(page)):
                return "comments, form fields or other annotations", 0
            pictures.update(_pictures(page))
            page.close()
    return "earlier revisions" if _was_revised(content) else None, len(pictures)


def _annotations(page: pdfium.PdfPage) -> Iterator[int]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        raw.FPDFPage_CloseAnnot(annotation)
        yield kind


def _pictures(page: pdfium.PdfPage) -> Iterator[bytes]:
    width, height = page.get_size()
    for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=_DEEPEST_FORM):
        left, bottom, right, top = picture.get_bounds()
        # Within a form, those bounds are not the page's.
        if picture.level or (right - left) * (top - bottom) > _LOGO * width * height:
            yield hashlib.sha256(picture.get_data()).digest()


def _was_revised(content: bytes) -> bool:
    """Saving may append the changed objects, and leave the old ones before the first end mark.

    A file that is arranged for the web has an early mark of its own, with the offset 0. Word
    writes a second mark with no object before it.
    """
    end = next((end for end in _END.finditer(content) if int(end[1])), None)
    return end is not None and _OBJECT.search(content, end.end()) is not None
