"""Cut a sentence into clauses, each with the stems of its words and with its negations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from anchorpress.checks.tracing.negation import words
from anchorpress.checks.tracing.negation.stems import stem_of, without_prefix
from anchorpress.checks.tracing.negation.tokens import is_idiom, negates
from anchorpress.checks.tracing.negation.words import Language

_LIST_ITEM = 3  # words
_CARRIED = 8


class Negator(NamedTuple):
    word: str  # as written
    stem: str  # of the word that it negates


@dataclass(eq=False)
class Clause:
    sentence: dict[str, int]  # each stem in it, with the number of the first clause that has it
    number: int
    is_condition: bool
    is_conditional: bool  # whether it or an earlier clause of its sentence is a condition
    stems: set[str] = field(default_factory=set)
    negators: list[Negator] = field(default_factory=list)
    prefixed: dict[str, Negator] = field(default_factory=dict)  # "unsafe" negates "safe"
    # What else may negate it: words of negative sense, and what the clauses before it negate.
    doubts: set[str] = field(default_factory=set)

    def has_said(self, stem: str) -> bool:
        """Whether it or an earlier clause has the word, which may then be its subject."""
        return self.sentence.get(stem, self.number + 1) <= self.number


def clauses_of(tokens: Sequence[str], language: Language) -> Iterator[Clause]:
    lowered = [token.lower() for token in tokens]
    sentence: dict[str, int] = {}
    carried: list[str] = []
    follows_verb = is_conditional = False
    for number, (start, end) in enumerate(_spans(lowered, language)):
        opening, has_verb = lowered[start], not words.AUXILIARIES.isdisjoint(lowered[start:end])
        # A negation reaches into a list and into what is reported, but not into a full clause.
        is_new = has_verb and follows_verb and opening not in words.REPORTED
        if is_new or opening in language.breaks or opening in ";|":
            carried = []
        is_condition = opening in language.conditions
        is_conditional = is_conditional or is_condition
        clause = Clause(sentence, number, is_condition, is_conditional)
        _read(clause, tokens, lowered, range(start, end), language)
        if "until" in lowered[end : end + 1]:  # "did not begin until noon" says that it began
            clause.doubts.update(negator.stem for negator in clause.negators)
            clause.negators = []
        own = [*sorted(clause.doubts), *(negator.stem for negator in clause.negators)]
        clause.doubts.update(carried)
        if len(clause.stems) > _LIST_ITEM or lowered[end - 1] in words.REPORTING:
            carried = []
        follows_verb = has_verb if own or not carried else follows_verb
        carried = [*carried, *own][-_CARRIED:]
        for stem in sorted(clause.stems):
            sentence.setdefault(stem, number)
        if clause.stems:
            yield clause


def _spans(lowered: Sequence[str], language: Language) -> Iterator[tuple[int, int]]:
    start = 0
    for at in range(1, len(lowered)):
        # After an article, "reports" and "notes" are nouns.
        is_reported = lowered[at - 1] in words.REPORTING and at > 1
        is_reported = is_reported and lowered[at - 2] not in language.fillers
        is_cut = is_reported or lowered[at] in language.cuts
        if is_cut and not is_idiom(lowered, at - 1, language):
            yield start, at
            start = at
    if lowered:
        yield start, len(lowered)


def _read(
    clause: Clause, tokens: Sequence[str], lowered: Sequence[str], span: range, language: Language
) -> None:
    waiting: list[str] = []  # the negations that have no word yet
    stem = ""
    for at in span:
        word = lowered[at]
        if negates(lowered, at, language):
            if not (word in language.repeated and (waiting or clause.negators)):
                waiting.append(f"{tokens[at]} to" if word in words.FAILING else tokens[at])
            continue
        is_month = at > 0 and tokens[at] == "May"
        if (word in language.fillers and not is_month) or word in language.cuts:
            continue
        if word in words.NEGATIVE_SENSE or word in language.negations:
            clause.doubts.add(stem_of(word))
        if word in language.negations:
            continue
        clause.stems.add(stem := stem_of(word))
        if bare := without_prefix(word):
            clause.prefixed[stem] = Negator(tokens[at], stem_of(bare))
        if waiting:
            clause.negators += (Negator(written, stem) for written in waiting)
            waiting = []
    # As in "genehmigte den Plan nicht", a negation may come last.
    clause.negators += (Negator(written, stem) for written in waiting)
