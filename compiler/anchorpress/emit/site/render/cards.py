"""The cards of one chapter, as inert templates that a script puts together and shows."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.site.render.chains import ChainWriter, links, uncompared, verdict_list
from anchorpress.emit.site.site import Site
from anchorpress.model.nodes import Node
from anchorpress.support.caching import cached


class Cited(NamedTuple):
    chain: str  # the ID of its template
    verdicts: str


class Cards:
    """Equal cards share one template, and each cited node's chain is written once."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._cards: dict[Markup, str] = {}
        self._chain_ids: dict[str, str] = {}
        self._chains: dict[str, Markup] = {}

    def for_citation(self, citation: Node) -> str:
        site = self._site
        cited = [
            Cited(self._chain(lower), verdict_list(site, verdicts))
            for lower, verdicts in links(site, citation)
        ]
        own = (
            site.view(citation)
            if citation.standing or citation.facts or citation.sections
            else None
        )
        others = self._other_sides([citation, *site.edition.beneath(citation)])
        doubt = uncompared(site, citation)
        if own:
            return self.add(site.part("card", "citation", own, cited, others, doubt))
        return self.add(_usual_card(site)(tuple(cited), tuple(others), doubt))

    def for_mention(self, targets: list[Node]) -> str:
        cited = [Cited(self._chain(node), "") for node in targets]
        return self.add(self._site.part("card", "mention", cited, self._other_sides(targets)))

    def add(self, card: Markup) -> str:
        return self._cards.setdefault(card, f"card_{len(self._cards) + 1}")

    def templates(self) -> dict[str, Markup]:
        return {name: card for card, name in self._cards.items()} | self._chains

    def _other_sides(self, cited: list[Node]) -> list[str]:
        known = {node.id for node in cited}
        others = {rival.id: rival for node in cited for rival in self._site.cautions.rivals(node)}
        return [self._chain(rival) for rival in others.values() if rival.id not in known]

    def _chain(self, node: Node) -> str:
        if node.id not in self._chain_ids:
            name = self._chain_ids[node.id] = f"chain_{len(self._chains) + 1}"
            self._chains[name] = ChainWriter(self._site, fold=True).cited(node)
        return self._chain_ids[node.id]


@cached
def _usual_card(site: Site) -> Callable[..., Markup]:
    """A card only names its chains, so most of them recur from chapter to chapter."""
    return lru_cache(10_000)(partial(site.part, "card", "citation", None))
