"""Text that is safe and fit to print."""

import json
import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Vault text with the characters disarmed that would steer a terminal."""
    return _CONTROL.sub("\ufffd", text)


def printable_json(value: object) -> str:
    """JSON in which those characters are escaped, so that it keeps its value."""
    text = json.dumps(value, indent=2, ensure_ascii=False)
    return _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
