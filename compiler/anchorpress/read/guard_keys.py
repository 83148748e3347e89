"""The frontmatter keys that limit publication, and whatever was probably meant as one."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache

from msgspec import Struct

from anchorpress.read.yaml_values import Value

_PLACES = {"confidential": ("", "metadata"), "audience": ("",)}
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


@lru_cache(maxsize=1024)
def _meant(key: str) -> str | None:
    word = re.sub(r"[\W_]", "", key.rpartition(".")[2].partition(":")[0].casefold())[:40]
    return next((k for k in _PLACES if SequenceMatcher(None, k, word).ratio() >= _NEAR), None)
