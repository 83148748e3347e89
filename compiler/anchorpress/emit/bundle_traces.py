"""Convert a node's traces to the bundle's records."""

from collections.abc import Iterable
from unicodedata import is_normalized, normalize

from msgspec.structs import replace

from anchorpress.analysis.spans import Composition
from anchorpress.bundle import schema
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.traces import Occurrence, Trace
from anchorpress.support.caching import cached

_Span = tuple[int, int] | None


def with_traces(edition: Edition, record: schema.Node, node: Node) -> schema.Node:
    """`figures` and `quotes` get only what was compared with the evidence that is cited for it."""

    def records(traces: Iterable[Trace]) -> tuple[schema.TraceRecord, ...]:
        return tuple(_trace_record(edition, node, trace) for trace in traces)

    if node.kind == "chapter":
        return replace(record, uncited_figures=records(node.figures))
    return replace(
        record,
        figures=records(t for t in node.figures if t.outcome != "not-compared"),
        quotes=records(t for t in node.quotes if t.outcome != "not-compared"),
        uncompared_figures=records(t for t in node.figures if t.outcome == "not-compared"),
        uncompared_quotes=records(t for t in node.quotes if t.outcome == "not-compared"),
    )


def _trace_record(edition: Edition, node: Node, trace: Trace) -> schema.TraceRecord:
    text, span = trace.text, trace.span
    if not trace.in_title and trace.cell is None:
        text, span = _composed(edition, node.id, text, span)
    return schema.TraceRecord(
        text=text,
        outcome=trace.outcome,
        holders=tuple(dict.fromkeys(each.node for each in trace.occurrences)),
        span=span,
        cell=trace.cell,
        in_title=trace.in_title,
        explained=trace.explained,
        occurrences=tuple(_occurrence_record(edition, each) for each in trace.occurrences),
    )


def _occurrence_record(edition: Edition, found: Occurrence) -> schema.OccurrenceRecord:
    text, span = found.text, found.span
    if found.part == "text":
        text, span = _composed(edition, found.node, text, span)
    return schema.OccurrenceRecord(
        node=found.node, text=text, part=found.part, span=span, cell=found.cell
    )


def _composed(edition: Edition, node_id: str, words: str, span: _Span) -> tuple[str, _Span]:
    """Words of a node's text, as the bundle has them."""
    composition = _compositions(edition).get(node_id)
    if composition is None:
        return words, span
    return normalize("NFC", words), span and composition.span(span)


@cached
def _compositions(edition: Edition) -> dict[str, Composition]:
    """Files are read in NFC, so these are few: an entity or markup has parted a letter from its
    accent."""
    return {
        node.id: Composition(node.text)
        for node in edition.nodes.values()
        if node.text and not is_normalized("NFC", node.text)
    }
