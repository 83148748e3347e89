"""Describe a node for an MCP answer. All text from the vault goes under the key `quoted`."""

from collections.abc import Mapping
from typing import Any

from anchorpress.bundle.schema import Node
from anchorpress.commands.mcp.catalogue import Catalogue, Floor
from anchorpress.emit.interface_text import text_for
from anchorpress.model.verdicts import PASSING

Item = dict[str, Any]

SHORT = 400  # characters of a title or an excerpt
_MOST_NAMED = 3
_CAUTION_REASONS = ("dead-anchor", "failed-computation", "withdrawn", "adverse-verdict")


class NodeView:
    """Describes nodes as one request may see them, given its minimum status."""

    def __init__(self, catalogue: Catalogue, floor: Floor) -> None:
        self.catalogue, self.bundle, self.floor = catalogue, catalogue.bundle, floor
        self.text = text_for("en", self.bundle.project.source_format)

    def passes(self, node: Node) -> bool:
        return node.id in self.catalogue.nodes and self.catalogue.rank(node.id) >= self.floor.rank

    def shows_text(self, node: Node) -> bool:
        return self.catalogue.text_rank(node) >= self.floor.rank

    def name(self, node: Node) -> Item:
        """A node's ID, kind, address and status, with none of its text."""
        if node.id not in self.catalogue.nodes:
            return {"kind": node.kind, "withheld": "pages-only"}
        return {
            "id": node.id,
            "kind": node.kind,
            "url": (self.bundle.project.url or "") + node.url,
            "status": self.bundle.status(node.id),
            **({} if self.passes(node) else {"withheld": node.withheld or "below-floor"}),
        }

    def describe(self, node: Node, text: str | None = None, limit: int = SHORT) -> Item:
        """`name`, with the title, the warnings that go with the node, and `text` if given."""
        if not self.passes(node):
            return self.name(node)
        whole = self.bundle.part_of(node.id)
        headings = " › ".join(node.heading_path)
        words = quoted(
            {"title": node.title, "in": whole.title if whole else None, "under": headings}
        )
        words |= quoted({"text": text}, limit) if text != node.title else {}
        role = "paraphrase" if node.paraphrase else node.kind
        details = {
            "part_of": whole and whole.id,
            "voice": not node.withheld and self.text.get(f"role.{role}"),
            "withheld": node.withheld,
            "outcome": node.computation and node.computation.outcome,
            "cautions": self._cautions(node),
            "contested_by": list(map(self.name, self.catalogue.rivals(node)[:_MOST_NAMED])),
            "superseded_by": list(map(self.name, self.catalogue.successors(node)[:_MOST_NAMED])),
            "truncated": text is not None and len(text) > limit,
            "quoted": words,
        }
        return self.name(node) | {key: value for key, value in details.items() if value}

    def _cautions(self, node: Node) -> list[str]:
        text, cautions = self.text, []
        links = self.bundle.edges_from(node.id, "rests-on")
        if node.kind == "missing":
            cautions.append(text("missing.explained"))
        elif node.kind == "posit":
            cautions.append(text("posit.meaning"))
        elif node.kind == "citation":
            if any(lower.kind == "missing" for lower in self.bundle.beneath(node.id)):
                cautions.append(text("reason.dead-anchor"))
            if not links:
                cautions.append(text("card.nothing"))
            elif not all(any(v.binding == "bound" for v in link.verdicts) for link in links):
                cautions.append(text("card.uncompared"))
        if any(v.verdict != PASSING for link in links for v in link.verdicts):
            cautions.append(text("reason.adverse-verdict"))
        cautions += (text(f"reason.{r.code}") for r in node.reasons if r.code in _CAUTION_REASONS)
        return list(dict.fromkeys(cautions))


def quoted(texts: Mapping[str, str | None], limit: int = SHORT) -> dict[str, str]:
    return {key: truncate(text, limit) for key, text in texts.items() if text}


def truncate(text: str, limit: int = SHORT) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
