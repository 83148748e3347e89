"""Check the footnote markers of a chapter, their cards, and their entries in its sidecar."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.chains import branches, names
from anchorpress.commands.verify.html_tree import has_class, squeeze, visible_text, with_class
from anchorpress.commands.verify.originals import check_endnote
from anchorpress.commands.verify.page import Page
from anchorpress.commands.verify.queries import check_queries, queries_in, queries_warned_of
from anchorpress.commands.verify.verdicts import shows_verdicts, verdicts_in


def check_chapter(page: Page, chapter: Node) -> Iterator[str]:
    expected = page.expected
    markers = {marker.id: marker for marker in expected.markers(chapter)}
    found = set()
    for element, span in _markers(page.root):
        name = element.attrib["data-cite"]
        found.add(name)
        if name in markers:
            yield from _marker(page, element, span, markers[name])
            yield from _card(page, element.get("data-opens", ""), markers[name])
        else:
            yield f"It has a marker for {name}, which the bundle does not have in this chapter."
    for name in markers if expected.complete else ():
        if name not in found:
            yield f"The marker {name} is missing."


def check_entries(page: Page, chapter: Node) -> Iterator[str]:
    """The sidecar has one entry for each marker, and no other."""
    expected = page.expected
    if not expected.complete:
        return
    markers = expected.markers(chapter)
    if len(with_class(page.root, "ap-entry")) > len(markers):
        yield "It has more entries than its chapter has markers."
    for marker in markers:
        entry = page.by_id(marker.url.partition("#")[2])
        if entry is None or (marker.text and all(e.get("data-text") != marker.id for e in entry)):
            yield f"It has no entry with the words of {marker.id}."
        elif marker.kind == "posit":
            yield from _posit(entry, marker, "entry")
        else:
            cited = [name for child in entry for name in _cited(page, child)]
            if cited != expected.beneath(marker):
                yield f"The entry for {marker.id} does not show what it rests on."
            yield from _verdicts_and_caveats(page, entry, marker, "entry")


def _cited(page: Page, element: Element) -> list[str]:
    """The ID at the top of a chain, or of the single step that replaces a repeated long chain."""
    if not has_class(element, "ap-step"):
        return names(page, branches([element]))
    node = page.node_of(element)
    return [node.id if node else ""]


def _markers(root: Element) -> Iterator[tuple[Element, Element | None]]:
    """Each marker, with the span of words directly before it or before its run of markers."""
    for parent in dict.fromkeys(root.iterfind(".//*[@data-cite]/..")):
        span = None
        for child in parent:
            if "data-cite" in child.attrib:
                yield child, span
            else:
                span = child if "data-covers" in child.attrib else None
            if any(character.isalnum() for character in child.tail or ""):
                span = None


def _marker(page: Page, element: Element, span: Element | None, marker: Node) -> Iterator[str]:
    expected = page.expected
    words = squeeze(marker.text or "")
    misplaced = expected.complete if span is None else visible_text(span) != words
    if marker.text and misplaced:
        yield f"The marker {marker.id} does not follow the words that it covers."
    if not expected.complete:
        return
    fragment = marker.url.partition("#")[2]
    if element.get("id") != fragment or visible_text(element) != str(marker.number):
        yield f"The marker {marker.id} does not have its own address and number."
    # The endnote is what a reader gets on paper, or without scripts.
    endnote = page.by_id(element.get("href", "").removeprefix("#"))
    linked = map(page.target, () if endnote is None else endnote.iter("a"))
    if endnote is None or not {*expected.beneath(marker)} <= {node.id for node in linked if node}:
        yield f"The marker {marker.id} does not lead to an endnote with what it rests on."
    else:
        shown = queries_warned_of(page, endnote, marker) + queries_in(page, endnote)
        yield from check_queries(expected, marker, shown, "endnote", shared=True)
        yield from check_endnote(expected, endnote, marker)
    label = squeeze(element.get("data-label", ""))
    if (
        element.get("data-status") != expected.status(marker.id)
        or label not in expected.marks(marker)
        or not squeeze(element.get("aria-label", "")).endswith(f"{marker.number}:{label}")
    ):
        yield f"The marker {marker.id} is not labelled with its status."


def _card(page: Page, name: str, marker: Node) -> Iterator[str]:
    expected, card = page.expected, page.by_id(name)
    if card is None:
        if expected.complete:
            yield f"The marker {marker.id} opens no card."
        return
    chains = [page.by_id(slot.attrib["data-chain"]) for slot in card.iterfind(".//*[@data-chain]")]
    shown = [names(page, branches(() if chain is None else chain)) for chain in chains]
    cited = expected.beneath(marker)
    rivals = sorted(expected.rivals([marker.id, *cited]) - {marker.id, *cited})
    if expected.complete:
        own, others = shown[: len(cited)], sorted(shown[len(cited) :])
        right = own == [[name] for name in cited] and others == [[name] for name in rivals]
        right = right and not with_class(card, "ap-chain")
    else:
        right = {name for chain in shown for name in chain} <= {*cited, *rivals, ""}
    if not right:
        yield f"The card of {marker.id} does not show exactly what it rests on."
    if expected.complete and marker.kind == "posit":
        yield from _posit(card, marker, "card")
    elif expected.complete:
        yield from _verdicts_and_caveats(page, card, marker, "card")


def _verdicts_and_caveats(page: Page, holder: Element, marker: Node, what: str) -> Iterator[str]:
    expected = page.expected
    if not shows_verdicts(expected, marker, verdicts_in([holder])):
        yield f"The verdicts on the {what} for {marker.id} are not the bundle's."
    queries = [*queries_in(page, holder), *queries_warned_of(page, holder, marker)]
    yield from check_queries(expected, marker, queries, what)
    caveats = {visible_text(line) for line in holder if has_class(line, "ap-caveat")}
    if expected.is_uncompared(marker) and not caveats & expected.words("card.uncompared"):
        yield f"The {what} for {marker.id} no longer says that the sentence was not compared."


def _posit(holder: Element, marker: Node, what: str) -> Iterator[str]:
    steps = [step for step in holder if step.get("data-kind") == "posit"]
    boxes = (box for step in steps for box in step if has_class(box, "ap-text"))
    shown, posit = "".join(map(visible_text, boxes)), marker.posit
    if not steps or shown != squeeze(posit.rationale + (posit.question or "") if posit else ""):
        yield f"The {what} for the posit {marker.id} does not give the bundle's reasoning."
