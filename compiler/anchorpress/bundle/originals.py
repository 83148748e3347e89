"""Read a bundle's comparisons with originals back into the model's types."""

import re
from typing import Literal, cast

from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node
from anchorpress.model.originals import Alteration, Comparison, Difference, Outcome


def is_copy(node: Node) -> bool:
    """Whether its text is given as a copy of a source's words."""
    return node.kind in ("passage", "quotation") and not node.paraphrase


def predates_originals(bundle: Bundle) -> bool:
    """Whether its release compared nothing, and said nothing of that on its pages."""
    early = re.fullmatch(r"anchorpress 0\.[0-5]\.\d+", bundle.build.generator)
    return early is not None and not any(node.original for node in bundle.nodes.values())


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
