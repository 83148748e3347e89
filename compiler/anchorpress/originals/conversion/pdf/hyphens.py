"""Tell a hyphen that breaks a word from one that belongs to it, by the document's own words."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

HYPHENS = "-‐\u00ad"

_WORD = re.compile(r"[^\W\d_]+(?:[-‐‑][^\W\d_]+)*")
_HYPHEN = re.compile("[-‐‑]")
_BROKEN = re.compile(rf"(?<![^\W\d_])[^\W\d_]+(?=[{HYPHENS}]$)")
_LETTERS = re.compile(r"[^\W\d_]+")
# After these a hyphen stands for the end of a later word: "pre- and post-war".
_CONJUNCTIONS = frozenset(("and", "or", "und", "oder", "bzw", "sowie", "och", "eller", "og"))
_PREFIXES = frozenset(("self", "well", "non", "half", "cross", "ill", "quasi"))
_STEM = 4  # letters after the break that show a word of the same family


class Spelling:
    def __init__(self, lines: Iterable[str]) -> None:
        self._words: Counter[str] = Counter()
        self._pairs: Counter[tuple[str, str]] = Counter()
        breaks = []
        before = ""
        for line in lines:
            words = _WORD.findall(line.lower())
            if halves := _halves(before, line):
                breaks.append((*halves, before[-1]))
                words = words[1:]
            if line[-1:] in HYPHENS and words:
                words[-1] = words[-1].rpartition("-")[0]
            for word in filter(None, words):
                parts = _HYPHEN.split(word)
                self._words.update(parts)
                self._pairs.update(pairwise(parts))
            before = line
        self._stems = {
            word[:end] for word in self._words for end in range(5, min(len(word), 30) + 1)
        }
        self._firsts = Counter(first for first, _ in self._pairs)
        self._seconds = Counter(second for _, second in self._pairs)
        # How the known breaks turn out, by their sign and by whether both halves are words.
        self._told: Counter[tuple[str, bool, bool]] = Counter()
        for first, second, sign in breaks:
            if (kept := self._attested(first.lower(), second.lower())) is not None:
                self._told[sign, self._are_words(first.lower(), second.lower()), kept] += 1
        self._has_own_sign = any(sign != "-" for _, _, sign in breaks)

    def at_break(self, before: str, after: str) -> str:
        """What stands for the hyphen that ends `before`, once `after` follows on the same line."""
        sign = before[-1]
        if sign == "\u00ad":
            return ""
        if not (halves := _halves(before, after)):
            return sign
        first, second = halves[0].lower(), halves[1].lower()
        if second in _CONJUNCTIONS and not self._words[first + second]:
            return sign + " "
        kept = self._attested(first, second)
        if kept is None:
            is_name = halves[1][0].isupper() and not halves[0].isupper()
            is_after_initials = halves[0].isupper() and not halves[1].isupper()
            kept = is_name or is_after_initials or self._is_likely_kept(first, second, before)
        return sign if kept else ""

    def _attested(self, first: str, second: str) -> bool | None:
        apart, whole = self._pairs[first, second], self._words[first + second]
        return apart > whole if apart or whole else None

    def _are_words(self, first: str, second: str) -> bool:
        return all(len(half) > 2 and half in self._words for half in (first, second))

    def _is_likely_kept(self, first: str, second: str, before: str) -> bool:
        sign = before[-1]
        if self._has_own_sign:
            return sign == "-"
        if len(first) < 2 or len(second) < 2 or (first in _PREFIXES and len(second) > 3):
            return True
        if first + second[:_STEM] in self._stems:
            return False
        token = before.rpartition(" ")[2]
        joins, keeps = (
            sum(self._told[sign, words, kept] for words in (False, True)) for kept in (False, True)
        )
        if not joins and keeps > 1:
            return True  # the document breaks no words
        is_compound = (
            self._firsts[first] > 1 or self._seconds[second] > 1 or re.search(r"\w[-/]\w", token)
        )
        if self._are_words(first, second):
            return (
                bool(is_compound) or self._told[sign, True, True] >= self._told[sign, True, False]
            )
        return bool(is_compound) and len(first) > 2 and len(second) > 3 and second in self._words


def _halves(before: str, after: str) -> tuple[str, str] | None:
    if before[-1:] not in HYPHENS:
        return None
    first, second = _BROKEN.search(before[-60:]), _LETTERS.match(after)
    return (first[0], second[0]) if first and second else None
