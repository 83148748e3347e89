"""Pass over the texts in which no negation stands among words that the other text has too.

This exists for speed: comparing all clauses of each pair takes 20 s, not 0.5 s, at 10,000 notes.
All the languages are written in Latin-1, whose bytes are the quickest to fold and to search.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import compress, filterfalse, groupby, islice

from anchorpress.checks.tracing.negation import words
from anchorpress.checks.tracing.negation.stems import (
    IRREGULAR,
    PREFIXES,
    SEPARABLE,
    stem_of,
    without_prefix,
)
from anchorpress.checks.tracing.negation.tokens import sentences_of

_NEARBY = 60  # in letters
_SETTING = 20  # on each side. If the other text has these letters too, it has the negation.
_MANY = 50  # negations in a pair, past which all sentences are compared
_ANY_WORD = b" "
_ENGLISH = frozenset(f" {word}".encode() for word in words.ENGLISH.negations | {"t"})
_FOLD = bytes(ord(chr(code).lower()) if chr(code).isalnum() else 32 for code in range(256))


class _Screen:
    def __init__(self, *languages: words.Language) -> None:
        negations = {"t"}.union(*(own.negations for own in languages))  # "t" is left of "n't"
        fillers = negations.union(*(own.fillers | own.cuts for own in languages))
        patterns = [*negations, *(f"{word} to" for word in words.FAILING)]
        self._negations = frozenset(f" {word}".encode("latin-1") for word in patterns)
        patterns += (f"{prefix}[^ ]{{4,}}" for prefix in PREFIXES)
        patterns += ["non"] if "non" not in negations else []  # of "non-"
        self.cue = re.compile(f" (?:{_one_of(patterns)})(?= )".encode("latin-1"))
        self._is_filler = frozenset(
            word.encode("latin-1", "replace") for word in fillers
        ).__contains__

    def suspects(self, own: bytes, start: int, end: int, other: bytes) -> list[bytes]:
        """The words that this cue may negate, unless the other text lacks or negates them."""
        cue = own[start:end]
        if cue not in self._negations and cue != b" non":
            bare = _bare(cue)
            is_suspect = bare and _has(other, bare) and own.count(cue) != other.count(cue)
            return [bare, cue[1:]] if is_suspect else []
        after = filterfalse(self._is_filler, own[end : end + _NEARBY].split())
        following = next(after, b"")
        negated = [following] if _has(other, following) else []
        # It may negate the word before it, but in English only where punctuation follows.
        may_be_last = cue not in _ENGLISH or own[end + 1 : end + 2] <= b" "
        if not (negated or may_be_last):
            return []
        before = filterfalse(self._is_filler, own[max(0, start - _NEARBY) : start].split()[::-1])
        nearby = [word for word in islice(before, 1) if _has(other, word)]
        if may_be_last:
            negated += nearby
        elif other.count(own[start : own.find(following, end)] + following) == other.count(
            _forms(following)[0]
        ):
            return []  # wherever the other text has the word, it has this negation too
        if not negated:
            return []
        if len({*negated, *nearby}) < 2 and not any(
            _has(other, word) for word in (*islice(after, 2), *islice(before, 2))
        ):
            return []
        setting = own[max(0, start - _SETTING) : end + _SETTING]
        return negated if own.count(setting) != other.count(setting) else []


def suspect_words(claim: str, evidence: str) -> list[bytes]:
    """The words that one of the texts may negate and the other not."""
    is_ascii = claim.isascii() and evidence.isascii()
    screen = _screen(is_ascii and (" the " in claim or " the " in f" {claim}  {evidence} "))
    (ours, our_cues), (theirs, their_cues) = _cues(claim, screen), _cues(evidence, screen)
    found: list[bytes] = []
    if len(our_cues) + len(their_cues) > _MANY:
        return [_ANY_WORD]
    for start, end in our_cues:
        found += screen.suspects(ours, start, end, theirs)
    for start, end in their_cues:
        found += screen.suspects(theirs, start, end, ours)
    return found


def sentences_with(suspects: frozenset[bytes], text: str) -> tuple[str, ...]:
    sentences, folded = _sentences(text)
    if _ANY_WORD in suspects:
        return sentences
    return tuple(compress(sentences, (any(_has(own, w) for w in suspects) for own in folded)))


@lru_cache(maxsize=64)  # a text is searched once, however many others it is held against
def _cues(text: str, screen: _Screen) -> tuple[bytes, list[tuple[int, int]]]:
    """The folded text, and the places of what may be a negation."""
    folded, spans, end = f" {text} ".encode("latin-1", "replace").translate(_FOLD), [], 0
    while cue := screen.cue.search(folded, end):
        spans.append(cue.span())
        end = cue.end()
    return folded, spans


@lru_cache(maxsize=32)
def _sentences(text: str) -> tuple[tuple[str, ...], list[bytes]]:
    sentences = tuple(sentences_of(text))
    return sentences, [
        f" {own} ".encode("latin-1", "replace").translate(_FOLD) for own in sentences
    ]


@cache
def _screen(is_english: bool) -> _Screen:
    return _Screen(words.ENGLISH) if is_english else _Screen(*words.LANGUAGES)


def _one_of(patterns: Iterable[str]) -> str:
    """Each first letter is tried once."""
    groups = groupby(sorted(patterns), lambda pattern: pattern[0])
    return "|".join(f"{first}(?:{'|'.join(p[1:] for p in own)})" for first, own in groups)


def _has(text: bytes, word: bytes) -> bool:
    """Whether it may have some form of the word."""
    common, forms = _forms(word)
    return text.find(common) >= 0 and any(map(text.__contains__, forms))


@lru_cache(maxsize=50_000)
def _forms(word: bytes) -> tuple[bytes, tuple[bytes, ...]]:
    """Letters that all its forms have, and letters of which each form has some."""
    if not word:
        return b"?", ()
    stem = stem_of(word.decode("latin-1"))
    common, forms = stem, [stem]
    if len(stem) > 4 and (prefix := SEPARABLE.match(stem)):
        common = stem[prefix.end() :]
        forms.append(f"{prefix[0]}ge{common}")
    elif len(stem) < 4:
        forms = [f" {stem}{ending}" for ending in f" eisty{stem[-1]}"] + [f"ge{stem}"]
    if irregular := _irregular_forms().get(stem):
        common, forms = "", [*forms, *(f" {form} " for form in irregular)]
    return common.encode("latin-1"), tuple(form.encode("latin-1") for form in forms)


@lru_cache(maxsize=10_000)
def _bare(cue: bytes) -> bytes:
    return (without_prefix(cue.decode("latin-1").strip()) or "").encode("latin-1")


@cache
def _irregular_forms() -> dict[str, list[str]]:
    forms = defaultdict(list)
    for form in (*IRREGULAR, *set(IRREGULAR.values())):
        forms[stem_of(form)].append(form)
    return forms
