"""Apply the queries that rules raise, for every format: mark the nodes, and lower the statuses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set

from msgspec.structs import replace

from anchorpress.checks.waivers import WaiverIndex
from anchorpress.model.findings import Finding, in_reading_order
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.model.queries import Query
from anchorpress.model.statuses import Reason, StatusInfo, Vocabulary
from anchorpress.model.verdicts import Verdict
from anchorpress.project.settings import Waiver


def with_queries(graph: Graph, findings: Iterable[Finding], waivers: Sequence[Waiver]) -> Graph:
    queries: dict[str, dict[Query, None]] = defaultdict(dict)  # by node, as ordered sets
    void: dict[str, set[str]] = defaultdict(set)  # checks, by note
    void_facts: dict[str, set[str]] = defaultdict(set)
    verdicts, index = dict(graph.verdicts), WaiverIndex(waivers)
    for finding in sorted((f for f in findings if f.query), key=in_reading_order):
        if raised := finding.query:
            waiver = index.first_naming(finding)
            reply = waiver.reason if waiver else None
            is_open = reply is None or not raised.closed_by_waiver
            query = Query(finding.code, raised.reason, raised.node, raised.detail, reply, is_open)
            for name, own in _spread(graph, query, raised.also):
                queries[name][own] = None
            if is_open:
                void[graph[raised.node].owner].update(raised.voids)
                void_facts[graph[raised.node].owner].update(raised.voids_facts)
            elif raised.verdict:
                _make_history(verdicts, *raised.verdict)
    if not queries:
        return graph
    nodes = dict(graph.nodes)
    for name, raised_here in queries.items():
        nodes[name] = replace(nodes[name], queries=(*nodes[name].queries, *raised_here))
    for name, keys in void_facts.items():
        for node in _own_nodes(graph, name) if keys else ():
            kept = tuple(fact for fact in node.facts if fact.key not in keys)
            nodes[node.id] = replace(nodes[node.id], facts=kept)
    if floor := graph.vocabulary.floor:
        queried = [nodes[name] for name in queries if any(query.open for query in queries[name])]
        for name, causes in _held_down(graph, queried).items():
            nodes[name] = _lowered(nodes[name], void[name], causes, graph.vocabulary, floor)
    return graph.restated(nodes, verdicts)


def _own_nodes(graph: Graph, note: str) -> Iterator[Node]:
    parts = graph.all_beneath(graph.parts(note))
    return (node for node in (graph[note], *parts) if node.owner == note)


def _make_history(verdicts: dict[str, tuple[Verdict, ...]], pair: str, waived: Verdict) -> None:
    closed = replace(waived, history=True, comment=None)
    verdicts[pair] = tuple(closed if verdict == waived else verdict for verdict in verdicts[pair])


def _spread(graph: Graph, query: Query, also: Iterable[str]) -> Iterator[tuple[str, Query]]:
    for own in (query, *(replace(query, node=node) for node in also)):
        yield from ((name, own) for name in _reached(graph, graph[own.node or ""]))


def _reached(graph: Graph, node: Node) -> Iterator[str]:
    """The node and all above it, each with its note. A source has no status to hold down."""
    for upper in graph.all_above([node]):
        yield upper.id
        if upper.kind not in EVIDENCE_KINDS:
            yield upper.owner


def _held_down(graph: Graph, queried: Iterable[Node]) -> dict[str, dict[str, None]]:
    """The queried notes and all that cite any part of one, each with those that it cites."""
    held: dict[str, dict[str, None]] = {node.id: {} for node in queried if node.status_info}
    pending, nodes, above, parts = list(held), graph.nodes, graph.index.above, graph.index.parts
    for name in pending:
        for part in filter(above.__contains__, (name, *parts.get(name, ()))):
            for upper in above[part]:
                if (owner := nodes[upper].owner) not in held:
                    pending.append(owner)
                held.setdefault(owner, {})[name] = None
    return held


def _lowered(
    node: Node, void: Set[str], causes: Iterable[str], vocabulary: Vocabulary, floor: str
) -> Node:
    if node.status_info is None:
        return node
    status_info = _without_checks(node.status_info, void, floor)
    if vocabulary.rank(status_info.status):
        status_info = _at_floor(status_info, floor, () if node.queried else causes)
    return replace(node, status_info=status_info)


def _without_checks(status_info: StatusInfo, void: Set[str], floor: str) -> StatusInfo:
    """Whether these were ever written depends on the order of booking, so nothing may show it."""
    if not void:
        return status_info
    return replace(
        status_info,
        checked=tuple(entry for entry in status_info.checked if entry[0] not in void),
        reasons=tuple(
            r for r in status_info.reasons if (r.code, r.detail) != ("lower-anchor", floor)
        ),
    )


def _at_floor(status_info: StatusInfo, floor: str, causes: Iterable[str]) -> StatusInfo:
    others = [reason for reason in status_info.reasons if reason.code != "lower-anchor"]
    return replace(
        status_info,
        status=floor,
        declared=status_info.declared or status_info.status,
        reasons=(*others, *(Reason("lower-anchor", note, floor) for note in causes)),
        basis=None,
    )
