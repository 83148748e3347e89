"""Tell whether a number may be part of a name: "Falcon 9", "the Big Four"."""

from anchorpress.parsing.figures.number import Number
from anchorpress.parsing.figures.text import Text, Token
from anchorpress.parsing.figures.words_around import counts_something
from anchorpress.support.patterns import regex

_VERSION = regex(r"[1-9]\.")
_STREET = regex(r"(?: [A-Z][a-z]+){1,2}?(?= ([A-Z][a-z]+))")
_PARALLEL = 60  # characters between "Millbrook had 12" and "Heathside 9"


def may_be_in_name(text: Text, number: Number) -> bool:
    check = _is_doubtful_word if number.form == "words" else _is_doubtful_numeral
    return check(text, number)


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
