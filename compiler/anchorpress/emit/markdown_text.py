"""Escape text for Markdown."""

import re
from urllib.parse import quote

# What CommonMark, GitHub or Obsidian would read as markup: anywhere, and at the start of a line.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$^{]")
_DOUBLED = re.compile("%(?=%)|=(?==)")
_OPENING = re.compile(r"(?=[-+=:])|\d{1,9}(?=[.)](?: |$))")


def literal(text: str) -> str:
    """One line of Markdown that reads as exactly this text."""
    tidy = text.isprintable() and "  " not in text
    line = _MARKUP.sub(_escape, text.strip() if tidy else " ".join(text.split()))
    if "%%" in line or "==" in line:
        line = _DOUBLED.sub(_escape, line)
    opening = _OPENING.match(line)
    return f"{opening[0]}\\{line[opening.end() :]}" if opening else line


def address(url: str) -> str:
    """An outside address, without what would end a link or start markup."""
    return quote(url, safe=":/?#@!$&*+,;=%")


def _escape(match: re.Match[str]) -> str:
    return f"\\{match[0]}"
