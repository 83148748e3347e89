"""Sort a note's check dates into those that count, those in the future and those that are stale."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.parsing.fields import check_dates, day

QUOTE = "quote"


class CheckDates(Struct, frozen=True, eq=False):
    """Notes with the same dates share one."""

    updated: str  # empty if the note gives no valid date
    made: Mapping[str, str]  # by check, without those in the future
    future: tuple[str, ...]
    stale: tuple[str, ...]  # made before the note's own last edit

    @staticmethod
    def of(note: VaultNote, last_day: str) -> "CheckDates":
        return _sorted(note.text_of("updated"), tuple(check_dates(note.fields).items()), last_day)


@lru_cache(maxsize=4096)
def _sorted(edited: str | None, written: tuple[tuple[str, str], ...], last_day: str) -> CheckDates:
    updated = day(edited) or ""
    made = {check: when for check, when in written if when <= last_day}
    stale = [check for check, when in made.items() if when < updated]
    # Quotations are compared once, at intake, so any check of the present text will do.
    if QUOTE in stale and len(stale) < len(made):
        stale.remove(QUOTE)
    return CheckDates(updated, made, tuple(c for c, _ in written if c not in made), tuple(stale))
