"""Tell from the words around a number whether it counts something, or is a fall or a p-value."""

from anchorpress.parsing.figures.number import Number
from anchorpress.parsing.figures.text import Text, Token
from anchorpress.support.patterns import regex

_P_BEFORE = regex(r"\bp(?:[ -]values?)? ?(?:[=<>≤≥]{1,2}|of) ?\Z")


def counts_something(text: Text, position: int) -> bool:
    """Whether a measure, "of" or a plural follows, perhaps after one adjective."""
    words = text.words
    if text.attached(words.measures, position) or text.after(words.of, position):
        return True
    first = text.next(position)
    if not _is_content_word(text, first):
        return False
    second = text.next(first.end)
    if words.capital_nouns:
        noun = second if first.word.endswith(words.plural_endings) else first
        return text.is_capitalised(first) or text.is_capitalised(noun)
    if _is_plural(text, first):
        return True
    return not first.word.endswith("ed") and _is_plural(text, second)


def _is_content_word(text: Text, token: Token) -> bool:
    return token.word.isalpha() and token.word not in text.words.function_words


def _is_plural(text: Text, token: Token) -> bool:
    return _is_content_word(text, token) and token.word.endswith(text.words.plural_endings)


def is_fall(text: Text, number: Number, start: int) -> bool:
    """As in "fell by 3%", "a 3% drop" and "um 3 % gesunken". `start` is its qualifier's."""
    words = text.words
    previous, following = text.previous(start), text.next(number.end)
    if following.word in words.falls and number.kind != "number":
        return True
    if previous.word in words.falls:
        return previous.word not in words.qualifiers
    if previous.word in words.by:
        clause = text.clause_before(start) + text.clause_after(number.end)
        return any(word in words.falls for word in clause)
    return previous.word in words.of and text.previous(previous.start).word in words.falls


def is_p_value(text: Text, number: Number) -> bool:
    start = number.start
    return number.form != "whole" and bool(_P_BEFORE.search(text.lower, max(start - 14, 0), start))


def is_bracketed_loss(text: Text, number: Number) -> bool:
    """Accounts write a negative number in brackets. In a sentence, "(12)" is an aside."""
    if text.at(number.start - 1) != "(" or text.at(number.end) != ")" or number.signed:
        return False
    is_sum = number.kind == "money" or (number.is_bare and number.form != "whole")
    return is_sum or text.previous(number.start - 1).word in ("", "|")
