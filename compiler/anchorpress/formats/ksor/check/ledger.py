"""Whether the takedown ledger is authorised, fits the files, and has only ever grown."""

from collections.abc import Iterator

from anchorpress.formats.common.breaches import Breach
from anchorpress.formats.ksor.check import record_rules as rules
from anchorpress.formats.ksor.read.files import Record
from anchorpress.formats.ksor.read.ledger import LEDGER
from anchorpress.project.ledger_typos import NoteNames


def ledger_breaches(record: Record) -> Iterator[Breach]:
    if LEDGER in record.unreadable:
        return
    accepted = record.lock.accepted() if record.lock else {}
    yield from _authority(record, accepted)
    yield from _targets(record)
    earlier = dict.fromkeys(record.history.entries, "Git's history")
    earlier |= dict.fromkeys(accepted.items(), "the lock")
    for (name, digest), witness in earlier.items():
        entry = record.ledger.entries.get(name)
        if entry is None:
            yield Breach(rules.LEDGER_SHRANK, 1, f"The entry {name} is in {witness}, but not here.")
        elif digest not in (None, entry.digest):
            message = f"The entry {name} reads otherwise in {witness}."
            yield Breach(rules.LEDGER_AMENDED, record.ledger.lines[name], message)
    if record.history.gap:
        message = f"Only part of the history was compared: {record.history.gap}."
        yield Breach(rules.LEDGER_UNVERIFIABLE, 1, message)


def _authority(record: Record, accepted: dict[str, str | None]) -> Iterator[Breach]:
    for name, entry in record.ledger.entries.items():
        settled = name in accepted and accepted[name] in (None, entry.digest)
        if record.policy and not settled and entry.by not in record.policy.takedown_authorities:
            message = f"{entry.by} is no takedown authority."
            yield Breach(rules.TAKEDOWN_UNAUTHORISED, record.ledger.lines[name], message)


def _targets(record: Record) -> Iterator[Breach]:
    for denial in record.ledger.in_force:
        present = denial.target in (record.concepts if denial.scope == "node" else record.within)
        line = record.ledger.lines[denial.id]
        if denial.expected == "present" and not present:
            yield Breach(rules.TAKEDOWN_DANGLING, line, f"{denial.target} does not exist.")
        elif denial.expected == "removed" and present:
            yield Breach(rules.TAKEDOWN_READDED, line, f"{denial.target} exists again.")
        elif denial.expected == "removed" and (near := _still_shown(denial.target, record)):
            message = (
                f"{denial.target} does not exist, and is too close to {near} to count as removed."
            )
            yield Breach(rules.TAKEDOWN_DANGLING, line, message)


def _still_shown(target: str, record: Record) -> str | None:
    near = NoteNames(record.concepts).close_to(target)
    return next((name for name in near if not record.denials.of(name)), None)
