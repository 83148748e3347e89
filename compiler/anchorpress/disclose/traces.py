"""Trace an edition's figures and quotations in what that edition shows, and in nothing else.

The author's own results stay out of a site, since they would confirm a guess at withheld evidence:
by a query, a status, a finding or a waiver. Whatever is worked out here, a reader could work out.
"""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.checks.queries import with_queries
from anchorpress.checks.tracing.claims import Claim
from anchorpress.checks.tracing.findings import finding_of, negation_finding, open_findings
from anchorpress.checks.tracing.notes import Negated, Traced
from anchorpress.checks.tracing.run import Tracing
from anchorpress.checks.waivers import WaiverIndex
from anchorpress.disclose.allowed_facts import published_value
from anchorpress.disclose.redaction_context import RedactionContext
from anchorpress.model.findings import Finding
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.traces import Trace
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.support.caching import Memo


class ShownTraces(NamedTuple):
    nodes: dict[str, Node]  # with their traces
    findings: list[Finding]  # waived ones too


def shown_traces(
    project: LoadedProject, shown: Graph, context: RedactionContext, memo: Memo
) -> tuple[Graph, list[Finding]]:
    """The graph with its traces and with the queries that those raise, and their findings."""
    allow = project.settings.allow
    waivers = [replace(w, reason=published_value(w.reason, context)) for w in allow]
    shown.reuse_index(memo, "shown index")
    of_note = partial(_of_note, shown, WaiverIndex(waivers))
    tracing = Tracing(project, memo, of_note, waivers, shown)
    nodes, findings = dict(shown.nodes), []
    for _, own in tracing.by_note(tracing.notes(project.traced_notes)):
        nodes |= own.nodes
        findings += own.findings
    traced = shown.restated(nodes, shown.verdicts)
    return with_queries(traced, findings, waivers), findings


def _of_note(
    shown: Graph, waivers: WaiverIndex, texts: list[Traced], negations: list[Negated]
) -> ShownTraces:
    fields: dict[str, dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
    findings = [negation_finding(negated, shown) for negated in negations]
    for upper, lower, _ in negations:
        fields[upper.id]["negates"].append(lower.id)
    for traced in map(_without_redacted, texts):
        findings += open_findings(traced, shown, lambda *_: ("", None))
        for claim, trace in traced.results:
            explained = _after_waivers(traced, claim, trace, shown, waivers)
            for holder in traced.holders:
                fields[holder]["figures" if claim.figure else "quotes"].append(explained)
    nodes = {
        name: replace(shown[name], **{field: tuple(values) for field, values in own.items()})
        for name, own in fields.items()
    }
    return ShownTraces(nodes, findings)


def _without_redacted(traced: Traced) -> Traced:
    """A quotation from which a link was taken out is no longer the one that its author wrote."""
    if not any(claim.redacted for claim, _ in traced.results):
        return traced
    results = [
        (claim, replace(trace, outcome="withheld", occurrences=(), explained=None))
        if claim.redacted
        else (claim, trace)
        for claim, trace in traced.results
    ]
    return Traced(traced.holders, traced.tracer, results)


def _after_waivers(
    traced: Traced, claim: Claim, trace: Trace, shown: Graph, waivers: WaiverIndex
) -> Trace:
    if trace.outcome != "missing" or trace.explained:
        return trace
    finding = finding_of(traced, claim, shown)
    waived = finding.query and waivers.first_naming(finding)
    return replace(trace, explained="waiver") if waived else trace
