"""Write a command that the user can paste into the system's shell."""

import shlex
import sys
from collections.abc import Iterable

from anchorpress.support.patterns import regex

_PLAIN = regex(r"[\w./:=+-]+")
_ACTIVE_IN_DOUBLE_QUOTES = regex('[$`"“”„]')
_SINGLE_QUOTES = regex("['‘’‚‛]")


def command_line(words: Iterable[str]) -> str:
    return " ".join(map(_for_windows, words)) if sys.platform == "win32" else shlex.join(words)


def _for_windows(word: str) -> str:
    """For PowerShell. Double quotes, where they are enough, work in cmd.exe and Git Bash too."""
    if _PLAIN.fullmatch(word):
        return word
    if _ACTIVE_IN_DOUBLE_QUOTES.search(word):
        return "'" + _SINGLE_QUOTES.sub(r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'
