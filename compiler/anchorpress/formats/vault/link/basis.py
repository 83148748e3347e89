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
    bases: dict[str, Basis] = {}
    for name in (*(name for name in notes if name not in cited), *cited):
        node = nodes[name]
        if not (own := node.status_info):
            continue
        if VOCABULARY.rank(own.status):
            needed = set(checks_needed(own.status, chapter=node.kind == "chapter"))
            reviews = needed.intersection(CHECK_OF.values())
            beneath = [bases.get(nodes[target].owner) for target in cited.get(name, ())]
            borne_out = reviews <= bound.borne_out.get(name, set()) and bool(reviews or beneath)
            recorded = borne_out and all(basis == "recorded" for basis in beneath)
            bases[name] = "recorded" if recorded else "declared"
        if name in bases or name in bound.reviews:
            own = replace(own, basis=bases.get(name), reviews=bound.reviews.get(name, ()))
            nodes[name] = replace(node, status_info=own)
