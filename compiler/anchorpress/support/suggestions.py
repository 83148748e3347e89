"""Suggest the name that was probably meant, for "Did you mean …?"."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping

_NEIGHBOURS = 25
_TYPO = 0.75


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    return next(iter(_close_matches(name, known, cutoff, limit=1)), None)


def _close_matches(name: str, known: Iterable[str], cutoff: float, limit: int | None) -> list[str]:
    """The nearest first. Equals are sorted, so that the order of `known` makes no difference."""
    from rapidfuzz import fuzz, process  # which most runs never need

    found = process.extract(name[:300], sorted(known, reverse=True), scorer=fuzz.ratio, limit=limit)
    return [match for match, score, _ in found if round(score / 100, 6) >= cutoff]


class Suggestions:
    """Finds a close match among many paths without comparing it to each.

    One typo leaves either the start or the end of a name intact, so the right name is nearby in the
    list sorted forwards or in the list sorted backwards.
    """

    def __init__(self, paths: Iterable[str], cutoff: float = 0.6) -> None:
        self._cutoff = cutoff
        self._paths: dict[str, list[str]] = {}
        for path in paths:
            self._paths.setdefault(path.rpartition("/")[2].lower(), []).append(path)
        self._forwards = sorted(self._paths)
        self._backwards = sorted(name[::-1] for name in self._paths)
        self._answers: dict[tuple[str, str], str | None] = {}

    def near(self, path: str, layer: str = "") -> str | None:
        if (path, layer) not in self._answers:
            self._answers[path, layer] = self._search(path, layer)
        return self._answers[path, layer]

    def neighbours(self, name: str) -> list[str]:
        """The names, in lower case and without folders, among which a close match would be."""
        backwards = (found[::-1] for found in _around(self._backwards, name[::-1]))
        return sorted({*_around(self._forwards, name), *backwards})

    def _search(self, path: str, layer: str) -> str | None:
        name = path.rpartition("/")[2].lower()
        names = self.neighbours(name)
        within = {n: [p for p in self._paths[n] if p.startswith(layer)] for n in names}
        best = nearest(name, [n for n, paths in within.items() if paths], self._cutoff)
        return nearest(path, within[best], cutoff=0) if best else None


class NearNames:
    """Looks up a name despite a typo, another folder or other punctuation."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._meanings = {letters_of(name): meaning for name, meaning in names.items()}
        self._suggestions = Suggestions(self._meanings, cutoff=_TYPO)

    def find(self, typed: str) -> str | None:
        name = letters_of(typed.rpartition("/")[2])
        near = self._suggestions.near(name) if name and self._meanings else None
        return None if near is None else self._meanings[near]

    def find_all(self, typed: str) -> tuple[str, ...]:
        """Each that is near enough, since the nearest need not be the one that was meant."""
        name = letters_of(typed.rpartition("/")[2])
        if not (name and self._meanings):
            return ()
        close = _close_matches(name, self._suggestions.neighbours(name), _TYPO, limit=None)
        return tuple(dict.fromkeys(self._meanings[each] for each in sorted(close)))


def letters_of(name: str) -> str:
    """Only the letters and digits, in lower case."""
    return re.sub(r"[\W_]", "", name.casefold())


def _around(ordered: list[str], name: str) -> list[str]:
    position = bisect_left(ordered, name)
    return ordered[max(0, position - _NEIGHBOURS) : position + _NEIGHBOURS]
