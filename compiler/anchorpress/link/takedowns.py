"""Mark what the ledger withdraws, and all that goes with it. Every format's reader shares this."""

from collections.abc import Mapping, MutableMapping

from msgspec.structs import replace

from anchorpress.errors import AnchorpressError
from anchorpress.graph.nodes import Node, Takedown
from anchorpress.graph.prose import walk
from anchorpress.read.ledger import LEDGER, Withdrawal


def apply_takedowns(nodes: MutableMapping[str, Node], ledger: Mapping[str, Withdrawal]) -> None:
    if not ledger:
        return
    withdrawn: dict[str, Takedown] = {}
    for node_id, entry in ledger.items():
        node = nodes.get(node_id)
        if node and node.kind not in ("missing", "citation", "posit"):
            withdrawn[node_id] = entry.takedown
            withdrawn |= dict.fromkeys(_passages_within(node, nodes), entry.takedown)
        elif not entry.removed:
            raise AnchorpressError(
                f"{LEDGER}:{entry.line}: {node_id} is no note, passage or statement of this vault."
                " Correct the ID, or add `removed: true` if it has been deleted."
            )
    # Twice: down from a source to its evidence, up to the statements, and down to their quotations.
    for _ in range(2):
        for node in nodes.values():
            if node.id not in withdrawn and node.kind != "missing":
                cause = next(filter(withdrawn.__contains__, _goes_with(node)), None)
                if cause:
                    withdrawn[node.id] = withdrawn[cause]
    for node_id, takedown in withdrawn.items():
        node = nodes[node_id]
        nodes[node_id] = replace(node, guard=replace(node.guard, takedown=takedown))


def _goes_with(node: Node) -> list[str]:
    causes = [node.owner, node.part_of or node.owner, *node.related("distils")]
    if node.kind == "statement":
        causes += node.rests_on
    elif node.kind in ("quotation", "computation"):
        causes.append(node.id.rpartition(f"/{node.kind}")[0])
    return causes


def _passages_within(node: Node, nodes: Mapping[str, Node]) -> list[str]:
    inner = (f"{node.owner}#^{block.anchor}" for block in walk(node.prose) if block.anchor)
    return [passage for passage in inner if passage in nodes] if node.kind == "passage" else []
