"""Compare texts word by word, and find similar ones."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from anchorpress.support.patterns import regex

# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"(?:[^\W{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff])"
_WORD = regex(rf"[{_UNSPACED}]|{_LETTER}+(?:[.,'’]{_LETTER}+)*")
_TOKEN = regex(rf"({_WORD.pattern}|\S)\s*")
# Aligning costs the product of the lengths. Past this, a stretch counts as replaced whole.
_LARGEST_ALIGNMENT = 1_000_000
_RARE_WORDS, _COMMONEST, _CANDIDATES = 12, 200, 5


class Piece(NamedTuple):
    kind: Literal["kept", "removed", "added"]
    text: str


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def normalize(text: str) -> str:
    """The text in NFC, with single spaces."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def word_changes(old: str, new: str) -> list[Piece]:
    """The kept and added pieces make up the new text, and the kept and removed the old one."""
    before, after = (list(_TOKEN.finditer(text)) for text in (old, new))
    pieces = []
    i = j = 0
    for at_old, at_new, size in _matches([t[1] for t in before], [t[1] for t in after]):
        pieces += [
            Piece("removed", _joined(before[i:at_old])),
            Piece("added", _joined(after[j:at_new])),
            Piece("kept", _joined(after[at_new : at_new + size])),
        ]
        i, j = at_old + size, at_new + size
    return [piece for piece in pieces if piece.text]


def kept_words(old: str, new: str) -> list[tuple[int, int, int]]:
    """Each word or sign that both texts keep, as (offset in old, offset in new, length)."""
    before, after = (list(_TOKEN.finditer(text)) for text in (old, new))
    return [
        (before[i + n].start(), after[j + n].start(), len(before[i + n][1]))
        for i, j, size in _matches([t[1] for t in before], [t[1] for t in after])
        for n in range(size)
    ]


def similarity(old: Sequence[str], new: Sequence[str]) -> float:
    """From 0 to 1: the share of all words that both have, in the same order."""
    shared = sum(size for _, _, size in _matches(old, new))
    return 2 * shared / (len(old) + len(new) or 1)


class SimilarTexts:
    """Finds the most similar among many texts, by comparing only those that share rare words."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._words = [words_of(text) for text in texts]
        self._index: dict[str, list[int]] = defaultdict(list)
        for position, words in enumerate(self._words):
            for word in dict.fromkeys(words):
                self._index[word].append(position)

    def like(self, text: str, least: float) -> list[tuple[float, int]]:
        """Similarities of at least `least` with the positions of their texts, best first."""
        words = words_of(text)
        known = (self._index[word] for word in dict.fromkeys(words) if word in self._index)
        votes: Counter[int] = Counter()
        for texts in sorted(known, key=len)[:_RARE_WORDS]:
            votes.update(texts[:_COMMONEST])
        scored = [(similarity(words, self._words[n]), n) for n, _ in votes.most_common(_CANDIDATES)]
        return sorted((s for s in scored if s[0] >= least), key=lambda s: (-s[0], s[1]))


def _matches(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int, int]]:
    """Equal stretches as (start in old, start in new, length). The last ends both texts."""
    shorter = min(len(old), len(new))
    head = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    tail = next((n for n in range(shorter - head) if old[~n] != new[~n]), shorter - head)
    left, right = old[head : len(old) - tail], new[head : len(new) - tail]
    middle = []
    if 0 < len(left) * len(right) <= _LARGEST_ALIGNMENT:
        middle = SequenceMatcher(None, left, right).get_matching_blocks()[:-1]
    inner = [(head + i, head + j, size) for i, j, size in middle]
    return [(0, 0, head), *inner, (len(old) - tail, len(new) - tail, tail)]


def _joined(tokens: Sequence[re.Match[str]]) -> str:
    return "".join(token[0] for token in tokens)
