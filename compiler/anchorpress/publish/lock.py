"""Lock a staging folder, so that only one run writes to an output or a vault at a time.

The operating system holds the lock, so a killed build releases it. Lock libraries leave their file
behind, and ours may be inside a vault.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from anchorpress.support.errors import AnchorpressError

LOCK_NAME = "lock"

_held: set[int] = set()


class BusyError(AnchorpressError):
    """Another process holds the lock."""


if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _release_in_child() -> None:
        # A worker that outlived a killed build would otherwise lock out the next one.
        while _held:
            os.close(_held.pop())

    os.register_at_fork(after_in_child=_release_in_child)


@contextmanager
def locked(workspace: Path, output: Path) -> Iterator[None]:
    """Create and lock the workspace, and remove it afterwards if it is empty."""
    lock_file = workspace / LOCK_NAME
    descriptor = None
    while descriptor is None:
        descriptor = _acquire(lock_file, output)
    _held.add(descriptor)
    try:
        yield
    finally:
        if descriptor in _held:
            _held.remove(descriptor)
            _release(lock_file, descriptor)


def _acquire(lock_file: Path, output: Path) -> int | None:
    """The locked descriptor, or None if a finishing build removed the file under us."""
    workspace = lock_file.parent
    workspace.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        workspace.mkdir()
    if workspace.is_symlink():
        raise AnchorpressError(f"The staging folder {workspace} is a symbolic link. Remove it.")
    try:
        descriptor = os.open(
            lock_file, os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o666
        )
    except FileNotFoundError:
        return None
    try:
        _lock(descriptor)
        if os.path.samestat(os.fstat(descriptor), lock_file.stat()):
            return descriptor
    except (BlockingIOError, PermissionError):
        os.close(descriptor)
        raise BusyError(
            f"Another build is writing to {output}. Wait for it, or choose another folder."
        ) from None
    except FileNotFoundError:
        pass
    except OSError:  # the file system has no locks
        _release(lock_file, descriptor)
        raise
    os.close(descriptor)
    return None


def _release(lock_file: Path, descriptor: int) -> None:
    # Unlinking while locked keeps others from locking a deleted file. Windows refuses to
    # unlink any open file, which gives the same guarantee the other way round.
    if sys.platform == "win32":
        os.close(descriptor)
    with suppress(OSError):
        lock_file.unlink()
        lock_file.parent.rmdir()
    if sys.platform != "win32":
        os.close(descriptor)
