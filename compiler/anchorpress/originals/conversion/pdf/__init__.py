"""Turn a PDF's lines into blocks."""

from collections.abc import Set

from anchorpress.originals.conversion.blocks import Block
from anchorpress.originals.document import Document


def pdf_blocks(document: Document, pages: Set[int] | None = None) -> list[Block]:
    """With `pages`, which count from 1, only the blocks that touch one of them."""
    kept = (line for line in document.segments if pages is None or line.page in pages)
    return [Block("paragraph", (line,)) for line in kept]
