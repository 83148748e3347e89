"""Spare a command the time that Python spends on freeing what it need not."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

import click


@contextmanager
def collector_paused() -> Iterator[None]:
    """For reading a vault, which makes millions of objects and next to no cycles among them.

    Searching them once would take 6% of a `check` of 10,000 notes, and make a forked worker copy
    the pages that it could share.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.unfreeze()  # which counts them all as old, so that no later search takes them up
        if was_enabled:
            gc.enable()


def left_to_the_system() -> list[object]:
    """A list that is never freed: it holds itself, and `main` skips the last collection."""
    kept: list[object] = []
    kept.append(kept)
    return kept


def keep_until_exit(large: object) -> None:
    """Freeing a graph object by object takes 5% of a `check` of 10,000 notes."""
    if isinstance(kept := click.get_current_context().obj, list):
        kept.append(large)
