"""Rules on the records under `checks/` that cannot be used."""

from collections.abc import Iterator

from anchorpress.checks.rule import Defect, defect_of
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.project.comparisons.records import AGAIN, record_path


def _damaged(context: RuleContext, *, needed: bool) -> Iterator[Defect]:
    """The records of originals. One is not needed where its original is at hand."""
    damaged = context.files.records.damaged
    in_scope = {linked.note.id for linked in context.scope} if damaged else set()
    for note, problem in damaged.items():
        if note in in_scope and needed != (note in context.at_hand):
            yield defect_of(record_path(note), problem)


def _left_out(context: RuleContext) -> Iterator[Defect]:
    for path, problem in context.files.reviews.problems if context.whole else ():
        yield Defect(path, problem.line, problem.message)
    yield from _damaged(context, needed=False)
    for compared in context.compared:
        if compared.record_fault:
            yield Defect(record_path(compared.copies.note), 1, compared.record_fault, AGAIN)


RECORD = VaultRule(
    code="N-RECORD",
    summary="A record, or a line of one, cannot be used, and is left out.",
    why="""Each review record under `checks/` is a JSON object with an `id` and a `verdict`,
    `response` or `comment`. A pass is left out too if its date is in the future or cannot be read.
    So is a result `found` under `checks/originals/` that is dated in the future, and a record of
    another file than the manifest lists.""",
    fix="Correct the line, or remove it.",
    across=_left_out,
)


def _lost(context: RuleContext) -> Iterator[Defect]:
    yield from (defect_of(path, problem) for path, problem in context.files.reviews.lost)
    yield from _damaged(context, needed=True)


LOST_RECORD = VaultRule(
    code="W-RECORD",
    summary="A record cannot be read, and may hold an objection or a difference.",
    why="""Raised for an unreadable file under `checks/`, and for a damaged record, or one of a
    later release, that is not plainly a pass. A status may be too high without it. An objection
    whose date cannot be read counts as its reviewer's latest verdict. For a record under
    `checks/originals/`, it is raised unless the original is at hand.""",
    fix="Restore the record, or upgrade Anchorpress if a later release wrote it.",
    across=_lost,
)
