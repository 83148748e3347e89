"""An original's file. It is read once, and no text is looked for in it twice."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from anchorpress.originals import refusals
from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.originals.kinds import KINDS
from anchorpress.originals.match import Match, Sought
from anchorpress.project.comparisons.located import Obstacle
from anchorpress.support import limits
from anchorpress.support.patterns import regex

if TYPE_CHECKING:
    from anchorpress.originals.matching.finder import Finder

# A digest of all that is sought but its line numbers and its pages, and those pages.
SearchKey = tuple[str, tuple[str, ...]]

_POINTER = regex(rb"version https://git-lfs\S+\s+(?:ext-.*\s+)*oid sha256:([0-9a-f]{64})\s")
NOT_FETCHED = Obstacle("is only a Git LFS pointer", "Fetch the file with `git lfs pull`.")


def forget(place: Path) -> None:
    """Remove its text from the user's cache."""
    from anchorpress.originals.text_cache import Entry

    with suppress(OSError):
        kind = KINDS.get(place.suffix.lower())
        if kind and place.stat().st_size <= limits.ORIGINAL_BYTES:
            Entry(place.read_bytes(), kind).remove()


class OriginalFile:
    def __init__(self, place: Path, *, keep: bool) -> None:
        """With `keep`, its text may stay in the user's cache."""
        self.kind = KINDS.get(place.suffix.lower())
        self.sha256: str | None = None  # for a pointer, of the file that it stands for
        self.obstacle: Obstacle | None = None
        self.unlabelled_pages = 0  # as in `Located`
        self._finder: Finder | None = None
        self._matches: dict[SearchKey, Match] = {}
        try:
            self._read(place, keep)
        except UnreadableOriginalError as error:
            self.obstacle = Obstacle(error.problem, error.fix)
        except OSError as error:
            self.obstacle = Obstacle(f"cannot be read ({error.strerror})", "Make it readable.")

    def find_all(self, sought: Mapping[SearchKey, Sought]) -> Mapping[SearchKey, Match]:
        """The result may hold earlier matches too."""
        assert self._finder, "it has an obstacle"
        new = [key for key in sought if key not in self._matches]
        self._matches.update(zip(new, self._finder.find_all([sought[k] for k in new]), strict=True))
        return self._matches

    def _read(self, place: Path, keep: bool) -> None:
        from anchorpress.originals.matching.finder import Finder
        from anchorpress.originals.reading import read_original

        if place.stat().st_size > limits.ORIGINAL_BYTES:
            raise refusals.too_large()
        content = place.read_bytes()
        if pointer := _POINTER.match(content):
            self.sha256, self.obstacle = pointer[1].decode(), NOT_FETCHED
            return
        self.sha256 = hashlib.sha256(content).hexdigest()
        document = read_original(content, place.name, keep=keep)
        if all(page.label == str(number) for number, page in enumerate(document.pages, 1)):
            self.unlabelled_pages = len(document.pages)
        self._finder = Finder(document)
