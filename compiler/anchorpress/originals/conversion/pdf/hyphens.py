"""Tell a hyphen that breaks a word from one that belongs to it, by the document's own words."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise

HYPHENS = "-‐\u00ad"

_WORD = re.compile(r"[^\W\d_]+(?:[-‐‑][^\W\d_]+)*")
_HYPHEN = re.compile("[-‐‑]")
_BROKEN = re.compile(rf"(?<![^\W\d_])[^\W\d_]+(?=[{HYPHENS}]$)")
_LETTERS = re.compile(r"[^\W\d_]+")
# After these a hyphen stands for the end of a later word: "pre- and post-war".
_CONJUNCTIONS = frozenset(("and", "or", "und", "oder", "bzw", "sowie", "och", "eller", "og"))
_PREFIXES = frozenset(("self", "well", "non", "half", "cross", "ill", "quasi"))
_IN_ADDRESS = re.compile(r"://|^\W?/\w|\w@\w")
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
        # Browsers break words with another hyphen than the one that is typed.
        self._has_own_sign = 2 * sum(sign != "-" for _, _, sign in breaks) > len(breaks)
        plain = sum(
            self._is_plainly_broken(first.lower(), second.lower()) for first, second, _ in breaks
        )
        self._breaks_words = 4 * plain > len(breaks)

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

    def _is_plainly_broken(self, first: str, second: str) -> bool:
        kept = self._attested(first, second)
        return not (first in self._words or second in self._words) if kept is None else not kept

    def _is_likely_kept(self, first: str, second: str, before: str) -> bool:
        if self._has_own_sign:
            return before[-1] == "-"
        if len(first) < 2 or len(second) < 2 or (first in _PREFIXES and len(second) > 3):
            return True
        if first + second[:_STEM] in self._stems:
            return False
        if not self._breaks_words or _IN_ADDRESS.search(before.rpartition(" ")[2]):
            return True
        is_compound = self._firsts[first] > 1 or self._seconds[second] > 1
        if self._are_words(first, second):
            return is_compound or (min(len(first), len(second)) > 3 and self._hyphenates_compounds)
        return is_compound and len(first) > 2 and len(second) > 3 and second in self._words

    @cached_property
    def _hyphenates_compounds(self) -> bool:
        """As English does, and German does not. Those that occur once say most about a new one."""
        hyphenated = sum(
            count == 1 and self._are_words(*pair) for pair, count in self._pairs.items()
        )
        closed = sum(
            any(self._are_words(word[:at], word[at:]) for at in range(4, min(len(word), 40) - 3))
            for word, count in self._words.items()
            if count == 1
        )
        return hyphenated > closed


def _halves(before: str, after: str) -> tuple[str, str] | None:
    if before[-1:] not in HYPHENS:
        return None
    first, second = _BROKEN.search(before[-60:]), _LETTERS.match(after)
    return (first[0], second[0]) if first and second else None
