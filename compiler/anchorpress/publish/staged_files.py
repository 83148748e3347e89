"""Write a site's files into its staging folder, and record their digests."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import file_digest, sha256
from pathlib import Path

from anchorpress.publish.file_ownership import CHECKSUMS, checksum_file, is_kept, site_files
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.long_paths import unlimited
from anchorpress.support.patterns import regex

# No empty, "." or ".." step, and no character that SHA256SUMS would have to escape.
_STEP = r"(?!\.\.?(?:/|\Z))[^/\\\x00-\x1f\ud800-\udfff]+"
_SITE_PATH = regex(rf"{_STEP}(?:/{_STEP})*")
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


class Stage:
    """The staging folder of one site. Every file under `root` must be created by `write`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.stale: list[str] = []  # the earlier site's signatures that were left behind
        self._prefix = unlimited(root) + os.sep
        self._folders = {""}
        self._digests: dict[str, str] = {}

    def write(self, path: str, content: bytes | Iterable[bytes]) -> str:
        """Write a new file at a site-relative POSIX path, and return its SHA-256 in hex.

        A large one may come in pieces.
        """
        if not _SITE_PATH.fullmatch(path) or is_kept(path) or path == CHECKSUMS:
            raise AnchorpressError(f"A site cannot have a file at {path!r}.")
        pieces = (content,) if isinstance(content, bytes) else content
        digest = self._digests[path] = self._create(path, pieces)
        return digest

    def overwrite_start(self, path: str, start: bytes) -> str:
        """Change the first bytes of a file that `write` has made, and return its new digest."""
        with _reported(path), open(self._place(path), "r+b") as file:
            file.write(start)
            file.seek(0)
            digest = self._digests[path] = file_digest(file, "sha256").hexdigest()
        return digest

    def record(self, digests: Mapping[str, str]) -> None:
        """Add the digests that `write` returned in a forked process."""
        self._digests.update(digests)

    def write_checksums(self) -> None:
        """Write SHA256SUMS, having made sure that it lists exactly the files that are there."""
        if unmatched := self._digests.keys() ^ set(site_files(self.root)):
            raise AnchorpressError(
                f"The staged site differs from the record of what was written, at {min(unmatched)}."
            )
        self._create(CHECKSUMS, (checksum_file(self._digests),))

    def _create(self, path: str, pieces: Iterable[bytes]) -> str:
        digest = sha256()
        with _reported(path):
            self._make_folder(path.rpartition("/")[0])
            # Not `open`, which makes three more system calls for each file.
            file = os.open(self._place(path), _NEW_FILE, 0o666)
            try:
                for piece in pieces:
                    digest.update(piece)
                    written = os.write(file, piece)
                    while written < len(piece):
                        written += os.write(file, memoryview(piece)[written:])
            finally:
                os.close(file)
        return digest.hexdigest()

    def _make_folder(self, folder: str) -> None:
        # Never makes the root, so a killed build's worker cannot recreate the staging folder.
        if folder not in self._folders:
            self._make_folder(folder.rpartition("/")[0])
            with suppress(FileExistsError):
                os.mkdir(self._place(folder))
            self._folders.add(folder)

    def _place(self, path: str) -> str:
        return self._prefix + path.replace("/", os.sep)


@contextmanager
def _reported(path: str) -> Iterator[None]:
    try:
        yield
    except FileExistsError as error:
        raise AnchorpressError(f"Two files of the site have the path {path}.") from error
    except OSError as error:
        raise AnchorpressError(f"Cannot write {path} of the site: {error.strerror}.") from error
