"""The files that no longer match the lock."""

import hashlib
from codecs import BOM_UTF8
from collections.abc import Iterator

from anchorpress.formats.common.breaches import Breach
from anchorpress.formats.ksor.check.record_rules import LOCK_STALE
from anchorpress.formats.ksor.read.concepts import KNOWLEDGE
from anchorpress.formats.ksor.read.files import Record
from anchorpress.formats.ksor.read.instance import INSTANCE, PEOPLE
from anchorpress.formats.ksor.read.ledger import LEDGER
from anchorpress.formats.ksor.read.lock import LOCK, Lock
from anchorpress.formats.ksor.read.policy import POLICY
from anchorpress.model.findings import Finding
from anchorpress.project.folder import Folder
from anchorpress.support.caching import Memo

_EMPTY = frozenset({hashlib.sha256().hexdigest()})


def lock_findings(record: Record, lock: Lock, memo: Memo) -> Iterator[Finding]:
    folder, digests = record.folder, memo.table("lock digests")
    lists = {
        "concept": lock.documents,
        "companion": lock.companions,
        "asset": lock.assets,
        "index": lock.indexes,
    }
    locked = {f"{KNOWLEDGE}/{f.path}": f.sha256 for files in lists.values() for f in files or ()}
    controls = {
        INSTANCE: lock.instance_sha256,
        POLICY: lock.policy_sha256,
        PEOPLE: lock.people_sha256,
        LEDGER: lock.ledger_sha256,
    }
    for path, digest in (locked | controls).items():
        if path not in folder:
            if digest and (path in locked or digest not in _EMPTY):
                yield Breach(LOCK_STALE, 1, f"{path} is in the lock, but is gone.").at(LOCK)
        elif digest and digest not in digests(path, folder.version(path), _digests, folder, path):
            yield Breach(LOCK_STALE, 1, "It has changed since the lock was written.").at(path)
    for path, role in record.roles.items():
        if path not in locked and lists.get(role) is not None:
            yield Breach(LOCK_STALE, 1, "It is not in the lock.").at(path)
    if lock.build_id != lock.computed_id():
        yield Breach(LOCK_STALE, 1, "`build_id` is not that of what the lock lists.").at(LOCK)


def _digests(folder: Folder, path: str) -> set[str]:
    """Of the file as it is; for text, also as another system would have checked it out."""
    content = folder.content(path)
    forms = {content}
    if path.endswith((".md", ".yaml", ".svg")):
        plain = content.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        forms |= {plain, plain.replace(b"\n", b"\r\n")}
    return {hashlib.sha256(form).hexdigest() for form in forms}
