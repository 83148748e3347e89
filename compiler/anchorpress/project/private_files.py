"""Recognise a copy of a private dataset or original, which is as private as that file."""

import io
from collections import defaultdict
from collections.abc import Generator, Iterable
from contextlib import closing
from functools import cached_property
from itertools import islice, zip_longest

from anchorpress.project.conflict_copies import original_of
from anchorpress.project.folder import Folder
from anchorpress.support.errors import AnchorpressError

_BOM = "\xef\xbb\xbf"
_OPENING = 8  # lines, which tell most files apart before either is read whole


class PrivateFiles:
    """Holds a path if it is one of these, is named as a copy of one, or has the same lines."""

    def __init__(self, folder: Folder, paths: Iterable[str]) -> None:
        self._folder, self._paths = folder, frozenset(paths)

    def __contains__(self, path: str) -> bool:
        if not self._paths.isdisjoint((path, original_of(path))):
            return True
        alike = self._by_opening.get(self._opening(path), ()) if self._paths else ()
        return any(self._has_same_lines(path, other) for other in alike)

    @cached_property
    def _by_opening(self) -> dict[int, list[str]]:
        paths = defaultdict(list)
        for path in self._paths:
            paths[self._opening(path)].append(path)
        return paths

    def _opening(self, path: str) -> int:
        with closing(self._lines(path)) as lines:
            return hash(tuple(islice(lines, _OPENING)))

    def _has_same_lines(self, path: str, other: str) -> bool:
        with closing(self._lines(path)) as ours, closing(self._lines(other)) as theirs:
            return all(one == two for one, two in zip_longest(ours, theirs))

    def _lines(self, path: str) -> Generator[str, None, None]:
        """Without line ends, empty lines and a byte-order mark, which Git and editors vary."""
        try:
            with io.TextIOWrapper(self._folder.open(path), "latin-1") as stream:
                yield from filter(None, (line.removeprefix(_BOM).rstrip("\n") for line in stream))
        except OSError as error:
            raise AnchorpressError(f"{path} cannot be read: {error.strerror}.") from error
