"""Tell which of a query's terms a text holds, whatever its case, accents and inflection."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain

from anchorpress.emit.search.words import Word, stem, with_plain_numbers, words_in

# The stemmer knows English alone. In other languages, words are alike if only their ends differ.
_LATIN_ENDINGS = frozenset({"", "e", "em", "en", "er", "es", "n", "s", "a", "as", "o", "os", "i"})
_LATIN_ROOT, _OTHER_ROOT, _OTHER_ENDING = 5, 3, 3


def _chunks_of(text: str) -> list[str]:
    """What lies between spaces. Chunks recur, so each is divided into words only once."""
    return with_plain_numbers(text).split()


class Query:
    """A term is a word, or two neighbouring characters of a script that has no spaces."""

    def __init__(self, typed: str) -> None:
        self._words_in = cache(words_in)
        self._stem = cache(stem)
        self._places = cache(self._places_of)
        self.words = [word for chunk in _chunks_of(typed) for word in words_in(chunk)]
        self.terms = list(dict.fromkeys(_terms(self.words)))
        self._by_start = defaultdict(list)
        for number, spellings in enumerate(self.terms):
            for spelling in spellings:
                self._by_start[spelling[:2]].append((number, spelling))
        self._in_chunk = cache(self._terms_in)

    def terms_of(self, text: str) -> list[int]:
        """The number of each term that the text holds, as often as it does."""
        return [*chain.from_iterable(map(self._in_chunk, _chunks_of(text)))]

    def _terms_in(self, chunk: str) -> tuple[int, ...]:
        forms = (form for w in self._words_in(chunk) for form in (*w.spellings, *_pair(w)))
        return tuple(
            number
            for form in forms
            for number, spelling in self._by_start.get(form[:2], ())
            if self._are_alike(spelling, form)
        )

    def closeness(self, text: str) -> int:
        """2 if the text holds the query as a phrase, 1 if it does so in other forms, or else 0."""
        # Bit n says that the last words were the query's first n + 1.
        alike = same = best = 0
        last = 1 << len(self.words) - 1
        for as_alike, as_same in chain.from_iterable(map(self._places, _chunks_of(text))):
            alike, same = (alike << 1 | 1) & as_alike, (same << 1 | 1) & as_same
            if same & last:
                return 2
            best |= alike >= last
        return best

    def _places_of(self, chunk: str) -> list[tuple[int, int]]:
        """For each of its words, a bit for each of the query's that is alike, and is the same."""

        def bits(word: Word, fits: Callable[[Word, Word], bool]) -> int:
            return sum(1 << n for n, own in enumerate(self.words) if fits(own, word))

        return [(bits(word, self._may_be), bits(word, _is_same)) for word in self._words_in(chunk)]

    def _may_be(self, one: Word, other: Word) -> bool:
        return any(self._are_alike(a, b) for a in one.spellings for b in other.spellings)

    def _are_alike(self, one: str, other: str) -> bool:
        if one == other:
            return True
        if one[:2] != other[:2] or any(map(str.isdigit, one + other)):
            return False
        return self._stem(one) == self._stem(other) or _differ_in_ending(one, other)


def _terms(words: Sequence[Word]) -> Iterator[tuple[str, ...]]:
    """Each as its spellings. A run's last character is part of the pair before it."""
    for position, word in enumerate(words):
        if pair := _pair(word):
            yield pair
        elif not (position and _pair(words[position - 1])):
            yield word.spellings


def _pair(word: Word) -> tuple[str, ...]:
    """The other pieces are those of a number, and 200 must not find 1,200."""
    return word.pieces if word.pieces and len(word.spellings[0]) == 1 else ()


def _is_same(one: Word, other: Word) -> bool:
    return any(spelling in other.spellings for spelling in one.spellings)


def _differ_in_ending(one: str, other: str) -> bool:
    root = max(n for n in range(len(one) + 1) if other.startswith(one[:n]))
    if one.isascii():
        roots = range(_LATIN_ROOT, root + 1)
        return any(one[n:] in _LATIN_ENDINGS and other[n:] in _LATIN_ENDINGS for n in roots)
    ending = max(len(one), len(other)) - root
    return root >= _OTHER_ROOT and ending <= min(_OTHER_ENDING, root - 1)
