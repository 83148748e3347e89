"""Find markup that changes what a checked text reads as, on a page that has no replica.

Another release or a template override may write markup that this release does not know. So this
names what is known to hide, move or add words, where a replica allows only what is known not to.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib import resources
from xml.etree.ElementTree import Element

from anchorpress.commands.verify.html_tree import BLOCK_TAGS, has_class, opening_tag
from anchorpress.commands.verify.page import Page

_CHECKED_ATTRIBUTES = frozenset(
    {"data-text", "data-title", "data-of", "data-original", "data-originals", "data-warning"}
) | {"data-excerpt"}
_CHECKED_CLASSES = frozenset(
    {"ap-prose", "ap-document", "ap-verdict", "ap-query", "ap-caveat", "ap-outcome"}
)
_IN_TEXT = BLOCK_TAGS | {
    *("a", "abbr", "b", "br", "cite", "code", "del", "em", "i", "img", "mark", "q", "small"),
    *("span", "strong", "sub", "sup", "time", "u", "thead", "caption", "dl", "dt", "dd"),
}
_AROUND_TEXT = _IN_TEXT | {"h1", "section", "header", "footer", "aside", "nav", "template"}
_STYLING = re.compile(r"style|popover|inert|data-lines|data-md-.*|on.*")
# Those of ours that hide or clip an element, or take it out of its place.
_OURS = re.compile(
    r"ap-(card|tools__|window|search|filter|facsimile__|views|pages|turn|back|switch|unfold).*"
)


def check_hazards(page: Page) -> Iterator[str]:
    complete = page.expected.complete
    content = page.by_id("page_")
    pending: list[tuple[Element, Element | None, bool]] = [
        (child, None, False) for child in (page.root if content is None else content)
    ]
    while pending:
        element, around, within = pending.pop()
        is_checked = within or (_is_checked(element) if complete else _is_text(element))
        if is_checked and element.tag == "math":  # its text is what it typesets to
            continue
        # An override may leave a text out, and so may hide all of it.
        own = _is_hazard(element, within) if within or (complete and content is not None) else False
        if is_checked and (hazard := element if own else around) is not None:
            yield f"It has {opening_tag(hazard)} in or around a text, which can change it."
            continue
        pending += ((child, element if own else around, is_checked) for child in element)


def _is_text(element: Element) -> bool:
    """An override may put its own markup anywhere else."""
    return any(f"data-{name}" in element.attrib for name in ("text", "title", "excerpt"))


def _is_checked(element: Element) -> bool:
    classes = element.get("class", "").split()
    return not (
        _CHECKED_ATTRIBUTES.isdisjoint(element.attrib) and _CHECKED_CLASSES.isdisjoint(classes)
    )


def _is_hazard(element: Element, within: bool) -> bool:
    classes = element.get("class", "").split()
    if element.tag not in (_IN_TEXT if within else _AROUND_TEXT):
        return True
    if any(map(_STYLING.fullmatch, element.attrib)) or not _materials_classes().isdisjoint(classes):
        return True
    if not within:
        return "hidden" in element.attrib or any(map(_OURS.fullmatch, classes))
    adds_words = has_class(element, "ap-aside-mark") and not re.fullmatch(
        "[a-z][0-9]*", element.get("data-label", "")
    )
    return adds_words or "dir" in element.attrib or any(map(_OURS.fullmatch, classes))


@cache
def _materials_classes() -> frozenset[str]:
    sheet = resources.files("anchorpress.theme") / "assets" / "material" / "main.css"
    selectors = re.sub(r"\{[^{}]*\}", " ", sheet.read_text("utf-8"))
    return frozenset(re.findall(r"\.([a-zA-Z][\w-]*)", selectors))
