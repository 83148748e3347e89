"""Mend the marks that give a line its shape: the colon after a key, and the dash of a list."""

import re
import unicodedata

from anchorpress.parsing.yaml_mistakes.lines import KEY, ODD_SPACES, Mend
from anchorpress.support.patterns import regex

_START = r"^( *(?:- +)?"
_WORD = r"[^\W\d][\w./-]{0,200}+"
_AN_ADDRESS = r"(?i:https?|ftp|file|mailto|doi|urn|isbn|issn|arxiv|hdl|ark|[a-z]):"
# For each: the mistake, what replaces it, the message and the fix.
_SLIPS = [
    (regex(mistake), right, message, fix)
    for mistake, right, message, fix in (
        (
            rf"^( *-|{_START[1:]}{KEY}:)) *[{ODD_SPACES}][ {ODD_SPACES}]*",
            r"\1 ",
            "The line has a no-break space, or another special one, where a plain space is needed.",
            "Type the space again.",
        ),
        (
            r"^( *-) *\t\s*",
            r"\1 ",
            "The dash is followed by a tab.",
            "Use a space.",
        ),
        (
            rf"{_START}{KEY}) *[：﹕꞉]\s*",
            r"\1: ",
            "The colon is a full-width one, which does not end a key.",
            "Type a plain colon and a space.",
        ),
        (
            r"^( *)-(?=[^\s-])",
            r"\1- ",
            "The dash has no space after it.",
            "Add the space.",
        ),
        (
            r"^( *)(?:[*+]\s+|[–—−•·]\s*)(?=\S)",
            r"\1- ",
            "An item of a list must start with a plain hyphen.",
            "Type a hyphen and a space.",
        ),
        (
            rf"{_START}(?!{_AN_ADDRESS}){_WORD}):(?=[^\s:])",
            r"\1: ",
            "The colon has no space after it.",
            "Add the space.",
        ),
        (
            rf"{_START}{_WORD}) *(?:=|;|::)\s*",
            r"\1: ",
            "A key is followed by one colon, and by no other sign.",
            "Type a colon and a space.",
        ),
    )
]
_NO_COLON = regex(rf"^( *{_WORD})(?: +|$)")
_NO_DASH = regex(r"^( *)(?=[\"'\[])")
_INVISIBLE = regex("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def mend_punctuation(line: str) -> Mend | None:
    for mistake, right, message, fix in _SLIPS:
        if mistake.search(line):
            return Mend(message, fix, mistake.sub(right, line, count=1).rstrip())
    if (rest := line.rstrip(f" {ODD_SPACES}")) != line.rstrip(" "):
        return Mend("The line ends in a no-break space.", "Delete it.", rest)
    return None


def mend_invisible(line: str) -> Mend | None:
    if not (found := _INVISIBLE.search(line)):
        return None
    name = unicodedata.name(found[0], "control character").lower()
    message = f"The line has an invisible character, U+{ord(found[0]):04X} ({name})."
    between_words = re.sub(rf"(?<=\S)(?=\s){_INVISIBLE.pattern}(?=\S)", " ", line)
    return Mend(message, "Delete it.", _INVISIBLE.sub("", between_words).rstrip())


def mend_bare_line(line: str) -> Mend | None:
    """For a line that has neither a colon nor a dash."""
    if _NO_DASH.match(line):
        return Mend("The item has no dash before it.", "Add one.", _NO_DASH.sub(r"\1- ", line))
    if _NO_COLON.match(line):
        correction = _NO_COLON.sub(r"\1: ", line).rstrip()
        return Mend("The key has no colon after it.", "Add one.", correction)
    return None
