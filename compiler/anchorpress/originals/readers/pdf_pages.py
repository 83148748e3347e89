"""Put a PDF's pages together as a document. It needs no PDFium, and so no worker."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.originals.document import Document, Page, Segment, UnreadableOriginalError
from anchorpress.originals.readers.pdf_labels import printed_numbers
from anchorpress.originals.readers.transcript import refuse_excess

RECOGNISE = "Run text recognition (OCR) on a copy and compare with that, or compare by eye."


class ReadPage(Struct, frozen=True, gc=False, array_like=True):
    page: Page  # with the label that the file declares, if any
    segments: list[Segment]


def document_of(read: Sequence[ReadPage]) -> Document:
    if all(each.page.scanned or not each.segments for each in read):
        raise UnreadableOriginalError("has no text layer, as with a scan", RECOGNISE)
    if all(each.page.garbled or not each.segments for each in read):
        raise UnreadableOriginalError("has a garbled text layer", RECOGNISE)
    segments = tuple(segment for each in read for segment in each.segments)
    refuse_excess(len(segments), sum(len(segment.text) for segment in segments))
    labels = [each.page.label for each in read]
    if not any(labels):
        labels = printed_numbers([each.segments for each in read])
    pages = (replace(each.page, label=labels[n] or str(n + 1)) for n, each in enumerate(read))
    return Document(segments, tuple(pages))
