"""An original's file. It is read once, and no text is looked for in it twice."""

import hashlib
import re
from pathlib import Path
from typing import TYPE_CHECKING

from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.originals.match import Match, Sought
from anchorpress.project.comparisons.located import Obstacle
from anchorpress.support import limits

if TYPE_CHECKING:
    from anchorpress.originals.matching.finder import Finder

_POINTER = re.compile(rb"version https://git-lfs\S+\s+(?:ext-.*\s+)*oid sha256:([0-9a-f]{64})\s")
NOT_FETCHED = Obstacle("is only a Git LFS pointer", "Fetch the file with `git lfs pull`.")


class OriginalFile:
    def __init__(self, place: Path, *, keep: bool) -> None:
        """With `keep`, its text may stay in the user's cache."""
        self.sha256: str | None = None  # for a pointer, of the file that it stands for
        self.obstacle: Obstacle | None = None
        self.unlabelled_pages = 0  # as in `Located`
        self._finder: Finder | None = None
        self._matches: dict[tuple[str, tuple[str, ...]], Match] = {}
        try:
            self._read(place, keep)
        except UnreadableOriginalError as error:
            self.obstacle = Obstacle(error.problem, error.fix)
        except OSError as error:
            self.obstacle = Obstacle(f"cannot be read ({error.strerror})", "Make it readable.")

    def find(self, sought: Sought, digest: str) -> Match:
        """`digest` stands for all of `sought` but its pages and its line numbers."""
        assert self._finder, "it has an obstacle"
        if (key := (digest, sought.pages)) not in self._matches:
            self._matches[key] = self._finder.find(sought)
        return self._matches[key]

    def _read(self, place: Path, keep: bool) -> None:
        from anchorpress.originals.matching.finder import Finder
        from anchorpress.originals.reading import read_original

        if place.stat().st_size > limits.ORIGINAL_BYTES:
            megabytes = limits.ORIGINAL_BYTES // limits.MEGABYTE
            raise UnreadableOriginalError(
                f"is larger than the limit of {megabytes} MB", "Keep only the part that is cited."
            )
        content = place.read_bytes()
        if pointer := _POINTER.match(content):
            self.sha256, self.obstacle = pointer[1].decode(), NOT_FETCHED
            return
        self.sha256 = hashlib.sha256(content).hexdigest()
        document = read_original(content, place.name, keep=keep)
        if all(page.label == str(number) for number, page in enumerate(document.pages, 1)):
            self.unlabelled_pages = len(document.pages)
        self._finder = Finder(document)
