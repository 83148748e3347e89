"""List sources in the report's citation style."""

from collections.abc import Iterable

from anchorpress.emit.originals import summaries
from anchorpress.emit.pdf.content import Content, anchor, element
from anchorpress.emit.pdf.context import Context
from anchorpress.emit.pdf.steps import reference
from anchorpress.model.nodes import Node


def reference_list(
    context: Context, sources: Iterable[Node], cited: Iterable[Node]
) -> list[Content]:
    """Each says how its passages among the `cited` nodes compare with its original."""
    compared = summaries(context.text, cited)
    entries: list[Content] = []
    for source in sources:
        place = anchor(context.edition.addresses.url(source.id))
        words = reference(context, source.id) or context.labels.name(source)
        outcome = f" ({compared[source.id]})" if source.id in compared else ""
        entries.append(element("reference", [place, words, outcome]))
    return entries
