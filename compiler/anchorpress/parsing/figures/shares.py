"""Read fractions and ratios: "two-thirds", "die Hälfte", "half a million", "one litre in five"."""

from fractions import Fraction

from anchorpress.parsing.figures.figure import Amount
from anchorpress.parsing.figures.number import ONE, Number
from anchorpress.parsing.figures.number_words import read_number_words
from anchorpress.parsing.figures.numerals import read_numeral
from anchorpress.parsing.figures.text import Text, Token

_HALF = Fraction(1, 2)
_RATIO_BASES = frozenset({*range(2, 11), 12, 15, 20, 25, 30, 40, 50, 100, 200, 500})
_RATIO_BASES |= {10**power for power in range(3, 7)}
_ENUMERATION = 100  # characters between "a second" and "a third"


def with_denominator(text: Text, numerator: Number) -> Number | None:
    """The fraction that a number word begins."""
    below = text.attached(text.words.denominators, numerator.end)
    if not below or numerator.value >= below.meaning or numerator.value.denominator > 1:
        return None
    value = numerator.value / below.meaning
    fraction = Number(numerator.start, below.end, value, None, "words")
    if text.at(numerator.end) != " ":
        return fraction
    if text.before(text.words.not_before_share, numerator.start) or not value:
        return None
    if numerator.value == 1:
        return fraction if _is_noun(text, below.start, below.end) else None
    if below.meaning == 4 and not text.after(text.words.of, below.end):
        fraction.others = (numerator.amount(),)  # quarters of a year, or of a town
    return None if below.meaning == 4 and value == _HALF else fraction


def lone_fraction(text: Text, word: Token) -> Number | None:
    """A fraction whose numerator is an article, or is not written."""
    words = text.words
    if word.word in words.half_adjectives or word.word in words.halves:
        return _half(text, word)
    below = text.after(words.denominators, word.start)
    if not below or not _is_noun(text, word.start, below.end):
        return None
    fraction = Number(word.start, below.end, Fraction(1, below.meaning), None, "words")
    article = text.before(words.articles, word.start)
    if not article:
        hedge = text.before(words.qualifiers, word.start)  # "ein knappes Drittel"
        is_hedged = hedge and hedge.meaning in ("nearly", "just-over") and words.capital_nouns
        return fraction if is_hedged else None
    if text.before(words.not_before_share, article.start) or 0 < text.taken >= article.start - 1:
        return None  # "once a quarter", "£5 a quarter"
    fraction.start = article.start
    earlier = text.lower[max(article.start - _ENUMERATION, 0) : article.start].split()
    counts_on = any(words.ordinals.get(each) == 2 for each in earlier) and below.meaning == 3
    return None if counts_on and not text.after(words.of, below.end) else fraction


def _half(text: Text, word: Token) -> Number | None:
    words = text.words
    half = Number(word.start, word.end, _HALF, None, "words")
    if text.before(words.not_before_share, word.start):
        return None
    is_compound = text.at(word.end) == "-" or text.at(word.start - 1) == "-"
    half.weak = is_compound or word.word in words.half_adjectives
    previous = text.previous(word.start)
    has_article = previous.word in words.articles or previous.word in words.definite_articles
    if (has_article or words.numbers.get(previous.word) == 1) and previous.start >= text.taken:
        half.start = previous.start
    return half


def _is_noun(text: Text, start: int, end: int) -> bool:
    """Whether "third" is a part, and not as in "a third party"."""
    words, following = text.words, text.next(end)
    if following.word == "-":
        return bool(text.attached(words.scales, end))
    if following.word == "," and not text.before(words.by, text.previous(start).start):
        following = text.next(following.end)  # "a third, independent reader"
        if following.word.endswith("ing"):
            return True
    if text.lower[start:end] not in words.ordinals or not following.word.isalpha():
        return True
    is_verb = following.word.endswith("ed") and bool(words.verb_endings)
    is_known = following.word in words.function_words or following.word in words.after_share
    return is_verb or is_known or bool(text.after(words.of, end))


def reach_unit(text: Text, fraction: Number) -> None:
    """Extends "half" over the "a" of "half a million". A part of an hour is weak.

    "3/8 inch" is one amount, and loses its parts. "3/8 valves" and "5/7 days" are two counts.
    """
    words, position = text.words, fraction.end
    if of := text.after(words.of, position):
        position = of.end
    article = text.next(position)
    has_article = article.word in words.articles or words.numbers.get(article.word) == 1
    if has_article:
        position = article.end
    elif of:
        return
    if text.has_unit_or_scale(position):
        fraction.end, fraction.weak, fraction.parts = position, False, ()
    elif measure := text.attached(words.measures, position):
        fraction.weak, fraction.unit = fraction.form == "words", text.next(measure.start).word
        name = text.lower[measure.start : measure.end]
        is_plural_duration = name[:-1] in words.durations or name[:-2] in words.durations
        if not is_plural_duration:
            fraction.parts = ()


def as_share(fraction: Number) -> None:
    """A fraction of nothing that is named is a percentage."""
    if fraction.is_bare and not fraction.unit and not fraction.weak:
        if fraction.form != "words":
            fraction.others = (fraction.amount(),)
        fraction.value, fraction.kind = fraction.value * 100, "percent"


def ratio(text: Text, first: Number) -> Number | None:
    """As in "one in five", "nine out of ten" and "1 in 5". But "3 out of 4" is a count."""
    words = text.words
    if first.value.denominator > 1 or not 0 < first.value.numerator < 20:
        return None
    link = text.attached(words.ratio, first.end)
    if not link and first.form == "words":
        noun = text.next(first.end)
        if noun.word.isalpha() and noun.word not in words.function_words:
            link = text.after(words.ratio, noun.end)
    if not link or not (base := _base(text, link.end + 1)) or base.value <= first.value:
        return None
    is_count = "words" not in (first.form, base.form) and text.lower[link.start : link.end] != "in"
    if is_count or base.value not in _RATIO_BASES or not _counts_things(text, base):
        return None
    share = _share(first.start, base.end, first.value, base.value)
    share.form = "words" if first.form == base.form == "words" else "other"
    return share


def _base(text: Text, start: int) -> Number | None:
    if text.at(start).isdecimal():
        return read_numeral(text, start)
    if article := text.after(text.words.articles, start):
        start = article.end + 1
    return read_number_words(text, min(start, len(text.lower)))


def _counts_things(text: Text, base: Number) -> bool:
    """Not "two in ten minutes", "3 in 5% of cases" or "2 in 10 June"."""
    words = text.words
    lists = (words.durations, words.units, words.scales, words.months, words.denominators)
    return not any(text.attached(phrases, base.end) for phrases in lists)


def every_nth(text: Text, word: Token) -> Number | None:
    """As in "jeder fünfte", but not "every third day"."""
    if word.word not in text.words.every:
        return None
    ordinal = text.next(word.end)
    base = text.words.ordinals.get(ordinal.word, 0)
    durations = text.words.durations
    if base < 2 or ordinal.word in durations or text.after(durations, ordinal.end):
        return None
    share = _share(word.start, ordinal.end, ONE, Fraction(base))
    share.parts = ()
    return share


def _share(start: int, end: int, part: Fraction, whole: Fraction) -> Number:
    parts = (Amount(part, ONE), Amount(whole, ONE))
    return Number(start, end, 100 * part / whole, None, "words", kind="percent", parts=parts)
