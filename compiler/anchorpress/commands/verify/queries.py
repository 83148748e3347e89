"""Compare the queries that a page shows on a node with the bundle's."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from anchorpress.bundle.queries import queries_of
from anchorpress.bundle.schema import Node
from anchorpress.commands.verify.expected import Expected
from anchorpress.commands.verify.html_tree import has_class, squeeze, visible_text
from anchorpress.commands.verify.page import Page
from anchorpress.model.objections import is_raised_by
from anchorpress.model.queries import Query
from anchorpress.model.traces import FIGURE, QUOTE


class ShownQuery(NamedTuple):
    label: str
    place: str | None
    words: str  # without the link to its place, which may quote the sentence
    beside: str | None = None  # the node that it stands next to, and need not name as its place


def queries_in(page: Page, elements: Iterable[Element]) -> list[ShownQuery]:
    """The boxes among these elements of an HTML page."""
    return [shown_query(page, box, ".//b") for box in elements if has_class(box, "ap-query")]


def queries_warned_of(page: Page, holder: Element, beside: Node) -> list[ShownQuery]:
    """Those in the lists of warnings directly in an element."""
    lists = (child for child in holder if has_class(child, "ap-warnings"))
    items = (item for each in lists for item in each if item.get("data-warning") == "query")
    return [shown_query(page, item, "b")._replace(beside=beside.id) for item in items]


def shown_query(page: Page, element: Element, label_at: str) -> ShownQuery:
    label, link = element.find(label_at), element.find(".//a")
    place = None if link is None else page.target(link)
    named = "" if label is None else visible_text(label).removesuffix(":")
    words = visible_text(element, lambda inner: "" if inner is link else None)
    return ShownQuery(named, place.id if place else None, words)


def check_queries(
    expected: Expected, node: Node, shown: list[ShownQuery], what: str, *, shared: bool = False
) -> Iterator[str]:
    """`what` names the part of the page. A `shared` one also has other nodes' queries."""
    queries = queries_of(node)
    lacks = any(not any(_is_shown_as(expected, q, box) for box in shown) for q in queries)
    adds = any(not any(_is_shown_as(expected, q, box) for q in queries) for box in shown)
    if lacks or (adds and not shared):
        yield f"The queries in the {what} of {node.id} are not the bundle's."


def _is_shown_as(expected: Expected, query: Query, shown: ShownQuery) -> bool:
    labels = expected.words("mark.queried" if query.open else "mark.waived")
    if not shown.words or shown.label not in labels:
        return False
    at = shown.place or shown.beside
    if query.node not in (shown.place, at) and not _is_on_same_words(expected, query, at):
        return False
    place = expected.nodes.get(query.node or "")
    objectors = (
        v.reviewer for v in (expected.verdicts(place) if place else ()) if is_raised_by(query, v)
    )
    missing = query.detail if query.code in (FIGURE, QUOTE) else None
    named = (missing, query.reply, *objectors)
    return all(squeeze(words) in shown.words for words in named if words)


def _is_on_same_words(expected: Expected, query: Query, name: str | None) -> bool:
    """A sentence's missing figure is listed once, however many markers it has."""
    own, other = expected.nodes.get(query.node or ""), expected.nodes.get(name or "")
    if not (own and other and query.code in (FIGURE, QUOTE)):
        return False
    part_of = expected.bundle.part_of
    stacked = own.kind == other.kind == "citation" and own.text == other.text
    alike = replace(query, node=other.id) in queries_of(other)
    return stacked and alike and part_of(own.id) is part_of(other.id)
