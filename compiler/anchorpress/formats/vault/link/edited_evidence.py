"""Find the checks that are stale because a note beneath was edited after them."""

from collections.abc import Iterator
from typing import NamedTuple

from anchorpress.formats.vault.link.check_dates import QUOTE
from anchorpress.formats.vault.link.statuses import checks_needed, rank_without
from anchorpress.formats.vault.link.vault import LinkedNote, LinkedVault
from anchorpress.formats.vault.link.verdicts import BoundVerdicts
from anchorpress.model.statuses import Reason
from anchorpress.model.verdicts import CHECK_OF

_SIGN_OFF = CHECK_OF["person"]
_REVIEWS = {"assertion": tuple(CHECK_OF.values()), "chapter": (_SIGN_OFF,)}


class OvertakenCheck(NamedTuple):
    note: str
    check: str
    date: str
    line: int
    edited: tuple[tuple[str, str], ...]  # each note beneath that is newer, with its `updated`


def overtaken_checks(vault: LinkedVault, bound: BoundVerdicts) -> list[OvertakenCheck]:
    """Those that the note's own `updated` makes stale are left out."""
    updated = {name: linked.dates.updated for name, linked in vault.notes.items()}
    found = []
    for name, linked in vault.notes.items():
        dates = linked.dates
        if not (dates.made and linked.cites):
            continue
        if max(map(updated.__getitem__, linked.cites)) <= min(dates.made.values()):
            continue
        checks = [check for check in _judging_evidence(linked, bound) if check not in dates.stale]
        beneath = {lower: updated[lower] for lower in linked.cites}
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
        code = "edited-source" if kind == "distillate" else "edited-evidence"
        for lower, _ in stale.edited:
            yield stale.note, rank_without(stale.check), Reason(code, lower, stale.check)


def _judging_evidence(linked: LinkedNote, bound: BoundVerdicts) -> list[str]:
    """The note's checks that vouch for the words of what it cites by their dates alone."""
    note, made = linked.note, linked.dates.made
    if note.type == "distillate":
        return [check for check in made if check != QUOTE]
    # Digests prove that the texts are those judged, and a person's passes renew a model's too.
    borne_out = bound.borne_out.get(note.id, ())
    reviews = bound.reviews.get(note.id, ())
    if _SIGN_OFF in borne_out or any(
        r.reviewer_kind == "person" and r.passed == r.pairs for r in reviews
    ):
        return []
    return [
        check for check in _REVIEWS.get(note.type, ()) if check in made and check not in borne_out
    ]
