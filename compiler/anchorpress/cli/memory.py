"""Spare a command the time that Python spends on freeing what it need not."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

import click

from anchorpress.support.collector import uncollected


@contextmanager
def collector_paused() -> Iterator[None]:
    """What is made meanwhile counts as old afterwards, so that no later search takes it up."""
    with uncollected():
        try:
            yield
        finally:
            gc.freeze()
            gc.unfreeze()


def left_to_the_system() -> list[object]:
    """A list that is never freed: it holds itself, and `main` skips the last collection."""
    kept: list[object] = []
    kept.append(kept)
    return kept


def keep_until_exit(large: object) -> None:
    """Freeing a graph object by object takes 5% of a `check` of 10,000 notes."""
    if isinstance(kept := click.get_current_context().obj, list):
        kept.append(large)
