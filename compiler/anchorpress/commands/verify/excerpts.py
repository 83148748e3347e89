"""Check the steps that show only a part of a node's words, or point to them further up."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.html_tree import (
    GAP,
    has_class,
    matches_with_gaps,
    spaced,
    spaced_text,
    visible_text,
    with_class,
)
from anchorpress.commands.verify.page import Page
from anchorpress.model.nodes import EVIDENCE_KINDS

_LEFT_OUT = "[…]"


def check_excerpt(page: Page, box: Element) -> Iterator[str]:
    """Its stretches are the node's, in order, and a mark stands wherever something is left out."""
    name = box.attrib["data-excerpt"]
    node, shown = page.expected.nodes.get(name), stretches(box)
    if not (node and node.text and any(shown)):
        yield f"It shows a part of the text of {name}, and the bundle has none."
    elif not matches_with_gaps(GAP.join(shown), _unstruck(spaced(node.text))):
        yield f"What it shows of the text of {name} is not the bundle's."
    wordings = page.expected.words("withheld.withdrawn")
    if any(visible_text(notice) not in wordings for notice in with_class(box, "ap-notice")):
        yield f"It has a notice of its own within the text of {name}."


def stretches(box: Element) -> list[str]:
    """The words between an excerpt's gaps."""
    return _unstruck(spaced_text(box, _gap)).split(GAP)


def stands_for_words(page: Page, step: Element, node: Node) -> bool:
    """Whether a step without the node's whole text has a part of it, or leads to its words."""
    if node.kind not in EVIDENCE_KINDS:
        return False
    if boxes := [box for box in step if has_class(box, "ap-text")]:
        links = [link for line in step if has_class(line, "ap-rest") for link in line.iter("a")]
        is_own = [box.get("data-excerpt") for box in boxes] == [node.id]
        return is_own and ([*map(page.target, links)] == [node] or not page.expected.complete)
    lines = [line for line in step if has_class(line, "ap-again")]
    return len(lines) == 1 and _leads_to_words(page, lines[0], node)


def _leads_to_words(page: Page, line: Element, node: Node) -> bool:
    if (link := line.find("a")) is None:
        return False
    opening = spaced("".join(map(spaced_text, line.iter("q")))).removesuffix(_LEFT_OUT)
    place = page.by_id(link.get("href", "").removeprefix("#"))
    if place is None or not spaced(node.text or "").startswith(opening):
        return not page.expected.complete and not opening
    boxes = (e.get("data-text") or e.get("data-excerpt") for e in place.iter())
    return page.target(link) is node or node.id in boxes


def _gap(element: Element) -> str | None:
    if has_class(element, "ap-notice"):  # in place of a block that was withdrawn from within
        return " "
    return GAP if has_class(element, "ap-gap") and visible_text(element) == _LEFT_OUT else None


def _unstruck(words: str) -> str:
    """An excerpt may begin or end within a stroke, whose signs the text has only at its ends."""
    return spaced(words.replace("~~", ""))
