"""Parse the actors and times in a record's governance fields."""

import re
from datetime import datetime

from msgspec import Struct

from anchorpress.parsing.yaml_values import Value
from anchorpress.support.patterns import regex

PUBLIC = "public"
ACTOR = r"(?:(?:human|process):\S+|[^\s:/]+/\S+)"
_INSTANT = regex(r"\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)", re.ASCII)


def instant(text: str | None) -> datetime | None:
    """None without an offset, since the moment would then depend on where the build runs."""
    try:
        return datetime.fromisoformat(text) if text and _INSTANT.fullmatch(text) else None
    except ValueError:
        return None


def is_actor(text: str | None) -> bool:
    return bool(text and re.fullmatch(ACTOR, text))


class Act(Struct, frozen=True):
    """Who did something, and when."""

    by: str
    at: datetime

    @property
    def day(self) -> str:
        return self.at.date().isoformat()

    @property
    def by_human(self) -> bool:
        return self.by.startswith("human:")


def act(value: Value) -> Act | None:
    """A `{by, at}` mapping, if both are well formed."""
    by, at = value.get("by").text, instant(value.get("at").text)
    return Act(by, at) if by and at and is_actor(by) else None
