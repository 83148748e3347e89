"""Read the amount that a digit begins, with the letters that touch its end."""

from anchorpress.parsing.figures.affixes import read_affixes
from anchorpress.parsing.figures.number import Number
from anchorpress.parsing.figures.number_words import read_decimals
from anchorpress.parsing.figures.numerals import read_numeral
from anchorpress.parsing.figures.shares import as_share, ratio, reach_unit
from anchorpress.parsing.figures.text import Text, is_letter
from anchorpress.support.patterns import regex

_CODE_GOES_ON = regex(r"[\d_]")


def read_in_digits(text: Text, start: int) -> Number | None:
    """None if the digits are part of a code, such as 4b2 or 1.2.3."""
    number = read_numeral(text, start)
    if not number:
        return None
    if number.form == "whole" and (share := ratio(text, number)):
        return share
    if number.step is None:
        reach_unit(text, number)
    elif number.form == "whole" and text.after(text.words.and_a_half, number.end):
        read_decimals(text, number)
        number.form = "other"
    read_affixes(text, number)
    if number.step is None:
        as_share(number)
    if text.at(number.end) == "_":
        return None
    touches_word = text.at(number.end) not in " " and text.at(number.end - 1).isdigit()
    return number if not touches_word or _read_ending(text, number) else None


def _read_ending(text: Text, number: Number) -> bool:
    """21st and 15km are figures, 12b may be one, and 4b2 is none."""
    words, end = text.words, number.end
    if ordinal := text.after(words.ordinal_endings, end):
        number.end, number.form, number.ordinal = ordinal.end, "other", True
        return True
    if not is_letter(text.lower, end) or text.after(words.measures, end):
        return True
    ending = text.next(end)
    if _CODE_GOES_ON.match(text.lower, ending.end):
        return False
    is_word = len(ending.word) > 1 and not text.cased[end : ending.end].isupper()
    number.weak = number.is_bare and not is_word and number.form == "whole"
    return True
