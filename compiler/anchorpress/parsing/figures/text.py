"""A text that is being read, with the means to look at what stands before and after a place."""

from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from anchorpress.parsing.figures.lexicon import lexicon_for
from anchorpress.parsing.figures.phrases import LETTER, TOKEN, Phrases
from anchorpress.parsing.figures.spelling import masked, respelled
from anchorpress.support.patterns import regex

T = TypeVar("T")

is_letter = regex(LETTER).match
_CLAUSE_END = regex(r"[.,;:!?](?!\d)|[|\n()]")
_WORDS = regex(f"{LETTER}+")
_CLAUSE = 60  # characters


class Token(Struct, gc=False):
    """A word in lower case, or one other character. It is empty at either end of the text."""

    word: str
    start: int
    end: int


class Hit(NamedTuple, Generic[T]):
    meaning: T
    start: int
    end: int


class Text:
    """Every look skips one space."""

    def __init__(self, text: str, language: str, *, output: bool = False) -> None:
        plain, self._origins = respelled(text)
        self.cased = masked(plain, output=output)
        self.lower = self.cased.lower()
        self.words = lexicon_for(language)
        self.output = output
        self.taken = 0  # where the last figure ends
        self.counted = 0  # where the last plain number ends that is surely a figure
        self._backwards = self.lower[::-1]
        self._next: dict[int, Token] = {}
        self._previous: dict[int, Token] = {}

    def given_span(self, start: int, end: int) -> tuple[int, int]:
        """The place in the text as it was given."""
        origins = self._origins
        return (origins[start][0], origins[end - 1][1]) if origins else (start, end)

    def at(self, position: int) -> str:
        return self.cased[position : position + 1] if position >= 0 else ""

    def next(self, position: int) -> Token:
        token = self._next.get(position)
        if token is None:
            match = TOKEN.match(self.lower, position)
            assert match
            token = self._next[position] = Token(match[1], match.start(1), match.end())
        return token

    def previous(self, position: int) -> Token:
        token = self._previous.get(position)
        if token is None:
            size = len(self.lower)
            match = TOKEN.match(self._backwards, size - position)
            assert match
            start, end = size - match.end(), size - match.start(1)
            token = self._previous[position] = Token(self.lower[start:end], start, end)
        return token

    def after(self, phrases: Phrases[T], position: int) -> Hit[T] | None:
        """The longest phrase that begins here."""
        token = self._next.get(position) or self.next(position)
        for phrase in phrases.by_first_token.get(token.word, ()):
            start, end = token.start, token.start + len(phrase)
            if self._has(phrase, start) and not self._is_within_word(end):
                return Hit(phrases.meanings[phrase], start, end)
        return None

    def before(self, phrases: Phrases[T], position: int) -> Hit[T] | None:
        """The longest phrase that ends here."""
        token = self._previous.get(position) or self.previous(position)
        for phrase in phrases.by_last_token.get(token.word, ()):
            start, end = token.end - len(phrase), token.end
            if start >= 0 and self._has(phrase, start) and not self._is_within_word(start):
                return Hit(phrases.meanings[phrase], start, end)
        return None

    def attached(self, phrases: Phrases[T], position: int) -> Hit[T] | None:
        """As `after`, and also across a hyphen: "a 3-million-litre tank"."""
        hit = self.after(phrases, position)
        if hit is None and self.lower.startswith("-", position) and self.at(position + 1) != " ":
            return self.after(phrases, position + 1)
        return hit

    def has_unit_or_scale(self, position: int) -> bool:
        unit = self.attached(self.words.units, position)
        return unit is not None or self.attached(self.words.scales, position) is not None

    def clause_before(self, position: int) -> list[str]:
        near = self.lower[max(position - _CLAUSE, 0) : position]
        return _WORDS.findall(_CLAUSE_END.split(near)[-1])

    def clause_after(self, position: int) -> list[str]:
        return _WORDS.findall(_CLAUSE_END.split(self.lower[position : position + _CLAUSE])[0])

    def is_capitalised(self, token: Token) -> bool:
        return self.cased[token.start : token.end] != token.word

    def opens_line(self, position: int) -> bool:
        return self.previous(position).word in ("", "\n", "\t", "|")

    def opens_sentence(self, position: int) -> bool:
        return self.previous(position).word in "\n\t.!?:;|\"'“„«»([—–-•*\ufffc"

    def _has(self, phrase: str, start: int) -> bool:
        return self.lower.startswith(phrase, start) or self.cased.startswith(phrase, start)

    def _is_within_word(self, position: int) -> bool:
        lower = self.lower
        return bool(position and is_letter(lower, position) and is_letter(lower, position - 1))
