"""Write a review into the vault: the batch under `checks/`, then the check dates in the notes.

The batch goes first, so that no date exists without its verdicts. A second run finishes an
interrupted one.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

from anchorpress.commands.editing.frontmatter import with_check
from anchorpress.commands.editing.text import UneditableError
from anchorpress.commands.review.files import json_lines
from anchorpress.commands.review.plan import Decision
from anchorpress.commands.writing.changes import Changes
from anchorpress.commands.writing.write import write
from anchorpress.model.nodes import Node
from anchorpress.parsing.fields import check_dates
from anchorpress.parsing.frontmatter import split_document
from anchorpress.pipeline import Checked
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.record_fields import Fields
from anchorpress.project.review_records import CHECKS
from anchorpress.support.source_date import is_future


def to_write(decisions: Iterable[Decision]) -> list[Decision]:
    """The decisions that would change their note."""
    return [d for d in decisions if not d.obstacles and d.recorded != d.date]


def dates_in(folder: Folder, note: Node) -> dict[str, str]:
    """The check dates in a note's file. The graph leaves out those under an open objection."""
    try:
        dates = check_dates(split_document(folder.text(note.path or "")).fields)
    except UnreadableError:
        return {}
    return {check: date for check, date in dates.items() if not is_future(date)}


def block_invalid_notes(decisions: Sequence[Decision], checked: Checked) -> None:
    """Add an obstacle to each decision whose note fails validation."""
    errors = defaultdict(set)
    for finding in checked.defects:
        if finding.severity == "error":
            errors[finding.path].add(finding.code)
    graph = checked.project.graph
    for decision in decisions:
        note = decision.note
        uppers = [note, *graph.parts(note.id)]
        if codes := errors[note.path]:
            decision.obstacles.append(f"fails validation ({', '.join(sorted(codes))})")
        elif any(lower.kind == "missing" for upper in uppers for lower in graph.beneath(upper)):
            decision.obstacles.append("has a broken anchor, which nobody can review")


def block_unwritable_notes(decisions: Sequence[Decision], changes: Changes) -> None:
    for decision in to_write(decisions):
        if obstacle := changes.obstacle(decision.note.path or ""):
            decision.obstacles.append(f"it {obstacle}")
        try:
            _with_date(decision, changes)
        except UneditableError:
            decision.obstacles.append("its frontmatter has no safe place for the date")


def record(
    changes: Changes, lines: list[Fields], date: str, decisions: Iterable[Decision]
) -> str | None:
    """Returns the vault path of the new batch, if there are lines to keep."""
    batch = None
    if lines:
        names = (f"{CHECKS}/{date}-review-{number:03}.jsonl" for number in count(1))
        batch = next(name for name in names if not changes.exists(name))
        changes.create(batch, json_lines(lines))
    for decision in to_write(decisions):
        changes.edit(decision.note.path or "", _with_date(decision, changes))
    write(changes)
    return batch


def _with_date(decision: Decision, changes: Changes) -> bytes:
    return with_check(changes.content(decision.note.path or ""), decision.check, decision.date)
