"""Plan all that follows when a new representation supersedes an old one."""

from anchorpress.commands.editing.new_errors import refuse_new_errors
from anchorpress.commands.editing.working_copy import State, WorkingCopy
from anchorpress.commands.succession import withholding
from anchorpress.commands.succession.hand_over import Succession, hand_over
from anchorpress.commands.succession.versions import Versions
from anchorpress.commands.writing.changes import Changes
from anchorpress.pipeline import check_vault
from anchorpress.project.ledger import LEDGER
from anchorpress.project.options import Options
from anchorpress.project.settings import SETTINGS, vault_id
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.source_date import today


def succeed(changes: Changes, old_id: str, new_id: str, memo: Memo) -> Succession:
    """The new representation must be planned or on disk, and name the old one in `supersedes`."""
    unsaved, work = changes.unsaved, WorkingCopy(changes, memo)
    state = work.read()
    _refuse_unless_next(state, old_id, new_id)
    withholding.refuse_if_withdrawn(state, new_id)
    withholding.refuse_if_more_open(state, old_id, new_id)
    level = withholding.carry_level(work, old_id, new_id)
    withdrawn = withholding.carry_takedowns(work, new_id)
    result = hand_over(work, new_id, today())
    released = set(map(vault_id, state.settings.release))
    result.level, result.withdrawn = level, withdrawn
    result.unreleased = result.superseded in released and result.successor not in released
    work.finish()
    # If the run stops between them, no site is built at all, and so none with the new text.
    for path in sorted({SETTINGS, LEDGER}.intersection(changes.unsaved)):
        changes.write_first(path)
    if changes.unsaved != unsaved:
        before, after = (
            check_vault(changes.folder.root, Options(computations=False, unsaved=each), memo)
            for each in (unsaved, changes.unsaved)
        )
        refuse_new_errors(before, after, {})
    return result


def _refuse_unless_next(state: State, old: str, new: str) -> None:
    versions = Versions(state)
    if versions.earlier(new)[:1] != [old]:
        raise AnchorpressError(f"{new} does not name {old} in `supersedes`.")
    if new in versions.earlier(old):
        raise AnchorpressError(f"{new} is an earlier version of {old}.")
    ours = {new, *versions.later(new)}
    if others := [name for name in versions.later(old) if name not in ours]:
        raise AnchorpressError(f"{old} is already superseded. Name its successor, {others[-1]}.")
