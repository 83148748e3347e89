"""Let the ends of a range share what only one of them writes: "12–19%", "$3 to 5 million"."""

from anchorpress.parsing.figures.lexicon import Unit
from anchorpress.parsing.figures.number import Number
from anchorpress.parsing.figures.text import Text

_LONGEST_LINK = 20  # characters


def share_across(text: Text, low: Number, high: Number) -> None:
    """The members of a list such as "12, 15 and 19%" keep their bare value as a further one."""
    if high.start - low.end > _LONGEST_LINK or low.step is None:
        return
    words, link = text.words, text.lower[low.end : high.start].strip()
    is_range = link in words.range or _is_between(text, low, link)
    is_listed = link.removeprefix(", ") in words.list or (link == "," and _is_shared(high))
    if not (is_range or is_listed or (not link and text.at(high.start) == "±")):
        return
    if high.step is None and not is_range:
        return
    if low.may_be_year and not (is_range and low.value < high.value / high.factor):
        return  # "from 12% in 2019 to 19%"
    _share_backwards(low, high, is_range=is_range)
    if is_range:
        _share_forwards(low, high)


def _is_between(text: Text, low: Number, link: str) -> bool:
    if link not in text.words.list:
        return False
    hedge = text.before(text.words.qualifiers, low.start)
    return bool(text.before(text.words.between, hedge.start if hedge else low.start))


def _is_shared(number: Number) -> bool:
    """Whether it has taken its unit from a later member of a list."""
    return bool(number.others) and not number.is_bare


def _share_backwards(low: Number, high: Number, *, is_range: bool) -> None:
    bare = low.amount()
    takes_kind = low.kind == "number" and high.kind != "number"
    is_alike = takes_kind or low.kind == high.kind or (is_range and low.kind == "money")
    takes_factor = low.factor == 1 and high.factor != 1 and is_alike
    if takes_kind:
        low.measure_in(Unit(high.kind, currency=high.currency))
    if takes_factor:
        _share_factor(low, high)
    if low.amount() != bare:
        low.weak = low.weak and (high.weak or not is_range)
        if not is_range:
            low.others += (bare,)
    if low.kind == high.kind:
        low.unit = high.unit
        low.maybe_negative |= is_range and high.maybe_negative


def _share_factor(low: Number, high: Number) -> None:
    """The low end may have no magnitude: "from 500 to 2 million", "500,000 to 2 million"."""
    written, own = abs(high.value / high.factor), low.amount()
    if abs(low.value) <= written or high.factor < 1:
        low.multiply(high.factor)
    elif abs(low.value) < 1000 or abs(low.value) < 10 * written:
        scaled_first = abs(low.value) < 10 * written
        low.multiply(high.factor)
        low.others += (own if scaled_first else low.amount(),)
        if not scaled_first:
            low.value, low.step, low.factor = own.value, own.step, 1


def _share_forwards(low: Number, high: Number) -> None:
    if low.kind == "money" and high.kind == "number" and not high.may_be_year:
        high.measure_in(Unit("money", currency=low.currency))
        low.unit = high.unit
    if low.qualifier == "about" and not high.qualifier:
        high.qualifier, high.loose = low.qualifier, low.loose
    high.maybe_negative |= low.maybe_negative and low.value < high.value
