"""Read the date from SOURCE_DATE_EPOCH. A build uses the clock only to reject future dates."""

import os
from datetime import UTC, date, datetime, timedelta

from anchorpress.support.errors import AnchorpressError


def source_date() -> datetime | None:
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    try:
        return datetime.fromtimestamp(int(epoch), UTC) if epoch else None
    except (ValueError, OverflowError, OSError) as error:
        raise AnchorpressError("SOURCE_DATE_EPOCH must be a number of seconds.") from error


def today() -> str:
    given = source_date()
    return (given.date() if given else date.today()).isoformat()


def last_day() -> str:
    """The last ISO date that is not in the future. The clock allows a day for time zones."""
    given = source_date()
    return (given.date() if given else date.today() + timedelta(days=1)).isoformat()


def is_future(day: str) -> bool:
    return day > last_day()
