"""Extend a number over its sign, its currency, its magnitude and its percent sign."""

from fractions import Fraction

from anchorpress.parsing.figures.lexicon import Unit
from anchorpress.parsing.figures.number import Number
from anchorpress.parsing.figures.text import Hit, Text, is_letter
from anchorpress.parsing.figures.words_around import counts_something
from anchorpress.support.patterns import regex

LETTER_SCALES = {"k": 10**3, "m": 10**6, "mm": 10**6, "b": 10**9, "t": 10**12}
_PENCE = Unit("money", Fraction(1, 100), frozenset({"GBP"}))
_WEIGHTS = ("pound", "pounds", "pfund", "pond")
_UNIT_GOES_ON = regex(r"[\d²³^]|/[sh]\b|&")  # m², m/s
_BEFORE_SIGN = " \t\n([{=:;,|/~≈<>≤≥\"'“„«*$€£¥"
_MORE_DIGITS = regex(r"(\d{1,4})([千万萬億亿]?)")
_PRICE = regex(r"[$€£¥] ?[\d.,]+[kmb]? ?$")
_PLUS_MINUS = regex(r"(?:±|\+/?[-−–]|plus or minus|plus/minus) ?$")


def read_affixes(text: Text, number: Number) -> None:
    _read_brackets(text, number)
    _read_sign(text, number)
    currency = text.before(text.words.currency_signs, number.start)
    if currency and _is_prefix(text, currency, number):
        number.start = currency.start
        number.measure_in(currency.meaning)
        if not number.signed:
            _read_sign(text, number)
    _read_magnitude(text, number)
    _read_unit(text, number)


def _read_brackets(text: Text, number: Number) -> None:
    """Accounts put a loss's brackets inside its affixes: "$(4.1) million", "(3.2)%"."""
    start, end = number.start - 1, number.end + 1
    if text.at(start) != "(" or text.at(end - 1) != ")" or number.may_be_year:
        return
    currency = text.before(text.words.currency_signs, start)
    if (currency and currency.start >= text.taken) or text.at(end) == "%":
        number.start, number.end, number.maybe_negative = start, end, True


def _is_prefix(text: Text, currency: Hit[Unit], number: Number) -> bool:
    is_sign = number.form != "words" and text.at(currency.start) not in "円元원"
    return is_sign and currency.start >= text.taken


def _read_sign(text: Text, number: Number) -> None:
    token = text.previous(number.start)
    sign, start, end = token.word, token.start, token.end
    if start < text.taken:
        return
    if sign in text.words.minus:
        if 0 < text.taken >= start - 1 or text.lower.endswith(("or ", "/"), 0, start):
            number.maybe_negative = True  # "10 minus 3", "plus or minus 3"
        elif not text.at(end).isdigit():
            number.start, number.value, number.signed = start, -number.value, True
    elif sign and sign in "+-−–±" and number.form != "words":
        either = _PLUS_MINUS.search(text.lower, max(start - 2, text.taken), number.start)
        if either:
            number.start, number.signed = either.start(), True
        elif _is_sign(text, sign, start, touches=end == number.start):
            number.start, number.signed = start, True
            number.value = number.value if sign == "+" else -number.value


def _is_sign(text: Text, sign: str, start: int, *, touches: bool) -> bool:
    """Not the dash of a range, a name or a list."""
    follows_figure = 0 < text.taken >= start - 1 and text.at(start - 1) not in ",;|\t\n/("
    if not touches:
        return sign == "−" and not follows_figure
    if text.at(start - 1) in _BEFORE_SIGN or text.before(text.words.currency_signs, start):
        return start > text.taken or not text.taken
    return sign == "−" and not follows_figure


def _read_magnitude(text: Text, number: Number) -> None:
    scale = text.attached(text.words.scales, number.end)
    if not scale:
        if number.form != "words":
            _read_letter(text, number)
        return
    if text.attached(text.words.units, number.end):
        return  # the French "cent"
    number.multiply(scale.meaning)
    number.end = scale.end
    if not is_letter(text.lower, scale.start):
        _read_lower_places(text, number)
    elif (larger := text.after(text.words.scales, scale.end)) and larger.meaning > scale.meaning:
        number.multiply(larger.meaning)  # "3 thousand million"
        number.end = larger.end


def _read_lower_places(text: Text, number: Number) -> None:
    """1億2000万 is one number."""
    while more := _MORE_DIGITS.match(text.lower, number.end):
        scale = text.words.scales.meanings.get(more[2], 1)
        if int(more[1]) * scale >= (number.step or 0):
            return
        number.value += int(more[1]) * scale
        number.step, number.end = Fraction(scale), more.end()


def _read_letter(text: Text, number: Number) -> None:
    """ "$5m" and "5M" are millions, "5 m" is metres, and "5m" may be either."""
    token = text.next(number.end)
    letter, start, end = token.word, token.start, token.end
    if letter not in LETTER_SCALES or _UNIT_GOES_ON.match(text.lower, end):
        return
    written, touches = text.cased[start:end], start == number.end
    unit = text.after(text.words.units, end)
    is_money = number.kind == "money" or (unit and unit.meaning.kind == "money")
    is_money = is_money or _ends_price_range(text, number)
    if not is_money and not (touches and written in ("k", "K", "M", "B")):
        if written not in (("m", "T") if touches else ("k", "M", "B")):
            return
        if not counts_something(text, end):
            number.others = (number.amount(),)
    elif not touches and text.at(end) == "-":
        return  # "$5 T-shirts"
    number.multiply(LETTER_SCALES[letter])
    number.end = end


def _ends_price_range(text: Text, number: Number) -> bool:
    link = text.before(text.words.range, number.start)
    return bool(link and _PRICE.search(text.lower, max(link.start - 16, 0), link.start))


def _read_unit(text: Text, number: Number) -> None:
    words = text.words
    unit = text.attached(words.units, number.end)
    if not unit and number.factor != 1 and (of := text.after(words.of, number.end)):
        unit = text.after(words.units, of.end)  # "5 millions d'euros"
    if not unit:
        if text.at(number.end) == "p" and text.next(number.end).word == "p" and number.value < 100:
            number.measure_in(_PENCE)
            number.end += 1
        return
    if _belongs_to_next(text, unit, number):
        return
    if number.kind == "money":
        if shared := number.currency & unit.meaning.currency:  # "$5 USD"
            number.currency, number.end = shared, unit.end
        return
    if text.lower[unit.start : unit.end] in _WEIGHTS:
        number.others = (number.amount(),)
    number.measure_in(unit.meaning)
    number.end = unit.end


def _belongs_to_next(text: Text, unit: Hit[Unit], number: Number) -> bool:
    """As in "in 2025 $5m", and "Doe 2020 pp. 12"."""
    written = text.cased[unit.start : unit.end]
    if written in ("pp", "pp."):
        return text.next(unit.end + (text.at(unit.end) == ".")).word.isdigit()
    following = text.next(unit.end)
    if written not in text.words.currency_signs or not following.word.isdigit():
        return False
    return unit.start > number.end and (following.start == unit.end or number.may_be_year)
