"""Build the graph from linked notes: apply script results, takedowns, verdicts and statuses."""

from collections.abc import Collection, Mapping
from typing import Literal

from msgspec.structs import replace

from anchorpress.formats.vault.link.basis import set_bases
from anchorpress.formats.vault.link.context_files import add_files
from anchorpress.formats.vault.link.edited_evidence import (
    OvertakenCheck,
    ceilings_of,
    overtaken_checks,
)
from anchorpress.formats.vault.link.replaced_sources import replaced_sources
from anchorpress.formats.vault.link.statuses import VOCABULARY, lower_statuses, lower_withdrawn
from anchorpress.formats.vault.link.vault import LinkedVault
from anchorpress.formats.vault.link.verdicts import BoundVerdicts, bind_verdicts
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Relation
from anchorpress.model.statuses import Reason
from anchorpress.project.ledger import Withdrawal
from anchorpress.project.takedowns import apply_takedowns
from anchorpress.support.caching import Memo

Outcome = Literal["matched", "failed"]


def build_graph(
    vault: LinkedVault,
    outcomes: Mapping[str, Outcome],
    ledger: Mapping[str, Withdrawal],
    memo: Memo,
) -> tuple[Graph, BoundVerdicts, list[OvertakenCheck]]:
    nodes = vault.nodes()
    ceilings = []
    for node_id, outcome in outcomes.items():
        node = nodes.get(node_id)
        if node and node.computation:
            nodes[node_id] = replace(node, computation=replace(node.computation, outcome=outcome))
            if outcome == "failed":
                ceilings.append((node.owner, 0, Reason("failed-computation", node_id)))
    apply_takedowns(nodes, ledger)
    add_files(nodes, vault, memo)
    bound, cited = bind_verdicts(vault.files.reviews.records, nodes), _cited(vault)
    overtaken = overtaken_checks(vault, bound)
    ceilings += [ceiling for stale in overtaken for ceiling in ceilings_of(stale, vault)]
    lower_statuses(nodes, cited, [*ceilings, *bound.ceilings])
    if ledger:
        lower_withdrawn(nodes, vault.notes)
    set_bases(nodes, vault.notes, cited, bound)
    return Graph(nodes, VOCABULARY, bound.verdicts), bound, overtaken


def unchecked_graph(vault: LinkedVault, ledger: Mapping[str, Withdrawal]) -> Graph:
    """For a search: what is withdrawn or superseded is marked, but no status is lowered."""
    nodes = vault.nodes()
    apply_takedowns(nodes, ledger)
    for old, new in replaced_sources(vault):
        relations = (*nodes[old].relations, Relation("superseded-by", new))
        nodes[old] = replace(nodes[old], relations=relations)
    return Graph(nodes, VOCABULARY, {})


def _cited(vault: LinkedVault) -> dict[str, Collection[str]]:
    notes = vault.notes.values()
    cited: dict[str, Collection[str]] = {
        linked.note.id: linked.nodes[0].rests_on
        for linked in notes
        if linked.note.type == "assertion"
    }
    for linked in notes:
        if linked.note.type == "chapter":
            anchors = linked.in_role("footnote", "assertions")
            cited[linked.note.id] = dict.fromkeys(
                a.found[0] for a in anchors if a.state == "resolved"
            )
    return cited
