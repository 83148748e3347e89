"""Read an original of any supported kind."""

from pathlib import PurePosixPath

from anchorpress.originals.document import Document, Segment, UnreadableOriginalError

SUFFIXES = frozenset({".pdf", ".docx", ".odt", ".html", ".htm", ".xhtml", ".epub", ".txt", ".md"})


def read_original(content: bytes, name: str, keep: bool = True) -> Document:
    """Raises `UnreadableOriginalError`. With `keep`, the text may stay in the user's cache."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix == ".pdf":
        from anchorpress.originals.readers.pdf import read_pdf

        return read_pdf(content)
    if suffix in {".txt", ".md"}:
        return Document(tuple(map(Segment, content.decode("utf-8-sig").splitlines())))
    raise UnreadableOriginalError("is of a kind that cannot be read", "Save it as a PDF.")
