"""Parse the content of the site's pages into trees, without what only a screen can use."""

from collections.abc import Callable, Container
from typing import NamedTuple
from xml.etree.ElementTree import Element

import tinyhtml5

from anchorpress.emit.output import Output
from anchorpress.emit.pdf.formulas import keep_powers, lay_out_formulas
from anchorpress.emit.site.outputs import site_outputs
from anchorpress.emit.site.render.code_colours import without_colours
from anchorpress.model.edition import Edition
from anchorpress.support.caching import cached

# What only a screen can use. The banners stand on the title page and at the foot of every other,
# and earlier verdicts show only on request.
_SCREEN_TAGS = ("template", "nav", "script", "form")
_SCREEN_CLASSES = frozenset(
    {
        "ap-banner",
        "ap-facsimile__help",
        "ap-history",
        "ap-switch",
        "ap-tools__help",
        "ap-tools__key",
    }
)


class Article(NamedTuple):
    path: str  # of the page that its addresses are relative to
    element: Element


def parse(html: str) -> Element:
    root: Element = tinyhtml5.parse(html, namespace_html_elements=False)
    return root


def article_at(edition: Edition, path: str) -> Article:
    # With colours, the PDF would depend on the release of Pygments.
    page = parse(without_colours(_site_files(edition)[path].render()).decode())
    element = next(page.iter("article"))
    element.attrib, element.tail = {"lang": page.get("lang", "")}, None
    remove(element, _is_screen_only)
    for fold in element.iter("details"):
        fold.tag = "div"
    lay_out_formulas(element)
    keep_powers(element)
    return Article(path, element)


def sections(article: Article, headings: Container[str]) -> list[Element]:
    """What stands under the second-level headings with these IDs, and those headings."""
    kept, wanted = [], False
    for child in article.element:
        if child.tag == "h2":
            wanted = child.get("id", "") in headings
        if wanted:
            kept.append(child)
    return kept


def remove(root: Element, unwanted: Callable[[Element], bool]) -> None:
    """Take elements out, and keep the text that follows them."""
    for parent in root.iter():
        kept: list[Element] = []
        for child in parent:
            if not unwanted(child):
                kept.append(child)
            elif kept:
                kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
            else:
                parent.text = (parent.text or "") + (child.tail or "")
        parent[:] = kept


def has_class(element: Element, name: str) -> bool:
    return name in element.get("class", "").split()


def _is_screen_only(element: Element) -> bool:
    return (
        element.tag in _SCREEN_TAGS
        or not _SCREEN_CLASSES.isdisjoint(element.get("class", "").split())
        or element.find("a[@download]") is not None
    )


@cached
def _site_files(edition: Edition) -> dict[str, Output]:
    return {output.path: output for output in site_outputs(edition)}
