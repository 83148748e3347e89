"""Read a number that is written in digits: its separators, its exponent or its fraction."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from anchorpress.parsing.figures.figure import Amount
from anchorpress.parsing.figures.lexicon import FRACTION_SIGNS
from anchorpress.parsing.figures.number import Number
from anchorpress.parsing.figures.spelling import THIN_SPACE
from anchorpress.parsing.figures.text import Text
from anchorpress.support.patterns import regex

_LONGEST = 48  # characters

_RUN = regex(rf"\d+(?:(?:[.,·]|['_{THIN_SPACE}](?=\d{{3}}(?!\d)))\d+){{0,24}}")
_FIELD = regex(r"\d+(?:\.\d+){0,24}")
_SPACED = regex(r"[1-9]\d{0,2}(?: \d{3}){1,6}+(?:[.,]\d{1,2}|,\d+)?(?!\d|[.,]\d| \d|-[a-z])")
_ROW_BEFORE = regex(r"(?<=\d )(?<!(?:19|20)\d\d )(?<![a-z-]\d )")
_NUMERAL = regex(
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<group>[^\d·])\d{3}(?:(?P=group)\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})"
    rf"(?:(?P<mark>[.,·])(?P<decimals>\d+(?:{THIN_SPACE}\d+)*))?"
)
_AMBIGUOUS = regex(r"[1-9]\d{0,2}([.,])\d{3}")
_NOT_DIGIT = regex(r"\D")
_POWER = (
    r"(?:\^|\*\*)(?P<open>[({])?(?P<plain>[-+−–]?\d{1,3})(?!\d|\.\d)(?(open)[)}])"
    r"|(?P<raised>[⁻⁺]?[⁰¹²³⁴-⁹]{1,3}+)"
)
_TIMES_TEN = regex(rf" ?(?:[×x*·]|\\times) ?10(?:{_POWER})|e(?P<e>[-+−]?\d{{1,3}})(?![^\W_])")
_RAISED = regex(_POWER)
_EXPONENT = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺−–", "0123456789-+--")
_FRACTION = regex(
    rf"(?:(?P<whole>\d{{1,6}})(?:[ -]|(?!\d)))??(?:(?P<sign>[{FRACTION_SIGNS}])"
    r"|(?<!/)(?P<above>[1-9]\d?)/(?P<below>[2-9]|10|16|32)(?:(?:rd|th)s?)?(?![\d/%]|[.,]\d))"
)
_NO_CENTS = regex(r"[.,][-–—]{1,2}(?![\w-])")


def read_numeral(text: Text, start: int) -> Number | None:
    """None for digits that are no number, such as 1.2.3."""
    if fraction := _fraction(text, start):
        return fraction
    if _has_leading_point(text, start):
        match = _FIELD.match(text.lower, start)
        return _number(text, start - 1, match.end()) if match else None
    if (spaced := _SPACED.match(text.lower, start)) and _is_one_number(text, spaced):
        return _number(text, start, spaced.end())
    # After a comma, or if the commas are no separators, this is one of a list: 1,2,3.
    patterns = (_FIELD,) if _is_in_list(text, start) else (_RUN, _FIELD)
    for pattern in patterns:
        if (run := pattern.match(text.lower, start)) and (number := _number(text, *run.span())):
            return number
    return None


def _has_leading_point(text: Text, start: int) -> bool:
    return text.at(start - 1) == "." and text.at(start - 2) in " \t\n([=<>≤≥≈~±+−–-$£€"


def _is_in_list(text: Text, start: int) -> bool:
    return text.at(start - 1) == "," and (text.output or text.at(start - 2).isdigit())


def _is_one_number(text: Text, spaced: re.Match[str]) -> bool:
    """Whether plain spaces part thousands, and not the numbers of a row or "Table 1 300"."""
    if " 0" in spaced[0]:
        return True
    start = spaced.start()
    in_row = text.output or _ROW_BEFORE.match(text.lower, start)
    return not (in_row or text.before(text.words.labels, start))


def _number(text: Text, start: int, end: int) -> Number | None:
    written = text.lower[start:end]
    if written.endswith("·10") and _RAISED.match(text.lower, end):
        written, end = written[:-3], end - 3
    marks = text.words.decimal_marks
    if len(written) > _LONGEST or not (parsed := _parsed(written, marks)):
        return None
    number = Number(start, end, *parsed)
    if written.isdigit():
        number.form = "whole"
    elif parsed[1].denominator > 1 and len(_NOT_DIGIT.findall(written)) == 1:
        number.form = "decimal"
    if text.output and marks != "." and (usual := _parsed(written, ".")) and usual != parsed:
        number.others = (Amount(*usual),)  # a program seldom follows its reader's language
    if text.at(end) not in " ":
        _read_power(text, number)
        if no_cents := _NO_CENTS.match(text.lower, number.end):
            number.end, number.form = no_cents.end(), "other"
    elif text.at(end + 1) in "×x*·\\":
        _read_power(text, number)
    return number


@lru_cache(maxsize=4096)
def _parsed(written: str, decimal_marks: str) -> tuple[Fraction, Fraction] | None:
    """The value and the step."""
    if ambiguous := _AMBIGUOUS.fullmatch(written):
        places = 3 if ambiguous[1] in decimal_marks else 0
    elif (match := _NUMERAL.fullmatch(written)) and (match["mark"] or "-") not in match["whole"]:
        places = len(_NOT_DIGIT.sub("", match["decimals"] or ""))
    else:
        return None
    return Fraction(int(_NOT_DIGIT.sub("", written)), 10**places), Fraction(1, 10**places)


def _read_power(text: Text, number: Number) -> None:
    """After any base but 2 and 10, raised digits are a footnote mark."""
    if match := _TIMES_TEN.match(text.lower, number.end):
        power = Fraction(10) ** _exponent(match)
        number.value *= power
        number.step = power * (number.step or 1)
    elif (match := _RAISED.match(text.lower, number.end)) and number.value in (2, 10):
        number.value = number.step = number.value ** _exponent(match)
    else:
        return
    number.end, number.form, number.others = match.end(), "other", ()


def _exponent(match: re.Match[str]) -> int:
    return int((match["plain"] or match["raised"] or match["e"]).translate(_EXPONENT))


def _fraction(text: Text, start: int) -> Number | None:
    """¾, 3/4 or 1½. But 38/61 is two numbers."""
    if not (match := _FRACTION.match(text.lower, start)):
        return None
    if match["sign"]:
        value = Fraction(unicodedata.numeric(match["sign"])).limit_denominator(10)
    else:
        value = Fraction(int(match["above"]), int(match["below"]))
    if value >= 1 or (match["above"] and len(match["whole"] or "") > 2):
        return None
    if match["whole"]:
        return Number(
            start, match.end(), int(match["whole"]) + value, Fraction(1, value.denominator)
        )
    number = Number(start, match.end(), value, None)
    if match["above"]:
        number.parts = tuple(
            Amount(Fraction(match[part]), Fraction(1)) for part in ("above", "below")
        )
    return number
