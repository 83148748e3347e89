"""Write planned changes.

Every new content is on disk before the first file is replaced, so a full disk changes nothing.
Files are then replaced whole, in the plan's order, and a second run finishes an interrupted one.
"""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from anchorpress.commands.writing.changes import Change, Changes
from anchorpress.publish.lock import BusyError, locked
from anchorpress.support.atomic_write import staged
from anchorpress.support.errors import AnchorpressError

_LOCK_FOLDER = ".anchorpress-writing"
_WAIT_SECONDS, _POLL_SECONDS = 300, 0.05
_held: ContextVar[Path | None] = ContextVar("held", default=None)


def write(changes: Changes) -> None:
    if not changes:
        return
    with exclusive(changes.folder.root), ExitStack() as stack:
        temporaries = {}
        for change in changes:
            if change.after is not None:
                stack.enter_context(_folder_for(change))
                temporaries[change.path] = stack.enter_context(staged(change.file, change.after))
        changes.refuse_if_outdated()
        for change in changes:
            changes.refuse_if_outdated([change.path])  # an editor knows nothing of the lock
            if change.after is None:
                change.file.unlink()
                _remove_empty(change.file.parents[: change.path.count("/")])
            else:
                temporaries[change.path].replace(change.file)


@contextmanager
def exclusive(root: Path) -> Iterator[None]:
    """Wait until no other command is writing to the vault, and keep others waiting."""
    root = root.resolve()
    with ExitStack() as stack:
        # Where no lock can be made, `write` still refuses a file that has changed.
        if _held.get() != root and os.access(root, os.W_OK):
            with suppress(OSError):
                _wait_for_lock(root, stack)
            stack.callback(_held.reset, _held.set(root))
        yield


def _wait_for_lock(root: Path, stack: ExitStack) -> None:
    deadline = time.monotonic() + _WAIT_SECONDS
    while time.monotonic() < deadline:
        with suppress(BusyError):
            return stack.enter_context(locked(root / _LOCK_FOLDER, root))
        time.sleep(_POLL_SECONDS)
    raise AnchorpressError(f"Another command is still writing to {root}. Nothing was written.")


@contextmanager
def _folder_for(change: Change) -> Iterator[None]:
    """New folders go again if they stay empty."""
    new = [folder for folder in change.file.parents if not folder.exists()]
    change.file.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        _remove_empty(new)


def _remove_empty(inner_first: Sequence[Path]) -> None:
    with suppress(OSError):  # at the first that is not empty
        for folder in inner_first:
            folder.rmdir()
