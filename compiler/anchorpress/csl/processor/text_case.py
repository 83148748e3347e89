"""Change the case of marked text. citeproc-py's way loses formatting, and fails on most of it."""

import re
from collections.abc import Callable

from anchorpress.csl import rich_text
from anchorpress.csl.rich_text import END, MARK
from anchorpress.support.patterns import regex

_KEPT = {
    rich_text.KEEP_CASE,
    rich_text.ADDRESS,
    rich_text.RAISED,
    rich_text.LOWERED,
    rich_text.SMALL_CAPS,
}
_WORD = regex(r"[^\s/–—-]+")
_LETTERS = regex(r"[^\W_](?:.*[^\W_])?")
_MINOR_WORDS = frozenset(
    """a about above across after against al along among an and around as at before behind below
    beneath beside between beyond but by de despite down during et except for from in inside into
    near nor of on onto or out over per since so than the through throughout till to toward towards
    under until up upon v van versus via von vs with within without yet""".split()  # noqa: SIM905
)


def in_case(text: str, case: str, is_english: bool) -> str:
    if case == "title" and not is_english:
        return text
    pieces = MARK.split(text)
    letters = list("".join(pieces[::2]))
    changed = _CASES.get(case, list)("".join(letters))
    around: list[str] = []
    start = 0
    for position, piece in enumerate(pieces):
        if position % 2:
            around = around[:-1] if piece == END else [*around, piece]
            continue
        if _KEPT.isdisjoint(around):
            pieces[position] = "".join(changed[start : start + len(piece)])
        start += len(piece)
    return "".join(pieces)


def _capitalized(text: str, wanted: Callable[[re.Match[str], str], bool]) -> list[str]:
    """Only words that are all in lower case change, so that `pH` and `iPhone` stay."""
    letters = list(text)
    for word in _WORD.finditer(text):
        core = _LETTERS.search(word[0])
        if core and core[0].islower() and wanted(word, core[0]):
            first = word.start() + core.start()
            letters[first] = letters[first].upper()
    return letters


def _in_title(word: re.Match[str], core: str) -> bool:
    text, start = word.string, word.start()
    if word[0].startswith("<") or re.search(r"\w\.\w", core) or "\u0370" <= core[0] <= "\u03ff":
        return False  # markup, a host name or a symbol
    if start == 0 or text[max(0, start - 2) : start] in (": ", "? ", "! "):
        return True
    return core not in _MINOR_WORDS or word.end() == len(text)


def _sentence(text: str) -> list[str]:
    letters = [letter.lower() for letter in text] if text.isupper() else list(text)
    return [*(letter.upper() for letter in letters[:1]), *letters[1:]]


# Each gives one string for each character, since `ß` becomes two.
_CASES: dict[str, Callable[[str], list[str]]] = {
    "lowercase": lambda text: [letter.lower() for letter in text],
    "uppercase": lambda text: [letter.upper() for letter in text],
    "capitalize-first": lambda text: _capitalized(text, lambda word, _: word.start() == 0),
    "capitalize-all": lambda text: _capitalized(text, lambda _word, _: True),
    "title": lambda text: _capitalized(text, _in_title),
    "sentence": _sentence,
}
