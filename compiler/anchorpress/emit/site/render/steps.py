"""One node as it looks in a chain: on a card, in a sidecar or on a note's page."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape

from markupsafe import Markup

from anchorpress.emit.cautions import cautions_of
from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.site.render.views import NodeView
from anchorpress.model.nodes import EVIDENCE_KINDS, Node

# Their text is a whole note, which a chain links to and does not repeat.
_LINKED_KINDS = frozenset({"chapter", "source", "distillate", "topic"})
_BARE_KINDS = frozenset({"statement", "passage"})


class Steps:
    def __init__(self, nodes: NodeHtml) -> None:
        self.nodes, self._edition = nodes, nodes.edition
        self._cautioned = cautions_of(nodes.edition).nodes
        self._openings = lru_cache(100)(self._opening)
        self.html = lru_cache(5_000)(self._step)  # by node ID

    def of(self, node_id: str) -> Markup:
        return Markup(self.html(node_id))

    def source_of(self, node: Node) -> str:
        """What is known of the source of evidence that a sentence cites with nothing between."""
        if node.kind not in EVIDENCE_KINDS or not node.part_of:
            return ""
        source = self._edition[node.part_of]
        return f"{self.nodes.sections(source)}{self.nodes.facts(source)}"

    def _step(self, node_id: str) -> str:
        node, labels = self._edition[node_id], self.nodes
        kind, title = node.kind, node.title
        body = "" if kind in _LINKED_KINDS or (title and title == node.text) else labels.body(node)
        if not title:
            words = f"{body}{self._state(node)}{labels.origin_line(node)}"
        else:
            exact = f' data-text="{escape(node_id)}"' if title == node.text else ""
            words = f'<p class="ap-title"{exact}>{labels.link(node)}</p>\n{body}{self._state(node)}'
        if kind not in _BARE_KINDS or node.facts or node.standing or node.sections:
            words += "".join(self._provenance(node))
        if node_id in self._cautioned or node.part_of in self._cautioned:
            words += self.nodes.cautions(node)
        opening = self._openings(kind, node.paraphrase, node.withheld)
        return f"{opening}{labels.badge(node)}</p>\n{words}</div>\n"

    def _opening(self, kind: str, paraphrase: bool, withheld: str | None) -> str:
        text, word = self.nodes.text, "paraphrase" if paraphrase else kind
        role = "" if withheld else escape(text.get(f"role.{word}"))
        label = f"<b>{escape(text.word('kind', word))}</b> <i>{role}</i>"
        return f'<div class="ap-step" data-kind="{kind}"><p class="ap-label">{label} '

    def _state(self, node: Node) -> str:
        """Why there is no text, and what came of running a computation."""
        if node.text and not node.computation and not node.privacy.takedown:
            return ""
        return str(self.nodes.templates.macro("step", "state", NodeView(self.nodes, node)))

    def _provenance(self, node: Node) -> Iterator[str]:
        if node.kind == "source":
            yield f'<p class="ap-notice">{escape(self.nodes.text("card.whole-source"))}</p>\n'
        if node.sections and (node.slug is None or node.kind == "source"):
            yield self.nodes.sections(node)
        cited = node.part_of if node.kind == "quotation" else node.kind == "source" and node.id
        if cited:
            yield f'<p class="ap-standing">{self.nodes.reference(cited)}</p>\n'
        if node.slug is None or node.kind == "source":
            yield self.nodes.facts(node)
        yield self.nodes.details(node)
