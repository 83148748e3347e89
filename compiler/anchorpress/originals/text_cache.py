"""Keep the text of originals in the user's cache folder, so that none is read twice."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec

from anchorpress.originals.document import Document
from anchorpress.support import limits
from anchorpress.support.user_cache import UserCache, code_digest

_CODE = (
    "originals/readers",
    "originals/document.py",
    "originals/tex.py",
    "parsing",
    "model",
    "support",
)
_LIBRARIES = (
    *("lxml", "msgspec", "pylatexenc", "pypdfium2", "pypdfium2_raw"),
    *("pyromark", "selectolax", "tinycss2"),
)


class Entry:
    def __init__(self, content: bytes, kind: str) -> None:
        self._key = f"{sha256(content).hexdigest()}.{kind}"
        self._cache = UserCache("originals", _readers_digest, limits.ORIGINAL_CACHE_BYTES)

    def load(self) -> Document | None:
        text = self._cache.load(self._key)
        return None if text is None else msgspec.msgpack.decode(text, type=Document)

    def store(self, document: Document) -> None:
        self._cache.store(self._key, msgspec.msgpack.encode(document))

    def remove(self) -> None:
        self._cache.remove(self._key)


@cache
def _readers_digest() -> bytes:
    """PDFium itself lies in `pypdfium2_raw`."""
    places = (Path(__file__).parents[1] / name for name in _CODE)
    files = (file for at in places for file in (sorted(at.rglob("*.py")) if at.is_dir() else [at]))
    return code_digest(files, _LIBRARIES)
