"""The one way to give a build its date. The clock is read only to refuse a day yet to come."""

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
    """Of an ISO date. Tomorrow passes, since it has begun in some other time zone."""
    given = source_date()
    return day > (given.date() if given else date.today() + timedelta(days=1)).isoformat()
