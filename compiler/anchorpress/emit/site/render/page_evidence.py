"""Decide how much of each piece of evidence a page shows, so that it holds no words twice."""

from collections.abc import Sequence

from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.site.render.relevance import is_long
from anchorpress.emit.site.render.steps import steps_of
from anchorpress.model.nodes import EVIDENCE_KINDS, Node


class PageEvidence:
    """A short piece is given once, and then linked to. Of a long one, a claim gets its part."""

    def __init__(self, html: NodeHtml, *, unabridged: bool = False) -> None:
        """An `unabridged` page gives a long piece whole, the first time."""
        self._steps, self._unabridged = steps_of(html), unabridged
        self._whole: dict[str, str] = {}  # by node, the ID of the element that has its words
        self._parts: dict[tuple[str, int], str] = {}  # the same, by node and sentence or row
        self._elements = 0

    def step(self, node: Node, above: Sequence[Node], element_id: str) -> tuple[str, str]:
        """The ID of its branch, which is `element_id` if it has that, and its step."""
        steps = self._steps
        if node.kind not in EVIDENCE_KINDS or not node.text:
            return element_id, steps.whole(node.id)
        earlier = self._whole.get(node.id)
        is_due = element_id or (self._unabridged and not earlier)  # at its address it is whole
        if not is_due and is_long(node):
            return self._excerpt(node, above)
        if earlier and not element_id:
            return "", steps.again(node.id, earlier)
        self._whole[node.id] = element_id = element_id or self._new_id()
        return element_id, steps.whole(node.id)

    def _excerpt(self, node: Node, above: Sequence[Node]) -> tuple[str, str]:
        units = self._steps.units(node.id)
        relevant = units.relevant(above)
        holders = {self._parts.get((node.id, unit), "") for unit in relevant}
        if len(holders) == 1 and (earlier := holders.pop()):
            return "", self._steps.again(node.id, earlier)
        element_id = self._new_id()
        self._parts.update({(node.id, unit): element_id for unit in relevant})
        return element_id, self._steps.in_part(node.id, units.spans(relevant))

    def _new_id(self) -> str:
        self._elements += 1
        return f"e_{self._elements}"


class UnderWholeText:
    """For the list of a source's passages, on a page that has its whole text."""

    def __init__(self, html: NodeHtml) -> None:
        self._steps = steps_of(html)

    def step(self, node: Node, above: Sequence[Node], element_id: str) -> tuple[str, str]:
        # The whole text does not mark where a passage differs from its original.
        is_marked = node.original and (node.original.differences or node.original.alterations)
        if element_id or node.kind != "passage" or not node.text or is_marked:
            return element_id, self._steps.whole(node.id)
        return "", self._steps.in_text(node)
