"""One node as it looks in a chain: on a card, in a sidecar or on a note's page."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from anchorpress.emit.site.render.markup import escaped
from anchorpress.emit.site.statuses import describe_standing
from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.model.statuses import Standing

if TYPE_CHECKING:
    from anchorpress.emit.site.site import Site

# Their text is a whole note, which a chain links to and does not repeat.
_LINKED_KINDS = frozenset({"chapter", "source", "distillate", "topic"})
_BARE_KINDS = frozenset({"statement", "passage"})


class Steps:
    def __init__(self, site: "Site") -> None:
        self._site, self._labels, self._nodes = site, site.labels, site.edition.nodes
        self._cautioned = site.cautions.nodes
        self._openings = lru_cache(100)(self._opening)
        self._details = lru_cache(10_000)(self._standing)
        self._states: dict[object, str] = {}
        # By node ID.
        self.html = lru_cache(5_000)(self._step)

    def details(self, node: Node) -> str:
        """What a node's own status means, its dates, and what holds it down."""
        return self._details(node.kind, node.standing) if node.standing else ""

    def sections(self, node: Node) -> str:
        """The sections of a node that a chain ends at, or that has no page to show them."""
        return str(self._site.part("step", "sections", self._site.view(node).sections))

    def cautions(self, node: Node) -> str:
        html = ""
        for relation, other in self._site.cautions.of(node):
            label, row = self._site.text(f"relation.{relation}"), self._labels.row(other.id)
            html += f'<p class="ap-notice ap-notice--caution">{escaped(label)}: {row}</p>'
        return html

    def source_of(self, node: Node) -> str:
        """What is known of the source of evidence that a sentence cites with nothing between."""
        if node.kind not in EVIDENCE_KINDS or not node.part_of:
            return ""
        source = self._nodes[node.part_of]
        return f"{self.sections(source)}{self.facts(source)}"

    def _step(self, node_id: str) -> str:
        node, labels = self._nodes[node_id], self._labels
        kind, title = node.kind, node.title
        body = "" if kind in _LINKED_KINDS or (title and title == node.text) else labels.body(node)
        if not title:
            words = f"{body}{self._state(node)}{labels.origin_line(node)}"
        else:
            exact = f' data-text="{escaped(node_id)}"' if title == node.text else ""
            words = f'<p class="ap-title"{exact}>{labels.link(node)}</p>\n{body}{self._state(node)}'
        if kind not in _BARE_KINDS or node.facts or node.standing or node.sections:
            words += "".join(self._provenance(node))
        if node_id in self._cautioned or node.part_of in self._cautioned:
            words += self.cautions(node)
        opening = self._openings(kind, node.paraphrase, node.withheld)
        return f"{opening}{labels.badge(node)}</p>\n{words}</div>\n"

    def _opening(self, kind: str, paraphrase: bool, withheld: str | None) -> str:
        text, word = self._site.text, "paraphrase" if paraphrase else kind
        role = "" if withheld else escaped(text.get(f"role.{word}"))
        label = f"<b>{escaped(text.word('kind', word))}</b> <i>{role}</i>"
        return f'<div class="ap-step" data-kind="{kind}"><p class="ap-label">{label} '

    def _state(self, node: Node) -> str:
        """Why there is no text, and what came of running a computation."""
        if node.text and not node.computation and not node.privacy.takedown:
            return ""
        state = node.kind, node.withheld, node.privacy.takedown, node.computation
        if state not in self._states:
            self._states[state] = str(self._site.part("step", "state", self._site.view(node)))
        return self._states[state]

    def _provenance(self, node: Node) -> Iterator[str]:
        site = self._site
        if node.kind == "source":
            yield f'<p class="ap-notice">{escaped(site.text("card.whole-source"))}</p>\n'
        if node.sections and (node.slug is None or node.kind == "source"):
            yield self.sections(node)
        cited = node.part_of if node.kind == "quotation" else node.kind == "source" and node.id
        if cited:
            yield f'<p class="ap-standing">{self._labels.reference(cited)}</p>\n'
        if node.slug is None or node.kind == "source":
            yield self.facts(node)
        yield self.details(node)

    def facts(self, node: Node) -> str:
        facts = " · ".join([": ".join(self._site.text.fact(fact)) for fact in node.facts])
        return facts and f'<p class="ap-standing">{escaped(facts)}</p>\n'

    def _standing(self, kind: str, standing: Standing) -> str:
        return str(
            self._site.part("standing", "details", describe_standing(self._site, kind, standing))
        )
