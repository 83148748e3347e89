"""Lists of words and phrases, indexed so that one look-up tells whether any stands at a place."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import groupby
from typing import Generic, TypeVar

from anchorpress.support.patterns import regex

T = TypeVar("T")

# Of the scripts that have capitals. In others, a number may touch a word and be no part of it.
LETTER = r"[A-Za-zªµºÀ-ÖØ-öø-ɏͰ-ԯ]"
TOKEN = regex(rf" ?({LETTER}{{1,60}}|.|)", re.DOTALL)
_ENDINGS = regex(r"(?<=[^\W\d])\(([^()]+)\)")


class Phrases(Generic[T]):
    """Each has a meaning. A phrase that is listed with a capital matches only in that spelling."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        self.meanings = meanings

    def __contains__(self, phrase: str) -> bool:
        return phrase in self.meanings

    @cached_property
    def by_first_token(self) -> dict[str, list[str]]:
        return self._index(1)

    @cached_property
    def by_last_token(self) -> dict[str, list[str]]:
        return self._index(-1)

    def _index(self, direction: int) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for phrase in sorted(self.meanings, key=len, reverse=True):
            token = TOKEN.findall(phrase.lower()[::direction])[0][::direction]
            index.setdefault(token, []).append(phrase)
        return index


def listed(phrases: str) -> list[str]:
    """Commas part the phrases, and `fall(s|en)` is short for `fall, falls, fallen`."""
    entries = (entry.strip() for entry in phrases.split(","))
    return [form for entry in entries if entry for form in _forms(entry)]


def _forms(entry: str) -> list[str]:
    match = _ENDINGS.search(entry) if "(" in entry else None
    if not match:
        return [entry]
    stem, endings = entry[: match.start()], ["", *match[1].split("|")]
    return [stem + ending + rest for ending in endings for rest in _forms(entry[match.end() :])]


def any_of(phrases: Iterable[str]) -> str:
    """A pattern that prefers the longest. Grouped by first letter, most fail in one step."""
    ordered = sorted(set(phrases), key=lambda phrase: (phrase[0], -len(phrase), phrase))
    groups = (
        f"{re.escape(first)}(?:{'|'.join(re.escape(phrase[1:]) for phrase in group)})"
        for first, group in groupby(ordered, lambda phrase: phrase[0])
    )
    return f"(?:{'|'.join(groups) or '(?!)'})"
