"""What a node rests on, as nested lists, to whatever depth there is."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from anchorpress.emit.site.standing import describe_verdict
from anchorpress.graph.nodes import Node
from anchorpress.graph.pairs import pair_id
from anchorpress.graph.verdicts import Verdict

if TYPE_CHECKING:
    from anchorpress.emit.site.site import Site

_UNFOLDED = 2  # branches that a folded chain still shows under each node
DEEPEST = 24  # past this, a chain goes on at the page of the node that it has reached


class _Branch(NamedTuple):
    html: str
    alarming: bool  # holds something that may never be folded away
    has_words: bool  # ends in text that the reader may see


class Chain:
    """Writes one chain. A node that it meets again is shown, but not opened a second time."""

    def __init__(
        self, site: "Site", *, fold: bool = False, claim: Callable[[Node], str] | None = None
    ) -> None:
        """`claim` gives the `id` attribute of a node whose address is on this page."""
        self._site = site
        self._fold = fold
        self._claim = claim
        self._opened: set[str] = set()

    def of(self, node: Node) -> Markup:
        """The node and all beneath it."""
        return Markup(f'<ul class="ap-chain">{self._branch(node, (), 0).html}</ul>')

    def beneath(self, node: Node) -> Markup:
        return Markup(self._branches(node, 0).html)

    def _branch(self, node: Node, verdicts: tuple[Verdict, ...], depth: int) -> _Branch:
        site = self._site
        at = self._claim(node) if self._claim else ""
        lower = self._branches(node, depth + 1)
        alarming = (
            lower.alarming
            or node.kind == "missing"
            or node.withheld == "withdrawn"
            or (node.computation is not None and node.computation.outcome == "failed")
            or any(verdict.adverse for verdict in verdicts)
        )
        html = f"<li{at}>{verdict_list(site, verdicts)}{site.step(node.id)}{lower.html}</li>"
        return _Branch(html, alarming, lower.has_words if node.rests_on else bool(node.text))

    def _branches(self, node: Node, depth: int) -> _Branch:
        if not node.rests_on:
            return _Branch("", False, False)
        if node.id in self._opened or depth > DEEPEST:
            return _Branch(
                self._site.part("step", "continued", self._site.view(node)), False, False
            )
        self._opened.add(node.id)
        branches = [
            self._branch(lower, verdicts, depth) for lower, verdicts in links(self._site, node)
        ]
        shown, folded = _split(branches) if self._fold else (branches, [])
        html = _as_list(shown)
        if folded:
            html += str(self._site.part("step", "fold", len(folded), Markup(_as_list(folded))))
        return _Branch(html, any(b.alarming for b in branches), any(b.has_words for b in branches))


def links(site: "Site", upper: Node) -> Iterator[tuple[Node, tuple[Verdict, ...]]]:
    """What a node rests on, with the verdicts on each link. Links judged as one have them once."""
    edition = site.edition
    judged = set()
    for lower in upper.rests_on:
        pair = pair_id(upper, lower)
        yield edition[lower], () if pair in judged else edition.verdicts_on(upper, lower)
        judged.add(pair)


def verdict_list(site: "Site", verdicts: tuple[Verdict, ...]) -> str:
    if not verdicts:
        return ""
    return site.part("standing", "verdicts", [describe_verdict(site, v) for v in verdicts])


def uncompared(site: "Site", citation: Node) -> bool:
    """Whether any of a sentence's links lacks a verdict that is bound to that very sentence."""
    return not all(
        any(verdict.binding == "bound" for verdict in verdicts)
        for _, verdicts in links(site, citation)
    )


def _split(branches: list[_Branch]) -> tuple[list[_Branch], list[_Branch]]:
    first_words = next((branch for branch in branches if branch.has_words), None)
    shown: list[_Branch] = []
    folded: list[_Branch] = []
    for position, branch in enumerate(branches):
        stays = position < _UNFOLDED or branch.alarming or branch is first_words
        (shown if stays else folded).append(branch)
    return shown, folded


def _as_list(branches: list[_Branch]) -> str:
    return f'<ul class="ap-chain">{"".join(branch.html for branch in branches)}</ul>'
