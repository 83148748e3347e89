"""The frontmatter keys that limit publication, and whatever was probably meant as one."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache

from msgspec import Struct

from anchorpress.read.yaml_values import Value

_PLACES = {"confidential": ("", "metadata"), "audience": ("",)}
# Indented too far under a text of several lines, the key becomes part of that text.
_SLIPPED = re.compile(r"(?<!\S)confidential(?=: +true\b)", re.IGNORECASE)
_NEAR = 0.82  # one or two slips of the finger; "confidence" and "cadence" fall below it


class GuardKey(Struct, frozen=True):
    meant: str
    typed: str
    exact: bool  # spelled right and in a place where it counts
    value: Value


def guard_keys(fields: Value, parent: str = "") -> Iterator[GuardKey]:
    for key, value in fields.mapping.items():
        if meant := _meant(key):
            yield GuardKey(meant, key, key == meant and parent in _PLACES[meant], value)
        elif isinstance(value.data, dict):
            yield from guard_keys(value, f"{parent}.{key}" if parent else key)
        elif isinstance(value.data, list):
            for item in value.data:
                if isinstance(item.data, dict):
                    inner = guard_keys(item, f"{key}[]")
                    yield from (found for found in inner if found.meant == "confidential")
        elif value.data and ": " in value.data and (slipped := _SLIPPED.search(value.data)):
            yield GuardKey("confidential", slipped[0], False, value)


@lru_cache(maxsize=1024)
def _meant(key: str) -> str | None:
    word = re.sub(r"[\W_]", "", key.rpartition(".")[2].partition(":")[0].casefold())[:40]
    return next((k for k in _PLACES if SequenceMatcher(None, k, word).ratio() >= _NEAR), None)
