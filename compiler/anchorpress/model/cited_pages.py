"""Read the pages that a citation names. What may be anything else, such as a year, is no page."""

import re
from functools import lru_cache
from typing import NamedTuple

from anchorpress.support.patterns import regex

_ROMAN = r"(?=[ivxlc])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})"
_NUMBER = rf"(?:[0-9]{{1,5}}|{_ROMAN}|{_ROMAN.upper()})(?![0-9]|[.:][0-9])"
_TO = r"(?:--?|[‐‑‒–—−]|to|bis|à)"
_RANGE = (
    rf"(?P<first>{_NUMBER})(?:\s*{_TO}\s*(?P<last>{_NUMBER})|\s*(?P<next>ff?|sqq?)\b\.?)?(?![\w%])"
)
# A capital alone is too often an initial, as in "P. Li", so it needs a digit after it.
_WORD = (
    r"(?<![\w./])(?<!\b[A-Z]\. )(?:(?:pp?|pgs?|págs?|pag|str|стр|с)(?:\.\s*|\s+|(?=[0-9]))"
    r"|(?:Pp?|PP|SS?)\.\s*(?=[0-9])|S\.\s*(?=[ivxl]|[IVXL]+\b(?!\.))|(?i:pages?|seiten?)\s+)"
)

_AFTER_YEAR = r"\b(?:1[5-9]|20)[0-9]{2}[a-z]?\s*:\s*"
_START = regex(rf"(?:{_WORD}){_RANGE}")
_BARE = regex(rf"{_AFTER_YEAR}{_RANGE}(?=\s*(?:[,;]|$))")
_SPAN = regex(rf"(?:^|,\s*)(?=[0-9]{{1,4}}\s*{_TO}\s*[0-9]{{1,4}}$){_RANGE}$")
_MORE = regex(rf"\s*(?:,|/|&|and|und|u\.)\s*{_RANGE}")
_SENTENCE = regex(r"(?:§|Abs\.|Art\.)\s*\w+\s+S\.\s*[0-9]+")  # of a German statute
_LONGEST_RANGE = 2000
_FOLLOWING = {"f": 1, "sq": 1, "ff": 20, "sqq": 20}
_YEARS = range(1500, 2100)
_NUMERALS = (
    ("c", 100),
    ("xc", 90),
    ("l", 50),
    ("xl", 40),
    ("x", 10),
    ("ix", 9),
    ("v", 5),
    ("iv", 4),
)


class CitedPages(NamedTuple):
    typed: str = ""
    names: tuple[str, ...] = ()  # each page's number, in lower case


@lru_cache(maxsize=4096)
def cited_pages(citation: str) -> CitedPages:
    citation = _SENTENCE.sub("§", citation)
    starts = list(_START.finditer(citation)) or [
        bare
        for pattern in (_BARE, _SPAN)
        if (bare := pattern.search(citation)) and _value(bare["first"]) not in _YEARS
    ]
    typed, names = [], []
    for start in starts:
        found: re.Match[str] | None = start
        while found:
            names += _names(found)
            end, found = found.end(), _MORE.match(citation, found.end())
        typed.append(citation[start.start("first") : end])
    return CitedPages(", ".join(dict.fromkeys(typed)), tuple(dict.fromkeys(names)))


def _names(found: re.Match[str]) -> list[str]:
    first, last = found["first"].lower(), (found["last"] or "").lower()
    if first.isdigit() and last.isdigit() and len(last) < len(first):
        last = first[: -len(last)] + last  # as in 112–14
    start = _value(first)
    end = _value(last) if last else start + _FOLLOWING.get(found["next"], 0)
    if not 0 <= end - start <= _LONGEST_RANGE or (last and first.isdigit() != last.isdigit()):
        return [first, last]
    return list(map(str if first.isdigit() else _roman, range(start, end + 1)))


def _roman(number: int) -> str:
    letters = ""
    for numeral, value in _NUMERALS:
        times, number = divmod(number, value)
        letters += numeral * times
    return letters + "i" * number


def _value(name: str) -> int:
    if name.isdigit():
        return int(name)
    return next(number for number in range(400) if _roman(number) == name.lower())
