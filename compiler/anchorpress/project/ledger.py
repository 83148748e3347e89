"""Read the ledger: what has been withdrawn, by whom and why."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from anchorpress.model.nodes import Takedown
from anchorpress.parsing.fields import day
from anchorpress.project.control_files import convert, find_control_file, read_control_file
from anchorpress.project.folder import Folder
from anchorpress.project.layout import Layout
from anchorpress.project.settings import vault_id
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.source_date import is_future

LEDGER = "takedowns.yml"
_LOOKALIKE = re.compile(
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


def read_ledger(folder: Folder, layouts: Sequence[Layout]) -> dict[str, Withdrawal]:
    """The withdrawals in force once the entries have been replayed in order, by ID."""
    file = find_control_file(folder, LEDGER, _lookalikes(folder, layouts))
    ledger = read_control_file(file) if file else None
    if ledger is None or ledger.data is None:
        return {}
    if not isinstance(ledger.data, list):
        raise AnchorpressError(f"{LEDGER} must be a list, with a dash before each entry.")
    in_force: dict[str, Withdrawal] = {}
    for value in ledger.data:
        entry, place = convert(value, _Entry, LEDGER), f"{LEDGER}:{value.line}"
        date = day(entry.date)
        if not date:
            raise AnchorpressError(f"{place}: `date` must be a date, written YYYY-MM-DD.")
        if entry.revokes and entry.id:
            raise AnchorpressError(
                f"{place}: the entry has both `id` and `revokes`. Put a dash before each entry."
            )
        if entry.revokes:
            _check_revocation(in_force.pop(vault_id(entry.revokes), None), entry, date, place)
        elif entry.id:
            takedown = Takedown(entry.by, date, entry.reason)
            in_force[vault_id(entry.id)] = Withdrawal(takedown, value.line, entry.removed)
        else:
            raise AnchorpressError(f"{place}: the entry has no `id`.")
    return in_force


def _check_revocation(lifted: Withdrawal | None, entry: _Entry, date: str, place: str) -> None:
    if lifted is None:
        raise AnchorpressError(f"{place}: no earlier entry withdraws {entry.revokes}.")
    if is_future(date):
        raise AnchorpressError(
            f"{place}: its date, {date}, is in the future, and `revokes` takes effect at once."
            " Remove the entry until that day."
        )
    if date < lifted.takedown.date:
        raise AnchorpressError(
            f"{place}: it is dated before the withdrawal on line {lifted.line}, so it cannot revoke"
            " it. Remove the entry."
        )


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
