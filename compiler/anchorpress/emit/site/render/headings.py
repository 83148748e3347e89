"""Find a page's headings, for its table of contents."""

import re
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.site.render.urls import ROOT
from anchorpress.support.patterns import regex

_HEADING = regex(r'<h([23]) id="([^"]+)"[^>]*>(.*?)</h\1>', re.DOTALL)
# What changes the meaning of words stays: a formula, a power, a stroke through them.
_MARKER_OR_TAG = regex(
    r"(<math>.*?</math>|</?(?:sup|sub|del)\b[^>]*>)|<annotation.*?</annotation>"
    r'|<a class="ap-marker".*?</a>|<[^>]*>'
)


class Heading(NamedTuple):
    level: int
    id: Markup
    title: Markup


def outline(html: str) -> tuple[Heading, ...]:
    """The second- and third-level headings that can be linked to."""
    return tuple(filter(None, map(_heading, _HEADING.findall(html))))


@lru_cache(1000)  # most pages have the same few
def _heading(match: tuple[str, str, str]) -> Heading | None:
    level, fragment, title = match
    words = _MARKER_OR_TAG.sub(r"\1", title.replace(ROOT, "")).strip()
    return Heading(int(level), Markup(fragment), Markup(words)) if words else None
