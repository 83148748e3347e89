"""Write a site as a zip that holds a BagIt bag (RFC 8493), with the site as its payload."""

import hashlib
import os
import re
import secrets
import stat
import unicodedata
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from anchorpress.bundle.schema import BUNDLE_PATH, BuildRecord, ProjectRecord
from anchorpress.bundle.site_files import PAYLOAD, SiteFiles, open_site
from anchorpress.project.built_sites import is_site_folder
from anchorpress.publish.check_output import holds, real_path, reserved_name
from anchorpress.publish.file_ownership import CHECKSUMS, SIGNATURE, checksum_file, listed_paths
from anchorpress.publish.stale_signatures import signs
from anchorpress.support.errors import AnchorpressError

MANIFEST, TAG_MANIFEST = "manifest-sha256.txt", "tagmanifest-sha256.txt"
INFORMATION = "bag-info.txt"
TAG_FILES = {"bagit.txt", INFORMATION, "README.txt", MANIFEST, TAG_MANIFEST}
_COMMENT = b"Anchorpress edition"  # marks the zip as one that a later build may replace
_DECLARATION = "BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n"
_README = "Unpack the whole zip, then open data/index.html in a browser.\n"
_UNIX = 3


class _Head(msgspec.Struct):
    build: BuildRecord
    project: ProjectRecord


def check_archive(archive: Path, output: Path, vault: Path) -> None:
    """Raise AnchorpressError unless a zip can be written at `archive` without losing data."""
    place, site = real_path(archive), real_path(output)
    if holds(site, place) or holds(place, site) or any(map(is_site_folder, place.parents)):
        raise _refusal(archive, "it would be inside a site's folder. Choose a path outside it")
    if name := reserved_name(place, vault):
        raise _refusal(archive, f"it is within the vault's {name}. Choose another place")
    folder = next(parent for parent in place.parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise _refusal(archive, f"{folder} is not a folder that can be written to")
    _check_replaceable(archive)


def write_archive(site: Path, archive: Path) -> bool:
    """The same site gives the same bytes. Returns whether a stale signature was dropped."""
    try:
        real_path(archive).parent.mkdir(parents=True, exist_ok=True)
        with open_site(site) as files, new_zip(archive) as packed:
            earlier, checksums = _signature_in(archive), files.read(CHECKSUMS)
            found = filter(None, (earlier, _signature_of(files)))
            signature = next((each for each in found if signs(each, checksums)), None)
            _pack(files, packed, signature)
            _check_replaceable(archive)
    except OSError as error:
        raise _refusal(archive, error.strerror or str(error)) from error
    return earlier is not None and signature is None


@contextmanager
def new_zip(archive: Path) -> Iterator[zipfile.ZipFile]:
    """An earlier zip stays until the new one is whole."""
    place = real_path(archive)
    partial = place.with_name(f".{secrets.token_hex(8)}.anchorpress-partial")
    try:
        with partial.open("xb") as file:
            with zipfile.ZipFile(file, "w") as packed:
                yield packed
            file.flush()
            os.fsync(file.fileno())
        partial.replace(place)
    finally:
        partial.unlink(missing_ok=True)


def zip_entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name)  # dated 1980, the earliest zip date
    entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
    entry.compress_type = zipfile.ZIP_DEFLATED
    return entry


def _signature_in(archive: Path) -> bytes | None:
    with suppress(AnchorpressError), open_site(archive) as files:
        return _signature_of(files)
    return None


def _signature_of(files: SiteFiles) -> bytes | None:
    return files.read(SIGNATURE) if SIGNATURE in files.paths else None


def _pack(files: SiteFiles, packed: zipfile.ZipFile, signature: bytes | None) -> None:
    head = msgspec.json.decode(files.read(BUNDLE_PATH), type=_Head)
    folder, checksums = _folder_name(head), files.read(CHECKSUMS)
    sizes: list[int] = []

    def add(path: str, content: bytes) -> str:
        packed.writestr(zip_entry(f"{folder}/{path}"), content)
        sizes.append(len(content))
        return hashlib.sha256(content).hexdigest()

    digests = {p: add(PAYLOAD + p, files.read(p)) for p in sorted(listed_paths(checksums))}
    if checksum_file(digests) != checksums:
        raise AnchorpressError(f"{files.location} changed while it was being packed. Build again.")
    digests[CHECKSUMS] = add(PAYLOAD + CHECKSUMS, checksums)
    if signature:
        digests[SIGNATURE] = add(PAYLOAD + SIGNATURE, signature)
    tags = {
        "bagit.txt": _DECLARATION,
        INFORMATION: _information(head, sum(sizes), len(sizes)),
        MANIFEST: _manifest({PAYLOAD + path: digest for path, digest in digests.items()}),
        "README.txt": _README,
    }
    add(TAG_MANIFEST, _manifest({p: add(p, text.encode()) for p, text in tags.items()}).encode())
    packed.comment = _COMMENT


def _folder_name(head: _Head) -> str:
    """Not the zip's own name, so that the bytes are the same whatever it is called."""
    plain = unicodedata.normalize("NFKD", head.project.title).encode("ascii", "ignore").decode()
    words = re.findall("[a-z0-9]+", plain.lower())[:4]
    return f"{'-'.join(words)[:40] or 'edition'}-{head.build.id.removeprefix('sha256:')[:8]}"


def _information(head: _Head, size: int, files: int) -> str:
    fields = {
        "Bag-Software-Agent": head.build.generator,
        "Bagging-Date": head.build.date,
        "External-Description": " ".join(head.project.title.split()),
        "External-Identifier": head.build.id,
        "Payload-Oxum": f"{size}.{files}",
    }
    return "".join(f"{label}: {value}\n" for label, value in fields.items() if value)


def _manifest(digests: Mapping[str, str]) -> str:
    return checksum_file({path.replace("%", "%25"): d for path, d in digests.items()}).decode()


def _check_replaceable(archive: Path) -> None:
    if archive.exists() and not (archive.is_file() and _is_ours(archive)):
        raise _refusal(
            archive, "it exists, and is not an unchanged zip from a build. Choose another name"
        )


def _is_ours(archive: Path) -> bool:
    """A zip to which its owner has added something is no longer ours to replace."""
    try:
        with zipfile.ZipFile(archive) as packed:
            if packed.comment != _COMMENT:
                return False
        with open_site(archive) as files:
            listed = listed_paths(files.read(CHECKSUMS))
            beside = files.container.paths if files.container else ()
            return {*files.paths} <= {*listed, CHECKSUMS, SIGNATURE} and {*beside} <= TAG_FILES
    except (OSError, zipfile.BadZipFile, AnchorpressError):
        return False


def _refusal(archive: Path, reason: str) -> AnchorpressError:
    return AnchorpressError(f"Cannot write the zip to {archive}: {reason}.")
