"""Recognise the folders that a build wrote, which are never read as part of a project."""

from pathlib import Path

_BUNDLE = "bundle/provenance.json"
_BUNDLE_START = b'{"format":"anchorpress-bundle"'
_WORKSPACE_SUFFIX = ".anchorpress-staging"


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
