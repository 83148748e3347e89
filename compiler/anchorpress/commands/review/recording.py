"""Write a review into the vault: the batch under `checks/`, then the check dates in the notes.

The batch goes first, so that no date exists without its verdicts. Each file is replaced whole, and
only if needed, so a second run finishes an interrupted one.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from anchorpress.commands.editing.frontmatter import UneditableError, with_check
from anchorpress.commands.review.files import json_lines
from anchorpress.commands.review.plan import Decision
from anchorpress.model.nodes import Node
from anchorpress.parsing.fields import check_dates
from anchorpress.parsing.frontmatter import split_document
from anchorpress.pipeline import Checked
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.record_fields import Fields
from anchorpress.project.review_records import CHECKS
from anchorpress.support.atomic_write import replace_file
from anchorpress.support.errors import AnchorpressError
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


def block_unwritable_notes(decisions: Sequence[Decision], folder: Folder) -> None:
    for decision in to_write(decisions):
        if not os.access(folder.location(decision.note.path or ""), os.W_OK):
            decision.obstacles.append("its file is read-only")
        try:
            _with_date(decision, folder)
        except UneditableError:
            decision.obstacles.append("its frontmatter has no safe place for the date")


def save_batch(folder: Folder, lines: list[Fields], date: str) -> str:
    """Returns the vault path of the new file."""
    checks = folder.root / CHECKS
    if checks.is_symlink():
        raise AnchorpressError(f"{CHECKS} is a symbolic link, which is never followed.")
    checks.mkdir(exist_ok=True)
    file = _new_batch_file(checks, date)
    try:
        replace_file(file, json_lines(lines))
    except BaseException:
        file.unlink()
        raise
    return f"{CHECKS}/{file.name}"


def write_check_dates(decisions: Iterable[Decision], folder: Folder) -> None:
    for decision in decisions:
        path = decision.note.path or ""
        try:
            replace_file(folder.location(path), _with_date(decision, folder))
        except UneditableError as error:
            raise AnchorpressError(f"{path} changed during this run. Run it again.") from error


def _with_date(decision: Decision, folder: Folder) -> bytes:
    return with_check(folder.content(decision.note.path or ""), decision.check, decision.date)


def _new_batch_file(checks: Path, date: str) -> Path:
    """Create the next batch file empty, so that no other run takes its name."""
    for number in count(1):
        file = checks / f"{date}-review-{number:03}.jsonl"
        with suppress(FileExistsError):
            file.touch(exist_ok=False)
            break
    return file
