"""Compare the chains of evidence on a page, and each of their steps, with the bundle."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element

from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.excerpts import stands_for_words
from anchorpress.commands.verify.expected import LINKED_KINDS
from anchorpress.commands.verify.facsimiles import check_facsimile
from anchorpress.commands.verify.html_tree import has_class, visible_text, with_class
from anchorpress.commands.verify.originals import check_step
from anchorpress.commands.verify.page import Page
from anchorpress.commands.verify.verdicts import shows_verdicts, verdicts_in
from anchorpress.emit.site.render.chains import DEEPEST


def check_chains(page: Page) -> Iterator[str]:
    for step in with_class(page.root, "ap-step"):
        if not has_class(step, "ap-embed") and (node := page.node_of(step)):
            yield from _step(page, step, node)
            yield from check_step(page, step, node)
            yield from check_facsimile(page, step, node)
    inner: set[Element] = set()
    for chain in with_class(page.root, "ap-chain"):
        if chain not in inner:
            inner.update(chain.iter("ul"))
            yield from _chain(page, list(chain))


def check_grounding(page: Page, note: Node) -> Iterator[str]:
    """Compare the "rests on" list of a note's own page with the bundle."""
    heading, items = page.by_id("rests_on"), []
    for parent in page.root.iterfind(".//*[@id='rests_on']/.."):
        items += branches(after for before, after in pairwise(parent) if before is heading)
    beneath = page.expected.beneath(note)
    if not items and {*beneath} <= {part.id for part in page.expected.bundle.parts(note.id)}:
        return  # its own parts are shown elsewhere on the page
    if sorted(names(page, items)) != sorted(beneath):
        yield f"What it shows beneath {note.id} is not what the bundle has."
    elif not shows_verdicts(page.expected, note, verdicts_in(items)):
        yield f"The verdicts that it shows beneath {note.id} are not the bundle's."


def branches(elements: Iterable[Element]) -> list[Element]:
    """The items of the chains among these elements, folded ones included."""
    items = []
    for element in elements:
        lists = list(element) if element.tag == "details" else [element]
        items += [item for chain in lists if has_class(chain, "ap-chain") for item in chain]
    return items


def names(page: Page, holders: Iterable[Element]) -> list[str]:
    """The IDs of the steps directly in these elements; empty for a step that shows no node."""
    children = (each for holder in holders for child in holder for each in page.in_place_of(child))
    steps = (step for step in children if has_class(step, "ap-step"))
    return [node.id if node else "" for node in map(page.node_of, steps)]


def _chain(page: Page, roots: list[Element]) -> Iterator[str]:
    expected, opened = page.expected, set()
    pending = [(item, 0) for item in reversed(roots)]
    while pending:
        item, depth = pending.pop()
        found, lower = names(page, [item]), branches(item)
        pending += ((branch, depth + 1) for branch in reversed(lower))
        if len(found) != 1 or found[0] not in expected.nodes:
            if expected.complete:
                yield "A step in a chain matches no node of the bundle."
            continue
        node, shown = expected.nodes[found[0]], names(page, lower)
        # A chain expands each node once, and a very deep one continues on the node's own page.
        if not lower and (node.id in opened or depth >= DEEPEST or not expected.complete):
            continue
        opened.add(node.id)
        if sorted(shown) != sorted(expected.beneath(node)):
            if expected.complete or all(shown):
                yield f"What it shows beneath {node.id} is not what the bundle has."
        elif not shows_verdicts(expected, node, verdicts_in(lower)):
            yield f"The verdicts that it shows beneath {node.id} are not the bundle's."


def _step(page: Page, step: Element, node: Node) -> Iterator[str]:
    expected = page.expected
    boxes = [e for e in step if "data-text" in e.attrib or has_class(e, "ap-text")]
    texts = [box.get("data-text") for box in boxes if visible_text(box)]
    wanted = [node.id] if node.text and node.kind not in LINKED_KINDS else []
    if wanted and texts != wanted and stands_for_words(page, step, node):
        texts = [node.id]
    labels = (badge for line in step if has_class(line, "ap-label") for badge in line)
    badges = [badge.get("data-of") for badge in labels if has_class(badge, "ap-badge")]
    titles = [a.get("data-title") for line in step if has_class(line, "ap-title") for a in line]
    for what, shown, own in (
        ("text", texts, wanted),
        ("status", badges, [node.id] if expected.has_badge(node) else []),
        ("title", titles, [node.id] if node.title else []),
    ):
        if shown != own and (shown or expected.complete):
            yield f"The step for {node.id} does not show its own {what}, or shows another too."
    if node.computation and expected.complete:
        outcome = node.computation.outcome
        lines = step.findall("*[@data-outcome]")
        said = [(e.attrib["data-outcome"], visible_text(e, lambda inner: "")) for e in lines]
        if said not in [[(outcome, words)] for words in expected.words(f"outcome.{outcome}")]:
            yield f"The step for {node.id} does not show its computation's outcome."
