"""Compare one HTML page with the bundle: its texts, titles, statuses and banners."""

from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.chains import check_chains, check_grounding
from anchorpress.commands.verify.excerpts import check_excerpt
from anchorpress.commands.verify.expected import Expected, is_chapter
from anchorpress.commands.verify.html_tree import (
    GAP,
    has_class,
    matches_with_gaps,
    squeeze,
    visible_text,
    with_class,
)
from anchorpress.commands.verify.labels import check_label, check_maps
from anchorpress.commands.verify.markers import check_chapter, check_entries
from anchorpress.commands.verify.originals import check_originals
from anchorpress.commands.verify.page import Page
from anchorpress.commands.verify.queries import check_queries, queries_in
from anchorpress.commands.verify.review_sheet import check_sheets
from anchorpress.commands.verify.trace_counts import check_trace_counts
from anchorpress.commands.verify.trace_marks import check_trace_marks

HOME, METHOD = "index.html", "method.html"


def check_page(page: Page, evidence_of: Node | None) -> Iterator[str]:
    expected = page.expected
    for element in page.root.iter():
        if "data-text" in element.attrib or "data-title" in element.attrib:
            yield from _words(page, element)
        if "data-excerpt" in element.attrib:
            yield from check_excerpt(page, element)
        if "data-of" in element.attrib:
            yield from check_label(page, element)
    yield from check_maps(page)
    yield from check_chains(page)
    yield from check_originals(page, is_home=_has_tallies(page))
    yield from check_trace_counts(page, is_home=_has_tallies(page))
    yield from check_sheets(page)
    for node in expected.by_page.get(page.path, ()):
        if expected.complete:
            yield from _own_node(page, node)
        if is_chapter(node):
            yield from check_chapter(page, node)
            yield from check_trace_marks(page, node)
    if evidence_of:
        yield from check_entries(page, evidence_of)
    if expected.complete:
        yield from _banners_and_build_id(page)


def _has_tallies(page: Page) -> bool:
    """A first page without the panel is that of a release that had no page on the method."""
    if page.path == HOME:
        return page.root.find(".//*[@id='checked_']") is None
    return page.path == METHOD


def _words(page: Page, element: Element) -> Iterator[str]:
    for attribute, field in (("data-text", "text"), ("data-title", "title")):
        if (name := page.named(element, attribute)) is None:
            continue
        node = page.expected.nodes.get(name)
        words = getattr(node, field, None)
        if node is None or words is None:
            yield f"It shows a {field} of {name}, and the bundle has none."
        elif visible_text(element, partial(_without_additions, page.expected)) != squeeze(words):
            yield f"The {field} of {name} is not the bundle's."
        elif "href" in element.attrib and not page.leads_to(element, node):
            yield f"The link to {name} leads elsewhere."
        else:
            yield from _table_header(page.expected, element, node)


def _without_markers(element: Element) -> str | None:
    return "" if "data-cite" in element.attrib else None


def _without_additions(expected: Expected, element: Element) -> str | None:
    if has_class(element, "ap-notice"):  # in place of a block that was withdrawn from within
        return "" if visible_text(element) in expected.words("withheld.withdrawn") else None
    return "" if "data-header" in element.attrib else _without_markers(element)


def _table_header(expected: Expected, box: Element, node: Node) -> Iterator[str]:
    """A row needs it where it stands alone. In a source's whole text it has its table."""
    rows = box.findall(".//*[@data-header]")
    if not rows and not (expected.complete and has_class(box, "ap-text")):
        return
    cells = [*map(squeeze, node.table_header)]
    shown = [([*map(visible_text, row)], visible_text(row)) for row in rows]
    if shown != ([(cells, "".join(cells))] if cells else []):
        yield f"The table header over {node.id} is not the bundle's."


def _own_node(page: Page, node: Node) -> Iterator[str]:
    fragment = unquote(node.url.partition("#")[2])
    if fragment and page.by_id(fragment) is None:
        yield f"The address of {node.id} does not point to exactly one element."
    whole = page.expected.bundle.part_of(node.id)
    # A chapter or source is compared as a whole, which covers its passages and cited sentences.
    running = {node.kind, whole and whole.text and whole.kind} & {"chapter", "source"}
    if node.text and not running and node.id not in page.texts:
        yield f"It does not show the text of {node.id}."
    if fragment:
        return
    heading = next(page.root.iter("h1"), None)
    title = None if heading is None else visible_text(heading)
    if node.title and node.kind != "chapter" and title != squeeze(node.title):
        yield f"Its heading is not the title of {node.id}."
    own = (b for box in with_class(page.root, "ap-status") for b in with_class(box, "ap-badge"))
    badges = [badge.get("data-of") for badge in own if "data-status" in badge.attrib]
    if badges != ([node.id] if node.status else []):
        yield f"It does not show the status of {node.id} as the bundle has it."
    boxes = (e for box in with_class(page.root, "ap-queries") for e in box.iter())
    yield from check_queries(page.expected, node, queries_in(page, boxes), "heading")
    yield from check_grounding(page, node)
    if node.text and node.kind in ("chapter", "source") and not _shows_whole(page, node, heading):
        yield f"Its running text is not that of {node.id} in the bundle."


def _shows_whole(page: Page, note: Node, heading: Element | None) -> bool:
    def substitute(element: Element) -> str | None:
        if has_class(element, "ap-embed"):
            return GAP
        return "" if has_class(element, "ap-notice") else _without_markers(element)

    boxes = with_class(page.root, "ap-prose" if note.kind == "chapter" else "ap-document")
    body, text = "".join(visible_text(box, substitute) for box in boxes), squeeze(note.text or "")
    # A stroke through several sentences is an element in each.
    body, text = body.replace("~~~~", ""), text.replace("~~~~", "")
    title = "" if heading is None else visible_text(heading, substitute)
    if note.kind == "source" or title == squeeze(note.title or ""):
        return matches_with_gaps(body, text) or matches_with_gaps(title + body, text)
    return matches_with_gaps(title + body, text)


def _banners_and_build_id(page: Page) -> Iterator[str]:
    build = page.expected.bundle.build
    elements = page.root.iterfind(".//*[@data-banner]")
    banners = {element.get("data-banner") for element in elements if visible_text(element)}
    for name, applies in (("draft", build.draft), ("audience", build.audience is not None)):
        if applies != (name in banners):
            yield f"It {'lacks' if applies else 'has'} the {name} banner, unlike the bundle."
    if page.path == HOME and build.id not in visible_text(page.root):
        yield "It does not name the bundle's build ID."
