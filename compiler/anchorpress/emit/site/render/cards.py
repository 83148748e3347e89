"""Collect a chapter's cards, as `<template>` elements that a script shows."""

from markupsafe import Markup

from anchorpress.emit.checked import checked_line, in_words
from anchorpress.emit.site.render.card_steps import CardSteps
from anchorpress.emit.site.render.chains import ChainWriter, uncompared
from anchorpress.emit.site.render.credits import source_credits
from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.site.render.occurrences import Occurrences
from anchorpress.emit.site.render.source_excerpts import source_excerpts
from anchorpress.emit.verdicts import links
from anchorpress.model.nodes import MARKER_KINDS, Node

_PARTS = ("markers", "passages", "figures", "warnings", "lead", "order", "placement", "history")
_CITING = ("cite-sentence", "cite-text", "cite-dialog", "cite")
# What a page with markers must load. Each script needs those before it.
CARD_SCRIPTS = tuple(
    f"assets/js/{name}.js" for name in (*(f"card-{part}" for part in _PARTS), "cards", *_CITING)
)
CARD_STYLES = tuple(f"assets/css/{name}.css" for name in ("chapter", "card", "figures", "cite"))


class Cards:
    """Equal cards share one template, and each cited node's chain is written once."""

    def __init__(self, html: NodeHtml) -> None:
        self._html = html
        self._cards: dict[Markup, str] = {}
        self._chains: dict[str, str] = {}  # by node, the ID of its template
        self._citations: list[Node] = []
        self.occurrences = Occurrences()

    def for_citation(self, citation: Node) -> str:
        html, edition = self._html, self._html.edition
        self._citations.append(citation)
        cited = [
            (self._chain(lower), html.verdicts(verdicts))
            for lower, verdicts in links(edition, citation)
        ]
        has_own = citation.status_info or citation.facts or citation.sections
        own = html.view(citation) if has_own else None
        others = self._other_sides([citation, *edition.beneath(citation)])
        is_uncompared = uncompared(edition, citation)
        card = html.macro("card", "citation", own, cited, others, is_uncompared)
        return self.add(card + self._checked(citation), citation)

    def for_mention(self, targets: list[Node]) -> str:
        cited = [(self._chain(node), "") for node in targets]
        card = self._html.macro("card", "mention", cited, self._other_sides(targets))
        return self.add(card, *targets)

    def add(self, card: Markup, *about: Node) -> str:
        """The warnings on what it is `about` come first, whichever template made the rest."""
        html = self._html
        markers = {node.id for node in about if node.kind in MARKER_KINDS}
        waived = [query for node in about for query in node.queries if not query.open]
        card = html.warnings(about, beside=markers) + card + html.queries(waived, comments=False)
        return self._cards.setdefault(card, f"card_{len(self._cards) + 1}")

    def templates(self) -> dict[str, Markup]:
        """Asked for last, when all that a chain must mark is known."""
        html, occurrences = self._html, self.occurrences
        templates = {name: card for card, name in self._cards.items()}
        cited = [*map(html.edition.__getitem__, self._chains)]
        steps = CardSteps(html, cited, self._citations, occurrences)
        writer = ChainWriter(html, steps, fold=True)
        templates |= {self._chains[node.id]: writer.cited(node) for node in cited}
        templates |= steps.templates()
        if credits := source_credits(html, cited):
            templates["source_credits"] = credits
        if occurrences.of_sources:
            templates["source_excerpts"] = source_excerpts(html, occurrences)
        return templates

    def _checked(self, citation: Node) -> Markup:
        """The line names what is cited and not the marker, so that equal cards stay equal."""
        html = self._html
        words = in_words(html.text, checked_line(html.edition, citation))
        about = citation.id if citation.status_info else next(iter(citation.rests_on), citation.id)
        return html.macro("card", "checked", about, words)

    def _other_sides(self, cited: list[Node]) -> list[str]:
        known = {node.id for node in cited}
        others = {rival.id: rival for node in cited for rival in self._html.cautions.rivals(node)}
        return [self._chain(rival) for rival in others.values() if rival.id not in known]

    def _chain(self, node: Node) -> str:
        """The ID of the template that holds a node's chain."""
        return self._chains.setdefault(node.id, f"chain_{len(self._chains) + 1}")
