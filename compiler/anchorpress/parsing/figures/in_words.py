"""Read the amount that a word begins, and decide whether it is weak."""

from fractions import Fraction

from anchorpress.parsing.figures.affixes import read_affixes
from anchorpress.parsing.figures.figure import Amount
from anchorpress.parsing.figures.number import ONE, Number
from anchorpress.parsing.figures.number_words import read_number_words
from anchorpress.parsing.figures.phrases import LETTER
from anchorpress.parsing.figures.shares import (
    as_share,
    every_nth,
    lone_fraction,
    ratio,
    reach_unit,
    with_denominator,
)
from anchorpress.parsing.figures.text import Text, Token, is_letter
from anchorpress.support.patterns import regex

# Only a word makes "one" a figure: "ein Prozent", but not "ein %-Wert".
_UNIT_WORD = regex(f"{LETTER}{{3,}}")


def read_in_words(text: Text, start: int) -> Number | None:
    word = text.next(start)
    if cardinal := read_number_words(text, start):
        if cardinal.value == 1 and text.after(text.words.half_adjectives, cardinal.end):
            return None  # the article of "eine halbe Million"
        number = with_denominator(text, cardinal) or ratio(text, cardinal)
        if not number:
            return _cardinal(text, cardinal)
    else:
        number = every_nth(text, word) or lone_fraction(text, word)
    if not number:
        return _other_word(text, word)
    if number.kind == "number":
        reach_unit(text, number)
        read_affixes(text, number)
        as_share(number)
    number.weak |= _is_in_idiom(text, number, word) or _is_remainder(text, number)
    return number


def _is_remainder(text: Text, fraction: Number) -> bool:
    """As in "a year and a half" and "one and a quarter"."""
    words, joiner = text.words, text.previous(fraction.start)
    whole = text.previous(joiner.start).word
    is_added = joiner.word in words.joiners and (whole in words.numbers or whole in words.measures)
    return is_added and not fraction.parts and not text.after(words.of, fraction.end)


def _cardinal(text: Text, number: Number) -> Number:
    words, word, end = text.words, text.next(number.start), number.end
    is_doubtful = number.value in (0, 1) or text.lower[number.start : end] in words.doubtful_numbers
    ordinal = text.next(end + 1) if text.at(end) == "-" else None
    if ordinal and number.value % 10 == 0 and words.ordinals.get(ordinal.word, 10) < 10:
        value = number.value + words.ordinals[ordinal.word]  # "twenty-first"
        return Number(number.start, ordinal.end, value, ONE, "words", weak=True, ordinal=True)
    read_affixes(text, number)
    sign = text.before(words.currency_signs, number.end)
    words_end = sign.start if sign else number.end
    has_unit = not number.is_bare and _UNIT_WORD.search(text.lower, end, words_end)
    if is_letter(text.lower, number.end):  # "tenfold", "dreijährig"
        rest = text.next(number.end)
        number.end, number.unit = rest.end, rest.word
    if is_doubtful and has_unit and text.at(number.end) == "-":
        has_unit = False  # "eine Euro-Münze"
    number.weak |= not has_unit and (is_doubtful or _is_in_idiom(text, number, word))
    return number


def _other_word(text: Text, word: Token) -> Number | None:
    words = text.words
    if value := words.mixed_numbers.get(word.word):
        step = Fraction(1, value.denominator) if value.denominator > 1 else None
        number = Number(word.start, word.end, value, step, "words")
        read_affixes(text, number)
        return number
    if word.word in words.ordinals:
        value = Fraction(words.ordinals[word.word])
    elif (value := words.weak_numbers.get(word.word)) is None:
        return None
    number = Number(word.start, word.end, value, ONE, "words", weak=True)
    number.ordinal = word.word in words.ordinals
    if value.denominator > 1:
        number.step, number.others = None, (Amount(100 * value, None, "percent"),)
    return None if _is_in_idiom(text, number, word) else number


def _is_in_idiom(text: Text, number: Number, word: Token) -> bool:
    idioms = text.words.idioms
    return bool(text.after(idioms, word.start) or text.before(idioms, number.end))
