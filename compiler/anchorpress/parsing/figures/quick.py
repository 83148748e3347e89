"""A quick test for texts that cannot hold a figure. Most sentences hold none."""

import re
from functools import cache, lru_cache
from itertools import filterfalse

from anchorpress.parsing.figures.phrases import LETTER, any_of, listed
from anchorpress.parsing.figures.spelling import respelled
from anchorpress.parsing.figures.word_lists import LANGUAGES, WordLists, word_lists
from anchorpress.support.patterns import regex

_DIGIT = regex(r"[\d¼-¾⅐-⅞]")
_WORD = regex(f"{LETTER}+")
_NUMBERS = ("numbers", "magnitudes")
_WHOLE_WORDS = ("denominators", "mixed_numbers", "halves", "half_adjectives", "and_a_half")
_UNITS = ("short_magnitudes", "percent", "points", "cents", "currency_words")
_MOST_REMEMBERED = 500_000


@lru_cache(maxsize=1)  # so that it is emptied with the other caches
def _remembered() -> tuple[set[str], set[str]]:
    """What has stood between spaces so far. Words recur, so most texts need no closer look."""
    return set(), set()


def may_hold_figures(text: str) -> bool:
    """False only if no language would give a figure that is not weak."""
    pieces, (harmless, telling) = text.split(), _remembered()
    if harmless.issuperset(pieces):
        return False
    unseen = [*filterfalse(harmless.__contains__, pieces)]
    rest = "\n".join(unseen)  # with spaces, some might be taken for one HTML tag, and dropped
    if not telling.isdisjoint(unseen) or _DIGIT.search(rest):
        return True
    if len(harmless) + len(telling) > _MOST_REMEMBERED:
        harmless.clear()
        telling.clear()
    if not _has_number_word(rest):
        harmless.update(unseen)
        return False
    telling.update(filter(_has_number_word, unseen))
    return True


def _has_number_word(text: str) -> bool:
    words = set(_WORD.findall(respelled(text.replace("$", " "))[0].lower()))
    telling, ones, compound = _number_words()
    return not telling.isdisjoint(words) or any(map(compound.fullmatch, words - ones))


@cache
def _number_words() -> tuple[frozenset[str], frozenset[str], re.Pattern[str]]:
    """The words of which a figure needs one; those for 0 and 1; and numbers in compounds."""
    telling: set[str] = set()
    ones: set[str] = set()
    compounds = []
    for file in map(word_lists, ("common", *LANGUAGES)):
        small = {word for key in "01" for word in listed(file.get("numbers", {}).get(key, ""))}
        # "Every first" and "every second" are no shares, and both words are common.
        common = {*listed(file.get("ordinals", {}).get("1", "")), *_phrases(file, "durations")}
        ordinals = _phrases(file, "ordinals") - common if "every" in file else set()
        numbers = _phrases(file, *_NUMBERS)
        endings = _phrases(file, "number_endings")
        telling |= (numbers - small) | ordinals | _longest_words(_phrases(file, *_WHOLE_WORDS))
        telling |= _longest_words(_phrases(file, *_UNITS))
        ones |= small
        if file.get("compounds"):
            endings |= numbers | _phrases(file, "joiners", "and_a_half", "denominators", "percent")
        if endings:
            compounds.append(f"{any_of(numbers)}{any_of(endings)}{{1,26}}")
    return frozenset(telling), frozenset(ones), re.compile("|".join(compounds))


def _phrases(file: WordLists, *keys: str) -> set[str]:
    entries = (file.get(key, "") for key in keys)
    lists = (each if isinstance(each, str) else ",".join(each.values()) for each in entries)
    return set(listed(",".join(lists).lower()))


def _longest_words(phrases: set[str]) -> set[str]:
    longest = (max(_WORD.findall(phrase)[::-1], key=len, default="") for phrase in phrases)
    return {word for word in longest if len(word) >= 3}
