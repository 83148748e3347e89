"""Make web addresses safe to publish: remove credentials, and allow only safe schemes."""

import re

from anchorpress.support.patterns import regex

_LOGIN = regex(r"(?<=://)[^/?#\s]*@")
_KEY = regex(
    r"(?<=[?&])(?:\w*token|api_?key|password|secret|sig|signature|x-amz-[\w-]+)=[^&#\s]*&?",
    re.IGNORECASE,
)
_SAFE_ADDRESS = regex(r"(?:https?://|mailto:)[^\x00-\x1f\x7f]+", re.IGNORECASE)


def without_login(text: str) -> str:
    """Without a name and password before the host, or a key in the query."""
    return _KEY.sub("", _LOGIN.sub("", text))


def safe_address(address: str) -> str | None:
    """The address if it may become a link."""
    return address if _SAFE_ADDRESS.fullmatch(address) else None
