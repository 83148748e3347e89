"""What a node rests on, as nested lists, to whatever depth there is."""

from collections.abc import Callable, Iterable, Iterator
from html import escape

from markupsafe import Markup

from anchorpress.emit.site.render.steps import Steps
from anchorpress.emit.site.render.views import NodeView
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.model.pairs import pair_id
from anchorpress.model.verdicts import Verdict

_UNFOLDED = 2  # branches that a folded chain still shows under each node
DEEPEST = 24  # past this, a chain goes on at the page of the node that it has reached

_Link = tuple[Node, tuple[Verdict, ...]]


class ChainWriter:
    """Writes one chain. A node that it meets again is shown, but not opened a second time."""

    def __init__(
        self, steps: Steps, *, fold: bool = False, claim: Callable[[Node], str] | None = None
    ) -> None:
        """`claim` gives the `id` attribute of a node whose address is on this page."""
        self._steps, self._html = steps, steps.nodes
        self._fold = fold
        self._claim = claim
        self._opened: set[str] = set()

    def of(self, node: Node) -> Markup:
        """The node and all beneath it."""
        return Markup(self.html(node))

    def cited(self, node: Node) -> Markup:
        """The chain under a sentence."""
        return Markup(self.html(node) + self._steps.source_of(node))

    def html(self, node: Node) -> str:
        return f'<ul class="ap-chain">{self._branch(node, (), 0)}</ul>'

    def beneath(self, node: Node) -> Markup:
        return Markup(self._branches(node, 0) if node.rests_on else "")

    def _branch(self, node: Node, verdicts: tuple[Verdict, ...], depth: int) -> str:
        at = self._claim(node) if self._claim else ""
        judged = self._html.verdicts(verdicts) if verdicts else ""
        lower = self._branches(node, depth + 1) if node.rests_on else ""
        return f"<li{at}>{judged}{self._steps.html(node.id)}{lower}</li>"

    def _branches(self, node: Node, depth: int) -> str:
        edition = self._html.edition
        if node.id in self._opened or depth > DEEPEST:
            return str(self._html.templates.macro("step", "continued", NodeView(self._html, node)))
        self._opened.add(node.id)
        shown = links(edition, node)
        if not self._fold or len(shown) <= _UNFOLDED:
            return self._list(shown, depth)
        shown, folded = _split(edition, shown)
        html = self._list(shown, depth)
        if folded:
            summary = (
                f"<summary>{escape(self._html.text.count('chain.more', len(folded)))}</summary>"
            )
            html += f'<details class="ap-fold">{summary}{self._list(folded, depth)}</details>'
        return html

    def _list(self, branches: list[_Link], depth: int) -> str:
        items = ""
        for node, verdicts in branches:
            items += self._branch(node, verdicts, depth)
        return f'<ul class="ap-chain">{items}</ul>'


def links(edition: Edition, upper: Node) -> list[_Link]:
    """What a node rests on, each with its verdicts. Links judged as one have them once."""
    nodes, given = edition.nodes, edition.verdicts
    found, judged = [], None
    for lower in upper.rests_on:
        pair = pair_id(upper, lower) if given else None
        found.append((nodes[lower], given.get(pair, ()) if pair and pair != judged else ()))
        judged = pair
    return found


def sources_under(edition: Edition, nodes: Iterable[Node]) -> list[Node]:
    found = dict.fromkeys(
        node.part_of if node.kind in EVIDENCE_KINDS else node.id
        for node in edition.all_beneath(nodes)
        if node.kind in EVIDENCE_KINDS or node.kind == "source"
    )
    return [edition[source] for source in found if source]


def adverse_verdicts(edition: Edition, uppers: list[Node]) -> Iterator[Verdict]:
    for upper in uppers if edition.verdicts else ():
        for _, verdicts in links(edition, upper):
            yield from (verdict for verdict in verdicts if verdict.adverse)


def uncompared(edition: Edition, citation: Node) -> bool:
    """Whether any of a sentence's links lacks a verdict that is bound to that very sentence."""
    for lower, verdicts in links(edition, citation):
        if lower.kind != "missing" and not any(verdict.binding == "bound" for verdict in verdicts):
            return True
    return False


def _split(edition: Edition, branches: list[_Link]) -> tuple[list[_Link], list[_Link]]:
    """The first words that a reader may see are never folded away, nor is anything alarming."""
    shown: list[_Link] = []
    folded: list[_Link] = []
    words_shown = False
    for position, (node, verdicts) in enumerate(branches):
        nodes = edition.all_beneath([node])
        first_words = not words_shown and any(n.text and not n.rests_on for n in nodes)
        words_shown = words_shown or first_words
        stays = position < _UNFOLDED or first_words or _is_alarming(edition, nodes, verdicts)
        (shown if stays else folded).append((node, verdicts))
    return shown, folded


def _is_alarming(edition: Edition, nodes: list[Node], verdicts: tuple[Verdict, ...]) -> bool:
    for node in nodes:
        failed = node.computation is not None and node.computation.outcome == "failed"
        if failed or node.kind == "missing" or node.withheld == "withdrawn":
            return True
    return any(verdict.adverse for verdict in verdicts) or any(adverse_verdicts(edition, nodes))
