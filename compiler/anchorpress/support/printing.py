"""Make text safe to print in a terminal."""

import json

from anchorpress.support.patterns import regex

_CONTROL = regex(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """The text with control characters replaced, so that it cannot control a terminal."""
    return _CONTROL.sub("\ufffd", text)


def printable_json(value: object) -> str:
    """JSON with control characters escaped, which keeps its value unchanged."""
    text = json.dumps(value, indent=2, ensure_ascii=False)
    return _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
