"""The files that leave the vault. Each is taken by name; no folder is ever copied."""

import base64
import csv
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from anchorpress import limits
from anchorpress.addresses import safe_name
from anchorpress.graph.tables import Table
from anchorpress.read.folder import Folder, UnreadableError
from anchorpress.read.tables import read_table

# A browser shows or saves these. Any other kind might run as a page, and so is served as text.
_INERT = frozenset({".csv", ".tsv", ".txt", ".json", ".jsonl", ".xlsx", ".ods", ".parquet", ".zip"})


@dataclass
class Attachments:
    folder: Folder
    files: dict[str, bytes] = field(default_factory=dict)
    images: dict[str, str] = field(default_factory=dict)
    previews: dict[str, Table] = field(default_factory=dict)

    def add_images(self, paths: Iterable[str]) -> None:
        for path in sorted(paths):
            content, suffix = self.folder.content(path), PurePosixPath(path).suffix.lower()
            if suffix == ".svg":
                # As a file it could be opened as a page of this site, and run its scripts there.
                self.images[path] = (
                    f"data:image/svg+xml;base64,{base64.b64encode(content).decode()}"
                )
            else:
                digest = hashlib.sha256(content).hexdigest()
                self.images[path] = f"files/images/{digest[:2]}/{digest[2:18]}{suffix}"
                self.files[self.images[path]] = content

    def add_dataset(self, source: str, path: str) -> str:
        """Returns the dataset's place in the site."""
        file = PurePosixPath(path)
        suffix = file.suffix.lower()
        name = safe_name(file.stem) + suffix if suffix in _INERT else f"{safe_name(file.name)}.txt"
        place = f"files/data/{hashlib.sha256(path.encode()).hexdigest()[:8]}/{name}"
        self.files[place] = self.folder.content(path)
        if suffix in (".csv", ".tsv") and (table := self._preview(path)):
            self.previews[source] = table
        return place

    def script(self, path: str) -> str | None:
        try:
            return self.folder.text(path) if path in self.folder else None
        except UnreadableError:
            return None

    def _preview(self, path: str) -> Table | None:
        try:
            return read_table(self.folder.text(path, limits.ATTACHMENT_BYTES))
        except (UnreadableError, csv.Error):
            return None
