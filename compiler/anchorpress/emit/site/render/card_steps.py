"""Render the steps of a page's cards. One that several chains share is stored once."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from markupsafe import Markup

from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.site.render.occurrences import Occurrences
from anchorpress.emit.site.render.relevance import is_long
from anchorpress.emit.site.render.steps import steps_of
from anchorpress.model.nodes import EVIDENCE_KINDS, Node

# Up to here a card holds all of a passage, and its script clips that. More is slow to open.
_LONGEST_WHOLE = 10_000
_MOST_DIFFERENCES = 8  # from the original, which the card shows whether cited or not


class CardSteps:
    def __init__(
        self, html: NodeHtml, cited: Sequence[Node], markers: Sequence[Node], lit: Occurrences
    ) -> None:
        """`cited` are the first nodes of the chains, and `markers` the sentences above them."""
        self._html, self._steps, self._lit = html, steps_of(html), lit
        self._uses = Counter(node.id for node in cited)
        for chain in cited:
            self._uses.update(
                n for upper in html.edition.all_beneath([chain]) for n in upper.rests_on
            )
        self._claims: dict[str, list[Node]] = defaultdict(list)
        for claim in (*markers, *html.edition.all_beneath(cited)):
            for lower in claim.rests_on:
                self._claims[lower].append(claim)
        self._shared: dict[str, str] = {}  # by node, the ID of its template

    def step(self, node: Node, above: Sequence[Node], element_id: str) -> tuple[str, str]:
        if self._uses[node.id] < 2:
            return element_id, self._written(node)
        name = self._shared.setdefault(node.id, f"step_{len(self._shared) + 1}")
        return element_id, f'<div data-shared="{name}"></div>'

    def templates(self) -> dict[str, Markup]:
        nodes = self._html.edition.nodes
        return {name: Markup(self._written(nodes[own])) for own, name in self._shared.items()}

    def _written(self, node: Node) -> str:
        steps, held = self._steps, self._lit.of(node.id)
        if node.kind in EVIDENCE_KINDS and len(node.text or "") > _LONGEST_WHOLE and is_long(node):
            units = steps.units(node.id)
            shown = set[int]().union(*(units.relevant([c]) for c in self._claims[node.id]))
            shown.update(u for o in held if o.span and o.part == "text" for u in units.over(o.span))
            differences = node.original.differences[:_MOST_DIFFERENCES] if node.original else ()
            shown.update(u for each in differences if each.span for u in units.over(each.span))
            return steps.in_part(node.id, units.spans(shown or units.relevant(())), held)
        return steps.holding(node.id, held) if held else steps.whole(node.id)
