"""Plan the records under `checks/originals/`: which are written, and which are stale."""

from collections.abc import Iterator, Mapping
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
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.source_date import is_future


class RecordChanges(NamedTuple):
    written: dict[str, bytes]  # by path, those that are new or change
    removed: list[str]


def current_records(survey: Survey, today: str) -> dict[str, Record]:
    """By note, each selected one's record as it is to stand."""
    current = {}
    for note, compared in survey.compared.items():
        if record := _record(survey, compared, today):
            if survey.vault.files.records.damaged.get(note) == LATER_RELEASE:
                raise AnchorpressError(
                    f"{record_path(note)} is of a later release, so nothing was written."
                    f" {LATER_RELEASE.fix}"
                )
            current[note] = record
    return current


def dated(record: Record, date: str) -> Record:
    return replace(record, results=tuple(replace(each, date=date) for each in record.results))


def record_changes(survey: Survey, current: Mapping[str, Record]) -> RecordChanges:
    before = survey.vault.files.records.read
    written = {record_path(n): record_bytes(r) for n, r in current.items() if r != before.get(n)}
    return RecordChanges(written, list(map(record_path, _stale(survey))))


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
