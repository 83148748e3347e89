"""Write the results under `checks/originals/`, and remove the records that are stale.

A file is replaced whole, and only if it changes, so a second run finishes an interrupted one.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.commands.locate.survey import Survey
from anchorpress.model.nodes import Node
from anchorpress.project.comparisons.digests import digest_key
from anchorpress.project.comparisons.located import Compared
from anchorpress.project.comparisons.original_file import NOT_FETCHED
from anchorpress.project.comparisons.recorded import as_result, from_record
from anchorpress.project.comparisons.records import (
    LATER_RELEASE,
    Record,
    Result,
    record_bytes,
    record_path,
)
from anchorpress.project.folder import Folder
from anchorpress.support.atomic_write import replace_file
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.source_date import is_future


class RecordChanges(NamedTuple):
    current: dict[str, Record]  # by note, each selected one's record as it is to stand
    written: list[str]  # the notes among those whose file is new or changes
    removed: list[str]  # the notes whose record goes


def plan_records(survey: Survey, today: str) -> RecordChanges:
    records, current = survey.vault.files.records, {}
    for note, compared in survey.compared.items():
        if record := _record(survey, compared, today):
            if records.damaged.get(note) == LATER_RELEASE:
                raise AnchorpressError(
                    f"{record_path(note)} is of a later release, so nothing was written."
                    f" {LATER_RELEASE.fix}"
                )
            current[note] = record
    written = [note for note, record in current.items() if record != records.read.get(note)]
    return RecordChanges(current, written, list(_stale(survey)))


def write_records(changes: RecordChanges, folder: Folder) -> None:
    paths = {note: record_path(note) for note in changes.written}
    for path in filter(folder.is_behind_link, paths.values()):
        raise AnchorpressError(f"{path} is behind a symbolic link, which is never followed.")
    for note, path in paths.items():
        file = folder.location(path) if path in folder else folder.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        replace_file(file, record_bytes(changes.current[note]))
    for path in map(record_path, changes.removed):
        (file := folder.location(path)).unlink()
        with suppress(OSError):  # at the first folder that is not empty
            for parent in file.parents[: path.count("/")]:
                parent.rmdir()


def _record(survey: Survey, compared: Compared, today: str) -> Record | None:
    """None if the note's record is to stay as it is, since nothing better is known."""
    copies, first = compared.copies, next(iter(compared.located.values()), None)
    if first is None or first.sha256 is None:
        return None
    if compared.record_fault or compared.obstacle == NOT_FETCHED:
        return None
    records = survey.vault.files.records.read
    own = records.get(copies.note)
    if compared.obstacle and own and any(r.outcome != "unreadable" for r in own.results):
        return None
    before = [own] if own else [r for note, r in records.items() if note not in survey.vault.notes]
    before = [record for record in before if record.original_sha256 == first.sha256]
    listed = _listed_digest(survey, compared) if not first.date else before[0].listed_sha256
    return Record(
        original_sha256=first.sha256,
        listed_sha256=listed if listed != first.sha256 else None,
        unlabelled_pages=first.unlabelled_pages,
        sealed=copies.secret,
        results=tuple(_results(compared, before, today)),
    )


def _listed_digest(survey: Survey, compared: Compared) -> str | None:
    manifest, path = survey.vault.files.manifest, compared.copies.original.path
    entries = (manifest.entries or ()) if manifest else ()
    return next((e.sha256 for e in entries if e.path == path and e.state == "matches"), None)


def _results(compared: Compared, before: list[Record], today: str) -> Iterator[Result]:
    """A result that has not changed keeps its date."""
    copies = compared.copies
    key = digest_key(copies, sealed=copies.secret)
    earlier = {name: at for record in before for name, at in from_record(copies, record).items()}
    for node, located in compared.results("found", "differs", "not-found", "unreadable"):
        result = as_result(node, located.match, key, today)
        old = earlier.get(node.id)
        if old and old.date and as_result(node, old.match, key, today) == result:
            result = result if is_future(old.date) else replace(result, date=old.date)
        yield result


def _stale(survey: Survey) -> Iterator[str]:
    vault = survey.vault
    selected = {linked.note.id for linked in survey.selected}
    missing = [node for node in survey.nodes.values() if node.kind == "missing"]
    for note, record in vault.files.records.read.items():
        if note in selected:
            compared = survey.compared.get(note)
            if compared and compared.copies.withdrawn and not compared.copies.wanted:
                yield note
        elif survey.whole and not _may_be_elsewhere(note, record, missing):
            yield note


def _may_be_elsewhere(note: str, record: Record, missing: list[Node]) -> bool:
    """A private note may be kept out of the repository, which breaks the anchors to it."""
    named = {(node.title or "").partition("#")[0].rpartition("/")[2] for node in missing}
    return bool(missing) and (record.sealed or note.rpartition("/")[2] in named)
