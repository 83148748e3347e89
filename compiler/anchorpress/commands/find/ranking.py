"""Rank texts: the phrase first, then all of the words, then most of them."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from anchorpress.commands.find.query import Query
from anchorpress.commands.find.texts import Text
from anchorpress.model.nodes import EVIDENCE_KINDS

_SATURATION, _LENGTH_EFFECT = 0.6, 0.5  # BM25's k1 and b
_LEAST_SHARE = 0.2  # of the query's weight, for a text that has at most half of its terms
_WEIGHT_OF_EVIDENCE, _WEIGHT_OF_REMARK = 1.2, 0.7
_WEIGHT_OF_SURROUNDINGS = 0.3  # a term that is only there counts as this part of one mention


class Match(NamedTuple):
    text: Text
    terms: list[int]  # the number of each term, as often as it occurs
    around: set[int]  # those that only its surroundings hold


class Ranking:
    def __init__(self, query: Query, texts: Sequence[Text]) -> None:
        self._query = query
        self._matches: list[Match] = []
        lengths, counts = Counter[str](), Counter(text.kind for text in texts)
        terms_around = cache(lambda surroundings: set(query.terms_of(" ".join(surroundings))))
        for text in texts:
            lengths[text.kind] += len(text.text)
            terms, around = query.terms_of(text.text), terms_around(text.surroundings)
            if terms or around:
                self._matches.append(Match(text, terms, around.difference(terms)))
        self._usual_length = {kind: lengths[kind] / counts[kind] for kind in counts}
        holding = Counter(term for match in self._matches for term in set(match.terms))
        self.weights = [_rarity(holding[n], len(texts)) for n in range(len(query.terms))]
        self._least_weight = _LEAST_SHARE * sum(self.weights)

    def best_first(self) -> list[tuple[Text, bool]]:
        """Each with whether it lacks a term. Of a note's several texts, only the best."""
        matches = [match for match in self._matches if self._holds_enough(match)]
        if not matches and len(self.weights) == 2:  # of two terms, one is as near as a text gets
            matches = self._matches
        best: dict[str, tuple[Text, bool]] = {}
        for match in sorted(matches, key=self._rank, reverse=True):
            best.setdefault(match.text.id, (match.text, not self._holds_all(match)))
        return list(best.values())

    def _holds_all(self, match: Match) -> bool:
        return len(match.around.union(match.terms)) == len(self.weights)

    def _holds_enough(self, match: Match) -> bool:
        held = match.around.union(match.terms)
        if 2 * len(held) > len(self.weights):
            return True
        return len(held) > 1 and sum(self.weights[term] for term in held) >= self._least_weight

    def _rank(self, match: Match) -> tuple[float, ...]:
        query, text, has_all = self._query, match.text, self._holds_all(match)
        closeness = query.closeness(text.text) if has_all and not match.around else 0
        # Where a statement repeats a passage's phrase, the passage is what can be cited.
        is_origin = closeness and len(query.words) > 1 and text.kind in EVIDENCE_KINDS
        return closeness, has_all, is_origin, self._score(match)

    def _score(self, match: Match) -> float:
        text = match.text
        length = 1 + _LENGTH_EFFECT * (len(text.text) / self._usual_length[text.kind] - 1)
        counts = dict.fromkeys(match.around, _WEIGHT_OF_SURROUNDINGS) | Counter(match.terms)
        score = sum(
            self.weights[term] * count / (count + _SATURATION * length)
            for term, count in counts.items()
        )
        if text.kind in EVIDENCE_KINDS:
            return score * _WEIGHT_OF_EVIDENCE
        return score * _WEIGHT_OF_REMARK if text.is_remark else score


def _rarity(holding: int, texts: int) -> float:
    """A term that no text holds counts as much as the rarest that one does."""
    holding = max(holding, 1)
    return math.log(1 + (max(texts, holding) - holding + 0.5) / (holding + 0.5))
