"""Apply the queries that rules raise, for every format: mark the nodes, and lower the statuses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace as with_fields

from msgspec.structs import replace

from anchorpress.checks.waivers import names
from anchorpress.model.findings import Finding, in_reading_order
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.model.queries import Query
from anchorpress.model.statuses import Reason, StatusInfo, Vocabulary
from anchorpress.model.verdicts import Verdict
from anchorpress.project.settings import Waiver


def with_queries(
    graph: Graph, findings: Iterable[Finding], waivers: Sequence[Waiver], whole: Graph | None = None
) -> Graph:
    """If `graph` is the published part of a `whole`, queries also rise through what is not."""
    whole = whole or graph
    queries: dict[str, dict[Query, None]] = defaultdict(dict)  # by node, as ordered sets
    void: dict[str, set[str]] = defaultdict(set)  # checks, by note
    void_facts: dict[str, set[str]] = defaultdict(set)
    verdicts = dict(graph.verdicts)
    for finding in sorted((f for f in findings if f.query), key=in_reading_order):
        if raised := finding.query:
            reply = next((waiver.reason for waiver in waivers if names(waiver, finding)), None)
            is_open = reply is None or not raised.closed_by_waiver
            for node in (raised.node, *raised.also):
                query = Query(finding.code, raised.reason, node, raised.detail, reply, is_open)
                for name in _reached(whole, whole[node]):
                    queries[name][query] = None
            if is_open:
                void[graph[raised.node].owner].update(raised.voids)
                void_facts[graph[raised.node].owner].update(raised.voids_facts)
            elif raised.verdict:
                _make_history(verdicts, *raised.verdict)
    if not queries:
        return graph
    nodes = dict(graph.nodes)
    for name in queries.keys() & nodes.keys():
        nodes[name] = replace(nodes[name], queries=(*nodes[name].queries, *queries[name]))
    for name, keys in void_facts.items():
        for part in _own_nodes(graph, name) if keys else ():
            kept = tuple(fact for fact in part.facts if fact.key not in keys)
            nodes[part.id] = replace(nodes[part.id], facts=kept)
    if floor := graph.vocabulary.floor:
        queried = (whole[name] for name, own in queries.items() if any(q.open for q in own))
        held = _held_down(whole, queried)
        nodes |= dict(_lowered_notes(nodes, held, void, graph.vocabulary, floor))
    return with_fields(graph, nodes=nodes, verdicts=verdicts)


def _own_nodes(graph: Graph, note: str) -> Iterator[Node]:
    parts = graph.all_beneath(graph.parts(note))
    return (node for node in (graph[note], *parts) if node.owner == note)


def _make_history(verdicts: dict[str, tuple[Verdict, ...]], pair: str, waived: Verdict) -> None:
    closed = replace(waived, history=True, comment=None)
    verdicts[pair] = tuple(closed if verdict == waived else verdict for verdict in verdicts[pair])


def _reached(graph: Graph, node: Node) -> Iterator[str]:
    """The node and all above it, each with its note. A source has no status to hold down."""
    for upper in graph.all_above([node]):
        yield upper.id
        if upper.kind not in EVIDENCE_KINDS:
            yield upper.owner


def _held_down(graph: Graph, queried: Iterable[Node]) -> dict[str, dict[str, None]]:
    """The queried notes and all that cite any part of one, each with those that it cites."""
    held: dict[str, dict[str, None]] = {node.id: {} for node in queried if node.status_info}
    pending = list(held)
    for name in pending:
        for part in (graph[name], *graph.parts(name)):
            for upper in graph.above(part.id):
                if upper.owner not in held:
                    pending.append(upper.owner)
                held.setdefault(upper.owner, {})[name] = None
    return held


def _lowered_notes(
    nodes: Mapping[str, Node],
    held: Mapping[str, Iterable[str]],
    void: Mapping[str, Set[str]],
    vocabulary: Vocabulary,
    floor: str,
) -> Iterator[tuple[str, Node]]:
    for name in held.keys() & nodes.keys():
        causes = dict.fromkeys(cause if cause in nodes else None for cause in held[name])
        yield name, _lowered(nodes[name], void[name], causes, vocabulary, floor)


def _lowered(
    node: Node, void: Set[str], causes: Iterable[str | None], vocabulary: Vocabulary, floor: str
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


def _at_floor(status_info: StatusInfo, floor: str, causes: Iterable[str | None]) -> StatusInfo:
    others = [reason for reason in status_info.reasons if reason.code != "lower-anchor"]
    return replace(
        status_info,
        status=floor,
        declared=status_info.declared or status_info.status,
        reasons=(*others, *(Reason("lower-anchor", note, floor) for note in causes)),
        basis=None,
    )
