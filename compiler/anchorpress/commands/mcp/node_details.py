"""List all that the bundle has on one node as short items, for the tool `read`."""

from collections.abc import Iterator
from itertools import filterfalse
from typing import Any

from msgspec.structs import asdict

from anchorpress.bundle.queries import is_query, queries_of
from anchorpress.bundle.schema import Edge, Node
from anchorpress.commands.mcp.node_summary import Item, NodeView, quoted, truncate, verdict_item
from anchorpress.commands.mcp.node_traces import trace_items
from anchorpress.commands.mcp.node_warnings import open_warnings

CHUNK = 2_000
_MOST_VERDICTS = 8  # on one link, so that its item fits in an answer
# The links that a reader needs most come first.
_FIRST = ("rests-on", "contests", "supersedes")


def contents(view: NodeView, node: Node) -> list[Item]:
    """A node's checks, texts and figures. The chunks of one role join to give that text exactly."""
    items = list(_checks_and_reasons(view, node))
    if node.source:
        items += _chunks("reference", view.catalogue.reference(node.source))
        items += _chunks("licence", node.source.licence)
    if node.computation:
        items += _chunks("script", node.computation.script)
    if view.shows_text(node):
        items += *_texts(node), *trace_items(view, node)
    elif node.text or node.sections:
        items.append({"role": "text", "withheld": "below-floor"})
    facts = (node.facts or {}).items()
    return items + [{"role": "fact", "quoted": quoted({"name": k, "text": v})} for k, v in facts]


def links(view: NodeView, node: Node) -> list[tuple[Edge, Node]]:
    """Its edges with their other ends, except for its parts, which `outline` lists."""
    bundle = view.bundle
    ends = [(edge, edge.target) for edge in bundle.edges_from(node.id)]
    ends += ((edge, edge.source) for edge in bundle.edges_to(node.id) if edge.kind != "part-of")
    return [
        (edge, bundle.nodes[end])
        for edge, end in sorted(ends, key=lambda pair: pair[0].kind not in _FIRST)
        if end in view.catalogue.nodes or (end in bundle.nodes and _is_needed(edge, node))
    ]


def link_item(view: NodeView, edge: Edge, other: Node) -> Item:
    direction = "out" if edge.target == other.id else "in"
    item = {"role": "link", "link": edge.kind, "direction": direction, **view.describe(other)}
    if edge.note and view.passes(other):
        item["quoted"] = item.get("quoted", {}) | quoted({"link_note": edge.note})
    return item | judgements(view, edge, history=True)


def judgements(view: NodeView, edge: Edge, *, history: bool = False) -> Item:
    """Each different verdict on a link once, objections first, and any sign of a negation.

    A comment may quote either end.
    """
    given = [v for v in dict.fromkeys(view.verdicts(edge)) if history or not v.history]
    given.sort(key=lambda verdict: (verdict.history, not verdict.warns))
    ends = (view.bundle.nodes.get(end) for end in (edge.source, edge.target))
    words = bool(given) and all(end and view.passes(end) for end in ends)
    listed = {
        "verdicts": [verdict_item(verdict, words=words) for verdict in given[:_MOST_VERDICTS]],
        "more_verdicts": len(given[_MOST_VERDICTS:]),
        "negates": edge.negates,
    }
    return {key: value for key, value in listed.items() if value}


def _is_needed(edge: Edge, node: Node) -> bool:
    """Whether a reader of the node must learn of this link, even if its other end is hidden."""
    upper = edge.source == node.id
    return {"rests-on": upper, "contests": True, "supersedes": not upper}.get(edge.kind, False)


def _checks_and_reasons(view: NodeView, node: Node) -> Iterator[Item]:
    if node.checked or node.declared_status:
        dates = (node.checked or {}).items()
        words = {"dates": "; ".join(f"{check} {date}" for check, date in dates)}
        yield {"role": "checks", "quoted": quoted(words | {"declared": node.declared_status})}
    for review in node.reviews:
        counts = {key: value for key, value in asdict(review).items() if key != "reviewer"}
        yield {"role": "review", **counts, "quoted": quoted({"reviewer": review.reviewer})}
    yield from ({"role": "query", **view.query(query)} for query in queries_of(node))
    for warning in open_warnings(view.catalogue, view.text, node):
        yield {"role": "warning", **view.warning(warning)}
    for reason in filterfalse(is_query, node.reasons):
        item: dict[str, Any] = {"role": "reason", "code": reason.code}
        if about := view.bundle.nodes.get(reason.node or ""):
            item["about"] = view.name(about)
        yield item | ({"quoted": {"detail": truncate(reason.detail)}} if reason.detail else {})
    if node.takedown:
        yield {"role": "takedown", "quoted": quoted(asdict(node.takedown))}


def _texts(node: Node) -> Iterator[Item]:
    yield from _chunks("text", node.text)
    if node.posit:
        yield from _chunks("rationale", node.posit.rationale)
        yield from _chunks("question", node.posit.question)
    for section in node.sections:
        yield from _chunks(section.role, section.text, section.title)


def _chunks(role: str, text: str | None, title: str | None = None) -> Iterator[Item]:
    start = 0
    while text and start < len(text):
        end = start + CHUNK
        if end < len(text):  # at a line's end if one is near, or else at a word's
            breaks = (text.rfind(gap, start + CHUNK // 2, end) + 1 for gap in "\n ")
            end = next(filter(None, breaks), end)
        yield {"role": role, "quoted": quoted({"title": title}) | {"text": text[start:end]}}
        start = end
