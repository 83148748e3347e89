"""Read dates: "6 June 2025", "June 6th", "2025-06-06", "6/7/2025"."""

import re
from typing import NamedTuple

from anchorpress.parsing.figures.figure import Date, Time
from anchorpress.parsing.figures.text import Hit, Text
from anchorpress.parsing.figures.words_around import counts_something
from anchorpress.support.patterns import regex

YEAR = r"(?:1\d|2[01])\d\d"
_END = r"(?![\d%]|[.,]\d)"
_YEAR_FIRST = regex(
    rf"({YEAR})(?:([-/.])(\d\d?)\2(\d\d?)(?![\d%]|[.-]\d)"
    r"| ?[年년] ?(\d\d?)[月월](?: ?(\d\d?)[日일])?)"
)
_YEAR_LAST = regex(
    rf"(\d\d?)(?:([-/.])(\d\d?)\2({YEAR}|\d\d)|\. (\d\d?)\. ({YEAR}))(?![\d%]|[./-]\d)"
)
_MONTH_AND_YEAR = regex(rf"(0[1-9]|1[0-2]|[1-9](?=/))[/.]((?:19|20)\d\d){_END}")
_DAY_AND_MONTH = regex(r"(\d\d?)\.(\d\d?)\.(?= [a-zäöü(]|[,)])")
_DAY = regex(rf" ?(3[01]|[12]\d|0?[1-9]){_END}(?!:\d)")
_YEAR_AFTER = regex(rf"(?:,? |-)({YEAR})(?![\d%]|\.\d|,\d{{3}})|(?: '|-)(\d\d)\b(?![.,]\d)")
_CENTURY_TURN = 50  # 49 is 2049, and 50 is 1950


class Moment(NamedTuple):
    """A date or a time of day, in each of its readings."""

    start: int
    end: int
    values: tuple[Date | Time, ...]
    weak: bool = False


def full_year(digits: str) -> int:
    year = int(digits)
    return year if len(digits) > 2 else year + (2000 if year < _CENTURY_TURN else 1900)


def date_in_digits(text: Text, start: int) -> list[Moment]:
    lower = text.lower
    if match := _YEAR_FIRST.match(lower, start):
        day = match[4] or match[6]
        dates = [Date(int(match[1]), int(match[3] or match[5]), int(day) if day else None)]
    elif match := _YEAR_LAST.match(lower, start):
        dates = _either_order(text, match)
    elif match := _MONTH_AND_YEAR.match(lower, start):
        is_decimal = "." in match[0] and (match[0][0] != "0" or text.output)
        dates = [] if is_decimal else [Date(int(match[2]), int(match[1]))]
    elif text.words.decimal_marks != "." and (match := _DAY_AND_MONTH.match(lower, start)):
        is_label = text.before(text.words.labels, start)
        dates = [] if is_label else [Date(None, int(match[2]), int(match[1]))]
    else:
        return []
    valid = tuple(dict.fromkeys(date for date in dates if _is_valid(date)))
    return [Moment(start, match.end(), valid)] if valid else []


def _either_order(text: Text, match: re.Match[str]) -> list[Date]:
    words, mark, digits = text.words, match[2] or ".", match[4] or match[6]
    first, second, year = int(match[1]), int(match[3] or match[5]), full_year(digits)
    is_padded = len(match[0]) == len("06.06.25")
    if (
        len(digits) == 2
        and mark != "/"
        and (not is_padded or text.before(words.labels, match.start()))
    ):
        return []  # a version
    day_first, month_first = Date(year, second, first), Date(year, first, second)
    if not (_is_valid(day_first) and _is_valid(month_first)):
        return [day_first, month_first]
    if mark == "." or not words.reads_month_day:
        return [day_first]
    return [day_first, month_first] if words.reads_day_month else [month_first]


def _is_valid(date: Date) -> bool:
    return 1 <= (date.month or 0) <= 12 and (date.day is None or 1 <= date.day <= 31)


def date_from_day(text: Text, start: int) -> list[Moment]:
    """As in "6 June 2025", or the two dates of "6–8 June"."""
    if not (first := _day(text, start)):
        return []
    days = [first]
    month = _month_after(text, first.end)
    if not month and (second := _second_day(text, first)):
        days.append(second)
        month = _month_after(text, second.end)
    if not month:
        return []
    year, end = _year_after(text, month.end)
    if not year and text.before(text.words.labels, start):
        return []
    ends_sentence = text.at(days[-1].end - 1) == "." and text.words.month_first
    if ends_sentence and text.lower[month.start : month.end] in text.words.own_months and not year:
        return []  # "It rose to 12. June was dry."
    days[-1] = days[-1]._replace(end=end)
    return [Moment(day.start, day.end, (Date(year, month.meaning, day.meaning),)) for day in days]


