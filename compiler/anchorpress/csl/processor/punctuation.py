"""Settle the punctuation where a style's parts meet, and make the prose of a reference.

citeproc-py drops only a doubled sign, and so prints "Do pipes leak?." and ignores the locale's rule
for quotation marks.
"""

import re
from itertools import groupby
from urllib.parse import quote

from anchorpress.csl.rich_text import (
    ADDRESS,
    FIELD,
    QUOTED,
    Stretch,
    inlines_of,
    stretches,
    style_of,
)
from anchorpress.model.prose import Inline, Run
from anchorpress.support.patterns import regex

# A sign of the style's is dropped after any of these.
_NEEDLESS_AFTER = {".": ".?!:;", ",": ",", ";": ";", ":": ":?!;", " ": " \u00a0"}
_WEB_ADDRESS = regex(r"https?://\S+", re.IGNORECASE)
_RESOLVER = regex(r"https?://(?:dx\.)?doi\.org/$")


def finished(text: str, doi: str | None, *, punctuation_in_quote: bool) -> tuple[Inline, ...]:
    parts = _punctuated(text, punctuation_in_quote)
    inlines: list[Inline] = []
    for is_address, group in groupby(parts, lambda part: ADDRESS in part[1]):
        if not is_address:
            inlines += inlines_of(list(group))
            continue
        for words, around in group:
            href = words if _WEB_ADDRESS.fullmatch(words) else None
            if words == doi and not href:
                href = f"https://doi.org/{quote(words, safe='/():;%')}"
                words = _take_resolver(inlines) + words
            inlines.append(Run(words, style_of(around), href))
    return tuple(inlines)


def _take_resolver(inlines: list[Inline]) -> str:
    """A style sets "https://doi.org/" before a DOI as a prefix. It belongs in the link."""
    before = inlines[-1] if inlines else None
    if not (isinstance(before, str) and (resolver := _RESOLVER.search(before))):
        return ""
    inlines[-1] = before[: resolver.start()]
    return resolver[0]


def _punctuated(text: str, in_quote: bool) -> list[Stretch]:
    parts: list[Stretch] = []
    last = ""  # the last character, closing quotation marks aside
    for words, around in stretches(text):
        if QUOTED in around or FIELD in around:
            parts.append((words, around))
            last = last if QUOTED in around else words[-1]
            continue
        kept = ""
        for sign in words:
            after_quote = not kept and bool(parts) and QUOTED in parts[-1][1]
            if sign in _NEEDLESS_AFTER and last in _NEEDLESS_AFTER[sign]:  # or at the very start
                continue
            if sign in ".," and after_quote and in_quote:
                parts.insert(-1, (sign, around))
            elif sign in ".," and kept.endswith(" "):
                kept = kept[:-1] + sign * (kept[-2:-1] != sign)
            else:
                kept += sign
            last = sign
        if kept:
            parts.append((kept, around))
    while parts and FIELD not in parts[-1][1] and parts[-1][0].endswith((" ", ",")):
        words, around = parts.pop()
        parts += [(words[:-1], around)] if words[:-1] else []
    return parts
