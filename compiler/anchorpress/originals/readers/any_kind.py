"""The worker's job: read an original with the reader for its kind."""

import sys
from importlib import import_module

from anchorpress.originals import refusals
from anchorpress.originals.document import Document, UnreadableOriginalError
from anchorpress.originals.kinds import Kind
from anchorpress.originals.readers.pdf_pages import ReadPage
from anchorpress.originals.readers.transcript import refuse_excess
from anchorpress.support import limits

# Each is imported only when it is needed, for the libraries that it brings.
_MODULES: dict[Kind, str] = {
    "pdf": "pdf",
    "word": "word",
    "opendocument": "opendocument",
    "html": "html",
    "xhtml": "html",
    "epub": "epub",
    "text": "plain_text",
    "markdown": "markdown",
}
_CALLS_PER_LEVEL = 4


def read_kind(content: bytes, kind: Kind) -> Document:
    reader = getattr(import_module(f"{__package__}.{_MODULES[kind]}"), f"read_{kind}")
    sys.setrecursionlimit(_CALLS_PER_LEVEL * limits.ORIGINAL_NESTING + 100)
    try:
        document: Document = reader(content)
    except RecursionError as error:
        raise refusals.too_deep() from error
    characters = sum(len(segment.text) for segment in document.segments)
    refuse_excess(len(document.segments), characters)
    if not characters:
        fix = "If it shows pictures of text, run text recognition (OCR) and save that as a PDF."
        raise UnreadableOriginalError("has no text", fix)
    return document


def read_half_of_pdf(content: bytes, half: int) -> list[ReadPage]:
    from anchorpress.originals.readers.pdf import read_pages

    return read_pages(content, half, 2)
