"""Match the clauses of two texts, and compare the polarity of those that say nearly the same."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import Literal, NamedTuple

from msgspec import Struct

from anchorpress.checks.tracing.negation.clauses import Clause, Negator, clauses_of
from anchorpress.checks.tracing.negation.stems import stem_of
from anchorpress.checks.tracing.negation.tokens import language_of, telling_words, tokens_of
from anchorpress.checks.tracing.negation.words import BOUNDS, Language

_RIVALS = 20  # a word that stands in more clauses than this cannot tell which of them is meant
_BOUNDS = frozenset(map(stem_of, BOUNDS))
_LONGEST = 60  # words. A longer run without a comma is no clause.
_ENOUGH = 5  # shared words, beside which one may stand in place of another


class Negation(Struct, frozen=True, gc=False):
    word: str  # as written
    side: Literal["claim", "evidence"]  # the text that has it


class _Words(NamedTuple):
    tokens: list[list[str]]  # of each sentence
    telling: frozenset[str]  # of its language


class _Clauses(NamedTuple):
    by_stem: dict[str, list[Clause]]
    negated: dict[str, int]  # the stems, numbered as they come


class _Reading(NamedTuple):
    """One clause as it reads beside another."""

    clause: Clause
    stems: set[str]  # without a negative prefix, where the other has the bare word
    negators: list[Negator]  # of words that both have
    doubts: set[str]


def compare(claim: tuple[str, ...], evidence: tuple[str, ...]) -> Negation | None:
    """Each text is given as its sentences. The time does not grow with evidence that is known."""
    language = language_of(_words(claim).telling | _words(evidence).telling)
    ours, theirs = _clauses(claim, language), _clauses(evidence, language)
    claimed, given = ours.by_stem, theirs.by_stem
    shared = sorted(filter(theirs.negated.__contains__, claimed), key=theirs.negated.__getitem__)
    for stem in dict.fromkeys((*ours.negated, *shared)):
        is_telling = all(0 < len(own.get(stem, ())) <= _RIVALS for own in (claimed, given))
        if is_telling and (found := _among(claimed[stem], given[stem])):
            return found
    return None


@lru_cache(maxsize=32)
def _words(sentences: tuple[str, ...]) -> _Words:
    tokens = [*map(tokens_of, sentences)]
    return _Words(tokens, telling_words(chain.from_iterable(tokens)))


@lru_cache(maxsize=32)
def _clauses(sentences: tuple[str, ...], language: Language) -> _Clauses:
    clauses = [c for own in _words(sentences).tokens for c in clauses_of(own, language)]
    negated = (n.stem for c in clauses for n in (*c.negators, *c.prefixed.values()))
    return _Clauses(_by_stem(clauses), {s: n for n, s in enumerate(dict.fromkeys(negated))})


def _by_stem(clauses: Iterable[Clause]) -> dict[str, list[Clause]]:
    """The clauses that have each word, with or without a negative prefix."""
    found = defaultdict(list)
    for clause in clauses:
        if len(clause.stems) + len(clause.negators) > _LONGEST:
            continue
        for stem in clause.stems.union(negator.stem for negator in clause.prefixed.values()):
            found[stem].append(clause)
    return found


def _among(claimed: Sequence[Clause], given: Sequence[Clause]) -> Negation | None:
    """Only two clauses that fit each other best are compared."""
    readings = {(a, b): (_beside(a, b), _beside(b, a)) for a in claimed for b in given}
    fits = {pair: _fit(*own) for pair, own in readings.items()}
    for ours in claimed:
        theirs = max(given, key=lambda other: fits[ours, other])
        mine, its = readings[ours, theirs]
        rivals = (other for other in claimed if fits[other, theirs] > fits[ours, theirs])
        # The claim's other clause may fit as well because it is longer.
        is_best = all(
            fits[other, theirs][0] == fits[ours, theirs][0] and len(other.stems) > len(ours.stems)
            for other in rivals
        )
        if is_best and (found := _difference(mine, its)):
            return found
    return None


def _fit(mine: _Reading, its: _Reading) -> tuple[int, bool]:
    """Of two clauses that fit as well, the one that agrees is meant."""
    return len(mine.stems & its.stems), _agree(mine, its)


def _agree(mine: _Reading, its: _Reading) -> bool:
    return (len(mine.negators) - len(its.negators)) % 2 == 0


def _difference(mine: _Reading, its: _Reading) -> Negation | None:
    ours, theirs = mine.clause, its.clause
    is_supposed = (ours.is_condition or theirs.is_condition) and (
        ours.is_conditional != theirs.is_conditional
    )
    if is_supposed or _agree(mine, its):
        return None
    more, fewer = (mine, its) if len(mine.negators) > len(its.negators) else (its, mine)
    if fewer.doubts - more.doubts or not _is_nearly_the_same(mine, its):
        return None
    own = min(more.negators, key=lambda negator: negator in fewer.negators)
    return Negation(own.word, "claim" if more is mine else "evidence")


def _is_nearly_the_same(mine: _Reading, its: _Reading) -> bool:
    shared = mine.stems & its.stems
    added = {stem for stem in mine.stems - shared if not its.clause.has_said(stem)}
    dropped = {stem for stem in its.stems - shared if stem not in mine.clause.sentence}
    common = len(mine.stems | its.stems) - len(added) - len(dropped)
    if common < 2:  # as in "The pump started, but did not stop", both subjects may come earlier
        opening = (stem for stem in islice(mine.clause.sentence, _RIVALS) if stem not in shared)
        common += any(mine.clause.has_said(stem) and its.clause.has_said(stem) for stem in opening)
    if common < 2 or 3 * len(added) > len(mine.stems) or len(dropped) > 2 * common - 3:
        return False
    if not _BOUNDS.isdisjoint(added | dropped):
        return False
    # A word in place of another may be the very difference: "in May", but not "in June".
    if added and dropped:
        has_numbers = all(any(stem[0].isdigit() for stem in own) for own in (added, dropped))
        return len(shared) >= _ENOUGH and not has_numbers
    return True


def _beside(clause: Clause, other: Clause) -> _Reading:
    stems, negators, doubts = set(clause.stems), [], set(clause.doubts)
    known = other.stems.union(negator.stem for negator in other.prefixed.values())
    for stem, negator in clause.prefixed.items():
        if stem in other.stems or negator.stem in clause.stems:
            continue
        if negator.stem in known:
            stems ^= {stem, negator.stem}
            known.add(stem)
            negators.append(negator)
        else:
            doubts.add(stem)  # "incapable" may say "not able"
    for negator in clause.negators:
        if negator.stem in known:
            negators.append(negator)
        else:
            doubts.add(negator.stem)
    return _Reading(clause, stems, negators, doubts)
