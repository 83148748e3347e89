"""Read a number that is written in words: "two hundred and six", "dreiundzwanzig"."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from anchorpress.parsing.figures.number import Number
from anchorpress.parsing.figures.text import Text, is_letter

_MOST_PARTS = 24
_HALF = Fraction(1, 2)


class _Part(NamedTuple):
    value: int
    is_magnitude: bool
    joined: bool  # by "and"
    end: int


class _Sum(NamedTuple):
    """In "two million three hundred", `closed` is 2,000,000 and `open` is 300."""

    end: int
    closed: int = 0
    open: int = 0
    magnitude: int = 0  # of `closed`
    step: int = 1


def read_number_words(text: Text, start: int) -> Number | None:
    parts = list(islice(_parts(text, start), _MOST_PARTS))
    if not parts:
        return None
    total = _longest_sum(text, parts)
    number = Number(start, total.end, Fraction(total.closed + total.open), Fraction(total.step))
    number.form = "words"
    if total.step >= 1000 and total.closed < 1000 * total.step:
        number.factor = total.step
    if parts[0].is_magnitude and not _stands_alone(text, number, parts[0]):
        return None
    read_decimals(text, number)
    return number


def _parts(text: Text, position: int) -> Iterator[_Part]:
    words, joined = text.words, False
    while match := words.number_part.match(text.lower, position):
        end = match.end()
        if words.compounds:
            end = _end_in_compound(text, position, end)
        elif is_letter(text.lower, end) and not text.after(words.number_endings, end):
            return
        if end == position:
            return
        word = text.lower[position:end]
        magnitude = words.magnitudes.get(word)
        yield _Part(magnitude or words.numbers[word], magnitude is not None, joined, end)
        position, joined = _next_part(text, end)


def _end_in_compound(text: Text, start: int, end: int) -> int:
    """`start` if the word is no number. "Vier" begins "Viertel", and "eins" "einstufig"."""
    word_start = text.previous(start).start if start and is_letter(text.lower, start - 1) else start
    whole = text.words.figure_start.match(text.lower, word_start)
    if not whole or whole.end("number") <= start:
        return start
    match = text.words.number_part.match(text.lower, start, min(end, whole.end("number")))
    return match.end() if match else start


def _next_part(text: Text, end: int) -> tuple[int, bool]:
    words = text.words
    if is_letter(text.lower, end):
        for joiner in words.joiners.meanings:
            if text.lower.startswith(joiner, end):
                return end + len(joiner), True
        return end, False
    if text.at(end) not in (" ", "-"):
        return end, False
    following = text.next(end + 1)
    if words.joins_after and following.word in words.joiners and text.at(following.end) in " -":
        return following.end + 1, True
    return end + 1, False


def _longest_sum(text: Text, parts: list[_Part]) -> _Sum:
    total = last_magnitude = _Sum(0)
    for part in parts:
        grown = _multiplied(total, part) if part.is_magnitude else _added(text, total, part)
        if grown is None:
            # In "two hundred and three hundred", the three belongs to the next number.
            return last_magnitude if part.is_magnitude and last_magnitude.end else total
        total = grown
        if part.is_magnitude:
            last_magnitude = total
    return total


def _multiplied(total: _Sum, part: _Part) -> _Sum | None:
    size, count = part.value, total.open or (0 if total.closed else 1)
    if (part.joined and not total.closed) or (total.end and not total.open + total.closed):
        return None
    if size < 1000:
        fits = total.open < (10 if total.closed else 100) and total.step != size
        return total._replace(end=part.end, open=(count or 1) * size, step=size) if fits else None
    if total.magnitude > size:
        return _Sum(part.end, total.closed + (count or 1) * size, 0, size, size)
    if total.magnitude == size:
        return None
    return _Sum(part.end, (total.closed + count) * size, 0, size, size)


def _added(text: Text, total: _Sum, part: _Part) -> _Sum | None:
    if total.end and not _may_follow(text, total, part):
        return None
    step = 100 if part.value % 100 == 0 and part.value else 1
    return total._replace(end=part.end, open=total.open + part.value, step=step)


def _may_follow(text: Text, total: _Sum, part: _Part) -> bool:
    words, value, last = text.words, part.value, total.open % 100
    if not value or not total.open + total.closed:
        return False
    if value >= 100:
        return total.open == 0
    if last == 0:
        return True
    if words.units_first:
        return part.joined and last < 10 and value >= 20 and value % 10 == 0
    if part.joined and last < (words.joins_after or 0):
        return False
    counts_on = last in (60, 80) and "quatre-vingt" in words.numbers  # "soixante-douze"
    return last >= 20 and last % 10 == 0 and value < (20 if counts_on else 10)


def _stands_alone(text: Text, number: Number, first: _Part) -> bool:
    """Whether a number may begin with this magnitude: "a million", but not "several thousand"."""
    words = text.words
    article = text.before(words.articles, number.start)
    if article and article.start >= text.taken:
        number.start = article.start
        return True
    number.weak = not words.bare_magnitudes
    return first.value in (100, 1000) and not text.before(words.vague, number.start)


def read_decimals(text: Text, number: Number) -> None:
    """As in "two and a half" and "two point five"."""
    words = text.words
    if half := text.after(words.and_a_half, number.end):
        number.step = (number.step or 1) * _HALF
        number.value += number.step
        number.end = half.end
    elif number.step == 1 and (point := text.after(words.decimal_words, number.end)):
        token, step = text.next(point.end), Fraction(1)
        while words.numbers.get(token.word, 10) < 10 and step.denominator < 10**6:
            step /= 10
            number.value += words.numbers[token.word] * step
            number.step, number.end = step, token.end
            token = text.next(token.end)
