"""The cards of one chapter, as inert templates that a script puts together and shows."""

from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.cautions import cautions_of
from anchorpress.emit.site.render.chains import ChainWriter, links, uncompared
from anchorpress.emit.site.render.steps import Steps
from anchorpress.emit.site.render.views import NodeView
from anchorpress.model.nodes import Node


class Cited(NamedTuple):
    chain: str  # the ID of its template
    verdicts: str


class Cards:
    """Equal cards share one template, and each cited node's chain is written once."""

    def __init__(self, steps: Steps) -> None:
        self._steps, self._html, self._edition = steps, steps.nodes, steps.nodes.edition
        self._cards: dict[Markup, str] = {}
        self._chain_ids: dict[str, str] = {}
        self._chains: dict[str, Markup] = {}

    def for_citation(self, citation: Node) -> str:
        cited = [
            Cited(self._chain(lower), self._html.verdicts(verdicts))
            for lower, verdicts in links(self._edition, citation)
        ]
        own = (
            NodeView(self._html, citation)
            if citation.standing or citation.facts or citation.sections
            else None
        )
        others = self._other_sides([citation, *self._edition.beneath(citation)])
        doubt = uncompared(self._edition, citation)
        return self.add(self._html.templates.macro("card", "citation", own, cited, others, doubt))

    def for_mention(self, targets: list[Node]) -> str:
        cited = [Cited(self._chain(node), "") for node in targets]
        return self.add(
            self._html.templates.macro("card", "mention", cited, self._other_sides(targets))
        )

    def add(self, card: Markup) -> str:
        return self._cards.setdefault(card, f"card_{len(self._cards) + 1}")

    def templates(self) -> dict[str, Markup]:
        return {name: card for card, name in self._cards.items()} | self._chains

    def _other_sides(self, cited: list[Node]) -> list[str]:
        known = {node.id for node in cited}
        others = {
            rival.id: rival for node in cited for rival in cautions_of(self._edition).rivals(node)
        }
        return [self._chain(rival) for rival in others.values() if rival.id not in known]

    def _chain(self, node: Node) -> str:
        if node.id not in self._chain_ids:
            name = self._chain_ids[node.id] = f"chain_{len(self._chains) + 1}"
            self._chains[name] = ChainWriter(self._steps, fold=True).cited(node)
        return self._chain_ids[node.id]
