"""Tell which files a host, Git or a file manager may add to a site, or drop from it.

These are names, never patterns for whole folders, so no page or script can hide among them.
"""

import re
import tomllib
from contextlib import suppress

from anchorpress.bundle.site_files import SiteFiles, UnreadableFileError
from anchorpress.publish.file_ownership import CHECKSUMS, KEPT_NAMES, is_junk

# Hosts do not serve hidden files, and this one is empty.
DROPPED = ".nojekyll"
_INERT = frozenset(
    {DROPPED, ".gitignore", ".gitkeep", "robots.txt", "favicon.ico", ".well-known/security.txt"}
)
_KEPT = frozenset(name.lower() for name in KEPT_NAMES)  # Netlify stores names in lower case
# The headers and the settings with which Netlify shows a reader something else than the file.
_DIVERTING = re.compile(r"\b(refresh|location|link|redirects|edge_functions)\b", re.IGNORECASE)


def checksums_path(files: SiteFiles) -> str:
    """Netlify stores names in lower case, and this is a site's only name that is not."""
    lowered = CHECKSUMS.lower()
    return lowered if lowered in files.paths and CHECKSUMS not in files.paths else CHECKSUMS


def is_skipped(files: SiteFiles, path: str) -> bool:
    """Whether a file is no part of an edition, and neither adds a page nor diverts a reader."""
    if path in ("_headers", "netlify.toml"):
        return not _may_divert(files, path)
    return path in _INERT or path.lower() in _KEPT or path.startswith(".git/") or is_junk(path)


def _may_divert(files: SiteFiles, path: str) -> bool:
    with suppress(UnreadableFileError, ValueError, RecursionError):
        text = files.read(path).decode()
        if path.endswith(".toml"):
            text = repr({key: value for key, value in tomllib.loads(text).items() if value})
        return bool(_DIVERTING.search(text))
    return True
