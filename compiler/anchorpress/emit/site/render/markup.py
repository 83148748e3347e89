"""Small things that all writers of HTML share."""

import re
from typing import NamedTuple

from jinja2.ext import Extension
from markupsafe import Markup

from anchorpress.emit.site.render.urls import ROOT

_HEADING = re.compile(r'<h([23]) id="([^"]+)"[^>]*>(.*?)</h\1>', re.DOTALL)
_WHOLE_HEADING = re.compile(rb"<h(?:2 id=.*?</h2>|3 id=.*?</h3>)", re.DOTALL)
_MARKER_OR_TAG = re.compile(r'<a class="ap-marker".*?</a>|<[^>]*>')


def escaped(text: str) -> str:
    """Safe in an element and in a double-quoted attribute. Quicker than making a `Markup`."""
    if "&" not in text and "<" not in text and ">" not in text and '"' not in text:
        return text
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def text_html(text: str) -> str:
    """With its line breaks."""
    return escaped(text).replace("\n", "<br>\n")


class Heading(NamedTuple):
    level: int
    id: Markup
    title: Markup


def headings_in(page: bytes) -> tuple[bytes, ...]:
    """What `outline` needs of a page. Most pages have the same few."""
    return tuple(_WHOLE_HEADING.findall(page))


def outline(html: str) -> list[Heading]:
    """The second- and third-level headings that can be linked to."""
    return [
        Heading(int(level), Markup(fragment), Markup(words))
        for level, fragment, title in _HEADING.findall(html)
        if (words := _MARKER_OR_TAG.sub("", title.replace(ROOT, "")).strip())
    ]


class Unindent(Extension):
    """Templates are indented for their readers. Ten thousand pages need not repeat that."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)