def date_from_month(text: Text, start: int) -> list[Moment]:
    """As in "June 6th, 2025", "June 2025", or a month alone, which is weak."""
    if not (month := _month(text, start)):
        return []
    year, end = _year_after(text, month.end)
    if not year and text.words.month_first and (dates := _days_after(text, month)):
        return dates
    name = text.lower[month.start : month.end]
    if not year and (name.endswith(".") or f"{name}." in text.words.months):
        return []  # an abbreviation, or another word: "Jan", "sept"
    return [Moment(start, end, (Date(year, month.meaning),), weak=not year)]


def date_from_ordinal(text: Text, start: int) -> list[Moment]:
    """As in "the sixth of June". Like any ordinal in words, it is weak without a year."""
    ordinal = text.next(start)
    day = text.words.ordinals.get(ordinal.word, 0)
    month = _month_after(text, ordinal.end) if 1 <= day <= 31 else None
    if not month:
        return []
    year, end = _year_after(text, month.end)
    return [Moment(start, end, (Date(year, month.meaning, day),), weak=not year)]


def _days_after(text: Text, month: Hit[int]) -> list[Moment]:
    words = text.words
    article = text.after(words.definite_articles, month.end)
    position = article.end if article else month.end
    first = _day(text, position, dotted=False) if text.at(position) == " " else None
    if article and first and text.at(first.end - 1).isdigit():
        return []  # "June the 6th", but not "in June the 6 pumps"
    if not first:
        return []
    second = _second_day(text, first, dotted=False)
    if second and (_month_after(text, second.end) or _is_amount(text, second)):
        second = None
    days = [first, second] if second else [first]
    year, end = _year_after(text, days[-1].end)
    is_sure = year or text.before(words.before_day, month.start)
    if text.attached(words.units, first.end) or (not is_sure and _is_amount(text, first)):
        return []  # "In June 12 pumps failed."
    days[-1] = days[-1]._replace(end=end)
    days[0] = days[0]._replace(start=month.start)
    return [Moment(day.start, day.end, (Date(year, month.meaning, day.meaning),)) for day in days]


def _is_amount(text: Text, day: Hit[int]) -> bool:
    if not text.at(day.end - 1).isdigit():
        return False
    return text.has_unit_or_scale(day.end) or counts_something(text, day.end)


def _day(text: Text, position: int, *, dotted: bool = True) -> Hit[int] | None:
    if not (match := _DAY.match(text.lower, position)):
        return None
    end = match.end()
    if text.at(end) not in " ":
        ending = text.after(text.words.ordinal_endings, end)
        end = ending.end if ending else end + (dotted and text.at(end) == ".")
    return Hit(int(match[1]), match.start(1), end)


def _second_day(text: Text, first: Hit[int], *, dotted: bool = True) -> Hit[int] | None:
    link = text.after(text.words.range, first.end) or text.after(text.words.list, first.end)
    second = _day(text, link.end, dotted=dotted) if link else None
    return second if second and second.meaning > first.meaning else None


def _month(text: Text, position: int) -> Hit[int] | None:
    month = text.after(text.words.months, position)
    if not month or text.cased[month.start : month.end] not in text.words.doubtful_months:
        return month
    return month if _YEAR_AFTER.match(text.lower, month.end) else None


def _month_after(text: Text, position: int) -> Hit[int] | None:
    joiner = text.after(text.words.date_joiners, position)
    return _month(text, joiner.end if joiner else position + (text.at(position) == "-"))


def _year_after(text: Text, position: int) -> tuple[int | None, int]:
    """The year, if one follows, and where the date ends."""
    words = text.words
    joiner = text.after(words.date_joiners, position)
    match = _YEAR_AFTER.match(text.lower, joiner.end if joiner else position)
    if not match or (match[0][0] == "-" and text.at(position - 1).isdigit()):
        return None, position
    unit = text.after(words.units, match.end())
    if unit and not text.next(unit.end).word.isdigit():
        return None, position  # "im Juni 2000 Euro", but not "in June 2025 $5m"
    return full_year(match[1] or match[2]), match.end()
