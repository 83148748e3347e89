"""Read years: "2025", "2019–20", "FY25", "the 1990s", and the year of a cited work."""

from anchorpress.parsing.figures.dates import YEAR, Moment, full_year
from anchorpress.parsing.figures.figure import Date, Value
from anchorpress.parsing.figures.number import Number
from anchorpress.parsing.figures.text import Text
from anchorpress.parsing.figures.words_around import counts_something
from anchorpress.support.patterns import regex

_SHORT_RANGE = regex(rf"({YEAR}|(?<=fy)\d\d)([-–/])(\d\d)(?![\d%]|[.,/-]\d)")
_IN_PERIOD = regex(
    rf"(?:(?<=\b[fc]y)|(?<=\b[fc]y[ ']))(?:{YEAR}|\d\d)\b"
    rf"|(?<=\b[qh][1-4][ /-]){YEAR}\b|{YEAR}(?=-?[qh][1-4]\b|[年년](?! ?\d\d?[月월]))"
)
_QUARTER = regex(rf"(?<=\b[qh])[1-4](?=[/-]{YEAR}\b)")
_DECADE = regex(r"(?:1\d|20)?\d0(?!\d|[.,]\d)")
_NAME = r"(?:[A-ZÀ-Þ][^\W\d]*[a-zß-ÿ](?:'s)?|al\.)"
_AUTHOR_BEFORE = regex(rf"(?:\bet al\.,? \(?|{_NAME} [(\[]|[(\[;][^()]*?{_NAME},? )$")
_CITATION_ENDS = regex(r"[a-z]?[)\];,:]")
_LIKELY_YEARS = range(1800, 2101)


def end_of_quarter(text: Text, start: int) -> int | None:
    """The 3 of "Q3-2025" is part of a name, and the year is not."""
    return start + 1 if _QUARTER.match(text.lower, start) else None


def year_of_period(text: Text, start: int) -> list[Moment]:
    """As in "FY2025", "Q3 2025"."""
    if not (match := _IN_PERIOD.match(text.lower, start)):
        return []
    return year_range(text, start) or [Moment(start, match.end(), (Date(full_year(match[0])),))]


def year_range(text: Text, start: int) -> list[Moment]:
    """2019–20 is two years, 2025-06 is a month, and 2011-12 may be either."""
    match = _SHORT_RANGE.match(text.lower, start)
    if not match or text.before(text.words.labels, start):
        return []
    first, digits = full_year(match[1]), int(match[3])
    last = first + (digits - first) % 100
    month = (Date(first, digits),) if match[2] != "–" and 1 <= digits <= 12 else ()
    if month and last != first + 1:
        return [Moment(start, match.end(), month)]
    if not 0 < last - first <= 50:
        return []
    return [
        Moment(*match.span(1), (Date(first), *month)),
        Moment(*match.span(3), (Date(last), *month)),
    ]


def decade(text: Text, start: int) -> list[Moment]:
    if not (match := _DECADE.match(text.lower, start)):
        return []
    words, end = text.words, match.end()
    ending = text.after(words.decade_endings, end) if text.at(end) != " " else None
    is_short, elided = len(match[0]) == 2, text.at(start - 1) == "'"
    if not text.before(words.before_decade, start - elided):
        if not ending:
            return []
        # Otherwise "30s" may be seconds or an age, and "30er" a size.
        is_named = text.previous(start).word == "the" or text.attached(words.measures, ending.end)
        if is_short and not (elided or is_named):
            return []
    year = int(match[0]) + (0 if not is_short else 1900 if int(match[0]) > 10 else 2000)
    years = (year, 2020) if is_short and year == 1920 else (year,)
    values = tuple(Date(each, decade=True) for each in years)
    return [Moment(start, ending.end if ending else end, values)]


def year_or_amount(text: Text, number: Number) -> tuple[Value, ...]:
    """Four bare digits are both, unless a word such as "since" says that they are a year."""
    words, year = text.words, number.value.numerator
    date, amount = Date(year), number.amount()
    if text.after(words.measures, number.end):
        return amount, date
    cue = text.before(words.before_year, number.start)
    if not cue:
        return (date, amount) if year in _LIKELY_YEARS else (amount, date)
    is_unusual = year % 100 == 0 or year not in _LIKELY_YEARS
    may_be_change = text.lower[cue.start : cue.end] in words.by
    if is_unusual and (may_be_change or counts_something(text, number.end)):
        return date, amount  # "in 2000 cases", "rose by 1500"
    return (date,)


def is_cited_year(text: Text, number: Number) -> bool:
    """ "(Doe et al., 2020)" and "Doe (2020)"."""
    start = number.start
    if not _CITATION_ENDS.match(text.cased, number.end):
        return text.lower.endswith(("et al. ", "et al., "), 0, start)
    if text.before(text.words.before_year, start):
        return False
    return bool(_AUTHOR_BEFORE.search(text.cased, max(start - 60, 0), start))
