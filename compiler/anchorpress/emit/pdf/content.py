"""Define the tree that Typst is handed as JSON.

An element names a function in `theme/pdf/`, and holds its arguments. A string is only ever text.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

_LINE, _FEW_LINES = 80, 14  # the characters in a line, and the lines of what is short
_LINES_TAKEN = {"picture": 30, "formula": 3, "cell": 2, "paragraph": 1, "small": 1, "warning": 1}


class Element(Struct, frozen=True):
    """`parts` are what is printed. `options` are plain values, which need no font."""

    kind: str
    parts: tuple["Content", ...]
    options: Mapping[str, Any]


Content = str | Element | Sequence["Content"]


def element(kind: str, *parts: Content, **options: object) -> Element:
    return Element(kind, parts, options)


def with_options(own: Element, **options: object) -> Element:
    return Element(own.kind, own.parts, {**own.options, **options})


def flat(content: Content) -> Iterator[str | Element]:
    """The strings and elements of one level."""
    if isinstance(content, str | Element):
        if content != "":
            yield content
    else:
        for each in content:
            yield from flat(each)


def descendants(content: Content) -> Iterator[str | Element]:
    for each in flat(content):
        yield each
        if isinstance(each, Element):
            yield from descendants(each.parts)


def words_in(content: Content) -> str:
    return "".join(each for each in descendants(content) if isinstance(each, str))


def markers_in(content: Content) -> list[Element]:
    return [e for e in descendants(content) if isinstance(e, Element) and e.kind == "marker"]


def is_short(content: Content) -> bool:
    """Whether it surely takes a small part of a page, and so may be kept on one."""
    return lines_of(content) <= _FEW_LINES


def lines_of(content: Content) -> float:
    """A generous guess."""
    lines = 0.0
    for each in descendants(content):
        if isinstance(each, str):
            lines += len(each) / _LINE + each.count("\n")
        else:
            lines += _LINES_TAKEN.get(each.kind, 0)
    return lines


def rewritten(content: Content, change: Callable[[Element], Content]) -> Content:
    """With `change` applied to each element, inner ones first."""
    if isinstance(content, str):
        return content
    if isinstance(content, Element):
        parts = tuple(rewritten(part, change) for part in content.parts)
        return change(Element(content.kind, parts, content.options))
    return [rewritten(each, change) for each in content]


def joined(separator: Content, contents: Iterable[Content]) -> list[Content]:
    """Those that are not empty."""
    return [part for each in contents if each for part in (separator, each)][1:]


def paragraph(*contents: Content) -> Content:
    """Set apart by spaces. Empty if they all are."""
    words = joined(" ", contents)
    return element("paragraph", words) if words else ""


def small(*contents: Content) -> Content:
    """A paragraph of ours, beside the authors' text."""
    words = joined(" ", contents)
    return element("small", words) if words else ""


def strong(content: Content) -> Element:
    return element("styled", content, styles=["strong"])


def emphasis(content: Content) -> Element:
    return element("styled", content, styles=["emphasis"])


def code(content: Content) -> Element:
    return element("styled", content, styles=["code"])


def anchor(url: str) -> Element:
    """The place in the document of what has this address on the site."""
    return element("anchor", url=url)


def site_link(content: Content, url: str, *, shown: bool = False) -> Element:
    """`url` is from the site's root. Only a link that is `shown` has a colour."""
    return element("site-link", content, url=url, shown=shown)


def pages_of(one: str, several: str, urls: Iterable[str]) -> Element:
    """Says on which pages these addresses are, with the words before one page or several."""
    return element("pages", one, several, urls=[*urls])


def in_language(tag: str | None, content: Content) -> Content:
    return element("language", content, **language_options(tag)) if tag else content


def language_options(tag: str) -> dict[str, str | None]:
    """Typst takes two or three letters for a language, and two for a region."""
    language, *rest = tag.lower().replace("_", "-").split("-")
    regions = (part for part in rest if len(part) == 2 and part.isascii() and part.isalpha())
    known = len(language) in (2, 3) and language.isascii() and language.isalpha()
    return {"lang": language if known else "und", "region": next(regions, None)}


def shortened(words: str, length: int) -> str:
    """Cut between words, so that no figure loses a digit."""
    words = " ".join(words.split())
    if len(words) <= length:
        return words
    return f"{words[:length].rpartition(' ')[0] or words[:length]} …"
