"""Keep a survey's results in the vault."""

from typing import NamedTuple

from anchorpress.commands.locate.book_quotations import Booking, plan_bookings, write_booking
from anchorpress.commands.locate.keep_records import RecordChanges, plan_records, write_records
from anchorpress.commands.locate.keep_snips import SnipChanges, keep_snips
from anchorpress.commands.locate.survey import Survey
from anchorpress.support.source_date import today


class Applied(NamedTuple):
    records: RecordChanges
    bookings: list[Booking]
    snips: SnipChanges


def apply_survey(survey: Survey) -> Applied:
    """All that is kept goes first, so that no check is booked without its results."""
    date = today()
    records = plan_records(survey, date)
    bookings = list(plan_bookings(survey, records.current, date))
    write_records(records, survey.vault.files.folder)
    for booking in bookings:
        if not booking.obstacle:
            write_booking(booking, survey)
    return Applied(records, bookings, keep_snips(survey))
