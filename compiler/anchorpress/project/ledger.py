"""Read the ledger: what has been withdrawn, by whom and why."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from anchorpress.model.nodes import Takedown
from anchorpress.parsing.fields import day
from anchorpress.project.control_files import ControlFile, find_control_file
from anchorpress.project.folder import Folder
from anchorpress.project.layout import Layout
from anchorpress.project.settings import vault_id
from anchorpress.support.patterns import regex
from anchorpress.support.source_date import is_future

LEDGER = "takedowns.yml"
_ADD_DASH = "Put a dash before each entry."
_LOOKALIKE = regex(
    r"(?:.*/)?(?:take[-_ ]?down|withdrawal)[^/]*\.ya?ml|take[-_ ]?downs?(\.md|\.txt|\.csv|)",
    re.IGNORECASE,
)


class _Entry(Struct, forbid_unknown_fields=True, kw_only=True):
    id: str | None = None
    revokes: str | None = None
    by: str
    date: str
    reason: str
    removed: bool = False


class Withdrawal(Struct, frozen=True):
    takedown: Takedown
    line: int
    removed: bool  # the note has been deleted as well, so it is no error that it cannot be found


def ledger_file(folder: Folder, layouts: Sequence[Layout]) -> ControlFile | None:
    file = find_control_file(folder, LEDGER, _lookalikes(folder, layouts))
    return ControlFile(file, unsaved=folder.unsaved_text(LEDGER)) if file else None


def read_ledger(file: ControlFile | None) -> dict[str, Withdrawal]:
    """The withdrawals in force once the entries have been replayed in order, by ID."""
    if file is None or file.value.data is None:
        return {}
    if not isinstance(file.value.data, list):
        raise file.error(file.value.line, "The file must be a list.", _ADD_DASH)
    in_force: dict[str, Withdrawal] = {}
    for value in file.value.data:
        entry = file.typed(value, _Entry, "The entry")
        if not (date := day(entry.date)):
            line = value.get("date").line
            raise file.error(line, "`date` is not a date.", "Write it as YYYY-MM-DD.")
        if entry.revokes and entry.id:
            line = max(value.get("id").line, value.get("revokes").line)
            raise file.error(line, "The entry has both `id` and `revokes`.", _ADD_DASH)
        if entry.revokes:
            if refusal := _refusal(in_force.pop(vault_id(entry.revokes), None), entry, date):
                raise file.error(value.line, *refusal)
        elif entry.id:
            takedown = Takedown(entry.by, date, entry.reason)
            in_force[vault_id(entry.id)] = Withdrawal(takedown, value.line, entry.removed)
        else:
            raise file.error(value.line, "The entry has no `id`.", "Name what is withdrawn.")
    return in_force


def _refusal(lifted: Withdrawal | None, entry: _Entry, date: str) -> tuple[str, str] | None:
    """Why a revocation cannot stand, and what to do."""
    if lifted is None:
        return f"No earlier entry withdraws {entry.revokes}.", "Correct the ID."
    if is_future(date):
        message = f"Its date, {date}, is in the future, and `revokes` takes effect at once."
        return message, "Remove the entry until that day."
    if date < lifted.takedown.date:
        message = (
            f"It is dated before the withdrawal on line {lifted.line}, so it cannot revoke it."
        )
        return message, "Remove the entry."
    return None


def _lookalikes(folder: Folder, layouts: Sequence[Layout]) -> Iterator[str]:
    """Ledgers in other folders or under other names. A vault within this one keeps its own."""
    for path in (*folder.paths, *folder.links):
        if ("down" in path.lower() or "drawal" in path.lower()) and (
            match := _LOOKALIKE.fullmatch(path)
        ):
            home = path.rpartition("/")[0]
            is_about_ledger = match[1] is not None and LEDGER in folder
            elsewhere = home and any(_has_own_ledger(home, folder, known) for known in layouts)
            if not (is_about_ledger or elsewhere):
                yield path


def _has_own_ledger(home: str, folder: Folder, layout: Layout) -> bool:
    is_project = any(folder.under(f"{home}/{name}") for name in layout.markers)
    return is_project or home.rpartition("/")[2] == layout.control
