"""Parse the takedown ledger, and apply its entries in order."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.formats.ksor.layout import LEDGER
from anchorpress.formats.ksor.read.control import Closed, ControlError, control_yaml, typed
from anchorpress.formats.ksor.read.lock import json_digest
from anchorpress.formats.ksor.read.values import instant
from anchorpress.parsing.yaml_values import Value
from anchorpress.support.source_date import is_future

_SUBTREE = "#section"


class Entry(Closed, frozen=True):
    id: str
    by: str
    at: str
    reason: str = ""
    stable_id: str = ""
    scope: Literal["node", "subtree"] | None = None
    expected: Literal["present", "removed"] | None = None
    revokes: str = ""
    amends: str = ""

    @property
    def target(self) -> str:
        """The concept or the folder that a denial names."""
        return self.stable_id.removesuffix(_SUBTREE).rstrip("/")

    @property
    def digest(self) -> str:
        common = [self.id, self.by, self.at, self.reason]
        if self.stable_id:
            return json_digest(["denial", *common, self.stable_id, self.scope, self.expected])
        kind = "revocation" if self.revokes else "amendment"
        return json_digest([kind, *common, self.revokes or self.amends])


class Ledger(Struct, frozen=True):
    entries: Mapping[str, Entry] = {}
    lines: Mapping[str, int] = {}
    in_force: tuple[Entry, ...] = ()  # denials, as amended


class Denials:
    """Finds the denial that covers a concept or a path."""

    def __init__(self, ledger: Ledger) -> None:
        self._by_target = {(entry.scope, entry.target): entry for entry in ledger.in_force}

    def of(self, stable_id: str) -> Entry | None:
        found, folder = self._by_target.get(("node", stable_id)), stable_id
        while not found and (folder := folder.rpartition("/")[0]):
            found = self._by_target.get(("subtree", folder))
        return found


def parse_ledger(text: str | None) -> Ledger:
    root = control_yaml(text, LEDGER)
    if root.data is not None and not isinstance(root.data, list):
        raise ControlError("The ledger must be a list, with a dash before each entry.")
    entries: dict[str, Entry] = {}
    lines: dict[str, int] = {}
    in_force: dict[str, Entry] = {}
    for value in root.items:
        entry = _entry(value, entries)
        entries[entry.id], lines[entry.id] = entry, value.line
        if entry.stable_id:
            in_force[entry.id] = entry
        elif entry.revokes:
            in_force.pop(entry.revokes, None)
        elif entry.amends in in_force:
            in_force[entry.amends] = replace(in_force[entry.amends], expected="removed")
    return Ledger(entries, lines, tuple(in_force.values()))


def _entry(value: Value, earlier: Mapping[str, Entry]) -> Entry:
    entry = typed(value, Entry)
    if flaw := _flaw(entry, earlier):
        raise ControlError(flaw, value.line)
    return entry


def _flaw(entry: Entry, earlier: Mapping[str, Entry]) -> str | None:
    if entry.id in earlier:
        return f"An earlier entry has the ID {entry.id} too."
    if not instant(entry.at):
        return "`at` must be a time with its offset, such as 2026-05-01T08:00:00Z."
    if sum(map(bool, (entry.stable_id, entry.revokes, entry.amends))) != 1:
        return "An entry needs exactly one of `stable_id`, `revokes` and `amends`."
    if named := entry.revokes or entry.amends:
        if named not in earlier or not earlier[named].stable_id:
            return f"{named} is not an earlier denial."
        if entry.revokes and is_future(entry.at[:10]):
            return "The revocation is dated in the future, and would take effect at once."
        unexplained = entry.amends and entry.expected != "removed"
        return "An amendment needs `expected: removed`." if unexplained else None
    if not (entry.scope and entry.expected):
        return "A denial needs `scope` and `expected`."
    if not entry.stable_id.startswith("knowledge/") or entry.stable_id.endswith(".md"):
        return "`stable_id` must start with knowledge/ and must not end in .md."
    if (entry.scope == "subtree") != entry.stable_id.endswith(_SUBTREE):
        return f"`stable_id` must end in {_SUBTREE} if, and only if, the scope is a subtree."
    return None
