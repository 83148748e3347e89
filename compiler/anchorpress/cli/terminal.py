"""Writing to a terminal."""

import re
import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_WORTH_A_BAR = {"Running computations": 1}


def printable(text: str) -> str:
    """Vault text with the characters disarmed that would steer a terminal."""
    return _CONTROL.sub("\ufffd", text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def track(steps: Sequence[T], description: str, /) -> Iterable[T]:
    """Show a progress bar on standard error, if someone is there to see it."""
    if not sys.stderr.isatty() or len(steps) < _WORTH_A_BAR.get(description, 200):
        return steps
    from rich.console import Console
    from rich.progress import track as with_bar

    return with_bar(steps, description, console=Console(stderr=True), transient=True)
