"""Render what a node rests on as nested lists."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from markupsafe import Markup

from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.site.render.page_evidence import PageEvidence
from anchorpress.emit.verdicts import Link, links, warnings_on
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.model.verdicts import Verdict

_UNFOLDED = 2  # branches that a folded chain still shows under each node
DEEPEST = 24  # past this, a chain goes on at the page of the node that it has reached


class StepSource(Protocol):
    def step(self, node: Node, above: Sequence[Node], element_id: str) -> tuple[str, str]:
        """The ID of a node's branch, and its step. `above` leads to it from the chain's top."""


class ChainWriter:
    """Writes a page's chains. A node that a chain meets again is shown, but not opened again."""

    def __init__(
        self,
        html: NodeHtml,
        steps: StepSource | None = None,
        *,
        fold: bool = False,
        claim: Callable[[Node], str] | None = None,
    ) -> None:
        """`claim` gives the element ID of a node whose address is on this page."""
        self._html, self._fold, self._claim = html, fold, claim
        self._step = (steps or PageEvidence(html)).step
        self._opened: set[str] = set()

    def of(self, node: Node, above: tuple[Node, ...] = ()) -> Markup:
        """The node and all beneath it."""
        self._opened.clear()
        return Markup(self._level([(node, ())], above, 0))

    def cited(self, node: Node, above: tuple[Node, ...] = ()) -> Markup:
        """The chain under a sentence."""
        html, chain = self._html, self.of(node, above)
        if node.kind not in EVIDENCE_KINDS or not node.part_of:
            return chain
        return chain + html.macro("chain", "source", html.view(html.edition[node.part_of]))

    def beneath(self, node: Node) -> Markup:
        self._opened.clear()
        return Markup(self._beneath((node,), 0) if node.rests_on else "")

    def _beneath(self, path: tuple[Node, ...], depth: int) -> str:
        html, node = self._html, path[-1]
        if node.id in self._opened or depth > DEEPEST:
            return html.macro("chain", "continued", html.view(node))
        self._opened.add(node.id)
        branches = links(html.edition, node)
        if not self._fold or len(branches) <= _UNFOLDED:
            return self._level(branches, path, depth)
        shown, folded = _split(html.edition, branches)
        level = self._level(shown, path, depth)
        if not folded:
            return level
        rest = html.macro("chain", "fold", len(folded), Markup(self._level(folded, path, depth)))
        return f"{level}{rest}"

    def _level(self, branches: list[Link], above: tuple[Node, ...], depth: int) -> str:
        html, items = self._html, []
        for node, verdicts in branches:
            element_id, step = self._step(node, above, self._claim(node) if self._claim else "")
            lower = self._beneath((*above, node), depth + 1) if node.rests_on else ""
            judged = html.verdicts(verdicts) if verdicts else ""
            items.append(html.fill("chain", "branch", (), element_id, judged, step, lower))
        return html.fill("chain", "chain", (), "".join(items))


def sources_under(edition: Edition, nodes: Iterable[Node]) -> list[Node]:
    found = dict.fromkeys(
        node.part_of if node.kind in EVIDENCE_KINDS else node.id
        for node in edition.all_beneath(nodes)
        if node.kind in EVIDENCE_KINDS or node.kind == "source"
    )
    return [edition[source] for source in found if source]


def uncompared(edition: Edition, citation: Node) -> bool:
    """Whether any of a sentence's links lacks a verdict that is bound to that very sentence."""
    for lower in edition.beneath(citation):
        verdicts = edition.verdicts_on(citation, lower.id) if edition.verdicts else ()
        if lower.kind != "missing" and not any(verdict.binding == "bound" for verdict in verdicts):
            return True
    return False


def _split(edition: Edition, branches: list[Link]) -> tuple[list[Link], list[Link]]:
    """Never fold away the first evidence with a text, a failure, a query or an objection."""
    shown: list[Link] = []
    folded: list[Link] = []
    words_shown = False
    for position, (node, verdicts) in enumerate(branches):
        nodes = edition.all_beneath([node])
        first_words = not words_shown and any(n.text and not n.rests_on for n in nodes)
        words_shown = words_shown or first_words
        stays = position < _UNFOLDED or first_words or _needs_attention(edition, nodes, verdicts)
        (shown if stays else folded).append((node, verdicts))
    return shown, folded


def _needs_attention(edition: Edition, nodes: list[Node], verdicts: tuple[Verdict, ...]) -> bool:
    for node in nodes:
        failed = node.computation is not None and node.computation.outcome == "failed"
        if failed or node.kind == "missing" or node.withheld == "withdrawn" or node.queries:
            return True
        if edition.verdicts and any(warnings_on(edition, node)):
            return True
    return any(verdict.warns for verdict in verdicts)
