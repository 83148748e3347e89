"""The frontmatter keys that limit publication, and whatever was probably meant as one."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from anchorpress.model.nodes import NOBODY, OPEN, Guard
from anchorpress.parsing.yaml_values import Value
from anchorpress.project.other_publishers import is_privacy_key, keeps_back, plain_key

PUBLIC = "public"
UNREADABLE = Guard(confidential=True, unreadable=True)

_Ours = Literal["confidential", "audience"]
_PLACES: dict[_Ours, tuple[str, ...]] = {"confidential": ("", "metadata"), "audience": ("",)}
_TRANSLATED: dict[str, _Ours] = {"vertraulich": "confidential"}
# Indented too far under a text of several lines, the key becomes part of that text.
_SLIPPED = re.compile(r"(?<!\S)(?:confidential(?=: +true\b)|audience(?=: +\[))", re.IGNORECASE)
_NEAR = 0.82  # one or two slips of the finger; "confidence" and "cadence" fall below it


class GuardKey(Struct, frozen=True):
    meant: _Ours | Literal["unpublished"]  # the last for a key of another publisher's
    typed: str
    exact: bool  # spelled right and in a place where it counts
    value: Value


def guard_from(fields: Value) -> Guard:
    """Whatever is in doubt counts against publishing."""
    confidential, unpublished, audiences = False, False, None
    for key in guard_keys(fields):
        if key.meant == "confidential":
            confidential |= withholds(key)
        elif key.meant == "unpublished":
            unpublished = True
        elif withholds(key):
            audiences = frozenset(item.text or "" for item in key.value.items)
    if unpublished:
        return Guard(confidential, NOBODY)
    return Guard(confidential, audiences) if confidential or audiences is not None else OPEN


def guard_keys(fields: Value, parent: str = "") -> Iterator[GuardKey]:
    for key, value in fields.mapping.items():
        if meant := _meant(key):
            yield GuardKey(meant, key, key == meant and parent in _PLACES[meant], value)
        elif keeps_back(key, value):
            yield GuardKey("unpublished", key, True, value)
        elif isinstance(value.data, dict):
            yield from guard_keys(value, f"{parent}.{key}" if parent else key)
        elif isinstance(value.data, list):
            for item in value.data:
                if isinstance(item.data, dict):
                    inner = guard_keys(item, f"{key}[]")
                    yield from (found for found in inner if found.meant == "confidential")
        elif value.data and ": " in value.data and (slipped := _SLIPPED.search(value.data)):
            yield GuardKey(_meant(slipped[0]) or "confidential", slipped[0], False, value)


def withholds(key: GuardKey) -> bool:
    """False for a key that says that everyone may see the note."""
    if key.meant == "audience":
        return all(item.text != PUBLIC for item in key.value.items)
    return key.meant == "unpublished" or key.value.boolean is not False


def is_guard_key(key: str) -> bool:
    return _meant(key) is not None or is_privacy_key(key)


@lru_cache(maxsize=1024)
def _meant(key: str) -> _Ours | None:
    word = plain_key(key)
    near = (ours for ours in _PLACES if SequenceMatcher(None, ours, word).ratio() >= _NEAR)
    return next(near, _TRANSLATED.get(word))
