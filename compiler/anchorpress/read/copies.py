"""The second files that sync tools leave after a conflict."""

import re

from msgspec import Struct

from anchorpress.read.folder import Folder

# Dropbox, Nextcloud, Obsidian Sync and Syncthing say what the file is.
_DECLARED = re.compile(
    r"\([^/]*(?:conflicted copy|in Konflikt stehende Kopie)[^/]*\)"
    r"|\((?:case|unicode encoding) conflict[ \d]*\)|\.sync-conflict-\d{8}-\d{6}",
    re.IGNORECASE,
)
# iCloud, Google Drive, OneDrive and file managers use names that an author might choose too.
_POSSIBLE = re.compile(
    r"(?: \d| \(\d+\)| (?:- )?(?:[Cc]opy|Kopie)(?: \d+)?|-(?:DESKTOP|LAPTOP)-\w+)(?=\.\w+$)"
)


class Copy(Struct, frozen=True):
    path: str
    ignored: bool


def original_of(path: str) -> str:
    """The name without what a sync tool may have added to it."""
    return re.sub(r" (?=\.\w+$)", "", _POSSIBLE.sub("", _DECLARED.sub("", path)))


def find_copies(folder: Folder, paths: list[str]) -> list[Copy]:
    """A copy is not read: it may predate the line that restricts its original."""
    copies = []
    for path in paths:
        if "conflict" in path.lower() or " " in path or "TOP-" in path:
            original = _POSSIBLE.sub("", path)
            if _DECLARED.search(path):
                copies.append(Copy(path, ignored=True))
            elif original != path and original in folder:
                copies.append(Copy(path, folder.content(path) == folder.content(original)))
    return copies
