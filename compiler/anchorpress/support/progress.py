"""Show the progress of long work."""

import sys
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")
_MIN_STEPS = {
    "Running computations": 1,
    "Reading originals": 3,
    "Cutting snips": 1,
    "Typesetting": 1,
}


class Tracker(Protocol):
    def __call__(self, steps: Sequence[T], description: str, /) -> Iterable[T]: ...


def untracked(steps: Sequence[T], _description: str, /) -> Iterable[T]:
    return steps


def track(steps: Sequence[T], description: str, /) -> Iterable[T]:
    """Show a progress bar on standard error, if that is a terminal and the work is long."""
    if not sys.stderr.isatty() or len(steps) < _MIN_STEPS.get(description, 200):
        return steps
    from rich.console import Console
    from rich.progress import track as with_bar

    return with_bar(steps, description, console=Console(stderr=True), transient=True)
