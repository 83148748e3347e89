"""List and read a vault's files. Only listed files are opened, so no path leads outside it."""

import io
import os
import unicodedata
from bisect import bisect_left
from codecs import BOM_UTF8
from collections.abc import Container, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import BinaryIO

from anchorpress.parsing.problems import Problem
from anchorpress.project.built_sites import is_site_folder
from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.long_paths import reachable

SYMBOLIC_LINK = Problem(1, "This is a symbolic link, which is never followed.", "Copy the file in.")
_EVICTED = ".icloud"
_TOOL_FOLDERS = frozenset({"node_modules", "__pycache__", "__MACOSX"})


class UnreadableError(Exception):
    """One file cannot be read. The message completes a sentence that starts with its name."""

    fix = "Make the file readable."

    @property
    def problem(self) -> Problem:
        return Problem(1, f"The file {self}.", self.fix)


class EncodingError(UnreadableError):
    fix = "Open it in the program that wrote it, and save it with the encoding UTF-8."


class Folder:
    """A listing by vault path: relative, with forward slashes, in NFC.

    Symbolic links are never followed: one could give an original, or a file from elsewhere on the
    machine, the name of something that is published.
    """

    def __init__(
        self,
        root: Path,
        hidden_content: Container[str] = (),
        unsaved: Mapping[str, bytes | None] | None = None,
    ) -> None:
        """Hidden folders belong to editors and sync tools, unless `hidden_content` names them.

        `unsaved` gives, by path, content to read in place of a file's own, or as a new file.
        A file for which it gives None counts as removed.
        """
        if not root.is_dir():
            raise AnchorpressError(f"{root} is not a folder.")
        self.root = root.resolve()
        self.links: list[str] = []
        self.name_collisions: list[str] = []  # paths that two files share after NFC normalization
        self.evicted: list[str] = []  # files that iCloud has replaced with a placeholder
        self.sites: list[str] = []  # folders that a build wrote, and that are not listed
        self._unsaved = {path: new for path, new in (unsaved or {}).items() if new is not None}
        self._on_disk: dict[str, str] = {}
        for path, entry in sorted(self._scan(hidden_content), key=lambda found: found[1].path):
            if entry.is_symlink():
                self.links.append(path)
            elif self._on_disk.setdefault(path, place := reachable(entry.path)) != place:
                self.name_collisions.append(path)
        for path in self._unsaved:
            self._on_disk.setdefault(path, str(self.root / path))
        for path in (unsaved or {}).keys() - self._unsaved.keys():
            self._on_disk.pop(path, None)
        self.paths = sorted(self._on_disk)

    def __contains__(self, path: str) -> bool:
        return path in self._on_disk

    def under(self, folder: str, suffix: str | tuple[str, ...] = "") -> list[str]:
        start, end = (bisect_left(self.paths, folder + mark) for mark in "/0")  # "0" follows "/"
        return [path for path in self.paths[start:end] if path.lower().endswith(suffix)]

    def is_behind_link(self, path: str) -> bool:
        return any(f"{path}/".startswith(f"{link}/") for link in self.links)

    def unsaved_text(self, path: str) -> str | None:
        return self.text(path) if path in self._unsaved else None

    def location(self, path: str) -> Path:
        return Path(self._on_disk[path])

    def version(self, path: str) -> tuple[int, ...]:
        """A value that changes whenever the file does."""
        if path in self._unsaved:
            return (hash(self._unsaved[path]),)
        try:
            status = os.stat(self._on_disk[path])
        except OSError:
            return ()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino

    def size(self, path: str) -> int:
        if path in self._unsaved:
            return len(self._unsaved[path])
        return os.stat(self._on_disk[path]).st_size

    def text(self, path: str, limit: int = limits.TEXT_BYTES) -> str:
        if path in self._unsaved:
            _refuse_above(limit, self.size(path), path)
            return unicodedata.normalize(
                "NFC", io.TextIOWrapper(self.open(path), "utf-8-sig").read()
            )
        return read_text(self._on_disk[path], path, limit)

    def open(self, path: str) -> BinaryIO:
        if path in self._unsaved:
            return io.BytesIO(self._unsaved[path])
        return self.location(path).open("rb")

    def content(self, path: str, limit: int = limits.ATTACHMENT_BYTES) -> bytes:
        try:
            _refuse_above(limit, self.size(path), path)
            with self.open(path) as stream:
                return stream.read()
        except OSError as error:
            raise AnchorpressError(f"{path} cannot be read: {error.strerror}.") from error

    def _scan(self, hidden_content: Container[str]) -> Iterator[tuple[str, os.DirEntry[str]]]:
        pending = [("", str(self.root))]
        notes = 0
        while pending:
            prefix, directory = pending.pop()
            for entry in _entries(directory, hidden_content):
                path = prefix + _printable(entry.name)
                if entry.name[0] == "." and entry.name.endswith(_EVICTED):
                    self.evicted.append(prefix + _printable(entry.name)[1:].removesuffix(_EVICTED))
                elif entry.is_dir(follow_symlinks=False):
                    place = Path(entry.path)
                    if is_site_folder(place):
                        self.sites.append(path)
                    elif not os.path.exists(place / "pyvenv.cfg"):
                        pending.append((f"{path}/", entry.path))
                elif entry.is_symlink() or entry.is_file():
                    notes += path.endswith(".md")
                    if notes > limits.NOTES:
                        raise limits.LimitError(
                            f"The vault holds more notes than the limit of {limits.NOTES:,}."
                        )
                    yield path, entry


def read_text(file: str | Path, name: str, limit: int) -> str:
    """A UTF-8 file's text, in NFC, with plain line ends and without a byte-order mark."""
    try:
        text = _bytes_of(file, name, limit).removeprefix(BOM_UTF8).decode()
    except UnicodeDecodeError as error:
        raise EncodingError("is not encoded as UTF-8") from error
    except OSError as error:
        raise UnreadableError(f"cannot be read ({error.strerror})") from error
    if "\0" in text:
        raise EncodingError("is not UTF-8 text (it holds zero bytes, as UTF-16 does)")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def _bytes_of(file: str | Path, name: str, limit: int) -> bytes:
    """With half the system calls that `open` makes, which counts with thousands of small notes."""
    descriptor = os.open(file, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    try:
        _refuse_above(limit, size := os.fstat(descriptor).st_size, name)
        parts = [os.read(descriptor, size + 1)]
        if len(parts[0]) != size:  # it is a pipe, or is being written
            parts += iter(partial(os.read, descriptor, limits.MEGABYTE), b"")
        return b"".join(parts)
    finally:
        os.close(descriptor)


def _refuse_above(limit: int, size: int, name: str) -> None:
    if size > limit:
        raise limits.too_large("the file", limit).at(name)


def _entries(directory: str, hidden_content: Container[str]) -> Iterator[os.DirEntry[str]]:
    try:
        with os.scandir(reachable(directory)) as entries:
            for entry in entries:
                hidden = entry.name[0] == "." and entry.name not in hidden_content
                if entry.name.endswith(_EVICTED) if hidden else entry.name not in _TOOL_FOLDERS:
                    yield entry
    except OSError as error:
        raise AnchorpressError(f"{directory} cannot be listed: {error.strerror}.") from error


def _printable(name: str) -> str:
    if name.isascii():
        return name
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))
