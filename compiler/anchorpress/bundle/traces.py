"""Read a bundle's figures and quoted phrases back into the model's types."""

import re
from collections.abc import Iterable
from typing import Literal, cast

from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node, TraceRecord
from anchorpress.model.traces import Occurrence, Outcome, Part, Trace


def figures_of(node: Node) -> tuple[Trace, ...]:
    """Compared or not, as a node of an edition has them."""
    return _traces((*node.figures, *node.uncompared_figures, *node.uncited_figures))


def quotes_of(node: Node) -> tuple[Trace, ...]:
    return _traces((*node.quotes, *node.uncompared_quotes))


def stack_key(marker: Node, trace: Trace) -> object:
    """Equal for the markers that share a trace. All those of a caption share its cells."""
    return None if trace.cell else marker.text, trace


def predates_traces(bundle: Bundle) -> bool:
    """Whether its release compared no figure and no quoted phrase with the evidence."""
    return re.fullmatch(r"anchorpress 0\.[0-6]\.\d+", bundle.build.generator) is not None


def _traces(records: Iterable[TraceRecord]) -> tuple[Trace, ...]:
    return tuple(
        Trace(
            text=record.text,
            outcome=cast(Outcome, record.outcome),
            occurrences=tuple(
                Occurrence(each.node, cast(Part, each.part), each.text, each.span, each.cell)
                for each in record.occurrences
            ),
            span=record.span,
            cell=record.cell,
            in_title=record.in_title,
            explained=cast(Literal["waiver", "review"] | None, record.explained),
        )
        for record in records
    )
