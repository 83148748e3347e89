"""Parse frontmatter values as wikilinks and dates."""

import re
from datetime import date, datetime
from functools import lru_cache

from anchorpress.parsing.yaml_values import Value
from anchorpress.support.patterns import regex

_WIKILINK = regex(r"\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]")
_ISO_DATE = regex(r"\d{4}-\d\d-\d\d", re.ASCII)


def wikilink(value: Value) -> str | None:
    """The target of a quoted wikilink. Unquoted, YAML reads one as a list within a list."""
    match = _WIKILINK.fullmatch(value.text or "")
    return (match[1].removesuffix("\\") or match[1]).strip() if match else None


@lru_cache(maxsize=4096)
def strict_date(text: str | None) -> str | None:
    """The text if it is a valid date, written YYYY-MM-DD."""
    if not text or not _ISO_DATE.fullmatch(text):
        return None
    try:
        date.fromisoformat(text)
    except ValueError:
        return None
    return text


def day(text: str | None) -> str | None:
    """The YYYY-MM-DD of a date, or of a date and time as Obsidian's Properties editor writes."""
    if text and len(text) > 10:
        try:
            datetime.fromisoformat(text)
        except ValueError:
            return None
        return strict_date(text[:10])
    return strict_date(text)


def check_dates(fields: Value) -> dict[str, str]:
    """The checks that are recorded with a valid date."""
    dates = ((name, strict_date(v.text)) for name, v in fields.get("checked").mapping.items())
    return {name: when for name, when in dates if when}
