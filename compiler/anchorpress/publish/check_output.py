"""Check that a build can safely replace its output folder."""

import os
from collections.abc import Callable
from functools import cache
from itertools import islice
from pathlib import Path

from anchorpress.formats.registry import DEFAULT, FORMATS, list_folder
from anchorpress.model.addresses import NOT_FOUND
from anchorpress.project.built_sites import is_site, is_workspace
from anchorpress.project.ledger import LEDGER
from anchorpress.project.review_records import CHECKS
from anchorpress.project.settings import SETTINGS
from anchorpress.publish.file_ownership import (
    CHECKSUMS,
    is_as_listed,
    is_junk,
    listed_paths,
    site_files,
)
from anchorpress.support.errors import AnchorpressError

_IN_ANY_PROJECT = (".git", ".obsidian", "README.md", CHECKS, SETTINGS, LEDGER)
_FILES_NAMED = 5


def check_output(output: Path, vault: Path) -> None:
    """Raise AnchorpressError unless a site can replace `output` without losing data."""
    check_place(output, vault)
    check_content(output)


def check_content(output: Path) -> None:
    _refuse(output, lambda: _wrong_content(real_path(output)))


def check_place(output: Path, vault: Path) -> None:
    """The checks that need no lock, since they do not depend on the folder's contents."""
    _refuse(output, lambda: _wrong_place(real_path(output), real_path(vault)))


def _refuse(output: Path, find_reason: Callable[[], str | None]) -> None:
    try:
        reason = find_reason()
    except OSError as error:
        reason = f"{error.strerror} ({error.filename})."
    if reason:
        raise AnchorpressError(f"Cannot write the site to {output}: {reason}")


def real_path(path: Path) -> Path:
    """Resolve a path. Unlike `Path.resolve`, this does not raise on a loop of links."""
    return Path(os.path.realpath(path))


def _wrong_place(output: Path, vault: Path) -> str | None:
    if holds(output, vault):
        return "it is the vault, or holds the vault. Choose a folder for the site alone."
    if name := reserved_name(output, vault):
        return f"it is within the vault's {name}. Choose a folder outside that."
    if any(map(is_site, output.parents)):
        return "it is within another site, and would be published with it. Choose another folder."
    if any(is_workspace(folder) for folder in (output, *output.parents)):
        return "it is within the staging folder of a build. Choose another folder."
    if holds(output, Path.cwd()):
        return (
            "a build replaces the whole folder, and this is or holds the working directory. "
            "Run the command from outside it."
        )
    if any(place.is_file() for place in (output, *output.parents)):
        return "it is a file, or its path goes through one. Choose a folder."
    if os.path.ismount(output):
        return "a mount point cannot be replaced in one step. Choose a folder inside it."
    return None


def reserved_name(place: Path, vault: Path) -> str | None:
    """The reserved file or folder of the vault that `place` is in, even if it does not exist."""
    folded = Path(str(place).casefold())  # as on Windows and macOS

    @cache  # formats share many names, and each takes a dozen system calls
    def is_inside(name: str) -> bool:
        part = real_path(vault / name)
        return holds(part, place) or folded.is_relative_to(str(part).casefold())

    for known in FORMATS.values():
        for name in (*known.layout.content, *known.layout.reserved, *_IN_ANY_PROJECT):
            if is_inside(name) and (known is DEFAULT or known.recognises(list_folder(vault))):
                return name if Path(name).suffix else f"{name} folder"
    return None


def holds(outer: Path, inner: Path) -> bool:
    """Whether `inner` is in `outer`, also on file systems where a folder has several spellings."""
    if inner.is_relative_to(outer):
        return True
    return outer.exists() and any(
        folder.exists() and folder.samefile(outer) for folder in (inner, *inner.parents)
    )


def _wrong_content(output: Path) -> str | None:
    try:
        files = (path for path in site_files(output) if not is_junk(path))
        ours = is_site(output)
        # One file is enough to refuse another folder, which may be as large as a home directory.
        present = set(files if ours else islice(files, 1))
    except FileNotFoundError:
        return None
    if not present:
        return None
    if not ours:
        return (
            f"it is not an Anchorpress site, and holds other files, such as {_some(present)}. "
            "Choose a new or empty folder."
        )
    if CHECKSUMS not in present:
        return (
            f"its {CHECKSUMS} is missing, so the site's files cannot be told from yours. "
            "Empty the folder or choose another."
        )
    checksums = (output / CHECKSUMS).read_bytes()
    added = present - listed_paths(checksums) - {CHECKSUMS}
    if NOT_FOUND in present and not is_as_listed(output, NOT_FOUND, checksums):
        return (
            f"a rebuild would replace its {NOT_FOUND}, which no build wrote. Move that out of the "
            f"folder first. To keep your own words, override the template {NOT_FOUND}."
        )
    if added:
        return (
            f"a rebuild would delete what was added since the last build: {_some(added)}. "
            "Move that out of the folder first."
        )
    return None


def _some(paths: set[str]) -> str:
    named = ", ".join(sorted(paths)[:_FILES_NAMED])
    more = len(paths) - _FILES_NAMED
    return f"{named} and {more} more" if more > 0 else named
