"""Keep a survey's results in the vault."""

from typing import NamedTuple

from anchorpress.commands.locate.book_quotations import Booking, plan_bookings
from anchorpress.commands.locate.keep_records import (
    RecordChanges,
    current_records,
    dated,
    record_changes,
)
from anchorpress.commands.locate.keep_snips import SnipChanges, keep_snips
from anchorpress.commands.locate.survey import Survey
from anchorpress.commands.writing.write import write
from anchorpress.project.settings import read_settings, settings_file
from anchorpress.support.source_date import today


class Applied(NamedTuple):
    records: RecordChanges
    bookings: list[Booking]
    snips: SnipChanges


def apply_survey(survey: Survey) -> Applied:
    """All that is kept goes first, so that no check is booked without its results."""
    date, folder = today(), survey.vault.files.folder
    settings = read_settings(settings_file(folder))  # a fault in them must come before any change
    current = current_records(survey, date)
    bookings = list(plan_bookings(survey, current, date))
    # A record as new as the check tells which texts were checked.
    current |= {each.note: dated(current[each.note], date) for each in bookings if each.sets_date}
    records = record_changes(survey, current)
    changes = survey.changes
    changes.update(records.written, records.removed)
    for booking in bookings:
        if not booking.obstacle:
            changes.edit(booking.path, booking.content)
    write(changes)
    return Applied(records, bookings, keep_snips(survey, settings))
