"""A quick test for texts that cannot hold a figure. Most sentences hold none."""

import re
from functools import cache

from anchorpress.parsing.figures.phrases import LETTER, any_of, listed
from anchorpress.parsing.figures.spelling import respelled
from anchorpress.parsing.figures.word_lists import LANGUAGES, WordLists, word_lists

_DIGIT = re.compile(r"[\d¼-¾⅐-⅞]")
_WORD = re.compile(f"{LETTER}+")
_NUMBERS = ("numbers", "magnitudes")
_WHOLE_WORDS = ("denominators", "mixed_numbers", "halves", "half_adjectives", "and_a_half")
_UNITS = ("short_magnitudes", "percent", "points", "cents", "currency_words", "currency_signs")
_MOST_REMEMBERED = 500_000

# Whatever stood between spaces in a text without figures. Words recur, so most texts need no more.
_harmless: set[str] = set()


def may_hold_figures(text: str) -> bool:
    """False only if no language would give a figure that is not weak."""
    pieces = text.split()
    if _harmless.issuperset(pieces):
        return False
    if _DIGIT.search(text):
        return True
    unseen = [piece for piece in pieces if piece not in _harmless]
    words = _WORD.findall(respelled(" ".join(unseen).replace("$", " "))[0].lower())
    telling, ones, compound = _number_words()
    if not telling.isdisjoint(words) or any(map(compound.fullmatch, set(words) - ones)):
        return True
    if len(_harmless) < _MOST_REMEMBERED:
        _harmless.update(unseen)
    return False


@cache
def _number_words() -> tuple[frozenset[str], frozenset[str], re.Pattern[str]]:
    """The words of which a figure needs one; those for 0 and 1; and numbers in compounds."""
    telling: set[str] = set()
    ones: set[str] = set()
    compounds = []
    for file in map(word_lists, ("common", *LANGUAGES)):
        small = {word for key in "01" for word in listed(file.get("numbers", {}).get(key, ""))}
        first = listed(file.get("ordinals", {}).get("1", ""))
        ordinals = _phrases(file, "ordinals") - {*first} if "every" in file else set()
        numbers = _phrases(file, *_NUMBERS)
        endings = _phrases(file, "number_endings")
        telling |= (numbers - small) | ordinals | _longest_words(_phrases(file, *_WHOLE_WORDS))
        telling |= _longest_words(_phrases(file, *_UNITS, "currency_thousands"))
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
    longest = (max(_WORD.findall(phrase), key=len, default="") for phrase in phrases)
    return {word for word in longest if len(word) >= 3}
