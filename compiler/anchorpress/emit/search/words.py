"""Split text into normalized words, and stem them.

theme/assets/js/search-words.js does the same to a query. Change both together: a browser test
compares them on every character.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from string import punctuation
from typing import NamedTuple

from anchorpress.emit.search.porter import porter_stem
from anchorpress.support.patterns import regex

_LONGEST_WORD = 64
_SHORTEST_STEM = 3
_PUNCTUATION = punctuation + "“”„‘’‚«»–—…"

# Marks that writers leave off. Others, such as Indic vowel signs, are part of the spelling.
_OPTIONAL = regex(
    "[\u0300-\u036f\u0591-\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed\u093c"
    "\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# Letters that Unicode does not decompose, but that people type as another.
_TYPED_AS = {
    "ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "đ": "d", "ħ": "h", "ı": "i",
    "ł": "l", "ø": "o", "ς": "σ", "\u0649": "\u064a", "\u06cc": "\u064a", "\u0629": "\u0647",
    "\u06a9": "\u0643", "\u0671": "\u0627",
    **{chr(zero + n): str(n) for zero in (0x660, 0x6F0, 0x966, 0xE50) for n in range(10)},
}  # fmt: skip
# Thai, Lao, Tibetan, Myanmar, Khmer, kana, Han and Hangul: spaces do not mark off their words.
_UNSPACED = (
    "\u0e00-\u109f\u1780-\u17ff\u3005-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff"
    "\U00020000-\U0003ffff"
)
_ASCII_RUN = regex(r"[a-z0-9]+(?:(?<=[0-9])\.(?=[0-9])[a-z0-9]+)*")  # `_runs`, for ASCII
_THOUSANDS = regex(r"[0-9]{1,3}(?:\.[0-9]{3})+")
# An ordinary space is none of them, since it also stands between two numbers.
_GROUP_MARK = regex(
    "['\u2019\u00a0\u2007\u2009\u202f](?<=[0-9].)(?<![0-9]{4}.)(?=[0-9]{3}(?![0-9]))"
)
_ARABIC_ARTICLE = regex("(?:[\u0648\u0628\u0641\u0643]?\u0627\u0644|\u0644\u0644)(..+)")
# Less the few shapes that lunr.py and lunr.js stem differently.
_STEMMABLE = regex("(?!sses$|.*yy)[a-z]+")
# Folded, 10³ would be found as 103, and 1½ as 11.
_NEW_NUMBER = regex("(?<=[0-9])(?=[⁰¹²³⁴-⁹₀-₉¼-¾⅐-⅞])|(?<=[⁰¹²³⁴-⁹₀-₉])(?=[0-9])")
_UMLAUT = regex("(?<=[aouAOU])\u0308")


class _Folding(dict[int, str]):
    """A table for `str.translate` that fills itself."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if category == "Cf" and character != "\u200b":
            folded = ""
        elif category[0] in "LMN":
            folded = "".join(map(_fold_part, unicodedata.normalize("NFKD", character).lower()))
        else:
            folded = character if character in ".," else " "
        self[code] = folded
        return folded


def _fold_part(part: str) -> str:
    if unicodedata.category(part)[0] not in "LMN":
        return " "
    return "" if _OPTIONAL.match(part) else _TYPED_AS.get(part, part)


_FOLDING = _Folding()


class Word(NamedTuple):
    """What finds one word, without case or accents. In a script without spaces, one character."""

    spellings: tuple[str, ...]
    pieces: tuple[str, ...] = ()  # these find it too, but not in a phrase


def words(text: str) -> list[str]:
    """Everything that should find this text. There are no stop words."""
    found = words_in(with_plain_numbers(text))
    return [each for word in found for each in (*word.spellings, *word.pieces)]


def with_plain_numbers(text: str) -> str:
    """With a full stop for each other mark that groups a number's digits."""
    return text if text.isascii() and "'" not in text else _GROUP_MARK.sub(".", text)


def plain_word(chunk: str) -> str | None:
    """The one spelling of what is only an ASCII word with punctuation around it, as most are."""
    word = chunk.strip(_PUNCTUATION)
    return word[:_LONGEST_WORD].lower() if word.isalnum() and word.isascii() else None


def words_in(text: str) -> list[Word]:
    if text.isascii():
        return [*map(_spelled, _ASCII_RUN.findall(text.lower().replace(",", ".")))]
    text = unicodedata.normalize("NFD", _NEW_NUMBER.sub(" ", text))
    spelled_out, umlauts = _UMLAUT.subn("e", text)
    if not umlauts:
        return [*_words(text)]
    return [*map(_either, _words(text), _words(spelled_out))]


def _either(word: Word, other: Word) -> Word:
    return Word(
        *((*own, *(w for w in more if w not in own)) for own, more in zip(word, other, strict=True))
    )


def _words(text: str) -> Iterator[Word]:
    folded = unicodedata.normalize("NFC", text.translate(_FOLDING))
    first = _UNSPACED[0]
    for match in _runs(_UNSPACED if folded and max(folded) >= first else first).finditer(folded):
        if run := match[1]:
            yield from (Word((first,), (first + second,)) for first, second in pairwise(run))
            yield Word((run[-1],))
        else:
            yield _spelled(match[0].replace(",", "."))


@cache
def _runs(unspaced: str) -> re.Pattern[str]:
    """The whole of `_UNSPACED` takes 10 ms to compile, and most vaults have none of it."""
    return re.compile(f"([{unspaced}]+)|(?:[^ .,{unspaced}]|(?<=[0-9])[.,](?=[0-9]))+")


def _spelled(word: str) -> Word:
    if word.isascii() and "." not in word:
        return Word((word[:_LONGEST_WORD],))
    spellings, pieces = [word], word.split(".") if "." in word else []
    if _THOUSANDS.fullmatch(word):
        spellings.append(word.replace(".", ""))
    elif not pieces and (without_article := _ARABIC_ARTICLE.fullmatch(word)):
        spellings.append(without_article[1])
    return Word(*(tuple(each[:_LONGEST_WORD] for each in own) for own in (spellings, pieces)))


def stem(word: str) -> str:
    """lunr's English stem, where the word could be English."""
    if not _STEMMABLE.fullmatch(word):
        return word
    result = porter_stem(word)
    # lunr.py and lunr.js disagree on when a last "y" becomes "i".
    if result.endswith("y"):
        result = result[:-1] + "i"
    # Shorter stems run unrelated words together, such as "one" and "on".
    return result if len(result) >= _SHORTEST_STEM else word
