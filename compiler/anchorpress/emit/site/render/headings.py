"""Find a page's headings, for its table of contents."""

import re
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.site.render.urls import ROOT

_HEADING = re.compile(r'<h([23]) id="([^"]+)"[^>]*>(.*?)</h\1>', re.DOTALL)
_MARKER_OR_TAG = re.compile(r'<a class="ap-marker".*?</a>|<[^>]*>')


class Heading(NamedTuple):
    level: int
    id: Markup
    title: Markup


def outline(html: str) -> tuple[Heading, ...]:
    """The second- and third-level headings that can be linked to."""
    return tuple(
        Heading(int(level), Markup(fragment), Markup(words))
        for level, fragment, title in _HEADING.findall(html)
        if (words := _MARKER_OR_TAG.sub("", title.replace(ROOT, "")).strip())
    )
