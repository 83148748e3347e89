"""Find the sentences or rows of a long passage that bear on what rests on it.

This goes by the plain text alone, so that `verify` finds the same ones in the bundle.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from anchorpress.model.nodes import Node

Span = tuple[int, int]

_LONGEST_WHOLE, _MOST_LINES = 2_000, 20  # a page shows no more of a passage than this
_MOST_FOR_WORDS, _MOST_FOR_FIGURES = 3, 8  # units that are chosen
_OPENING = 3  # units, where nothing bears on the claim
_FIGURE_WEIGHT = 100.0  # more than the words of any claim
_BAR = " | "
# The least length passes over most abbreviations. An endless stretch is divided at a space.
_SENTENCE = re.compile(
    r"""(?=\S)(?:.{40,400}?(?:[.!?؟।][”’“‘»«"')\]~]*(?=\s)|[。！？][”’」』）]*)"""
    r"|.{1,400}$|.{1,300}(?=\s)|.{300})"
)
# A number, a character of a script without spaces, or the start of a word, since endings vary.
_WORD = re.compile(r"\d+(?:[.,]\d+)*|[\u0e00-\u0e7f\u3040-\u9fff]|(?<![^\W\d])[^\W\d]{2,6}")


def is_long(node: Node) -> bool:
    """A table's row is never cut."""
    text = node.text or ""
    return (len(text) > _LONGEST_WHOLE or text.count("\n") >= _MOST_LINES) and not node.table_header


class Units:
    """The sentences and rows of one passage. Each goes by its number."""

    def __init__(self, passage: Node) -> None:
        self._id, self._text = passage.id, passage.text or ""
        self._spans = list(_units(self._text))
        self._starts = [start for start, _ in self._spans]
        self._holding: dict[str, set[int]] = defaultdict(set)
        for number, (start, end) in enumerate(self._spans):
            for word in _words(self._text[start:end]):
                self._holding[word].add(number)

    def relevant(self, claims: Sequence[Node]) -> set[int]:
        """Those that hold the claims' figures and quotations, and share their rarer words."""
        places = [found for claim in claims for found in self._places(claim)]
        words = _words(" ".join(claim.text or "" for claim in claims))
        figures = [self._holders(spans) for spans in places]
        rare = [own for word in words if 0 < len(own := self._holding.get(word, ())) <= self._rare]
        chosen = _cover(figures, [set(own) for own in rare])
        for span in (span for spans in places for span in spans):
            if chosen.intersection(units := self.over(span)):  # a quotation may run over several
                chosen.update(units)
        return chosen or set(range(min(_OPENING, len(self._spans))))

    def over(self, span: Span) -> range:
        first, last = (bisect_right(self._starts, at) - 1 for at in (span[0], span[1] - 1))
        return range(max(first, 0), last + 1)

    def spans(self, units: Iterable[int]) -> tuple[Span, ...]:
        """A sentence comes with its neighbours, since one of them may qualify it."""
        shown = set()
        for unit in units:
            shown.add(unit)
            if _BAR not in self._text[slice(*self._spans[unit])]:
                shown.update((unit - 1, unit + 1))
        merged: list[Span] = []
        for unit in sorted(shown - {-1, len(self._spans)}):
            start, end = self._spans[unit]
            merged.append((merged.pop()[0] if merged and unit - 1 in shown else start, end))
        return tuple(merged)

    @property
    def _rare(self) -> int:
        return max(2, len(self._spans) // 4)

    def _places(self, claim: Node) -> Iterator[list[Span]]:
        """For each of its figures and quotations, where this passage holds it."""
        for trace in (*claim.figures, *claim.quotes):
            own = (o for o in trace.occurrences if o.node == self._id and o.part == "text")
            if spans := [each.span for each in own if each.span]:
                yield spans

    def _holders(self, spans: list[Span]) -> set[int]:
        """A trace need not name every row that has its number, nor the one that is meant."""
        named = {unit for span in spans for unit in self.over(span)}
        return named.union(*(self._holding.get(self._text[a:b].lower(), ()) for a, b in spans))


def _cover(figures: list[set[int]], words: list[set[int]]) -> set[int]:
    """Each time the unit that holds most of what is left. A word counts by its rarity."""
    chosen: set[int] = set()
    least = 0.0
    while figures or (words and len(chosen) < _MOST_FOR_WORDS):
        scores: Counter[int] = Counter()
        for holders in figures:
            scores.update(dict.fromkeys(holders, _FIGURE_WEIGHT))
        for holders in words:
            scores.update(dict.fromkeys(holders, 1 / len(holders)))
        best = min(scores, key=lambda unit: (-scores[unit], unit))
        if scores[best] < least or len(chosen) == _MOST_FOR_FIGURES:
            break
        chosen.add(best)
        least = 1.0  # a further unit must have as much as a word that no other has
        figures, words = ([own for own in left if best not in own] for left in (figures, words))
    return chosen


def _units(text: str) -> Iterator[Span]:
    for line in re.finditer(r".+", text):
        if _BAR in line[0] and len(line[0]) <= _LONGEST_WHOLE:  # prose may have a bar too
            yield line.span()
        else:
            yield from (each.span() for each in _SENTENCE.finditer(text, *line.span()))


def _words(text: str) -> Iterable[str]:
    """In a fixed order, so that sums of their weights are the same in every run."""
    return dict.fromkeys(_WORD.findall(text.lower()))
