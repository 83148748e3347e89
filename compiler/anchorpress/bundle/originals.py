"""Read a bundle's comparisons with originals back into the model's types."""

from typing import Literal, cast

from anchorpress.bundle.schema import Node
from anchorpress.model.originals import Alteration, Comparison, Difference, Outcome


def comparison_of(node: Node) -> Comparison | None:
    """Without snips and address. Its spans count in the published text, which may be redacted:
    `analysis.spans.refitted` carries them over to the vault's."""
    record = node.original
    if record is None:
        return None
    return Comparison(
        outcome=cast(Outcome, record.outcome),
        page=record.page,
        label=record.label,
        differences=tuple(Difference(each.ours, each.span) for each in record.differences),
        alterations=tuple(
            Alteration(cast(Literal["omission", "insertion"], each.kind), each.span)
            for each in record.alterations
        ),
        sha256=record.sha256,
        by=cast(Literal["build", "record"] | None, record.by),
        date=record.date,
    )
