"""Read a build's date from SOURCE_DATE_EPOCH. The clock is used only to reject future dates."""

import os
from datetime import UTC, date, datetime, timedelta

from anchorpress.support.errors import AnchorpressError


def source_date() -> datetime | None:
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    try:
        return datetime.fromtimestamp(int(epoch), UTC) if epoch else None
    except (ValueError, OverflowError, OSError) as error:
        raise AnchorpressError("SOURCE_DATE_EPOCH must be a number of seconds.") from error


def is_future(day: str) -> bool:
    """Whether an ISO date is in the future. By the clock, tomorrow is allowed for time zones."""
    given = source_date()
    return day > (given.date() if given else date.today() + timedelta(days=1)).isoformat()


def today() -> str:
    given = source_date()
    return (given.date() if given else date.today()).isoformat()
