"""Say of each status above the lowest whether records bear it out, or only typed dates."""

from collections.abc import Collection, Mapping, MutableMapping

from msgspec.structs import replace

from anchorpress.formats.vault.link.statuses import VOCABULARY, checks_needed
from anchorpress.formats.vault.link.verdicts import BoundVerdicts
from anchorpress.model.nodes import Node
from anchorpress.model.statuses import Basis
from anchorpress.model.verdicts import CHECK_OF


def set_bases(
    nodes: MutableMapping[str, Node],
    notes: Collection[str],
    cited: Mapping[str, Collection[str]],
    bound: BoundVerdicts,
) -> None:
    """`cited` gives what each assertion and each chapter rests on, assertions first."""
    recorded: set[str] = set()
    for name in (*(name for name in notes if name not in cited), *cited):
        node = nodes[name]
        if not (own := node.status_info):
            continue
        basis: Basis | None = "declared" if VOCABULARY.rank(own.status) else None
        if basis and bound.borne_out:
            needed = set(checks_needed(own.status, chapter=node.kind == "chapter"))
            checks = needed.intersection(CHECK_OF.values())
            beneath = {nodes[target].owner for target in cited.get(name, ())}
            borne_out = checks <= bound.borne_out.get(name, set()) and bool(checks or beneath)
            if borne_out and beneath <= recorded:
                basis = "recorded"
                recorded.add(name)
        reviews = bound.reviews.get(name, ())
        if basis != own.basis or reviews:
            nodes[name] = replace(node, status_info=replace(own, basis=basis, reviews=reviews))
