"""Find the hedge or the comparison that goes with a figure: "about", "more than", "or less"."""

from typing import NamedTuple

from anchorpress.parsing.figures.figure import Qualifier
from anchorpress.parsing.figures.text import Hit, Text

_BOUNDS = ("more-than", "less-than")


class Qualified(NamedTuple):
    qualifier: Qualifier | None
    loose: bool
    start: int  # of the qualifier if it comes first, or else of the figure


def qualifier_of(text: Text, start: int, end: int) -> Qualified:
    if hit := _before(text, start):
        phrase = text.lower[hit.start : hit.end]
        qualifier = hit.meaning
        # "No district lost more than 19%" allows 19%, and does not say which way the rest lie.
        if qualifier in _BOUNDS and _is_negated(text, hit.start):
            qualifier = "bounded"
        if qualifier != "bounded" or not (later := _after(text, end)):
            return Qualified(qualifier, phrase in text.words.loose, hit.start)
        return Qualified(later, False, start)
    return Qualified(_after(text, end), False, start)


def _before(text: Text, start: int) -> Hit[Qualifier] | None:
    words = text.words
    if hit := text.before(words.qualifiers, start):
        is_arrow = text.at(hit.start) == ">" and text.at(hit.start - 1) in ("-", "=", ">")
        return None if is_arrow or hit.start < text.taken else hit
    previous = text.previous(start)
    if previous.word in words.than:
        comparative = text.previous(previous.start).word
        is_comparison = not words.capital_nouns or comparative.endswith("er")
        return Hit("bounded", previous.start, previous.end) if is_comparison else None
    if previous.word not in words.links:
        return None
    hit = text.before(words.qualifiers, previous.start)
    if not hit or hit.meaning == "bounded":
        return hit
    # "Over the 12 months" is no comparison, but "más del 12 %" and "above the 15% limit" are.
    if previous.word not in words.determiners:
        return None
    return (
        hit._replace(meaning="bounded") if text.lower[hit.start : hit.end] in words.loose else hit
    )


def _is_negated(text: Text, position: int) -> bool:
    return any(word in text.words.negations for word in text.clause_before(position))


def _after(text: Text, end: int) -> Qualifier | None:
    """It may follow the unit: "12 years or more"."""
    words, following = text.words, text.next(end)
    if text.at(end) == "+" and not text.next(end + 1).word.isdigit():
        return "at-least"
    hit = text.after(words.later_qualifiers, end)
    if not hit and following.word.isalpha() and following.word not in words.function_words:
        hit = text.after(words.later_qualifiers, following.end)
    if not hit:
        return None
    # In "12 and over 30" the word belongs to the next figure.
    rest = text.next(hit.end).word
    is_taken = rest.isdigit() or rest in words.numbers or rest in words.than or rest in "$€£"
    return None if rest and is_taken else hit.meaning
