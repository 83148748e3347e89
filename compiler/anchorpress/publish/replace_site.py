"""Stage a site and swap it in, so that a build can be killed safely at any step.

A workspace next to the output holds the lock and the staged site. The owner's files, such as
`.git`, are hard-linked into the staged site first, so they exist in both. The swap is atomic.

Without an atomic exchange (Windows, NFS), it is two renames: the old site moves into the workspace
as `<stage>.previous`, and the stage takes its place. A kill between the two leaves no output
folder. The next build finds both names in the workspace and first restores the old site.
"""

import os
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Thread

from anchorpress.project.built_sites import workspace_of
from anchorpress.publish.atomic_swap import exchange
from anchorpress.publish.check_output import check_content, check_output, check_place, real_path
from anchorpress.publish.file_ownership import CHECKSUMS, KEPT_NAMES
from anchorpress.publish.lock import locked
from anchorpress.publish.staged_files import Stage
from anchorpress.publish.stale_signatures import stale_signatures
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.long_paths import unlimited

_STAGE = "stage-"
_PREVIOUS = ".previous"
_MANY_FOLDERS = 6  # any whole site has so many
# On Windows an open file keeps its folder from being renamed, and virus scanners open new files.
_WAITS = (0.1, 0.2, 0.5, 1, 2) if sys.platform == "win32" else ()


@contextmanager
def staged_site(output: Path, vault: Path) -> Iterator[Stage]:
    """Give a stage to write a site into. It replaces `output` only if the block ends cleanly."""
    check_place(output, vault)
    target = real_path(output)
    workspace = workspace_of(target)
    builder = os.getpid()
    with ExitStack() as stack:
        with _reporting_os_errors(output):
            stack.enter_context(locked(workspace, output))
            _clean_up(workspace, target)
        check_content(output)
        try:
            with _reporting_os_errors(output):
                stage = _new_stage(workspace, target)
            yield stage
            with _reporting_os_errors(output):
                stage.write_checksums()
                # Someone may have put files there while we were building.
                check_output(target, vault)
                stage.stale = stale_signatures(target, (stage.root / CHECKSUMS).read_bytes())
                _swap_in(stage, target)
        except BaseException:
            # A forked worker that unwinds through here must leave its parent's stage alone.
            if os.getpid() == builder:
                with suppress(OSError):
                    _clean_up(workspace, target)
            raise
        try:
            _clean_up(workspace, target)
        except OSError as error:
            raise AnchorpressError(
                f"The site is written, but its earlier edition is still in {workspace}: "
                f"{error.strerror}. Delete that folder."
            ) from error


@contextmanager
def _reporting_os_errors(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place = f" ({error.filename})" if error.filename else ""
        raise AnchorpressError(
            f"Cannot write the site to {output}: {error.strerror or error}{place}."
        ) from error


def _new_stage(workspace: Path, target: Path) -> Stage:
    # A fresh name, so that workers left over from a killed build cannot write into this one.
    root = workspace / f"{_STAGE}{os.urandom(4).hex()}"
    root.mkdir()
    if target.exists():
        # The owner may have closed the folder to others, or opened it to a web server's group.
        before = target.stat()
        if hasattr(os, "chown"):
            with suppress(OSError):
                os.chown(root, -1, before.st_gid)
        root.chmod(stat.S_IMODE(before.st_mode))
    return Stage(root)


def _swap_in(stage: Stage, target: Path) -> None:
    root = stage.root
    if not target.exists():
        _rename(root, target)
        return
    for name in sorted(KEPT_NAMES.intersection(os.listdir(target)).difference(stage.stale)):
        _duplicate(target / name, root / name)
    if not exchange(root, target):
        _rename(target, root.with_suffix(_PREVIOUS))
        _rename(root, target)


def _rename(folder: Path, new: Path) -> None:
    for seconds in _WAITS:
        with suppress(PermissionError):
            folder.rename(new)
            return
        time.sleep(seconds)
    try:
        folder.rename(new)
    except PermissionError as error:
        if _WAITS:
            error.strerror = f"{error.strerror}. Close any program that has a file open there"
        raise


def _duplicate(source: Path, copy: Path) -> None:
    if source.is_symlink():
        copy.symlink_to(source.readlink())
    elif source.is_dir():
        copy.mkdir()
        for child in source.iterdir():
            _duplicate(child, copy / child.name)
        shutil.copymode(source, copy)
    else:
        try:
            os.link(source, copy)
        except OSError:  # FAT and many network shares have no hard links.
            shutil.copy2(source, copy)


def _clean_up(workspace: Path, target: Path) -> None:
    """Undo a half-done swap, then delete every stage and earlier edition."""
    for previous in list(workspace.glob(f"{_STAGE}*{_PREVIOUS}")):
        if previous.with_suffix("").exists():
            _put_back(previous, target)
    for folder in list(Path(unlimited(workspace)).glob(f"{_STAGE}*")):
        try:
            _delete_side_by_side(folder)
            shutil.rmtree(folder)
        except PermissionError:
            _make_deletable(folder)
            shutil.rmtree(folder)


def _delete_side_by_side(site: Path) -> None:
    """Deletes what it can of a site's folders. The disk may be waited for at each file, and with
    several requests at once that takes half as long."""
    folders = [child for child in site.glob("*") if child.is_dir() and not child.is_symlink()]
    if len(folders) < _MANY_FOLDERS or site.is_symlink():
        return
    with ExitStack() as started, suppress(RuntimeError):  # the system may allow no more threads
        for folder in folders:
            thread = Thread(target=shutil.rmtree, args=(folder, True))
            thread.start()
            started.callback(thread.join)


def _put_back(previous: Path, target: Path) -> None:
    try:
        with suppress(FileNotFoundError):
            target.rmdir()
        previous.rename(target)
    except OSError as error:
        raise AnchorpressError(
            f"An interrupted build left the earlier site in {previous}, and it cannot be moved "
            f"back to {target}: {error.strerror}. Move whatever is in the way."
        ) from error


def _make_deletable(folder: Path) -> None:
    """Files in read-only folders cannot be deleted, nor can Git's read-only objects on Windows."""
    folder.chmod(stat.S_IRWXU)
    for child in folder.iterdir():
        if child.is_symlink():
            continue
        if child.is_dir():
            _make_deletable(child)
        elif os.name == "nt":
            child.chmod(stat.S_IWRITE)
