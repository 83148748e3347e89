"""Tell when a vault has been edited."""

import gc
import os
from collections.abc import Iterator
from pathlib import Path

import watchfiles

from anchorpress.formats.registry import HIDDEN_CONTENT

_UNKNOWN = object()  # the state of the settings before the first tick
_QUIET_MS = 10  # a burst of changes is over after this long without one
_LONGEST_BURST_MS = 500
_TICK_MS = 200
_IDLE_TICKS = 10
_AWAY_TICKS = 300


def edits(vault: Path, config: Path | None) -> Iterator[None]:
    """Yields once as soon as the watch has begun, so that no edit is missed, and then for each."""
    root = vault.resolve()

    def matters(_change: watchfiles.Change, path: str) -> bool:
        """Editors write to their own hidden folders all the time."""
        names = Path(os.path.relpath(path, root)).parts
        return not any(name.startswith(".") and name not in HIDDEN_CONTENT for name in names)

    ticks = watchfiles.watch(
        root,
        watch_filter=matters,
        step=_QUIET_MS,
        debounce=_LONGEST_BURST_MS,
        rust_timeout=_TICK_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    settings: object = _UNKNOWN
    idle = 0
    for changes in ticks:
        earlier, settings = settings, _modified(config)
        idle += 1
        if changes or settings != earlier:
            idle = 0
            yield
            if earlier is _UNKNOWN:
                gc.freeze()  # or each collection would go through the whole vault
        elif idle == _IDLE_TICKS:
            gc.collect()  # earlier editions go while nobody is waiting
        elif idle == _AWAY_TICKS:
            gc.unfreeze()  # what was frozen may be garbage by now, and a pause troubles nobody
            gc.collect()
            gc.freeze()


def _modified(file: Path | None) -> int | None:
    """Polled: a watch on one file ends when an editor saves by replacing it."""
    try:
        return file.stat().st_mtime_ns if file else None
    except OSError:
        return None
