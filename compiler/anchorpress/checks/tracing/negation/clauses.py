"""Cut a text into clauses, each with the stems of its words and with its negations."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from anchorpress.checks.tracing.negation import words
from anchorpress.checks.tracing.negation.words import Language

_STRUCK = re.compile(r"~~(?=[^\s~])(?:[^~]|~(?!~))++~~")
_TOKEN = re.compile(
    r"\d+(?:[.,]\d+)*|[Nn]o\.(?= ?\d)|(?:[^\W\d_]\.){2,}|[^\W\d_]+(?:n['’]t\b|(?:-[^\W\d_]+)*)"
    r"|[.!?](?!\w)|[,;:()—|\n]|\s[–-]\s"
)
_SENTENCE_ENDS = frozenset(".!?")
_ENDING = re.compile(r"(?<=...)(?:ie[sd]|ing|e[dmnrst]|te[nt]?|ly|(?<!s)s|[eyt])$")


class Negator(NamedTuple):
    word: str  # as written
    stem: str  # of the word that it negates
    alone: bool  # whether it negates whatever else does, as "without" does


@dataclass(eq=False)
class Clause:
    sentence: set[str]  # the stems of its whole sentence
    is_condition: bool = False
    stems: dict[str, str] = field(default_factory=dict)  # each with its word, as written
    negators: list[Negator] = field(default_factory=list)
    # What else may negate it: words of negative sense, and what the clauses before it negate.
    doubts: set[str] = field(default_factory=set)


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(_STRUCK.sub("", text))


def language_of(tokens: Sequence[str]) -> Language:
    """ "No" is Portuguese for "in the", and "sin" is an English noun."""
    lowered = set(map(str.lower, tokens))
    return max(
        words.LANGUAGES,
        key=lambda own: len(lowered & own.fillers) + len(lowered & own.negations),
    )


@lru_cache(maxsize=20_000)
def stem_of(word: str) -> str:
    """Rough, but the same for the forms of a word in each of the languages."""
    word = word.lower()
    word = words.IRREGULAR.get(word, word).replace("-", "")
    if word[:1].isdigit():
        return word
    for _ in range(3):
        word = _ENDING.sub("", word)
    word = re.sub(r"^(un|an|ab|auf|aus|ein|zu|vor|durch|fest)?ge(?=...)", r"\1", word)
    return re.sub(r"(.)\1$", r"\1", word.rstrip("aio") if len(word) > 4 else word)


def clauses_of(tokens: Sequence[str], language: Language) -> list[Clause]:
    """A question asserts nothing, and gives none."""
    clauses: list[Clause] = []
    start = 0
    for at, token in enumerate([*tokens, "."]):
        if token in _SENTENCE_ENDS:
            if token != "?":
                clauses += _of_sentence(tokens[start:at], language)
            start = at + 1
    return clauses


def _of_sentence(tokens: Sequence[str], language: Language) -> Iterator[Clause]:
    lowered = [token.lower() for token in tokens]
    sentence: set[str] = set()
    carried: list[str] = []
    for start, end in _clause_spans(lowered, language):
        opening = lowered[start]
        if opening in language.breaks or opening in ";|\n":
            carried = []
        clause = Clause(sentence, opening in language.conditions)
        _read(clause, tokens[start:end], lowered[start : end + 2], language)
        own = [*clause.doubts, *(negator.stem for negator in clause.negators)]
        clause.doubts.update(carried)
        carried = [*carried, *own][-8:]
        sentence.update(clause.stems)
        if clause.stems:
            yield clause


def _clause_spans(lowered: Sequence[str], language: Language) -> Iterator[tuple[int, int]]:
    start = 0
    for at, word in enumerate(lowered):
        is_cut = at and (starts_clause(word, language) or lowered[at - 1] in words.REPORTING)
        if is_cut and not is_idiom(lowered, at - 1, language):
            yield start, at
            start = at
    if lowered:
        yield start, len(lowered)


def starts_clause(word: str, language: Language) -> bool:
    return (
        not word[0].isalnum()
        or word in language.joints
        or word in language.breaks
        or word in language.conditions
    )


def is_idiom(lowered: Sequence[str], at: int, language: Language) -> bool:
    """Whether this word and the next are such as "not only"."""
    return " ".join(lowered[at : at + 2]) in language.idioms


def negates(lowered: Sequence[str], at: int, language: Language) -> bool:
    word, following = lowered[at], lowered[at + 1 : at + 3]
    if word in words.FAILING:
        return "to" in following[:1]
    if not (word in language.negations or word in language.privatives or _is_contracted(word)):
        return False
    is_bound = (
        len(following) == 2 and following[0] in words.COMPARING and following[1] in words.THAN
    )
    return not (
        is_bound or is_idiom(lowered, at, language) or (at and is_idiom(lowered, at - 1, language))
    )


def _is_contracted(word: str) -> bool:
    return word.endswith(("n't", "n’t"))


def _read(
    clause: Clause, tokens: Sequence[str], lowered: Sequence[str], language: Language
) -> None:
    waiting: list[tuple[str, bool]] = []  # the negations that have no word yet
    stem = ""
    for at, token in enumerate(tokens):
        word = lowered[at]
        is_listed = word in language.negations or word in language.privatives
        if negates(lowered, at, language):
            written = f"{token} to" if word in words.FAILING else token
            waiting.append((written, word in language.privatives or word in words.FAILING))
            continue
        if word in words.NEGATIVE_SENSE or is_listed:
            clause.doubts.add(word)
        if is_listed or word in language.fillers or starts_clause(word, language):
            continue
        clause.stems.setdefault(stem := stem_of(word), token)
        clause.negators += (Negator(written, stem, alone) for written, alone in waiting)
        waiting = []
    # As in "genehmigte den Plan nicht", a negation may come last.
    clause.negators += (Negator(written, stem, alone) for written, alone in waiting)
