"""Reduce a text to its key: its letters, digits and signs, without what typesetting may change.

`fold` decides what each character means in its place, and keeps the text's length, so that a place
in the key can be traced back. `KEY` then gives what each folded character adds to the key.
"""

import re
import unicodedata
from collections.abc import Callable

from anchorpress.support.patterns import regex

NOTHING = "\u2060"  # stands in for a character that adds nothing, and parts no words
LOST = "\ufffd"  # a glyph that a text layer has no letter for
DIGITS, RAISED_DIGITS, LOWERED_DIGITS = "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
# In a key, a number's first digit is one of these, so that "1 5" is not "15".
FIRST_DIGITS = "０１２３４５６７８９"
RAISE = str.maketrans(f"{DIGITS}+-−–.,", f"{RAISED_DIGITS}⁺⁻⁻⁻˙˒")
TO_DIGITS = str.maketrans(FIRST_DIGITS + RAISED_DIGITS, DIGITS * 2)

# Punctuation that counts only beside a number takes one of these forms there.
MINUS, RANGE, _ABOUT, _BRACKET = "−", "﹣", "∼", "﹙"
_INSIDE = str.maketrans(".,:/*", "．﹐﹕／＊")
_FIRST = dict(zip(DIGITS, FIRST_DIGITS, strict=True))
_KEPT = frozenset(
    f"{FIRST_DIGITS}{RAISED_DIGITS}⁺⁻˙˒{MINUS}{RANGE}{_ABOUT}{_BRACKET}．﹐﹕／%‰‱°§&↑↓✓✗☐☑☒"
)
_TYPED = {"≤": "<=", "≥": ">=", "＊": "×"}
_NO_SIGNS = frozenset("|~¬∙∗∣∘◃▹▷◁⋯")  # rules, bullets and footnote marks
_ALIKE = {
    **dict.fromkeys("‐‑‒–﹣－", "-"),
    **dict.fromkeys("\0\ufffe", LOST),
    **dict(zip("．／＊﹐﹕﹙（）٫٬٪∼～º∕⁄⋅⩽⩾✔✘˙˒", "./*,:(().,%~~°//·≤≥✓✗  ", strict=True)),
}

_CURRENCY = "$¢-¥₠-₿"
_CJK = "\u3040-\u9fff\uac00-\ud7af"  # a minus follows these letters without a space
_NUMBER = regex(r"[0-9]+(?:[.,:/*][0-9]+)*")
_FRACTION = regex(f"[{RAISED_DIGITS}]+/[{FIRST_DIGITS}]")  # with a raised numerator
_POWER = regex(r"\^(?<=[\w)]\^)(?:[({][-+−]?[0-9.,]+[)}]|[-+−]?[0-9]+)")
# Each starts with its own character, which lets the search skip ahead.
_IN_CONTEXT = (
    (regex("[\u0300-\u0337](?<=\\s.)"), NOTHING),  # an accent on no letter stands for a dash
    (regex(r"\+/[-−]"), f"{NOTHING}{NOTHING}±"),
    (regex(r"[-—−](?<=[0-9%].)(?=-?\n?[0-9])"), RANGE),
    (regex(r"[-—−](?<=[0-9%]\s.)(?=-?\s[0-9])"), RANGE),
    (regex(rf"-(?<![\w)\]%{RANGE}-]-)(?=[{_CURRENCY}]?[.,]?[0-9])"), MINUS),
    (regex(rf"-(?=[0-9])(?:(?<=[{_CJK}]-)|(?<=[0-9][eE]-))"), MINUS),
    (regex(rf"−(?=\w)(?<=[^\W\d{_CJK}]{{2}}−)"), "-"),
    (regex(r"[△▲](?=[0-9])"), MINUS),  # as in Japanese accounts
    (regex(r"\.(?<![^\s(=<>±−].)(?<!\. \.)(?=[0-9])"), "．"),
    (regex(rf"~(?=\s?[{_CURRENCY}]?[0-9])"), _ABOUT),
    (regex(rf"\((?=[{_CURRENCY}]?[0-9][0-9.,]*(?:\s[0-9]{{3}}[0-9.,]*)*%?\))"), _BRACKET),
    (regex(r"\*(?<=[0-9] .)(?= [0-9])"), "＊"),
)


class _Table(dict[int, str]):
    """A table for `str.translate`, filled as characters are met."""

    def __init__(self, meaning: Callable[[str], str]) -> None:
        self._meaning = meaning

    def __missing__(self, code: int) -> str:
        self[code] = self._meaning(chr(code))
        return self[code]


def fold(text: str) -> str:
    text = _POWER.sub(_as_raised, unified(text))
    for pattern, meaning in _IN_CONTEXT:
        text = pattern.sub(meaning, text)
    return _FRACTION.sub(_as_number, _NUMBER.sub(_as_number, text))


def unified(text: str) -> str:
    """With one kind of each space, dash and digit."""
    return text if text.isascii() and "\0" not in text else text.translate(_UNIFIED)


def key_of(text: str) -> str:
    return fold(text).translate(KEY)


def is_unspaced(letter: str) -> bool:
    """Whether it is of a script that sets no spaces between words."""
    return (
        "\u0e00" <= letter <= "\u109f"
        or "\u1780" <= letter <= "\u17ff"
        or (letter >= "\u2e80" and unicodedata.east_asian_width(letter) in "WH")
    ) and letter not in _KEPT  # a key borrows some wide forms for its signs


def _as_number(found: re.Match[str]) -> str:
    number = found[0] if found[0].isascii() else found[0].translate(TO_DIGITS)
    return _FIRST[number[0]] + number[1:].translate(_INSIDE)


def _as_raised(found: re.Match[str]) -> str:
    return found[0].strip("^(){}").translate(RAISE).rjust(len(found[0]), NOTHING)


def _unified(character: str) -> str:
    if character in _ALIKE:
        return _ALIKE[character]
    if character.isdecimal() or character in LOWERED_DIGITS:
        return str(unicodedata.digit(character))
    return " " if character.isspace() and character != "\n" else character


def _key(character: str) -> str:
    if character in _TYPED:
        return _TYPED[character]
    if character in _KEPT:
        return character
    category = unicodedata.category(character)
    if category in ("Sk", "Lm") and character < "\u0700" and character not in "ⁿ":
        letter = unicodedata.normalize("NFKC", character)
        return letter if letter.isascii() and letter.isalpha() else ""
    if (plain := unicodedata.normalize("NFKD", character)) != character:
        # The parts of "½" or "℃" count as if they were typed, but "…" and "™" add nothing.
        return (
            "" if character in "™℠" or (category[0] == "P" and plain not in "%&") else key_of(plain)
        )
    if category == "Mn" and ("\u0591" <= character <= "\u06ed" or character >= "\ufe00"):
        return ""  # vowel points and variation selectors
    if category[0] in "LMN":
        return character.casefold().replace("\u0307", "").replace("ı", "i").translate(_VARIANTS)
    is_arrow = "\u2190" <= character <= "\u21ff" or "\u27f0" <= character <= "\u297f"
    return (
        character if category in ("Sm", "Sc") and not (is_arrow or character in _NO_SIGNS) else ""
    )


# Arabic and Persian share these glyphs, so a text layer may give either letter.
_VARIANTS = str.maketrans("یکھ", "يكه")
_UNIFIED = _Table(_unified)
KEY = _Table(_key)
SPACED_KEY = _Table(lambda character: " " if character in " \n" else KEY[ord(character)])
