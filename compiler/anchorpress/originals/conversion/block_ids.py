"""Give passages their block IDs."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from anchorpress.originals.matching.keys import key_of

_ID = re.compile(r"(?<![\w\\])\^[A-Za-z0-9-]+[ \t]*$", re.MULTILINE)


def has_ids(markdown: str) -> bool:
    return _ID.search(markdown) is not None


def new_ids(taken: Iterable[str] = ()) -> Iterator[str]:
    """Obsidian takes `^B1` and `^b1` for the same."""
    used = {name.lower() for name in taken}
    return (f"^b{number}" for number in count(1) if f"b{number}" not in used)


def is_citable(text: str) -> bool:
    """A row of asterisks says nothing, and cannot be compared with the original."""
    return any(map(str.isalnum, text)) and bool(key_of(text[:200]) or key_of(text))
