"""Recognise the duplicate files that sync tools leave after a conflict."""

import re

from msgspec import Struct

from anchorpress.project.folder import Folder
from anchorpress.support.patterns import regex

# Dropbox, Nextcloud, Obsidian Sync and Syncthing say what the file is.
_DECLARED = regex(
    r"\([^/]*(?:conflicted copy|in Konflikt stehende Kopie)[^/]*\)"
    r"|\((?:case|unicode encoding) conflict[ \d]*\)|\.sync-conflict-\d{8}-\d{6}",
    re.IGNORECASE,
)
# iCloud, Google Drive, OneDrive and file managers use names that an author might choose too.
_POSSIBLE = regex(
    r"(?: \d{1,2}| ?\(\d+\)|-(?:DESKTOP|LAPTOP)-\w+|-[\w'’]*-?MacBook[-\w]*"
    r"|(?:[ _-]|\s[-–]\s)(?i:copy|kopie|copie|copia)(?: ?\(?\d+\)?)?"
    r"| \((?:\w+ )?(?i:copy|kopie)(?: \d+)?\)|[ ._-](?i:bak|backup|orig))+(?=\.\w+$)"
    r"|(?<![^/])(?:Copy(?: \(\d+\))? of |Kopie von )+"
)
# Most paths have none of these, and are passed over at once.
_QUICK = regex(r"[ (]|conflict|top-|macbook|[ck]op[yi]|bak|backup|orig")


class Copy(Struct, frozen=True):
    path: str
    ignored: bool

    @property
    def mentions(self) -> tuple[str, ...]:
        """For `Finding.mentions`: a finding on a published copy reveals its original."""
        return () if self.ignored else (original_of(self.path).removesuffix(".md"),)


def may_be_copy(path: str) -> bool:
    return bool(_QUICK.search(path.lower()))


def original_of(path: str) -> str:
    """The name without what a sync tool may have added to it."""
    if not may_be_copy(path):
        return path
    return _POSSIBLE.sub("", re.sub(r" +(?=\.\w+$)", "", _DECLARED.sub("", path)))


def find_copies(folder: Folder, paths: list[str]) -> list[Copy]:
    """An exact or declared copy is not read: it may predate a restriction of its original."""
    copies = []
    for path in paths:
        if may_be_copy(path):
            original = _POSSIBLE.sub("", path)
            if _DECLARED.search(path):
                copies.append(Copy(path, ignored=True))
            elif original != path and original in folder:
                copies.append(Copy(path, folder.content(path) == folder.content(original)))
    return copies
