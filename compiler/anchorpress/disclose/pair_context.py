"""Publish a node's context. Each item is shown whole or withheld whole, with its digest."""

from anchorpress.csl.records import shown_reference
from anchorpress.disclose.allowed_facts import published_facts, published_record
from anchorpress.disclose.node_inputs import NodeInputs
from anchorpress.disclose.redaction import Redaction
from anchorpress.model.context import Context
from anchorpress.model.nodes import Node


def published_context(node: Node, inputs: NodeInputs, asked: set[str]) -> tuple[Context, ...]:
    """Adds to `asked` what its links look up in `RedactionContext.targets`."""
    return tuple(
        Context(item.key, item.text, item.cells, item.file, item.sha256, rows=item.rows)
        if _may_show(item, node, inputs, asked)
        else Context(item.key)
        for item in node.context
    )


def _may_show(item: Context, node: Node, inputs: NodeInputs, asked: set[str]) -> bool:
    context = inputs.context
    if item.text is None:
        return False
    match item.key:
        case "picture":
            return not context.pictures.why_withheld(item.file or "")
        case "script":
            return node.id in inputs.scripts
        case "data":
            return node.part_of in inputs.datasets
        case "citation":
            facts = published_facts(node, context, with_text=True)
            return any(fact.value == item.text for fact in facts)
        case "reference":
            source = inputs.nodes[node.part_of].source if node.part_of else None
            record = published_record(source.record, context) if source else {}
            return shown_reference(record) == item.text
        case "table-header" | "row" | "column" | "table" | "struck":
            redaction = Redaction(context, node)
            redaction.prose(item.prose)
            asked |= redaction.asked
            return not redaction.changed
    return False
