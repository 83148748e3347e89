"""Rank texts: the phrase first, then all of the words, then most of them."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from anchorpress.commands.find.query import Query, chunks_of
from anchorpress.commands.find.texts import Text
from anchorpress.model.nodes import EVIDENCE_KINDS

_SATURATION, _LENGTH_EFFECT = 0.6, 0.5  # BM25's k1 and b
_LEAST_SHARE = 0.2  # of the query's weight, for a text that has at most half of its terms
_WEIGHT_OF_EVIDENCE, _WEIGHT_OF_REMARK = 1.2, 0.7


class Match(NamedTuple):
    text: Text
    terms: list[int]  # the number of each term, as often as it occurs
    length: int


class Ranking:
    def __init__(self, query: Query, texts: Sequence[Text]) -> None:
        self._query = query
        self._matches: list[Match] = []
        lengths, counts = Counter[str](), Counter(text.kind for text in texts)
        terms_in = query.terms_in.__getitem__
        for text in texts:
            lengths[text.kind] += len(text.text)
            if terms := [*chain.from_iterable(map(terms_in, chunks_of(text.text)))]:
                self._matches.append(Match(text, terms, len(text.text)))
        self._usual_length = {kind: lengths[kind] / counts[kind] for kind in counts}
        holding = Counter(term for match in self._matches for term in set(match.terms))
        self.weights = [_rarity(holding[n], len(texts)) for n in range(len(query.terms))]

    def best_first(self) -> list[Text]:
        """Of a note's several texts, only the best."""
        best: dict[str, Text] = {}
        for _, text in sorted(self._ranked(), key=lambda entry: entry[0], reverse=True):
            best.setdefault(text.id, text)
        return list(best.values())

    def _ranked(self) -> Iterator[tuple[tuple[float, ...], Text]]:
        query, least = self._query, _LEAST_SHARE * sum(self.weights)
        for match in self._matches:
            held, text = set(match.terms), match.text
            if has_all := len(held) == len(query.terms):
                closeness = query.closeness(text.text)
            elif 2 * len(held) > len(query.terms) or (
                len(held) > 1 and sum(self.weights[term] for term in held) >= least
            ):
                closeness = 0
            else:
                continue
            # Where a statement repeats a passage's phrase, the passage is what can be cited.
            is_origin = closeness and len(query.words) > 1 and text.kind in EVIDENCE_KINDS
            yield (closeness, has_all, is_origin, self._score(match)), text

    def _score(self, match: Match) -> float:
        text = match.text
        length = 1 + _LENGTH_EFFECT * (match.length / self._usual_length[text.kind] - 1)
        score = sum(
            self.weights[term] * count / (count + _SATURATION * length)
            for term, count in Counter(match.terms).items()
        )
        if text.kind in EVIDENCE_KINDS:
            return score * _WEIGHT_OF_EVIDENCE
        return score * _WEIGHT_OF_REMARK if text.is_remark else score


def _rarity(holding: int, texts: int) -> float:
    """A term that no text holds counts as much as the rarest that one does."""
    holding = max(holding, 1)
    return math.log(1 + (max(texts, holding) - holding + 0.5) / (holding + 0.5))
