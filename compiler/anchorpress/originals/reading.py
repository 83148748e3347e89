"""Read an original of any supported kind."""

from pathlib import PurePosixPath

from anchorpress.originals.document import Document
from anchorpress.originals.kinds import KINDS, Kind, kind_of
from anchorpress.support import limits

SUFFIXES = frozenset(KINDS)
_LONG_PDF_BYTES = 100_000


def read_original(content: bytes, name: str, keep: bool = True) -> Document:
    """Raises `UnreadableOriginalError`. With `keep`, the text stays in the user's cache."""
    from anchorpress.originals.text_cache import Entry  # a vault without originals needs none

    kind = kind_of(content, PurePosixPath(name).suffix.lower())
    entry = Entry(content, kind)
    if not keep:
        entry.remove()  # the source may have been public before
    elif document := entry.load():
        return document
    document = _read(content, kind)
    if keep:
        entry.store(document)
    return document


def _read(content: bytes, kind: Kind) -> Document:
    from anchorpress.originals.readers.any_kind import read_half_of_pdf, read_kind
    from anchorpress.originals.readers.pdf_pages import document_of
    from anchorpress.originals.worker import run_job, run_two_jobs

    seconds = limits.ORIGINAL_SECONDS_PER_MEGABYTE * max(1, len(content) / limits.MEGABYTE)
    seconds = min(seconds, limits.ORIGINAL_SECONDS)
    if kind != "pdf" or len(content) < _LONG_PDF_BYTES:
        return run_job(read_kind, content, kind, seconds=seconds)
    # This saves a sixth of `locate` on 200 pages.
    first, second = run_two_jobs(read_half_of_pdf, content, 0, 1, seconds=seconds)
    return document_of(first + second)
