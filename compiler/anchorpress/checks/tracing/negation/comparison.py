"""Match the clauses of two texts, and compare the polarity of those that say nearly the same."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from anchorpress.checks.tracing.negation import words
from anchorpress.checks.tracing.negation.clauses import (
    Clause,
    Negator,
    clauses_of,
    language_of,
    stem_of,
    tokens_of,
)

_RIVALS = 20  # a word that stands in more clauses than this cannot tell which of them is meant
_HELD = 0.75  # of the claim's words, the share that the evidence's sentence must have


class Difference(NamedTuple):
    word: str
    side: Literal["claim", "evidence"]


class _Text:
    def __init__(self, clauses: Sequence[Clause]) -> None:
        self.clauses = clauses
        self._by_stem: dict[str, list[Clause]] = defaultdict(list)
        for clause in clauses:
            for stem in {*clause.stems, *(bare for _, bare in _prefixed(clause))}:
                self._by_stem[stem].append(clause)

    def holding(self, stem: str) -> Sequence[Clause]:
        """The clauses that have this word, with or without a negative prefix."""
        clauses = self._by_stem.get(stem, ())
        return clauses if len(clauses) <= _RIVALS else ()


class _Match(NamedTuple):
    """One clause as it reads beside another."""

    stems: set[str]  # without a negative prefix, where the other has the bare word
    negators: list[Negator]  # of words that both have
    doubts: set[str]

    @property
    def is_negated(self) -> bool:
        alone = sum(negator.alone for negator in self.negators)
        return bool((alone + (alone < len(self.negators))) % 2)


def difference_between(claim_text: str, evidence_text: str) -> Difference | None:
    claim_tokens, evidence_tokens = tokens_of(claim_text), tokens_of(evidence_text)
    language = language_of(claim_tokens + evidence_tokens)
    claim = _Text(clauses_of(claim_tokens, language))
    evidence = _Text(clauses_of(evidence_tokens, language))
    negated = {
        stem: None
        for clause in (*claim.clauses, *evidence.clauses)
        for stem in (*(n.stem for n in clause.negators), *(bare for _, bare in _prefixed(clause)))
    }
    for stem in negated:
        claimed, given = claim.holding(stem), evidence.holding(stem)
        for ours in claimed if given else ():
            # Of two clauses that fit as well, the one that agrees is meant.
            theirs = max(given, key=lambda other: _fit(ours, other))
            is_mutual = _fit(ours, theirs) >= max(_fit(other, theirs) for other in claimed)
            if is_mutual and (found := _difference(ours, theirs)):
                return found
    return None


def _fit(ours: Clause, theirs: Clause) -> tuple[int, int, bool]:
    mine, its = _beside(ours, theirs), _beside(theirs, ours)
    near = len(ours.sentence & theirs.sentence) if len(mine.stems) == 1 else 0
    return len(mine.stems & its.stems), near, mine.is_negated == its.is_negated


def _difference(ours: Clause, theirs: Clause) -> Difference | None:
    mine, its = _beside(ours, theirs), _beside(theirs, ours)
    if mine.is_negated == its.is_negated or ours.is_condition != theirs.is_condition:
        return None
    negated, plain = (mine, its) if mine.is_negated else (its, mine)
    if plain.doubts - negated.doubts or not _is_nearly_the_same(ours, mine, theirs, its):
        return None
    for side, own, other in (("claim", mine, its), ("evidence", its, mine)):
        if len(own.negators) > len(other.negators):
            shared = {negator.word.lower() for negator in other.negators}
            word = min(own.negators, key=lambda negator: negator.word.lower() in shared).word
            return Difference(word, "claim" if side == "claim" else "evidence")
    return Difference(negated.negators[0].word, "claim" if negated is mine else "evidence")


def _is_nearly_the_same(ours: Clause, mine: _Match, theirs: Clause, its: _Match) -> bool:
    """A clause may take its subject from elsewhere in its sentence."""
    shared = mine.stems & its.stems
    added, dropped = mine.stems - shared - theirs.sentence, its.stems - shared - ours.sentence
    common = len(shared | (ours.sentence & theirs.sentence))
    if common < 2 or len(added) > (1 - _HELD) * len(mine.stems) or len(dropped) > 2 * common - 3:
        return False
    # A word in place of another may be the very difference: "in May", but not "in June".
    if added and dropped:
        has_numbers = all(any(stem[0].isdigit() for stem in own) for own in (added, dropped))
        return len(shared) >= 5 and not has_numbers
    return True


def _beside(clause: Clause, other: Clause) -> _Match:
    stems, negators = set(clause.stems), []
    renamed = {}
    for stem, bare in _prefixed(clause):
        if bare in other.stems and stem not in other.stems and bare not in clause.stems:
            renamed[stem] = bare
            negators.append(Negator(clause.stems[stem], bare, alone=True))
    stems = {renamed.get(stem, stem) for stem in stems}
    known = {*other.stems, *(bare for _, bare in _prefixed(other))}
    doubts = set(clause.doubts)
    for negator in clause.negators:
        if renamed.get(negator.stem, negator.stem) in known:
            negators.append(negator)
        else:
            doubts.add(negator.stem)
    return _Match(stems, negators, doubts)


def _prefixed(clause: Clause) -> Iterator[tuple[str, str]]:
    for stem, word in clause.stems.items():
        if bare := without_prefix(word.lower()):
            yield stem, stem_of(bare)


def without_prefix(word: str) -> str | None:
    if not word.startswith(words.PREFIXES) or word in words.NOT_NEGATED:
        return None
    prefix = next(prefix for prefix in words.PREFIXES if word.startswith(prefix))
    bare = word[len(prefix) :].lstrip("-")
    if prefix == "dis":
        is_negated = bare.startswith(words.AFTER_DIS)
    else:
        is_negated = prefix[0] != "i" or bare.rstrip("enrsm").endswith(words.ADJECTIVE_ENDINGS)
        is_negated = is_negated or bare.endswith(words.ADJECTIVE_ENDINGS)
    return bare if is_negated and len(bare) > 3 else None
