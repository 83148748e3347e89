"""Read a PDF back, so that two that were typeset by different releases can be compared."""

import io
from typing import NamedTuple

from anchorpress.support.errors import AnchorpressError


class Typeset(NamedTuple):
    producer: str
    pages: list[tuple[str, list[str]]]  # the words of each, and the addresses that it links to


def read_pdf(content: bytes) -> Typeset | None:
    """None for a damaged file."""
    try:
        from pypdf import PdfReader
    except ImportError as error:
        raise AnchorpressError(
            "Comparing PDFs needs pypdf. Install Anchorpress with its `pdf` extra."
        ) from error
    try:
        reader = PdfReader(io.BytesIO(content), strict=True)
        pages = []
        for page in reader.pages:
            actions = (mark.get_object().get("/A") for mark in page.annotations or ())
            links = {str(action.get_object().get("/URI")) for action in actions if action}
            pages.append((" ".join(page.extract_text().split()), sorted(links)))
        return Typeset(str(reader.metadata and reader.metadata.creator), pages)
    except Exception:  # the parser raises many kinds, from KeyError to RecursionError
        return None
