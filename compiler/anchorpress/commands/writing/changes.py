"""Plan changes to a vault's files. Nothing here writes."""

import difflib
import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from anchorpress.formats.registry import list_folder
from anchorpress.formats.vault.read.manifest import listed_paths
from anchorpress.project.folder import Folder
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.long_paths import reachable

_LINE = re.compile(r"[^\n]*\n|[^\n]+")


class Change(NamedTuple):
    path: str
    file: Path
    before: bytes | None  # None for a new file
    after: bytes | None  # None to remove it

    @property
    def action(self) -> str:
        return "created" if self.before is None else "deleted" if self.after is None else "edited"


class Changes:
    """Make it before reading the vault, so that an edit made from then on stops the writing."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._versions = {path: folder.version(path) for path in folder.paths}
        self._planned: dict[str, Change] = {}
        self._relied_on: set[str] = set()

    def __iter__(self) -> Iterator[Change]:
        """In the order in which each file was first changed."""
        return (change for change in self._planned.values() if change.before != change.after)

    def __bool__(self) -> bool:
        return any(self)

    @property
    def unsaved(self) -> dict[str, bytes | None]:
        return {change.path: change.after for change in self}

    def content(self, path: str) -> bytes:
        """With the changes so far."""
        return self._so_far(path).after or b""

    def exists(self, path: str) -> bool:
        """In any case of letters, since the vault may be copied to a system that ignores case."""
        return path.casefold() in self._folded or os.path.lexists(self._file(path))

    def obstacle(self, path: str) -> str | None:
        """Why the file may not be written, as the end of a sentence that starts with its name."""
        if self.folder.is_behind_link(path):
            return "is behind a symbolic link, which is never followed"
        if path in self.folder and path in self._listed:
            return "is listed in the manifest, so it must not change"
        file = self._file(path)
        folder = next(filter(os.path.lexists, file.parents))
        if not folder.is_dir():
            return f"cannot be written, since {folder.name} is no folder"
        places = (file, folder) if os.path.lexists(file) else (folder,)
        # The mode is read too, since root may write to anything.
        if not all(os.access(p, os.W_OK) and p.stat().st_mode & 0o222 for p in places):
            return "is read-only, or its folder is"
        return None

    def create(self, path: str, content: bytes) -> None:
        self._refuse_obstacle(path)
        if self.exists(path):
            raise _refusal(path, "exists already, or its name differs only in case")
        self._add(path, content)

    def edit(self, path: str, content: bytes) -> None:
        if content != (so_far := self._so_far(path)).after:
            self._refuse_obstacle(path)
            self._planned[path] = so_far._replace(after=content)

    def put(self, path: str, content: bytes) -> None:
        """For a file whose whole content the caller has worked out, whether or not it exists."""
        (self.edit if path in self.folder or path in self._planned else self.create)(path, content)

    def remove(self, path: str) -> None:
        self._refuse_obstacle(path)
        self._planned[path] = self._so_far(path)._replace(after=None)

    def update(self, contents: Mapping[str, bytes], stale: Collection[str] = ()) -> None:
        """For files whose names are not ours to choose, so may differ from others only in case."""
        folded = {path.casefold() for path in contents}
        # Where case is ignored, such a file is the new one too, so it has to go first.
        for path in (each for each in stale if each.casefold() in folded):
            self.remove(path)
        for path, content in contents.items():
            if path in self.folder or not self._is_free(path):
                self.put(path, content)
            else:
                self._refuse_obstacle(path)
                self._add(path, content)
        for path in stale:
            self.remove(path)

    def write_first(self, path: str) -> None:
        self._planned = {path: self._planned[path]} | self._planned

    def rely_on(self, paths: Iterable[str]) -> None:
        """The plan holds only while these files stay as they were, or stay absent."""
        self._relied_on.update(paths)

    def refuse_if_outdated(self, paths: Iterable[str] | None = None) -> None:
        """Somebody else may have changed these files, or any that the plan needs."""
        for path in sorted(self._relied_on.union(self._planned)) if paths is None else paths:
            if not self._is_as_it_was(path):
                raise AnchorpressError(f"{path} changed during this run. Run it again.")

    def diff(self) -> Iterator[str]:
        """As `git apply` takes it. Each line lacks its last line feed."""
        for path, _, before, after in self:
            old, new = (_LINE.findall((c or b"").decode(errors="replace")) for c in (before, after))
            end = "\t" * (" " in path)  # `patch` would cut the name at the space
            old_name, new_name = (
                "/dev/null" if content is None else f"{side}/{path}{end}"
                for side, content in (("a", before), ("b", after))
            )
            for line in difflib.unified_diff(old, new, old_name, new_name):
                yield line.removesuffix("\n")
                if not line.endswith("\n"):
                    yield "\\ No newline at end of file"

    @cached_property
    def _folded(self) -> set[str]:
        folder = self.folder
        return {path.casefold() for path in (*folder.paths, *folder.links, *folder.evicted)}

    @cached_property
    def _listed(self) -> set[str]:
        return listed_paths(self.folder)

    def _file(self, path: str) -> Path:
        if path in self.folder:
            return self.folder.location(path)
        return Path(reachable(str(self.folder.root.joinpath(*PurePosixPath(path).parts))))

    def _add(self, path: str, content: bytes) -> None:
        self._planned[path] = Change(path, self._file(path), None, content)
        self._folded.add(path.casefold())

    def _is_free(self, path: str) -> bool:
        """No file answers to this name, but for one that is to be removed."""
        if not os.path.lexists(file := self._file(path)):
            return True
        removed = (change.file for change in self if change.after is None)
        return file.exists() and any(each.exists() and each.samefile(file) for each in removed)

    def _is_as_it_was(self, path: str) -> bool:
        if path not in self.folder and path in self._planned:
            return self._is_free(path)
        if path not in self.folder:  # it may be there, and hidden or no file
            return self._is_free(path) or path not in list_folder(self.folder.root)
        if self.folder.version(path) != self._versions[path]:
            return False
        # Some file systems keep times to the second only.
        return path not in self._planned or self.folder.content(path) == self._planned[path].before

    def _so_far(self, path: str) -> Change:
        if path in self._planned:
            return self._planned[path]
        if path not in self.folder:
            self._refuse_obstacle(path)
            raise _refusal(path, "does not exist")
        content = self.folder.content(path)
        return Change(path, self._file(path), content, content)

    def _refuse_obstacle(self, path: str) -> None:
        if obstacle := self.obstacle(path):
            raise _refusal(path, obstacle)


def _refusal(path: str, reason: str) -> AnchorpressError:
    return AnchorpressError(f"{path} {reason}. Nothing was written.")
