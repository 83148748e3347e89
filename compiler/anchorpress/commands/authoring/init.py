"""Create a new vault's starter notes, settings and deployment files."""

import json
import os
from collections.abc import Iterator
from datetime import date
from importlib import metadata, resources
from importlib.resources.abc import Traversable
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from anchorpress.formats import vault
from anchorpress.formats.registry import FORMATS, list_folder
from anchorpress.formats.vault.layout import SCRIPTS
from anchorpress.project.built_sites import is_site_folder
from anchorpress.project.control_files import find_control_file
from anchorpress.project.folder import Folder
from anchorpress.project.settings import SETTINGS
from anchorpress.support.errors import AnchorpressError

REQUIREMENTS = "anchorpress-requirements.txt"
# Packages leave out hidden files, so these are kept under other names.
_RENAMED = {"pages.yml": ".github/workflows/pages.yml", "gitignore": ".gitignore"}
_NO_ORIGIN = "# anchorpress @ git+https://HOST/PATH/anchorpress.git@COMMIT"


def scaffold(root: Path, requirement: str | None) -> Iterator[tuple[str, bool]]:
    """Each file's path, and whether it was written. None that exists is touched."""
    root.mkdir(parents=True, exist_ok=True)
    if is_site_folder(root):
        raise AnchorpressError(f"{root} is a built site, not a vault.")
    folder = list_folder(root)
    files = dict(_files(resources.files(__package__) / "starter"))
    if not _holds_vault(folder):
        files = dict(_files(resources.files(vault) / "starter")) | files
    values = {"today": date.today().isoformat(), "requirement": requirement or _NO_ORIGIN}
    find_control_file(folder, SETTINGS)  # refuses settings that were nearly given the name
    for path, text in files.items():
        file = root / path
        if written := not os.path.lexists(file) and not _behind_link(root, file):
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("x", encoding="utf-8", newline="\n") as stream:
                stream.write(Template(text).safe_substitute(values))
        yield path, written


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
