"""Tell the digits of a name, a label or a code from a figure."""

import re
from typing import Literal, NamedTuple

from anchorpress.parsing.figures.number import Number
from anchorpress.parsing.figures.phrases import LETTER
from anchorpress.parsing.figures.text import Text, Token, is_letter
from anchorpress.parsing.figures.words_around import counts_something

_REST = re.compile(rf"(?:[\d_]|{LETTER})*(?:[-.](?:[\d_]|{LETTER})+)*")
_MORE_MARKS = re.compile(r"(?:[,–]\d\d?(?![\d%]|\.\d))+")  # "as it cites12,13,18"
_VERSION = re.compile(r"[1-9]\.")
_SIZE = re.compile(r"\d{1,3}(?:\.\d)?[bm]\b")
_CODE = re.compile(
    r"(?<=\+)\d{1,3}(?:[ -]?\(?\d{1,5}\)?){2,6}(?<=\d{3})(?<![ -]000)(?<=[\d ()-]{10})(?![.,]?\d)"
    r"|(?<=\()\d{3,5}\) ?\d{3,4}[ -]\d{3,4}"  # telephone numbers
    r"|0\d{2,4}[ /-]\d{3,8}(?:[ -]\d{2,6})*"
    r"|\d++(?:-\d++){2,}+(?:-x\b)?(?![%.,]\d|%)"  # an ISBN, a part number
    r"|(?:10|127|172|192)(?:\.(?:1?\d?\d|2[0-5]\d)){3}(?![.,]?\d)(?<!000)(?::\d+)?"
    r"|\d\d(?:0[1-9]|1[0-2])\.\d{4,5}v\d+"  # arXiv
    r"|(?:19|20)\d\d/\d{3}\b|\d{2,4}/\d+/e[cugw]+\b"  # a law
    r"|0x[\da-f]+|(?=\d*+[a-f]++\d)[\da-f]{7,}+(?![g-z+-])|[\da-f]{8}(?:-[\da-f]{4,12}){4}"
)
_LIST_MARK = re.compile(r"[.)] \S")
_STREET = re.compile(r"(?: [A-Z][a-z]+){1,2}?(?= ([A-Z][a-z]+))")
_LIST_REACH = 400  # characters between "(1)" and "(2)"
_PARALLEL = 60  # characters between "Millbrook had 12" and "Heathside 9"

Standing = Literal["figure", "doubtful", "name"]


class Naming(NamedTuple):
    """What a number turned out to be. The next one may share it: "Sections 3 and 4"."""

    standing: Standing
    end: int = 0
    plural: bool = False


FIGURE = Naming("figure")


def end_of_word(text: Text, start: int) -> int:
    match = _REST.match(text.lower, start)
    end = max(match.end() if match else 0, start + 1)
    marks = None if text.output else _MORE_MARKS.match(text.lower, end)
    return marks.end() if marks else end


def is_inside_name(text: Text, start: int) -> bool:
    """CO2, GPT-4, x^2, or a footnote mark that has lost its height: "fell.12 The"."""
    before = text.at(start - 1)
    if before in " \n(" or start == text.taken:
        return False
    words = text.words
    if any((text.before(words.currency_signs, start), text.before(words.qualifiers, start))):
        return False
    if before == "-":
        prefix = text.previous(start - 1)
        is_word = prefix.end == start - 1 and is_letter(prefix.word) and prefix.end > text.taken
        is_sign = text.before(words.currency_signs, start - 1)
        return bool(is_word and not is_sign) and prefix.word not in words.hyphen_prefixes
    if before == ".":
        return bool(is_letter(text.at(start - 2))) or text.at(start - 2) in tuple(')]%"”')
    is_times = before == "x" and start - 1 == text.taken > 0  # 1920x1080
    return bool(is_letter(before) or before in "_^") and not is_times


def is_size_in_name(text: Text, start: int) -> bool:
    """The 13B of "Vicuna-13B" is evidence of a size."""
    return text.at(start - 1) == "-" and bool(_SIZE.match(text.lower, start))


def end_of_code(text: Text, start: int) -> int | None:
    """Telephone numbers, hashes and the like, and names that begin with a digit."""
    name = text.after(text.words.names, start)
    if name and not text.at(name.end).isdigit():
        return name.end
    match = _CODE.match(text.lower, start)
    return match.end() if match else None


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
    is_doubtful = _is_doubtful_word if number.form == "words" else _is_doubtful_numeral
    return Naming("doubtful", number.end) if is_doubtful(text, number) else FIGURE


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


def _is_doubtful_word(text: Text, number: Number) -> bool:
    """As in "the Big Four", "Seven Sisters"."""
    if text.words.capital_nouns or not text.cased[number.start : number.end].istitle():
        return False
    return not text.opens_sentence(number.start) and not text.after(text.words.measures, number.end)


def _is_doubtful_numeral(text: Text, number: Number) -> bool:
    start, end = number.start, number.end
    if number.form == "whole" and text.at(start) == "0" and end - start > 1:
        return True
    if number.form == "decimal" and not _VERSION.match(text.lower, start):
        return False
    if number.may_be_year or end - start > 4:
        return False
    previous = text.previous(start)
    if previous.end == start and previous.word in (",", "/"):
        name = text.previous(previous.start)  # a footnote mark, or "HTTP/2"
        is_name = previous.word == "," or text.cased[name.start : name.end].isupper()
        return is_name and name.word.isalpha() and name.end == previous.start
    if previous.word.isalpha() and text.is_capitalised(previous) and previous.start >= text.taken:
        return _may_be_name(text, previous, number)
    return _is_address_or_heading(text, number)


def _may_be_name(text: Text, word: Token, number: Number) -> bool:
    """Whether a capitalised word and the number after it may be one name."""
    words = text.words
    lists = (words.function_words, words.quantities, words.months, words.qualifiers)
    if any(word.word in phrases for phrases in lists):
        return False
    if text.opens_sentence(word.start) and word.word.endswith(words.verb_endings):
        return False
    if text.attached(words.measures, number.end):
        return False
    earlier = text.previous(word.start)
    is_plain = text.cased[word.start : word.end].istitle()
    if earlier.word in words.determiners:
        return not (words.capital_nouns and (is_plain or counts_something(text, number.end)))
    return not counts_something(text, number.end) and not _is_parallel(text, word, number)


def _is_parallel(text: Text, word: Token, number: Number) -> bool:
    """As in "Millbrook had 12 leaks, Heathside 9 and Old Quay 4." """
    words, link = text.words, text.previous(word.start)
    if link.word.isalpha() and text.is_capitalised(link):
        link = text.previous(link.start)
    following = text.next(number.end).word
    is_member = (link.word == "," or link.word in words.list) and (
        following in ".,;" or following in words.list
    )
    return is_member and 0 < text.counted >= word.start - _PARALLEL


def _is_address_or_heading(text: Text, number: Number) -> bool:
    """As in "10 Downing Street", and "4.2 Results" on a line of its own."""
    following = text.next(number.end)
    if text.words.capital_nouns or not text.is_capitalised(following):
        return False
    if number.form == "decimal":
        return text.opens_line(number.start) and not text.after(text.words.measures, number.end)
    street = _STREET.match(text.cased, number.end)
    return bool(street and street[1] in text.words.streets)
