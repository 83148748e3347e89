"""Find the checks that are stale because a note beneath was edited after them."""

from collections.abc import Iterator
from typing import NamedTuple

from anchorpress.formats.vault.link.check_dates import QUOTE
from anchorpress.formats.vault.link.statuses import checks_needed, rank_without
from anchorpress.formats.vault.link.vault import LinkedNote, LinkedVault
from anchorpress.model.statuses import Reason


class OvertakenCheck(NamedTuple):
    note: str
    check: str
    date: str
    line: int
    edited: tuple[tuple[str, str], ...]  # each note beneath that is newer, with its `updated`


def overtaken_checks(vault: LinkedVault) -> list[OvertakenCheck]:
    """Those that the note's own `updated` makes stale are left out."""
    found = []
    for name, linked in vault.notes.items():
        dates = linked.dates
        checks = [check for check in _judging_evidence(linked) if check not in dates.stale]
        if not checks:
            continue
        beneath = {lower: vault.notes[lower].dates.updated for lower in _cited(linked, vault)}
        for check in checks:
            date = dates.made[check]
            if edited := tuple(entry for entry in beneath.items() if entry[1] > date):
                line = linked.note.fields.get("checked").get(check).line
                found.append(OvertakenCheck(name, check, date, line, edited))
    return found


def ceilings_of(stale: OvertakenCheck, vault: LinkedVault) -> Iterator[tuple[str, int, Reason]]:
    linked = vault.notes[stale.note]
    kind, status = linked.note.type, linked.status
    if status and stale.check in checks_needed(status, chapter=kind == "chapter"):
        for lower, _ in stale.edited:
            yield stale.note, rank_without(stale.check), Reason("edited-source", lower, stale.check)


def _judging_evidence(linked: LinkedNote) -> list[str]:
    """The note's checks that say something about the words of what it cites."""
    if linked.note.type == "distillate":
        return [check for check in linked.dates.made if check != QUOTE]
    return []


def _cited(linked: LinkedNote, vault: LinkedVault) -> Iterator[str]:
    return (source for source in linked.nodes[0].related("distils") if source in vault.notes)
