"""Create a new vault's starter notes, settings and deployment files."""

import json
import os
from collections.abc import Iterator
from datetime import date
from importlib import metadata, resources
from importlib.resources.abc import Traversable
from pathlib import Path, PurePosixPath
from string import Template
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from anchorpress.commands.authoring.ignore_file import IGNORE_FILE, SITE_RULE, add_site_rule
from anchorpress.commands.writing.changes import Changes
from anchorpress.commands.writing.write import exclusive, write
from anchorpress.formats import vault
from anchorpress.formats.registry import FORMATS, HIDDEN_CONTENT, list_folder
from anchorpress.formats.vault.layout import SCRIPTS
from anchorpress.project.built_sites import is_site_folder
from anchorpress.project.control_files import find_control_file
from anchorpress.project.folder import Folder
from anchorpress.project.older_layout import refuse_older_layout
from anchorpress.project.repository import repository_root
from anchorpress.project.settings import SETTINGS
from anchorpress.support.errors import AnchorpressError

REQUIREMENTS = "anchorpress-requirements.txt"
WORKFLOW, NETLIFY = ".github/workflows/pages.yml", "netlify.toml"
# Packages leave out hidden files, so these are kept under other names.
_RENAMED = {"pages.yml": WORKFLOW, "gitignore": IGNORE_FILE}
_NO_ORIGIN = "# anchorpress @ git+https://HOST/PATH/anchorpress.git@COMMIT"
_NO_COVERAGE = """
# The share of each document's passages that statements must cite. `add` numbers them all, and
# `ground` cites only those that you need. For a full reading of each source, the format asks 0.5.
min-coverage: 0
"""


class Scaffolded(NamedTuple):
    path: str  # from the vault
    action: Literal["wrote", "kept", "added"]
    # A file at the repository's root that was there already, and does not name this vault.
    for_another_folder: bool = False


def scaffold(root: Path, requirement: str | None, *, empty: bool = False) -> list[Scaffolded]:
    """No file is overwritten. Only `.gitignore` may gain a line. `empty` omits the sample."""
    root.mkdir(parents=True, exist_ok=True)
    if is_site_folder(root):
        raise AnchorpressError(f"{root} is a built site, not a vault.")
    with exclusive(root):
        changes = Changes(Folder(root, {*HIDDEN_CONTENT, IGNORE_FILE}))
        planned = list(_plan(changes, requirement, empty))
        write(changes)
    return planned


def _plan(changes: Changes, requirement: str | None, empty: bool) -> Iterator[Scaffolded]:
    folder = changes.folder
    refuse_older_layout(folder, vault.VAULT.layout)
    files = {
        IGNORE_FILE: f"{SITE_RULE}\n",
        **dict(_files(resources.files(__package__) / "starter")),
    }
    if not _holds_vault(folder):
        files |= _files(resources.files(vault) / "starter" / "empty")
        files |= () if empty else _files(resources.files(vault) / "starter" / "sample")
        files[SETTINGS] += _NO_COVERAGE if empty else ""
    top = repository_root(folder.root) or folder.root
    within = PurePosixPath(*folder.root.relative_to(top).parts)
    values = _values(requirement, within)
    find_control_file(folder, SETTINGS)  # refuses settings that were nearly given the name
    # The notes come last, since a second run takes a folder that has one for somebody's vault.
    for path, text in sorted(files.items(), key=lambda file: (file[0].endswith(".md"), file)):
        # Hosts look for these two only at the repository's root.
        above = len(within.parts) if path in (WORKFLOW, NETLIFY) else 0
        place, shown = top if above else folder.root, "../" * above + path
        file = place / path
        if not os.path.lexists(file) and not _behind_link(place, file):
            changes.update({shown: Template(text).safe_substitute(values).encode()})
            yield Scaffolded(shown, "wrote")
        elif path == IGNORE_FILE and add_site_rule(changes):
            yield Scaffolded(shown, "added")
        else:
            yield Scaffolded(shown, "kept", bool(above) and not _names(file, values["folder"]))


def _values(requirement: str | None, within: PurePosixPath) -> dict[str, str]:
    # A JSON string is a string in YAML and in TOML too.
    folder, site = (json.dumps(str(path), ensure_ascii=False) for path in (within, within / "site"))
    return {
        "today": date.today().isoformat(),
        "requirement": requirement or _NO_ORIGIN,
        "folder": folder,
        "site": site,
        "base": f"base = {folder}\n" if within.parts else "",
    }


def _names(file: Path, quoted_folder: str) -> bool:
    return file.is_file() and quoted_folder[1:-1] in file.read_text("utf-8", errors="replace")


def is_new(root: Path) -> bool:
    """Whether a vault started here would hold no notes and no scripts of anyone else's."""
    if not root.is_dir():
        return True
    folder = list_folder(root)
    return not (_holds_vault(folder) or folder.under(SCRIPTS))


def own_requirement() -> str | None:
    """What installs this very commit on another machine, if it came from a public Git address."""
    try:
        recorded = metadata.distribution("anchorpress").read_text("direct_url.json")
    except metadata.PackageNotFoundError:
        return None
    origin = json.loads(recorded or "{}")
    address, control = urlsplit(origin.get("url", "")), origin.get("vcs_info", {})
    if address.scheme != "https" or control.get("vcs") != "git" or "@" in address.netloc:
        return None
    return f"anchorpress @ git+{origin['url']}@{control['commit_id']}"


def _holds_vault(folder: Folder) -> bool:
    return any(known.recognises(folder) for known in FORMATS.values())


def _behind_link(root: Path, file: Path) -> bool:
    return any((root / parent).is_symlink() for parent in file.relative_to(root).parents[:-1])


def _files(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, str]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _files(entry, f"{prefix}{entry.name}/")
        else:
            yield _RENAMED.get(entry.name, prefix + entry.name), entry.read_text("utf-8")
