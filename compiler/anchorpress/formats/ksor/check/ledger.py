"""Rules that the takedown ledger is authorised, matches the files and is append-only."""

from collections.abc import Iterator

from anchorpress.checks.rule import Defect, Example
from anchorpress.formats.ksor.check.rule_context import KsorRule, RuleContext
from anchorpress.formats.ksor.layout import LEDGER
from anchorpress.formats.ksor.read.files import Record
from anchorpress.project.ledger_typos import NoteNames


def _unauthorised(context: RuleContext) -> Iterator[Defect]:
    record = context.record
    accepted = record.lock.accepted() if record.lock else {}
    for name, entry in record.ledger.entries.items():
        settled = name in accepted and accepted[name] in (None, entry.digest)
        if record.policy and not settled and entry.by not in record.policy.takedown_authorities:
            yield Defect(
                LEDGER, record.ledger.lines[name], f"{entry.by} is not a takedown authority."
            )


TAKEDOWN_UNAUTHORISED = KsorRule(
    code="ksor-takedown-unauthorised",
    level="error",
    summary="An entry in the ledger is by someone without the authority.",
    why="""An entry that the lock has accepted is not checked again, so its author may later leave
    the policy. This also stops a draft build.""",
    fix="Have a takedown authority make the entry.",
    example=Example(LEDGER, "human:harbour-master", "human:pilot"),
    stops_drafts=True,
    across=_unauthorised,
)


def _denials(record: Record, *, present: bool) -> Iterator[tuple[str, bool, int]]:
    """Yield (target, whether that is expected, line) for denials of present or absent targets."""
    for denial in record.ledger.in_force:
        known = record.concepts if denial.scope == "node" else record.within
        if (denial.target in known) == present:
            expected = (denial.expected == "present") == present
            yield denial.target, expected, record.ledger.lines[denial.id]


def _dangling(context: RuleContext) -> Iterator[Defect]:
    for target, expected, line in _denials(context.record, present=False):
        if not expected:
            yield Defect(LEDGER, line, f"{target} does not exist.")
        elif near := _still_shown(target, context.record):
            message = f"{target} does not exist, and is too close to {near} to count as removed."
            yield Defect(LEDGER, line, message)


def _still_shown(target: str, record: Record) -> str | None:
    near = NoteNames(record.concepts).close_to(target)
    return next((name for name in near if not record.denials.of(name)), None)


TAKEDOWN_DANGLING = KsorRule(
    code="ksor-takedown-dangling",
    level="error",
    summary="A denial names something that does not exist.",
    why="""A denied concept that was renamed would be published again. If it was deleted, an entry
    that amends the denial settles this, unless a concept has nearly the same name. This also stops
    a draft build.""",
    fix="Deny it under its current name.",
    example=Example(LEDGER, "quay/fuel", "quay/diesel"),
    stops_drafts=True,
    across=_dangling,
)


def _readded(context: RuleContext) -> Iterator[Defect]:
    for target, expected, line in _denials(context.record, present=True):
        if not expected:
            yield Defect(LEDGER, line, f"{target} exists again.")


TAKEDOWN_READDED = KsorRule(
    code="ksor-takedown-readded",
    level="error",
    summary="Something that the ledger records as removed exists again.",
    why="The denial is still in force, so the file is not published.",
    fix="Delete the file.",
    example=Example(LEDGER, "expected: present", "expected: removed"),
    across=_readded,
)


def _earlier_entries(record: Record) -> dict[tuple[str, str | None], str]:
    """Map the ID and digest of each earlier ledger entry to where it was found."""
    earlier: dict[tuple[str, str | None], str] = dict.fromkeys(
        record.history.entries, "Git's history"
    )
    earlier |= dict.fromkeys(record.lock.accepted().items() if record.lock else (), "the lock")
    return {} if LEDGER in record.unreadable else earlier


def _removed_entries(context: RuleContext) -> Iterator[Defect]:
    for (name, _), found_in in _earlier_entries(context.record).items():
        if name not in context.record.ledger.entries:
            yield Defect(LEDGER, 1, f"The entry {name} is in {found_in}, but not here.")


LEDGER_SHRANK = KsorRule(
    code="ksor-ledger-shrank",
    level="error",
    summary="An entry has been deleted from the ledger.",
    why="""The lock or Git's history has it. Deleting a denial would lift it without authorisation.
    This also stops a draft build.""",
    fix="Restore the entry. To lift a denial, add an entry that revokes it.",
    example=Example(LEDGER, "-0c4f9e", "-0c4f9f"),
    stops_drafts=True,
    across=_removed_entries,
)


def _rewritten_entries(context: RuleContext) -> Iterator[Defect]:
    ledger = context.record.ledger
    for (name, digest), found_in in _earlier_entries(context.record).items():
        if name in ledger.entries and digest not in (None, ledger.entries[name].digest):
            message = f"The entry {name} is different in {found_in}."
            yield Defect(LEDGER, ledger.lines[name], message)


LEDGER_AMENDED = KsorRule(
    code="ksor-ledger-amended",
    level="error",
    summary="An entry in the ledger has been rewritten.",
    why="The lock or Git's history has different text for its ID. This also stops a draft build.",
    fix="Restore the entry, and add a new one.",
    example=Example(LEDGER, "reason: The price", "reason: The tariff"),
    stops_drafts=True,
    across=_rewritten_entries,
)


def _partial_history(context: RuleContext) -> Iterator[Defect]:
    if (gap := context.record.history.gap) and LEDGER not in context.record.unreadable:
        yield Defect(LEDGER, 1, f"Only part of the history was compared: {gap}.")


LEDGER_UNVERIFIABLE = KsorRule(
    code="ksor-ledger-unverifiable",
    level="note",
    summary="The ledger could not be compared with all of its history.",
    why="""In a shallow clone, or without Git, a deleted or rewritten entry may go unnoticed. The
    ledger is still compared with the lock.""",
    fix="Check a full clone, with Git installed.",
    across=_partial_history,
)

RULES = (
    *(TAKEDOWN_UNAUTHORISED, TAKEDOWN_DANGLING, TAKEDOWN_READDED),
    *(LEDGER_SHRANK, LEDGER_AMENDED, LEDGER_UNVERIFIABLE),
)
