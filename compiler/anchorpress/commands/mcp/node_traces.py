"""Describe a node's figures and quoted phrases for an MCP answer."""

from collections.abc import Iterator

from anchorpress.bundle.schema import Node
from anchorpress.bundle.traces import figures_of, quotes_of
from anchorpress.commands.mcp.node_summary import Item, NodeView, quoted
from anchorpress.model.traces import Occurrence, Trace

_MOST_PLACES = 3


def trace_items(view: NodeView, node: Node) -> Iterator[Item]:
    """Of a chapter's own figures, only those that none of its evidence holds."""
    if node.kind == "chapter":
        missing = dict.fromkeys(t.text for t in node.uncited_figures if t.outcome == "missing")
        yield from ({"role": "uncited-figure", "quoted": quoted({"text": t})} for t in missing)
        return
    yield from (_item(view, "figure", trace) for trace in figures_of(node))
    yield from (_item(view, "quote", trace) for trace in quotes_of(node))


def _item(view: NodeView, role: str, trace: Trace) -> Item:
    best: dict[str, Occurrence] = {}
    for found in trace.occurrences:
        best.setdefault(found.node, found)
    known = [found for name, found in best.items() if name in view.bundle.nodes]
    item = {
        "role": role,
        "outcome": trace.outcome,
        "explained": trace.explained,
        "cell": trace.cell,
        "in_title": trace.in_title,
        "in": [_place(view, found) for found in known[:_MOST_PLACES]],
        "more_in": len(known[_MOST_PLACES:]),
        "quoted": quoted({"text": trace.text}),
    }
    return {key: value for key, value in item.items() if value}


def _place(view: NodeView, found: Occurrence) -> Item:
    holder = view.bundle.nodes[found.node]
    if not view.passes(holder) or (found.part == "summary" and not view.shows_text(holder)):
        return view.name(holder)
    return view.name(holder) | {"part": found.part, "quoted": quoted({"text": found.text})}
