"""Tell the number of a section, a product or a list's item from a figure."""

from typing import Literal, NamedTuple

from anchorpress.parsing.figures.names import may_be_in_name
from anchorpress.parsing.figures.number import Number
from anchorpress.parsing.figures.text import Text
from anchorpress.parsing.figures.words_around import counts_something
from anchorpress.support.patterns import regex

_LIST_MARK = regex(r"[.)] \S")
_LIST_REACH = 400  # characters between "(1)" and "(2)"

Standing = Literal["figure", "doubtful", "name"]


class Naming(NamedTuple):
    """What a number turned out to be. The next one may share it: "Sections 3 and 4"."""

    standing: Standing
    end: int = 0
    plural: bool = False


FIGURE = Naming("figure")


def naming(text: Text, number: Number, last: Naming) -> Naming:
    """`last` is that of the number before."""
    if not number.is_bare or (number.form == "other" and number.step is not None):
        return FIGURE
    if _is_list_number(text, number):
        return Naming("name")
    if text.output:
        return FIGURE
    if last.standing != "figure" and last.end and _continues(text, number, last):
        return last._replace(end=number.end)
    if labelled := _by_label(text, number):
        return labelled
    return Naming("doubtful", number.end) if may_be_in_name(text, number) else FIGURE


def _is_list_number(text: Text, number: Number) -> bool:
    start, end = number.start, number.end
    if number.form != "whole" or end - start > 2 or text.at(end) not in (".", ")"):
        return False
    if not _LIST_MARK.match(text.lower, end):
        return False
    if text.at(end) == ".":
        return text.opens_line(start) and not text.after(text.words.measures, end + 1)
    opening = start - (text.at(start - 1) == "(")
    if text.previous(opening).word in ("", "\n", ":", ";", "."):
        return opening < start or "(" not in text.lower[max(start - 40, 0) : start]
    near = text.lower[max(start - _LIST_REACH, 0) : end + _LIST_REACH]
    marks = (f"{text.at(start - 1)}{number.value + offset}) " for offset in (-1, 1))
    return (
        number.value < 10 and f"{text.at(start - 1)}1) " in near and any(m in near for m in marks)
    )


def _continues(text: Text, number: Number, last: Naming) -> bool:
    if number.start - last.end > 12:
        return False
    link = text.lower[last.end : number.start]
    if link in ("-", "–", ":", "/", "(", ")(", "."):
        return True
    link = link.strip()
    is_link = link.removeprefix(", ") in text.words.list or link in text.words.range
    if is_link and last.plural:
        return True
    if not (is_link or (link == "," and last.plural)) or number.may_be_year:
        return False
    return not counts_something(text, number.end)


def _by_label(text: Text, number: Number) -> Naming | None:
    words = text.words
    sure = text.before(words.labels, number.start)
    bracket = number.form == "whole" and text.at(number.start - 1) + text.at(number.end) == "()"
    label = sure or text.before(words.doubtful_labels, number.start)
    if not label and bracket and number.value < 20:  # "Equation (3)", "Model (4)"
        label = text.before(words.labels, number.start - 1)
        label = label or text.before(words.doubtful_labels, number.start - 1)
    if not label or (number.may_be_year and not sure):
        return None
    written = text.cased[label.start : label.end]
    if written.endswith(".") and number.form == "words":
        return None  # "The answer was no. Three pumps failed."
    if written[-1].isalpha() and _is_mere_noun(text, written, label.start, number):
        return FIGURE
    plural = (
        written.lower().endswith((*words.plural_endings, "pp.", "§§", "s.")) and written != "S."
    )
    return Naming("name" if sure else "doubtful", number.end, plural)


def _is_mere_noun(text: Text, label: str, start: int, number: Number) -> bool:
    """As in "read the table 3 times", "pro Seite 12 Fehler"."""
    words = text.words
    if not (label.islower() or (words.capital_nouns and label.istitle())):
        return False
    if text.attached(words.measures, number.end):
        return True
    has_determiner = text.previous(start).word in words.determiners
    is_counted = counts_something(text, number.end) and not text.after(words.of, number.end)
    return is_counted and (has_determiner or label.lower() not in words.labels)
