"""What stands in and beside an output folder, and whose it is."""

import os
from collections.abc import Iterator
from pathlib import Path

CHECKSUMS = "SHA256SUMS"

_BUNDLE = "bundle/provenance.json"
_BUNDLE_START = b'{"format":"anchorpress-bundle"'
_WORKSPACE_SUFFIX = ".anchorpress-staging"
_SIGNATURES = ("asc", "gpg", "minisig", "p7s", "pem", "sig", "sign", "sigstore", "sigstore.json")
KEPT_NAMES = frozenset({"CNAME", ".git", *(f"{CHECKSUMS}.{suffix}" for suffix in _SIGNATURES)})


def is_kept(path: str) -> bool:
    """Whether a site-relative path belongs to the site's owner and outlives a rebuild."""
    return path.partition("/")[0] in KEPT_NAMES


def is_litter(path: str) -> bool:
    """Whether a file manager left this file merely by showing or copying the folder."""
    name = path.rpartition("/")[2]
    return name in {".DS_Store", "Thumbs.db", "desktop.ini"} or name.startswith("._")


def workspace_of(output: Path) -> Path:
    """Where a build is staged: beside the output, as a rename cannot cross file systems."""
    return output.with_name(f".{output.name}{_WORKSPACE_SUFFIX}")


def is_workspace(folder: Path) -> bool:
    return folder.name.startswith(".") and folder.name.endswith(_WORKSPACE_SUFFIX)


def is_site(folder: Path) -> bool:
    bundle = folder / _BUNDLE
    try:
        if not bundle.is_file():
            return False
        with bundle.open("rb") as file:
            return file.read(len(_BUNDLE_START)) == _BUNDLE_START
    except OSError:
        return False


def is_site_folder(folder: Path) -> bool:
    """Whether we wrote this folder: a site, or the staging folder of one."""
    return is_workspace(folder) or is_workspace(folder.parent) or is_site(folder)


def site_files(site: Path) -> Iterator[str]:
    """Every file that is not kept, as a site-relative path. Links are listed, not followed."""
    prefixes = [""]
    while prefixes:
        prefix = prefixes.pop()
        with os.scandir(site / prefix) as entries:
            for entry in entries:
                path = prefix + entry.name
                if path in KEPT_NAMES:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    prefixes.append(path + "/")
                else:
                    yield path
