"""Read the files of an untrusted site: a folder, a zip, or an unpacked BagIt bag.

Nothing is unpacked, no link is followed, and only files that were listed can be read.
"""

import hashlib
import os
import stat
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO
from unicodedata import normalize

from anchorpress.bundle.schema import BUNDLE_PATH
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.limits import MEGABYTE, LimitError, too_large
from anchorpress.support.long_paths import unlimited

FILES = 2_000_000
FILE_BYTES = 2048 * MEGABYTE
# Pages compress to about a tenth, and a zip bomb to a thousandth.
EXPANSION = 200
PAYLOAD = "data/"

_SMALL_ZIP = MEGABYTE
_COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_READ_ERRORS = (OSError, EOFError, ValueError, NotImplementedError, zipfile.BadZipFile, zlib.error)


class UnreadableFileError(AnchorpressError):
    """One file of a site is absent or damaged. The others may still be read."""


@dataclass(frozen=True, eq=False)
class SiteFiles:
    """Paths are relative to the site's root, with forward slashes, in sorted order."""

    location: Path
    sizes: Mapping[str, int]
    irregular: tuple[str, ...]  # links, devices and names given twice: never read
    container: "SiteFiles | None"  # the other files of a bag or zip, from the bag's root
    _open: Callable[[str], IO[bytes]]

    @property
    def paths(self) -> Mapping[str, int]:
        return self.sizes

    def read(self, path: str) -> bytes:
        with self._opened(path) as file:
            return file.read(self.sizes[path])

    def stored_name(self, path: str) -> str:
        """A file system may store a name's accents apart from their letters."""
        return path if path in self.sizes else normalize("NFD", path)

    def content(self, path: str) -> bytes | None:
        """Under its stored name. None if it is absent or damaged."""
        try:
            return self.read(self.stored_name(path))
        except UnreadableFileError:
            return None

    def digest(self, path: str) -> str:
        digest = hashlib.sha256()
        with self._opened(path) as file:
            while chunk := file.read(MEGABYTE):
                digest.update(chunk)
        return digest.hexdigest()

    @contextmanager
    def _opened(self, path: str) -> Iterator[IO[bytes]]:
        if path not in self.sizes:
            raise UnreadableFileError(f"{self.location} has no file {path}.")
        if self.sizes[path] > FILE_BYTES:
            raise too_large(f"{path} in {self.location}", FILE_BYTES)
        try:
            with self._open(path) as file:
                yield file
        except _READ_ERRORS as error:
            message = f"Cannot read {path} in {self.location}: {_cause(error)}."
            raise UnreadableFileError(message) from error


@contextmanager
def open_site(path: Path) -> Iterator[SiteFiles]:
    """Raises AnchorpressError if the path is not a site."""
    if not (path.is_dir() or path.is_file()):
        raise AnchorpressError(f"There is no folder or zip at {path}.")
    with ExitStack() as stack:
        try:
            archive = None if path.is_dir() else stack.enter_context(zipfile.ZipFile(path))
            files = _zipped(path, archive) if archive else _folder(path)
        except _READ_ERRORS as error:
            message = f"Cannot read {path} as a site's folder or zip: {_cause(error)}."
            raise AnchorpressError(message) from error
        yield files


def _folder(folder: Path) -> SiteFiles:
    # Asked before the walk, since a wrong folder may be as large as a home directory.
    roots = [root for root in ("", PAYLOAD) if os.path.lexists(folder / root / BUNDLE_PATH)]
    if not roots:
        raise _no_site(folder)
    sizes, irregular, pending = {}, [], [""]
    while pending:
        prefix = pending.pop()
        with os.scandir(unlimited(folder / prefix)) as entries:
            for entry in entries:
                name = prefix + entry.name
                if entry.is_file(follow_symlinks=False):
                    sizes[name] = entry.stat(follow_symlinks=False).st_size
                elif not entry.is_dir(follow_symlinks=False):
                    irregular.append(name)
                elif name != ".git":
                    pending.append(name + "/")
        _check_count(folder, len(sizes))
    return _split(
        folder, roots[0], sizes, irregular, lambda name: open(unlimited(f"{folder}/{name}"), "rb")
    )


def _zipped(path: Path, archive: zipfile.ZipFile) -> SiteFiles:
    entries = [entry for entry in archive.infolist() if not entry.is_dir()]
    _check_count(path, len(entries))
    if sum(entry.file_size for entry in entries) > EXPANSION * max(path.stat().st_size, _SMALL_ZIP):
        raise LimitError(f"{path} unpacks to more than the limit of {EXPANSION} times its size.")
    if any(entry.flag_bits & 1 or entry.compress_type not in _COMPRESSIONS for entry in entries):
        raise AnchorpressError(
            f"{path} is encrypted, or packed by an unusual method. Unpack it and name the folder."
        )
    uses = Counter(entry.filename for entry in entries)
    sizes = {e.filename: e.file_size for e in entries if uses[e.filename] == 1 and _is_regular(e)}
    bundles = [name for name in uses if f"/{name}".endswith(f"/{BUNDLE_PATH}")]
    if not bundles:
        raise _no_site(path)
    root = min(bundles, key=len).removesuffix(BUNDLE_PATH)
    return _split(path, root, sizes, [name for name in uses if name not in sizes], archive.open)


def _is_regular(entry: zipfile.ZipInfo) -> bool:
    steps = entry.filename.split("/")
    plain = "\\" not in entry.orig_filename and not {"", ".", ".."} & {*steps}
    return plain and stat.S_IFMT(entry.external_attr >> 16) in (0, stat.S_IFREG)


def _split(
    location: Path,
    root: str,
    sizes: Mapping[str, int],
    irregular: list[str],
    opener: Callable[[str], IO[bytes]],
) -> SiteFiles:
    """The files under `root` as the site, and the others as its container."""
    top = root.removesuffix(PAYLOAD)
    names = sorted(sizes)
    beside = {
        name.removeprefix(top) if name.startswith(top) else f"../{name}": name
        for name in names
        if not name.startswith(root)
    }
    container = SiteFiles(
        location,
        {path: sizes[name] for path, name in beside.items()},
        (),
        None,
        lambda path: opener(beside[path]),
    )
    return SiteFiles(
        location,
        {name[len(root) :]: sizes[name] for name in names if name.startswith(root)},
        tuple(sorted(name.removeprefix(root) for name in irregular)),
        container if beside or top != root else None,
        lambda path: opener(root + path),
    )


def _check_count(path: Path, files: int) -> None:
    if files > FILES:
        raise LimitError(f"{path} holds more than the limit of {FILES:,} files.")


def _no_site(path: Path) -> AnchorpressError:
    return AnchorpressError(
        f"{path} is not an Anchorpress site: it has no {BUNDLE_PATH}. "
        "Name the folder or the zip that `anchorpress build` wrote."
    )


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error) or "it ends early"
