"""Read the values of a record, any of which may be of any JSON type."""

from collections.abc import Mapping
from typing import Any


def text_of(value: object) -> str:
    """On one line. Of a list, as some exporters write a title or an ISSN, the first."""
    if type(value) is str and value.isprintable() and "  " not in value:
        return value.strip()
    first = next(iter(list_of(value)), None)
    if type(first) is float and first.is_integer():
        first = int(first)
    if type(first) not in (str, int, float):
        return ""
    # Not `split()`, which would take a no-break space for an ordinary one.
    return " ".join(filter(None, str(first).translate(_AS_SPACE).split(" "))).strip()


def list_of(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def without_empty(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}


_AS_SPACE = dict.fromkeys((*range(0x20), 0x85, 0x2028, 0x2029), " ")
