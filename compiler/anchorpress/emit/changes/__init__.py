"""What has changed since an earlier edition, and what would if a source fell."""

from pathlib import Path
from typing import TYPE_CHECKING

from anchorpress.edition import Edition

if TYPE_CHECKING:
    from anchorpress.emit.site import Extension

CHANGES_PATH = "changes.html"


def changes_since(old_site: Path, edition: Edition) -> "Extension":
    """Reads the earlier site at once, since the build may be about to replace it."""
    # Source pages import this package, and the page of changes imports theirs.
    from anchorpress.emit.changes.page import changes_extension

    return changes_extension(old_site, edition)
