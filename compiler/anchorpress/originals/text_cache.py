"""Keep the text of originals in the user's cache folder, so that none is read twice.

An entry starts with a digest of its name, its text and the code that read it. One that is damaged
or stale therefore counts as absent. So does a cache that cannot be used.
"""

import os
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

import msgspec
import platformdirs

from anchorpress.originals.document import Document
from anchorpress.support import limits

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
_SEAL_BYTES = 32
_BLOCK_BYTES = 4096  # the least that a file takes up
_UNUSED_SECONDS = 30 * 24 * 3600  # the text of a source that is gone should not stay for ever

_room: dict[Path, int] = {}  # by folder, what may still be written before it is pruned again


class Entry:
    def __init__(self, content: bytes, kind: str) -> None:
        self._name = f"{sha256(content).hexdigest()}.{kind}"

    def load(self) -> Document | None:
        with suppress(OSError, RuntimeError), (file := _folder() / self._name).open("rb") as stream:
            if sys.platform != "win32" and os.fstat(stream.fileno()).st_uid != os.geteuid():
                return None  # in a shared folder, another user could say what an original holds
            seal, text = stream.read(_SEAL_BYTES), stream.read(limits.ORIGINAL_CACHE_BYTES)
            if seal == self._seal(text):
                with suppress(OSError):
                    os.utime(file)
                return msgspec.msgpack.decode(text, type=Document)
        return None

    def store(self, document: Document) -> None:
        text = msgspec.msgpack.encode(document)
        size = _SEAL_BYTES + len(text) + _BLOCK_BYTES
        with suppress(OSError, RuntimeError):
            (folder := _folder()).mkdir(mode=0o700, parents=True, exist_ok=True)
            if _room.get(folder, 0) < size:
                _room[folder] = _prune(folder)
            if _room[folder] < size:
                return
            _room[folder] -= size
            handle, temporary = tempfile.mkstemp(dir=folder)  # which only the user can read
            try:
                with os.fdopen(handle, "wb") as stream:
                    stream.write(self._seal(text) + text)
                os.replace(temporary, folder / self._name)
            finally:
                Path(temporary).unlink(missing_ok=True)

    def remove(self) -> None:
        with suppress(OSError, RuntimeError):
            (_folder() / self._name).unlink()

    def _seal(self, text: bytes) -> bytes:
        return sha256(_readers_digest() + self._name.encode() + text).digest()


def _folder() -> Path:
    """Raises RuntimeError for a user without a home, who would get a folder named `~` here."""
    folder = platformdirs.user_cache_path("anchorpress", appauthor=False) / "originals"
    if not folder.is_absolute():
        raise RuntimeError
    return folder


def _prune(folder: Path) -> int:
    """Keep the most recently used, up to half of the limit. Returns the room that is left."""
    entries = [(entry.stat(follow_symlinks=False), entry.path) for entry in os.scandir(folder)]
    kept = 0
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
        size = status.st_size + _BLOCK_BYTES
        unused = time.time() - status.st_mtime > _UNUSED_SECONDS
        if unused or kept + size > limits.ORIGINAL_CACHE_BYTES // 2:
            with suppress(OSError):
                os.unlink(path)
        else:
            kept += size
    return limits.ORIGINAL_CACHE_BYTES - kept


@cache
def _readers_digest() -> bytes:
    """Of our code, and of the libraries as installed. PDFium itself lies in `pypdfium2_raw`."""
    digest = sha256(sys.version.encode())
    for place in (Path(__file__).parents[1] / name for name in _CODE):
        for file in sorted(place.rglob("*.py")) if place.is_dir() else [place]:
            digest.update(file.read_bytes())
    for library in _LIBRARIES:
        spec = find_spec(library)
        for folder in (spec and spec.submodule_search_locations) or ():
            files = ((f.path, f.stat()) for f in os.scandir(folder) if f.is_file())
            digest.update(ascii(sorted((p, s.st_size, s.st_mtime_ns) for p, s in files)).encode())
    return digest.digest()
