"""Read a bundle back into a graph, so that its readers share the emitters' logic.

The graph has what names, statuses, warnings and locators need, and no prose or traces.
"""

from collections import defaultdict
from typing import Any, cast

from msgspec.structs import replace

from anchorpress.bundle import schema
from anchorpress.bundle.originals import comparison_of
from anchorpress.bundle.queries import is_query, predates_queries, queries_of, verdicts_of
from anchorpress.bundle.reading import Bundle
from anchorpress.model.context import Context
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import (
    OPEN,
    Computation,
    Fact,
    Kind,
    Node,
    Privacy,
    Relation,
    Takedown,
    Withheld,
)
from anchorpress.model.pairs import pair_id
from anchorpress.model.statuses import Reason, StatusInfo, Vocabulary
from anchorpress.model.verdicts import Verdict


def graph_of(bundle: Bundle, vocabulary: Vocabulary) -> Graph:
    """`vocabulary` is that of the bundle's format. Edges with a missing end are left out."""
    relations: dict[str, list[Relation]] = defaultdict(list)
    edges = [e for e in bundle.edges if e.source in bundle.nodes and e.target in bundle.nodes]
    for edge in edges:
        if edge.kind == "supersedes":
            relations[edge.target].append(Relation("superseded-by", edge.source))
        elif edge.kind not in ("rests-on", "part-of"):
            relations[edge.source].append(Relation(edge.kind, edge.target))
    nodes = {name: _node(bundle, each, relations[name]) for name, each in bundle.nodes.items()}
    verdicts: dict[str, tuple[Verdict, ...]] = {}
    early = predates_queries(bundle)  # it did not mark those on an earlier wording as history
    for edge in edges:
        if edge.verdicts and edge.kind == "rests-on":
            verdicts[pair_id(nodes[edge.source], edge.target)] = tuple(
                replace(v, history=True) if early and v.binding == "changed" else v
                for v in verdicts_of(edge)
            )
    return Graph(nodes, vocabulary, verdicts)


def _node(bundle: Bundle, record: schema.Node, relations: list[Relation]) -> Node:
    whole = bundle.part_of(record.id)
    if whole and bundle.part_of(whole.id):  # no part has parts, and a circle has no name
        whole = None
    takedown, run = record.takedown, record.computation
    return Node(
        id=record.id,
        kind=cast(Kind, record.kind),
        owner=whole.id if whole else record.id,
        part_of=whole.id if whole else None,
        title=record.title,
        text=record.text,
        heading_path=record.heading_path,
        context=(Context("table-header", None),) if record.header_withheld else (),
        rests_on=tuple(lower.id for lower in bundle.beneath(record.id)),
        relations=tuple(relations),
        status_info=_status_info(record),
        queries=tuple(queries_of(record)),
        facts=tuple(Fact(*fact) for fact in (record.facts or {}).items()),
        number=record.number,
        computation=Computation(run.script, cast(Any, run.outcome)) if run else None,
        original=comparison_of(record),
        privacy=Privacy(takedown=Takedown(takedown.by, takedown.date, takedown.reason))
        if takedown
        else OPEN,
        withheld=cast(Withheld | None, record.withheld),
        paraphrase=record.paraphrase,
    )


def _status_info(record: schema.Node) -> StatusInfo | None:
    """A statement's status is its distillate's, and the bundle only repeats it."""
    if record.status is None or record.kind == "statement":
        return None
    reasons = (Reason(r.code, r.node, r.detail) for r in record.reasons if not is_query(r))
    return StatusInfo(record.status, record.declared_status, reasons=tuple(reasons))
