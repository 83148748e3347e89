"""Decide which pictures are published, and remove their metadata."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from anchorpress.disclose.private_pictures import private_pictures
from anchorpress.disclose.visibility import Policy
from anchorpress.model.drawings import drawing_file
from anchorpress.parsing.markdown.inlines import IMAGE_SUFFIXES
from anchorpress.project.folder import Folder
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support import limits
from anchorpress.support.caching import Memo, Table


class _Picture(NamedTuple):
    content: bytes  # without its camera data
    suffix: str
    digest: str  # of its bytes or, if they depend on the encoder, of what it shows


@dataclass(frozen=True)
class Pictures:
    """Instances that would make the same decisions are equal. Files are read on demand."""

    _versions: Mapping[str, tuple[int, ...]]
    _private: Mapping[str, str]  # each with a note that it belongs to
    _folder: Folder = field(compare=False)
    _cache: Table = field(compare=False)
    _cleaned: dict[str, _Picture | None] = field(compare=False, default_factory=dict)

    def why_withheld(self, path: str) -> str | None:
        """Why a picture is withheld, as the rest of a sentence that starts with its name."""
        if (note := self._private.get(path)) is None:
            if (picture := self._picture(path)) is None:
                return "cannot be read as a picture, so its camera data cannot be removed"
            note = self._private_digests.get(_fingerprint(picture))
        return note and f"belongs to a withheld text in {note}"

    def publish(self, paths: Iterable[str]) -> tuple[dict[str, str], dict[str, bytes]]:
        """The addresses of the pictures that may be shown, and the files at those addresses."""
        addresses, files = {}, {}
        for path in sorted(paths):
            if self.why_withheld(path) or (picture := self._picture(path)) is None:
                continue
            content, suffix, digest = picture
            addresses[path] = picture_address(digest, suffix)
            files[addresses[path]] = drawing_file(content) if suffix == ".svg" else content
        return addresses, files

    @cached_property
    def _private_digests(self) -> dict[str, str]:
        """Pictures are also matched by content, since pasting one again makes a second file."""
        digests = {
            path: self._cache(
                ("digest", path), self._versions.get(path), _digest, self._folder, path
            )
            for path in self._private
        }
        return {digest: self._private[path] for path, digest in digests.items() if digest}

    def _picture(self, path: str) -> _Picture | None:
        if path not in self._cleaned:
            self._cleaned[path] = self._cache(
                path, self._versions.get(path), _read, self._folder, path
            )
        return self._cleaned[path]


def pictures_of(project: LoadedProject, policy: Policy, memo: Memo) -> Pictures:
    folder = project.folder
    paths = [path for path in folder.paths if path.lower().endswith(IMAGE_SUFFIXES)]
    return Pictures(
        {path: folder.version(path) for path in paths},
        private_pictures(project, policy, paths),
        folder,
        memo.table("pictures"),
    )


def picture_address(digest: str, suffix: str) -> str:
    return f"files/images/{digest[:2]}/{digest[2:18]}{suffix}"


def _read(folder: Folder, path: str) -> _Picture | None:
    # Pillow takes long to import, and many vaults have no picture.
    from anchorpress.disclose import camera_data

    try:
        content, suffix = camera_data.without_camera_data(folder.content(path))
        if suffix:
            digest = camera_data.appearance_digest(content)
        else:
            digest = hashlib.sha256(content).hexdigest()
    except camera_data.UnreadablePictureError:
        return None
    return _Picture(content, suffix or PurePosixPath(path).suffix.lower(), digest)


def _digest(folder: Folder, path: str) -> str | None:
    picture = _read(folder, path) if folder.size(path) <= limits.ATTACHMENT_BYTES else None
    return _fingerprint(picture) if picture else None


def _fingerprint(picture: _Picture) -> str:
    """The picture's digest, ignoring whitespace in an SVG, whose line ends may differ."""
    drawn = picture.suffix == ".svg"
    return hashlib.sha256(
        b"".join(picture.content.split()) if drawn else picture.content
    ).hexdigest()
