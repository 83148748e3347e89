"""A quick test for texts that cannot hold a figure."""

import re

_SIGN = re.compile(
    r"\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b", re.IGNORECASE
)


def may_hold_figures(text: str) -> bool:
    """False only if no language would give a figure that is not weak."""
    return _SIGN.search(text) is not None
