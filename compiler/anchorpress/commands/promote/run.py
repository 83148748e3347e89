"""Validate a vault, plan its promotion, and write it."""

from collections.abc import Iterator
from pathlib import Path

from anchorpress.commands.promote.ladder import notes_upward
from anchorpress.commands.promote.plan import Plan, Planner
from anchorpress.commands.writing.changes import Changes
from anchorpress.commands.writing.write import write
from anchorpress.formats.registry import choose_format, list_folder
from anchorpress.pipeline import check_vault
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.options import Options
from anchorpress.project.review_records import review_files
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.source_date import is_future


def promote(vault: Path, options: Options, prefix: str, date: str, *, apply: bool) -> Plan:
    if is_future(date):
        raise AnchorpressError(f"{date} is in the future, and a check of that day would not count.")
    folder = list_folder(vault)
    if not (known := choose_format(folder, options.format)).records_checks:
        raise AnchorpressError(
            f"{vault} has the format “{known.title}”. Only a Grounded Vault has statuses to raise."
        )
    changes, memo = Changes(folder), Memo()
    checked = check_vault(vault, options, memo)
    notes = [n for n in notes_upward(checked.project.graph) if (n.path or "").startswith(prefix)]
    plan = Planner(changes, checked, options, memo, date).plan(notes)
    if apply and plan.changes:
        _write(plan, changes)
    return plan


def _write(plan: Plan, changes: Changes) -> None:
    """Lower notes go first, so the vault is valid after each, and a second run does the rest."""
    changes.rely_on(_validated_files(plan.before.project))
    changes.rely_on(review_files(list_folder(changes.folder.root)))  # an objection may have come
    for change in plan.changes:
        changes.edit(change.note.path or "", change.after)
    write(changes)


def _validated_files(project: LoadedProject) -> Iterator[str]:
    """Not every file, since a script may write some of its own."""
    yield from review_files(project.folder)
    for node in project.graph.nodes.values():
        dataset = node.source and node.source.dataset
        yield from filter(None, (node.path, dataset, node.computation and node.computation.script))
