"""Escape text for Markdown."""

import re
from functools import lru_cache
from urllib.parse import quote

from anchorpress.support.patterns import regex

# What CommonMark, GitHub or Obsidian would read as markup: anywhere, and at the start of a line.
_MARKUP = regex(r"[\\`*_\[\]<>#|~&$^{]")
_DOUBLED = regex("%(?=%)|=(?==)")
_OPENING = regex(r"(?=[-+=:])|\d{1,9}(?=[.)](?: |$))")


def literal(text: str) -> str:
    """One line of Markdown that reads as exactly this text."""
    line = _MARKUP.sub(_escape, one_line(text))
    if "%%" in line or "==" in line:
        line = _DOUBLED.sub(_escape, line)
    opening = _OPENING.match(line)
    return f"{opening[0]}\\{line[opening.end() :]}" if opening else line


recurring = lru_cache(10_000)(literal)  # for names and labels, which recur, unlike texts


def one_line(text: str) -> str:
    """With one space for each run of white space. Most texts need not be split for that."""
    return text.strip() if text.isprintable() and "  " not in text else " ".join(text.split())


def address(url: str) -> str:
    """An outside address, without what would end a link or start markup."""
    return quote(url, safe=":/?#@!$&*+,;=%")


def _escape(match: re.Match[str]) -> str:
    return f"\\{match[0]}"
