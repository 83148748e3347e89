"""The folders that a build must not replace."""

import os
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path

from anchorpress.project.built_sites import is_site, is_workspace
from anchorpress.publish.site_folder import CHECKSUMS, is_litter, listed_paths, site_files
from anchorpress.support.errors import AnchorpressError

_VAULT_FOLDERS = (
    *("00_sources", "10_markdown", "20_distillates", "30_assertions", "40_output", "glossary"),
    *("knowledge", "references", "tools", "checks", ".git", ".obsidian"),
)
_VAULT_FILES = ("anchorpress.yml", "takedowns.yml", "manifest.json", "README.md", "HOME.md")
_FILES_NAMED = 5


def check_output(output: Path, vault: Path) -> None:
    """Raise AnchorpressError unless a site can take the place of `output` at no loss."""
    check_place(output, vault)
    _refuse(output, lambda: _wrong_content(real_path(output)))


def check_place(output: Path, vault: Path) -> None:
    """The refusals that do not depend on what another build is doing to the folder."""
    _refuse(output, lambda: _wrong_place(real_path(output), real_path(vault)))


def _refuse(output: Path, find_reason: Callable[[], str | None]) -> None:
    try:
        reason = find_reason()
    except OSError as error:
        reason = f"{error.strerror} ({error.filename})."
    if reason:
        raise AnchorpressError(f"Cannot write the site to {output}: {reason}")


def real_path(path: Path) -> Path:
    """The place that a path leads to. `Path.resolve` raises RuntimeError on a loop of links."""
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
        return "it is a file, or lies under one. Choose a folder."
    if os.path.ismount(output):
        return "a mount point cannot be replaced in one step. Choose a folder inside it."
    return None


def reserved_name(
    place: Path, vault: Path, names: Iterable[str] = (*_VAULT_FOLDERS, *_VAULT_FILES)
) -> str | None:
    """The part of a vault that a place is or lies in, whether or not that part exists yet.

    Case is ignored, since it is on Windows and macOS.
    """
    folded = Path(str(place).casefold())
    for name in names:
        part = real_path(vault / name)
        if holds(part, place) or folded.is_relative_to(str(part).casefold()):
            return f"{name} folder" if name not in _VAULT_FILES else name
    return None


def holds(outer: Path, inner: Path) -> bool:
    """Compares the folders too, because many file systems give one folder several spellings."""
    if inner.is_relative_to(outer):
        return True
    return outer.exists() and any(
        folder.exists() and folder.samefile(outer) for folder in (inner, *inner.parents)
    )


def _wrong_content(output: Path) -> str | None:
    try:
        files = (path for path in site_files(output) if not is_litter(path))
        ours = is_site(output)
        # One file condemns a stranger's folder, which may be as large as a home directory.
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
    added = present - listed_paths((output / CHECKSUMS).read_bytes()) - {CHECKSUMS}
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
