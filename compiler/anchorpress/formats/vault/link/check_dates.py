"""Sort a note's check dates into those that count, those in the future and those that are stale."""

from msgspec import Struct

from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.parsing.fields import check_dates, day

QUOTE = "quote"


class CheckDates(Struct, frozen=True):
    updated: str  # empty if the note gives no valid date
    made: dict[str, str]  # by check, without those in the future
    future: tuple[str, ...]
    stale: tuple[str, ...]  # made before the note's own last edit

    @classmethod
    def of(cls, note: VaultNote, last_day: str) -> "CheckDates":
        updated, written = day(note.text_of("updated")) or "", check_dates(note.fields)
        made = {check: when for check, when in written.items() if when <= last_day}
        stale = [check for check, when in made.items() if when < updated]
        # Quotations are compared once, at intake, so any check of the present text will do.
        if QUOTE in stale and len(stale) < len(made):
            stale.remove(QUOTE)
        return cls(updated, made, tuple(c for c in written if c not in made), tuple(stale))
