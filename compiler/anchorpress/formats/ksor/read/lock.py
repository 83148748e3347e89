"""Read `build.lock.json`, which lists the record's files as KSoR last built them."""

import hashlib
import json
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from anchorpress.formats.ksor.layout import LOCK
from anchorpress.formats.ksor.read.control import ControlError, control_text
from anchorpress.formats.ksor.read.values import instant
from anchorpress.project.folder import Folder
from anchorpress.support import limits


class File(Struct, frozen=True):
    path: str  # from `knowledge/`
    sha256: str
    admitted: list[str] = []


class _Accepted(Struct, frozen=True):
    id: str
    digest: str


class Lock(Struct, frozen=True, kw_only=True):
    """Fields that older lock files lack are None."""

    format: int
    build_id: str
    ksor_version: str
    as_of: str
    drafts: str
    instance_sha256: str
    policy_sha256: str
    people_sha256: str | None = None
    ledger_sha256: str
    ledger_entries: list[_Accepted] = []
    ledger_ids: list[str] = []
    documents: list[File]
    companions: list[File] = []
    assets: list[File] | None = None
    indexes: list[File] | None = None

    def accepted(self) -> dict[str, str | None]:
        """The ledger's entries by ID, each with its digest if the lock has one."""
        return dict.fromkeys(self.ledger_ids) | {e.id: e.digest for e in self.ledger_entries}

    def computed_id(self) -> str:
        parts = {
            "documents": [[f.path, f.sha256, sorted(f.admitted)] for f in _sorted(self.documents)],
            **dict(self._file_lists()),
            "instance_sha256": self.instance_sha256,
            "policy_sha256": self.policy_sha256,
            "people_sha256": self.people_sha256,
            "ledger_sha256": self.ledger_sha256,
            "ksor_version": self.ksor_version,
            "drafts": self.drafts,
        }
        return "sha256:" + json_digest({k: v for k, v in parts.items() if v is not None})

    def _file_lists(self) -> Iterator[tuple[str, list[list[str]]]]:
        lists = {"companions": self.companions, "assets": self.assets, "indexes": self.indexes}
        for name, files in lists.items():
            if files is not None:
                yield name, [[file.path, file.sha256] for file in _sorted(files)]


def read_lock(folder: Folder) -> Lock | None:
    text = control_text(folder, LOCK, limits.TEXT_BYTES)
    if text is None:
        return None
    try:
        lock = msgspec.json.decode(text, type=Lock)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ControlError(f"The lock cannot be read: {error}.") from error
    if lock.format != 1:
        raise ControlError(f"The lock has format {lock.format}, and only format 1 is read.")
    if not instant(lock.as_of):
        raise ControlError("`as_of` is not a time with an offset.")
    return lock


def json_digest(value: object) -> str:
    compact = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(compact.encode()).hexdigest()


def _sorted(files: list[File]) -> list[File]:
    return sorted(files, key=lambda file: file.path)
