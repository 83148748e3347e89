"""Read the frontmatter keys that limit publication, including misspelled or misplaced ones."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from anchorpress.model.nodes import NOBODY, OPEN, Privacy
from anchorpress.parsing.yaml_values import Value
from anchorpress.project.other_publishers import hides_note, is_publisher_key, plain_key
from anchorpress.support.patterns import regex

PUBLIC = "public"
UNREADABLE = Privacy(confidential=True, unreadable=True)

_OwnKey = Literal["confidential", "audience"]
_PLACES: dict[_OwnKey, tuple[str, ...]] = {"confidential": ("", "metadata"), "audience": ("",)}
_TRANSLATED: dict[str, _OwnKey] = {"vertraulich": "confidential"}
# A key indented too far under a multi-line string becomes part of that string.
_IN_STRING = regex(r"(?<!\S)(?:confidential(?=: +true\b)|audience(?=: +\[))", re.IGNORECASE)
_NEAR = 0.82  # allows one or two typos, but not "confidence" or "cadence"


class PrivacyKey(Struct, frozen=True):
    meant: _OwnKey | Literal["unpublished"]  # "unpublished" for another publishing tool's key
    typed: str
    exact: bool  # spelled right and in a place where it counts
    value: Value


def privacy_from(fields: Value) -> Privacy:
    """The privacy that the frontmatter sets. If in doubt, the note is withheld."""
    return privacy_of(privacy_keys(fields))


def privacy_of(keys: Iterable[PrivacyKey]) -> Privacy:
    confidential, unpublished, audiences = False, False, None
    for key in keys:
        if key.meant == "confidential":
            confidential |= withholds(key)
        elif key.meant == "unpublished":
            unpublished = True
        elif withholds(key):
            audiences = frozenset(item.text or "" for item in key.value.items)
    if unpublished:
        return Privacy(confidential, NOBODY)
    return Privacy(confidential, audiences) if confidential or audiences is not None else OPEN


def strictest_of(privacies: Sequence[Privacy]) -> Privacy:
    limits = [each.audiences for each in privacies if each.audiences is not None]
    confidential = any(each.confidential for each in privacies)
    return Privacy(confidential, frozenset.intersection(*limits) if limits else None)


def privacy_keys(fields: Value, parent: str = "") -> Iterator[PrivacyKey]:
    for key, value in fields.mapping.items():
        if meant := _meant(key):
            yield PrivacyKey(meant, key, key == meant and parent in _PLACES[meant], value)
        elif hides_note(key, value):
            yield PrivacyKey("unpublished", key, True, value)
        elif isinstance(value.data, dict):
            yield from privacy_keys(value, f"{parent}.{key}" if parent else key)
        elif isinstance(value.data, list):
            for item in value.data:
                if isinstance(item.data, dict):
                    inner = privacy_keys(item, f"{key}[]")
                    yield from (found for found in inner if found.meant == "confidential")
        elif value.data and ": " in value.data and (in_string := _IN_STRING.search(value.data)):
            yield PrivacyKey(_meant(in_string[0]) or "confidential", in_string[0], False, value)


def withholds(key: PrivacyKey) -> bool:
    """False for a key that says that everyone may see the note."""
    if key.meant == "audience":
        return all(item.text != PUBLIC for item in key.value.items)
    return key.meant == "unpublished" or key.value.boolean is not False


def is_privacy_key(key: str) -> bool:
    return _meant(key) is not None or is_publisher_key(key)


@lru_cache(maxsize=1024)
def _meant(key: str) -> _OwnKey | None:
    word = plain_key(key)
    near = (ours for ours in _PLACES if SequenceMatcher(None, ours, word).ratio() >= _NEAR)
    return next(near, _TRANSLATED.get(word))
