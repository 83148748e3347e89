"""The snips under `checks/originals/snips/`, for builds that lack the originals.

A file is named `<key>-<number>-<seal>.png`. The key binds it to a text and an original, and the
seal to its own bytes, so that it needs no index and two branches merge without a conflict.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Mapping

from anchorpress.originals.snips.request import Cut, picture_size
from anchorpress.project.folder import Folder
from anchorpress.project.review_records import ORIGINAL_RECORDS
from anchorpress.support import limits
from anchorpress.support.caching import Memo

KEPT_SNIPS = f"{ORIGINAL_RECORDS}/snips"
NONE_KEPT = "the original is not at hand, and no snip was kept"
DAMAGED = "the original is not at hand, and the kept snip has been changed"

_PATH = re.compile(rf"{KEPT_SNIPS}/([0-9a-f]{{20}})-(\d{{1,4}})-[0-9a-f]{{20}}\.png")


class KeptSnips:
    def __init__(self, folder: Folder, memo: Memo) -> None:
        self._folder, self._read = folder, memo.table("kept snips")
        self.paths: dict[str, list[str]] = defaultdict(list)  # by key, in the order of pages
        named = filter(None, map(_PATH.fullmatch, folder.under(KEPT_SNIPS)))
        for name in sorted(named, key=lambda name: int(name[2])):
            self.paths[name[1]].append(name[0])

    def get(self, key: str) -> Cut:
        if not (paths := self.paths.get(key)):
            return Cut(refusal=NONE_KEPT)
        versions = [(path, self._folder.version(path)) for path in paths]
        return self._read(key, versions, self._checked, key)

    def _checked(self, key: str) -> Cut:
        paths = self.paths[key]
        if any(self._folder.size(path) > limits.SNIP_BYTES for path in paths):
            return Cut(refusal=DAMAGED)
        cut = Cut(tuple(map(self._folder.content, paths)))
        sound = list(kept_files({key: cut})) == paths and all(map(picture_size, cut.pictures))
        return cut if sound else Cut(refusal=DAMAGED)


def kept_files(cuts: Mapping[str, Cut]) -> dict[str, bytes]:
    """By vault path."""
    files = {}
    for key, cut in cuts.items():
        for number, picture in enumerate(cut.pictures, 1):
            sealed = f"{key} {number} of {len(cut.pictures)}\n".encode() + picture
            seal = hashlib.sha256(sealed).hexdigest()[:20]
            files[f"{KEPT_SNIPS}/{key}-{number}-{seal}.png"] = picture
    return files
