"""The takedown ledger: what has been withdrawn, by whom and why."""

from msgspec import Struct

from anchorpress.errors import AnchorpressError
from anchorpress.graph.nodes import Takedown
from anchorpress.read.control import convert, find_control_file, read_control_file
from anchorpress.read.fields import day
from anchorpress.read.folder import Folder
from anchorpress.read.settings import vault_id

LEDGER = "takedowns.yml"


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


def read_ledger(folder: Folder) -> dict[str, Withdrawal]:
    """The withdrawals in force once the entries have been replayed in order, by ID."""
    file = find_control_file(folder, LEDGER)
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
            raise AnchorpressError(f"{place}: `date` must be a day, written YYYY-MM-DD.")
        if entry.revokes:
            if in_force.pop(vault_id(entry.revokes), None) is None:
                raise AnchorpressError(f"{place}: no earlier entry withdraws {entry.revokes}.")
        elif entry.id:
            takedown = Takedown(entry.by, date, entry.reason)
            in_force[vault_id(entry.id)] = Withdrawal(takedown, value.line, entry.removed)
        else:
            raise AnchorpressError(f"{place}: an entry needs `id`, or `revokes` to lift one.")
    return in_force
