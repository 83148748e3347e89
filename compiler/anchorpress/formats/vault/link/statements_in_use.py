"""Find the statements for which a faulty copy matters."""

from collections import defaultdict
from collections.abc import Iterable

from anchorpress.formats.vault.link.statuses import SUPERSEDED, implied_status
from anchorpress.formats.vault.link.vault import LinkedNote, LinkedVault
from anchorpress.model.nodes import Node


def statements_in_use(vault: LinkedVault, scope: Iterable[LinkedNote]) -> dict[str, list[Node]]:
    """By what they rest on. A superseded one is in use while it is cited."""
    assertions = (n for n in vault.notes.values() if n.note.type == "assertion")
    cited = {name for linked in assertions for name in linked.nodes[0].rests_on}
    anchoring = defaultdict(list)
    for linked in scope:
        if linked.note.type == "distillate":
            superseded = SUPERSEDED in (linked.status, implied_status(linked.note))
            for node in (n for n in linked.nodes if not superseded or n.id in cited):
                for name in node.rests_on:
                    anchoring[name].append(node)
    return anchoring
