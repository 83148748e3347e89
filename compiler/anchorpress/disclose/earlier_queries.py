"""Forget what an earlier edition knew of figures whose evidence is now withheld.

"It was queried, and now is not" would tell a reader that the withheld text lacks the figure.
"""

from msgspec.structs import replace

from anchorpress.analysis.diff.changes import Comparison
from anchorpress.analysis.diff.published import Published
from anchorpress.bundle.reading import Bundle, with_graph
from anchorpress.bundle.schema import Node, ReasonRecord
from anchorpress.model.traces import FIGURE, QUOTE


def without_withheld_queries(earlier: Published, present: Published) -> Bundle:
    """The old edition without those queries. What they held down gets its present status."""
    old, new = earlier.bundle, present.bundle
    places = {r.node for node in old.nodes.values() for r in node.reasons if _is_of_trace(r)}
    if not places:
        return old
    later = {was: new.nodes[now] for now, was in Comparison(earlier, present).earlier.items()}
    closed = {name for name in places if name in later and _has_withheld(later[name])}
    nodes = dict(old.nodes)
    for name in _held_down(old, {name for name in closed if name}):
        node, now = nodes[name], later.get(name)
        reasons = tuple(r for r in node.reasons if not (_is_of_trace(r) and r.node in closed))
        status, basis = (now.status, now.basis) if now else (node.status, node.basis)
        nodes[name] = replace(node, reasons=reasons, status=status, basis=basis)
    return with_graph(old, nodes.values(), old.edges) if closed else old


def _is_of_trace(reason: ReasonRecord) -> bool:
    return reason.query in (FIGURE, QUOTE)


def _has_withheld(node: Node) -> bool:
    traces = (*node.figures, *node.quotes)
    return bool(node.withheld) or any(trace.outcome == "withheld" for trace in traces)


def _held_down(bundle: Bundle, places: set[str]) -> set[str]:
    """A query lowers its whole note, and so all that rests on any part of that."""
    found, pending = set(places), list(places)
    for name in pending:
        whole = bundle.part_of(name)
        parts = bundle.parts(name) if bundle.nodes[name].kind == "distillate" else []
        for node in filter(None, (whole, *parts, *bundle.above(name))):
            if node.id not in found:
                found.add(node.id)
                pending.append(node.id)
    return found
