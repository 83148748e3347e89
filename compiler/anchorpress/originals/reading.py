"""Read an original of any supported kind."""

from pathlib import PurePosixPath

from anchorpress.originals.document import Document
from anchorpress.originals.kinds import KINDS, kind_of
from anchorpress.support import limits

SUFFIXES = frozenset(KINDS)


def read_original(content: bytes, name: str, keep: bool = True) -> Document:
    """Raises `UnreadableOriginalError`. With `keep`, the text stays in the user's cache."""
    from anchorpress.originals.text_cache import Entry  # a vault without originals needs none

    kind = kind_of(content, PurePosixPath(name).suffix.lower())
    entry = Entry(content, kind)
    if not keep:
        entry.remove()  # the source may have been public before
    elif document := entry.load():
        return document

    from anchorpress.originals.readers.any_kind import read_kind
    from anchorpress.originals.worker import run_job

    seconds = limits.ORIGINAL_SECONDS_PER_MEGABYTE * max(1, len(content) / limits.MEGABYTE)
    document = run_job(read_kind, content, kind, seconds=min(seconds, limits.ORIGINAL_SECONDS))
    if keep:
        entry.store(document)
    return document
