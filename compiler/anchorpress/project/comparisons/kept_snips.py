"""The snips beside a note's record, for builds that lack the originals.

A file is named `<key>-<number>-<seal>.png`. The key binds it to a text and an original, and the
seal to its own bytes, so that it needs no index.
"""

import hashlib
from collections import defaultdict

from anchorpress.originals.snips.request import Cut, picture_size
from anchorpress.project.folder import Folder
from anchorpress.project.review_records import ORIGINAL_RECORDS
from anchorpress.support import limits
from anchorpress.support.caching import Memo
from anchorpress.support.patterns import regex

NONE_KEPT = "the original is not at hand, and no snip was kept"
DAMAGED = "the original is not at hand, and the kept snip has been changed"

_PATH = regex(rf"{ORIGINAL_RECORDS}/(.+)\.snips/([0-9a-f]{{20}})-(\d{{1,4}})-[0-9a-f]{{20}}\.png")


class KeptSnips:
    def __init__(self, folder: Folder, memo: Memo) -> None:
        self._folder, self._read = folder, memo.table("kept snips")
        # By key and then by note, in the order of pages.
        self.paths: dict[str, dict[str, list[str]]] = defaultdict(dict)
        named = filter(None, map(_PATH.fullmatch, folder.under(ORIGINAL_RECORDS, ".png")))
        for name in sorted(named, key=lambda name: int(name[3])):
            self.paths[name[2]].setdefault(name[1], []).append(name[0])

    def get(self, key: str) -> Cut:
        """From any note's folder, since a note may have been renamed."""
        cut = Cut(refusal=NONE_KEPT)
        for note, paths in self.paths.get(key, {}).items():
            versions = [(path, self._folder.version(path)) for path in paths]
            if (cut := self._read((key, note), versions, self._checked, key, note)).pictures:
                break
        return cut

    def _checked(self, key: str, note: str) -> Cut:
        paths = self.paths[key][note]
        if any(self._folder.size(path) > limits.SNIP_BYTES for path in paths):
            return Cut(refusal=DAMAGED)
        cut = Cut(tuple(map(self._folder.content, paths)))
        sound = list(kept_files(note, key, cut)) == paths and all(map(picture_size, cut.pictures))
        return cut if sound else Cut(refusal=DAMAGED)


def kept_files(note: str, key: str, cut: Cut) -> dict[str, bytes]:
    """By vault path."""
    files = {}
    for number, picture in enumerate(cut.pictures, 1):
        sealed = f"{key} {number} of {len(cut.pictures)}\n".encode() + picture
        seal = hashlib.sha256(sealed).hexdigest()[:20]
        files[f"{ORIGINAL_RECORDS}/{note}.snips/{key}-{number}-{seal}.png"] = picture
    return files
