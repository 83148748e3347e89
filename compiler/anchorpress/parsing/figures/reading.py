"""Find the figures in a text."""

from msgspec.structs import replace

from anchorpress.parsing.figures import codes, labels, years
from anchorpress.parsing.figures.dates import (
    Moment,
    date_from_day,
    date_from_month,
    date_from_ordinal,
    date_in_digits,
)
from anchorpress.parsing.figures.figure import P_VALUE, Figure, Value
from anchorpress.parsing.figures.in_digits import read_in_digits
from anchorpress.parsing.figures.in_words import read_in_words
from anchorpress.parsing.figures.number import Number
from anchorpress.parsing.figures.phrases import LETTER
from anchorpress.parsing.figures.qualifiers import qualifier_of
from anchorpress.parsing.figures.ranges import share_across
from anchorpress.parsing.figures.text import Text
from anchorpress.parsing.figures.times import time_of_day
from anchorpress.parsing.figures.words_around import is_bracketed_loss, is_fall, is_p_value
from anchorpress.support.patterns import regex

_UNIT = regex(rf"[ -]?((?:°|{LETTER}){LETTER}{{0,40}}(?:[²³]|[23]\b)?(?:/{LETTER}{{1,12}})?|×)")
_MOMENT_READERS = (date_in_digits, date_from_day, time_of_day, years.year_range, years.decade)
_MAY_BE_MOMENT = regex(r"\d\d?(?![\d%]|[.,]\d ?%|,\d{3})|[12]\d\d(?:0|\d(?:[^\d ]| [年년]))")
_AFTER_DATE = regex(r"(?<=\d\dt)\d\d:")  # 2025-06-06T14:30
_POINTS = ("point", "punkt")  # may be short for percentage points


def read_figures(text: str, language: str, *, output: bool = False) -> list[Figure]:
    """The figures of a text, in order. In a program's `output`, label words hide nothing."""
    return _Reader(Text(text, language, output=output)).figures()


class _Reader:
    def __init__(self, text: Text) -> None:
        self._text = text
        self._found: list[Number | Figure] = []
        self._naming = labels.FIGURE

    def figures(self) -> list[Figure]:
        text, found, position = self._text, self._found, 0
        while match := text.words.figure_start.search(text.lower, position):
            start = match.start()
            is_digit = len(match[0]) == 1 and match[0].isnumeric()
            position = self._read_digits(start) if is_digit else self._read_word(start)
            position = max(position, match.end())
        # From the end, so that a unit travels along a whole list.
        for index in range(len(found) - 1, 0, -1):
            low, high = found[index - 1], found[index]
            if isinstance(low, Number) and isinstance(high, Number):
                share_across(text, low, high)
        return [self._finished(each) if isinstance(each, Number) else each for each in found]

    def _read_digits(self, start: int) -> int:
        """Returns where to go on, as do the other methods that read."""
        text = self._text
        if moments := years.year_of_period(text, start):
            return self._add_moments(moments)
        in_name = codes.is_inside_name(text, start) and not _AFTER_DATE.match(text.lower, start)
        if in_name and not codes.is_size_in_name(text, start):
            return years.end_of_quarter(text, start) or codes.end_of_word(text, start)
        if _MAY_BE_MOMENT.match(text.lower, start):
            for read in _MOMENT_READERS:
                if moments := read(text, start):
                    return self._add_moments(moments)
        if end := codes.end_of_code(text, start):
            return end
        if not (number := read_in_digits(text, start)):
            return codes.end_of_word(text, start)
        number.weak |= in_name or (number.may_be_year and years.is_cited_year(text, number))
        if not number.value and text.lower.startswith("000", start):
            return number.end  # "£000" names a unit
        return self._add_number(number)

    def _read_word(self, start: int) -> int:
        text = self._text
        if moments := date_from_month(text, start) or date_from_ordinal(text, start):
            return self._add_moments(moments)
        number = read_in_words(text, start)
        if not number or (number.weak and text.at(number.end).isdecimal()):  # NO2
            return start
        return self._add_number(number)

    def _add_moments(self, moments: list[Moment]) -> int:
        text = self._text
        for start, end, values, weak in moments:
            qualifier, loose, _ = qualifier_of(text, start, end)
            figure = Figure(
                span=text.given_span(start, end),
                values=values,
                qualifier=qualifier,
                loose=loose,
                in_words=weak,  # only dates without digits are weak
                weak=weak,
            )
            self._found.append(figure)
            text.taken = end
        return text.taken

    def _add_number(self, number: Number) -> int:
        text = self._text
        self._naming = labels.naming(text, number, self._naming)
        if self._naming.standing == "name":
            return number.end
        number.weak |= self._naming.standing == "doubtful"
        number.qualifier, number.loose, start = qualifier_of(text, number.start, number.end)
        number.maybe_negative |= is_fall(text, number, start) or is_bracketed_loss(text, number)
        if is_p_value(text, number):
            number.unit = P_VALUE
        elif not number.unit and (unit := _UNIT.match(text.lower, number.end)):
            number.unit = unit[1]
        if number.is_bare and not number.weak and not number.may_be_year:
            text.counted = number.end
        self._found.append(number)
        text.taken = number.end
        return number.end

    def _finished(self, number: Number) -> Figure:
        amount = number.amount()
        values: tuple[Value, ...] = (amount, *number.others)
        if number.may_be_year:
            values = years.year_or_amount(self._text, number)
        if number.kind == "number" and number.unit.startswith(_POINTS):
            values += (replace(amount, kind="points"),)
        if number.maybe_negative and amount in values and amount.value > 0 and not number.weak:
            values += (replace(amount, value=-amount.value),)
        return Figure(
            span=self._text.given_span(number.start, number.end),
            values=values,
            qualifier=number.qualifier,
            loose=number.loose,
            unit=number.unit,
            in_words=number.form == "words",
            weak=number.weak,
            ordinal=number.ordinal,
            parts=number.parts,
        )
