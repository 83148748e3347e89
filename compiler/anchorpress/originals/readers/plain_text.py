"""Read plain text, a line to a segment. Form feeds part its pages, as `pdftotext` writes them."""

from anchorpress.originals import refusals
from anchorpress.originals.document import Document, Page, Segment
from anchorpress.originals.readers.transcript import refuse_excess
from anchorpress.support import limits


def read_text(content: bytes) -> Document:
    pages = decoded(content).rstrip().split("\f")
    if len(pages) > limits.ORIGINAL_PAGES:
        raise refusals.too_many("pages", limits.ORIGINAL_PAGES)
    paged = b"\f" in content
    # Blank lines stay, since they tell a running head from the text under it.
    segments = tuple(
        Segment(line.strip(), page=number if paged else 0)
        for number, page in enumerate(pages, 1)
        for line in page.splitlines()
    )
    labels = map(str, range(1, len(pages) + 1)) if paged else ()
    return Document(segments, tuple(map(Page, labels)))


def decoded(content: bytes) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise refusals.not_utf8() from error
    if "\0" in text:  # as in UTF-16
        raise refusals.not_utf8()
    refuse_excess(text.count("\n"), len(text))
    return text
