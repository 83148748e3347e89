"""Match the patterns by which the settings name files and folders."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import accumulate

from anchorpress.project.settings import vault_id


def matches(pattern: str, path: str) -> bool:
    """Whether a pattern names a file, with or without `.md`, or a folder above it."""
    pattern, path = vault_id(pattern).rstrip("/"), vault_id(path)
    return path == pattern or path.startswith(f"{pattern}/") or fnmatchcase(path, pattern)


def literal_name(pattern: str) -> str | None:
    """None if it has wildcards. Otherwise it matches a path just if it is in `names_for` that."""
    name = vault_id(pattern).rstrip("/")
    return None if re.search(r"[*?[]", name) else name


def names_for(path: str) -> Iterator[str]:
    """Those of each folder above a file, and its own."""
    return accumulate(vault_id(path).split("/"), "{}/{}".format)
