"""What the search can find."""

import msgspec


class Entry(msgspec.Struct, frozen=True):
    """One possible hit. `title` and `text` are indexed, and the rest is only displayed."""

    url: str
    """From the site root."""
    kind: str
    status: str | None
    title: str
    text: str
    context: str
    """The title of the chapter or source that it stands in."""
