"""Trace the notes of a graph: the project's own for its author, or an edition's for its readers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.checks.tracing.chains import Foot, foot_of
from anchorpress.checks.tracing.claims import Claim, Holders
from anchorpress.checks.tracing.evidence import Evidence
from anchorpress.checks.tracing.negation import Negation, negation_between
from anchorpress.checks.tracing.tracer import Tracer
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.model.pairs import pair_id
from anchorpress.model.traces import Occurrence, Trace
from anchorpress.model.verdicts import PASSING, Verdict

_CLAIMING = ("citation", "assertion", "statement")
_JUDGED_BY_WORDS = {*_CLAIMING, *EVIDENCE_KINDS} - {"computation"}


@dataclass
class Traced:
    """The claims of one text, each with its trace."""

    holders: Holders
    tracer: Tracer
    results: list[tuple[Claim, Trace]]

    @cached_property
    def taken(self) -> set[Occurrence]:
        """The places in the evidence that its claims were found at."""
        return {place for _, trace in self.results for place in trace.occurrences}


class Negated(NamedTuple):
    upper: Node
    lower: Node
    negation: Negation


def traced_texts(
    claims: Mapping[Holders, Sequence[Claim]], graph: Graph, evidence: Evidence, *, published: bool
) -> Iterator[Traced]:
    for holders, own in claims.items():
        nodes = [graph[name] for name in holders if name in graph.nodes]
        if not nodes or any(node.privacy.takedown or node.withheld for node in nodes):
            continue
        tracer = Tracer(_foot(nodes, graph, published), evidence)
        passes = list(_passes(nodes, graph))
        traces = ((claim, tracer.trace(claim)) for claim in own)
        results = [(claim, _after_review(trace, passes)) for claim, trace in traces if trace]
        yield Traced(tuple(node.id for node in nodes), tracer, results)


def _foot(nodes: list[Node], graph: Graph, published: bool) -> Foot:
    if all(node.posit for node in nodes):
        return Foot(textless=True)
    if nodes[0].kind != "chapter":
        return foot_of(graph, nodes, published=published)
    citations = (marker for marker in graph.parts(nodes[0].id) if marker.kind == "citation")
    foot = foot_of(graph, citations, published=published)
    foot.textless, foot.stand_ins = False, []  # whatever such a source says, nothing cites it here
    return foot


def _passes(nodes: list[Node], graph: Graph) -> Iterator[Verdict]:
    """One pair is enough, since a reviewer says that its evidence alone carries the whole claim."""
    for node in nodes if graph.verdicts else ():
        for lower in node.rests_on:
            for verdict in graph.verdicts.get(pair_id(node, lower), ()):
                if verdict.counts and verdict.reviewer_kind == "person":
                    yield from (verdict,) if verdict.verdict == PASSING else ()


def _after_review(trace: Trace, passes: Sequence[Verdict]) -> Trace:
    """A table's cells and a title are shown beside a pair's texts, and not to every reviewer."""
    beside = trace.cell is not None or trace.in_title
    seen = any(not (beside and verdict.partial) for verdict in passes)
    return replace(trace, explained="review") if seen and trace.outcome == "missing" else trace


def negations_in(own: Sequence[Node], graph: Graph) -> list[Negated]:
    found = []
    for upper in own:
        if upper.kind in _CLAIMING and upper.text and not upper.privacy.takedown:
            claim = (
                upper.text if upper.title in (None, upper.text) else f"{upper.title}\n{upper.text}"
            )
            for lower in map(graph.nodes.__getitem__, upper.rests_on):
                is_worded = lower.text and lower.kind in _JUDGED_BY_WORDS
                if is_worded and (negation := negation_between(claim, lower.text or "")):
                    found.append(Negated(upper, lower, negation))
    return found
