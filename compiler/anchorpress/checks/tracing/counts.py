"""Tell a small count that only describes a list, or points back to one, from a figure.

"Three flows" of "low, medium and high flow" is the author's counting, and no evidence will hold the
number. It is a figure again as soon as the evidence gives another number for the same thing.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import takewhile

from anchorpress.checks.tracing.claims import Claim
from anchorpress.checks.tracing.holdings import Holdings
from anchorpress.checks.tracing.languages import Languages, base_of
from anchorpress.model.nodes import Node
from anchorpress.model.prose import walk
from anchorpress.parsing.figures.figure import Amount
from anchorpress.parsing.sentence_words import FUNCTION_WORDS
from anchorpress.support.patterns import regex

_LARGEST, _FEW = 20, 4
_LONGEST_NAME = 100  # characters
_MEASURE = regex(
    r"(?:second|minute|hour|day|week|month|year|decade|centurie|time|metre|meter|mile|litre|liter"
    r"|tonne|ton|degree|point)s?|sekunden|minuten|stunden|(?:tag|monat|jahr)en?|wochen|mal|grad"
)
_POINTS_BACK = regex(
    r"(?i)\b(?:the|these|those|its|their|die|der|den|diese[nr]?)"
    r"(?: (?:other|same|remaining|first|last|latter|anderen|übrigen|ersten|letzten))? \Z"
)
_AND = r"(?:and|or|und|oder|sowie)\b"
_INTRODUCES_LIST = regex(r"(?:[ -][\w’'-]+){1,6}?\s?(?:[:,(–—]|--)\s*")
_NO_LIST = regex(
    rf"{_AND}|(?:but|which|who|that|while|so|as|with|it|they|aber|die|wobei|\w+ed|\w+ing)\b"
)
_BRACKETED = regex(r"\([^()]*\)")
_SENTENCE_END = regex(r"[.!?]\s|\n| (?:[–—]|--) ")


_Stems = Mapping[str, list[tuple[str, int]]]  # a text's words, with how often it has each


class Counts:
    """What some evidence counts and lists. It is read once, for all the claims that rest on it."""

    def __init__(
        self, evidence: Sequence[Node], stated: Sequence[Holdings], languages: Languages
    ) -> None:
        self._evidence, self._stated, self._languages = evidence, stated, languages
        self._foreign_lists: dict[str, set[int]] = {}  # their lengths, by a claim's language

    def describes_list(self, claim: Claim) -> bool:
        amount = claim.figure.values[0] if claim.figure else None
        if claim.figure is None or not isinstance(amount, Amount) or not _is_small_count(amount):
            return False
        things = list(_things(claim.after))
        if claim.figure.qualifier and not claim.figure.loose:
            return False
        if not claim.figure.in_words and not things:
            return False
        if not self._counted.isdisjoint(map(_stem, things)):
            return False
        count = int(amount.value)
        if self._counts_to(count, things):
            return True
        if any(map(_MEASURE.fullmatch, things[:1])):
            return False
        # Evidence in another language has another name for the things.
        if count in self._lengths_outside(base_of(claim.language)):
            return True
        is_few = claim.figure.in_words and count <= _FEW
        points_back = is_few and _POINTS_BACK.search(claim.before)
        return bool(points_back or _introduces(count, claim.after))

    @cached_property
    def _counted(self) -> set[str]:
        texts = {node.id: node.text or "" for node in self._evidence}
        return set().union(*(_counted_in(own, texts) for own in self._stated))

    @cached_property
    def _texts_with(self) -> Callable[[str], list[tuple[Node, str, _Stems]]]:
        """Those that have a word with some stem."""
        texts = [(node, *_words_by_stem(node.text or "")) for node in self._evidence]
        return cache(lambda stem: [text for text in texts if stem in text[2]])

    def _counts_to(self, count: int, things: list[str]) -> bool:
        """Whether a text names those things, and has that many rows, items or mentions."""
        series = rf"(?<!, )\b(?:\w+(?: \w+)?, ){{{count - 2}}}\w+(?: \w+)?,? {_AND} \w+ "
        for stem in {_stem(thing) for thing in things if not _MEASURE.fullmatch(thing)}:
            for node, text, by_stem in self._texts_with(stem):
                forms = by_stem.get(_stem(things[-1]), ())
                singly = sum(times for word, times in forms if word not in things)
                if singly == count or count in _list_lengths(node):
                    return True
                if _holds(text, series + re.escape(stem)):
                    return True
        return False

    def _lengths_outside(self, language: str) -> set[int]:
        if language not in self._foreign_lists:
            self._foreign_lists[language] = {
                length
                for node in self._evidence
                if base_of(self._languages.of(node, node.text or "")) != language
                for length in _list_lengths(node)
            }
        return self._foreign_lists[language]


def _is_small_count(amount: Amount) -> bool:
    return amount.kind == "number" and amount.step == 1 and 2 <= amount.value <= _LARGEST


def _things(after: str) -> Iterator[str]:
    """The words that name what is counted."""
    phrase = re.match(r"(?: [^\W\d]+){0,3}", after.lower())
    return takewhile(lambda word: word not in FUNCTION_WORDS, phrase[0].split() if phrase else ())


def _counted_in(holdings: Holdings, texts: Mapping[str, str]) -> set[str]:
    """The stems of the things that one text of the evidence gives a number for."""
    if holdings.counted is None:
        holdings.counted = set()
        for held in holdings.held:
            place, value = held.occurrence, held.figure.values[0]
            is_count = isinstance(value, Amount) and value.kind == "number" and not held.figure.weak
            if is_count and place.part == "text" and place.span:
                after = texts[place.node][place.span[1] : place.span[1] + _LONGEST_NAME]
                holdings.counted.update(map(_stem, _things(after)))
    return holdings.counted


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ies|es|en|[seny])$", "", word)


def _introduces(count: int, after: str) -> bool:
    opening = _INTRODUCES_LIST.match(after)
    if opening is None or (":" not in opening[0] and _NO_LIST.match(after, opening.end())):
        return False
    rest = _BRACKETED.sub("", _SENTENCE_END.split(after[opening.end() :])[0])
    items = rest.split(";" if ";" in rest else ",")
    return _ends_series(items, count) or (":" in opening[0] and len(items) == count)


def _ends_series(items: list[str], count: int) -> bool:
    """Whether "and" comes before the last of that many items, with a comma or without."""
    last, second_last = ("".join(items[place : place + 1]) for place in (count - 1, count - 2))
    return bool(re.match(rf"\s*{_AND}", last) or re.search(rf"\w\s+{_AND}", second_last))


@lru_cache(maxsize=32)  # many statements may rest on one large passage
def _words_by_stem(text: str) -> tuple[str, _Stems]:
    """With the text in lower case."""
    lower, by_stem = text.lower(), defaultdict(list)
    for word, times in Counter(re.findall(r"[^\W\d]+", lower)).items():
        by_stem[_stem(word)].append((word, times))
    return lower, by_stem


@lru_cache(maxsize=256)
def _holds(text: str, pattern: str) -> bool:
    return bool(re.search(pattern, text))


def _list_lengths(node: Node) -> Iterator[int]:
    lists = (block for block in walk(node.prose) if block.kind in ("list", "table"))
    return (len(block.children) - (block.kind == "table") for block in lists)
