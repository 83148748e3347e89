"""The one way to give a build its date. The clock is never read."""

import os
from datetime import UTC, datetime

from anchorpress.errors import AnchorpressError


def source_date() -> datetime | None:
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    try:
        return datetime.fromtimestamp(int(epoch), UTC) if epoch else None
    except (ValueError, OverflowError, OSError) as error:
        raise AnchorpressError("SOURCE_DATE_EPOCH must be a number of seconds.") from error
