"""Keep results between runs, in the user's cache folder.

An entry starts with a digest of its name, its content and the code that made it. One that is
damaged or stale therefore counts as absent. So does a cache that cannot be used.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import platformdirs

_SEAL_BYTES = 32
_BLOCK_BYTES = 4096  # the least that a file takes up
_UNUSED_SECONDS = 30 * 24 * 3600  # the text of a source that is gone should not stay for ever

_room: dict[Path, int] = {}  # by folder, what may still be written before it is pruned again


class UserCache(NamedTuple):
    name: str  # of its folder
    version: Callable[[], bytes]  # see `code_digest`
    limit: int  # in bytes

    def load(self, key: str) -> bytes | None:
        with suppress(OSError, RuntimeError), (file := self._folder() / key).open("rb") as stream:
            if sys.platform != "win32" and os.fstat(stream.fileno()).st_uid != os.geteuid():
                return None  # in a shared folder, another user could have put anything there
            seal, content = stream.read(_SEAL_BYTES), stream.read(self.limit)
            if seal == self._seal(key, content):
                with suppress(OSError):
                    os.utime(file)
                return content
        return None

    def store(self, key: str, content: bytes) -> None:
        size = _SEAL_BYTES + len(content) + _BLOCK_BYTES
        with suppress(OSError, RuntimeError):
            (folder := self._folder()).mkdir(mode=0o700, parents=True, exist_ok=True)
            if _room.get(folder, 0) < size:
                _room[folder] = self._prune(folder)
            if _room[folder] < size:
                return
            _room[folder] -= size
            handle, temporary = tempfile.mkstemp(dir=folder)  # which only the user can read
            try:
                with os.fdopen(handle, "wb") as stream:
                    stream.write(self._seal(key, content) + content)
                os.replace(temporary, folder / key)
            finally:
                Path(temporary).unlink(missing_ok=True)

    def remove(self, key: str) -> None:
        with suppress(OSError, RuntimeError):
            (self._folder() / key).unlink()

    def _seal(self, key: str, content: bytes) -> bytes:
        return sha256(self.version() + key.encode() + content).digest()

    def _folder(self) -> Path:
        """Raises RuntimeError for a user without a home, who would get a folder named `~` here."""
        folder = platformdirs.user_cache_path("anchorpress", appauthor=False) / self.name
        if not folder.is_absolute():
            raise RuntimeError
        return folder

    def _prune(self, folder: Path) -> int:
        """Keep the most recently used, up to half of the limit. Returns the room that is left."""
        entries = [(entry.stat(follow_symlinks=False), entry.path) for entry in os.scandir(folder)]
        kept = 0
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
            size = status.st_size + _BLOCK_BYTES
            unused = time.time() - status.st_mtime > _UNUSED_SECONDS
            if unused or kept + size > self.limit // 2:
                with suppress(OSError):
                    os.unlink(path)
            else:
                kept += size
        return self.limit - kept


def code_digest(files: Iterable[Path], libraries: Iterable[str]) -> bytes:
    """Of Python, these files of ours, and the libraries as installed. None of them is imported."""
    digest = sha256(sys.version.encode())
    for file in files:
        digest.update(file.read_bytes())
    for library in libraries:
        spec = find_spec(library)
        for folder in (spec and spec.submodule_search_locations) or ():
            own = ((f.path, f.stat()) for f in os.scandir(folder) if f.is_file())
            digest.update(ascii(sorted((p, s.st_size, s.st_mtime_ns) for p, s in own)).encode())
    return digest.digest()
