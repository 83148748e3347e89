"""Describe a node for an MCP answer. All text from the vault goes under the key `quoted`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from anchorpress.bundle.originals import is_copy
from anchorpress.bundle.queries import is_queried, predates_queries, queries_of, verdicts_of
from anchorpress.bundle.schema import Edge, Node, OriginalRecord, TraceRecord
from anchorpress.commands.mcp.catalogue import Catalogue, Floor
from anchorpress.commands.mcp.node_warnings import foremost, open_warnings
from anchorpress.emit.interface_text import text_for
from anchorpress.emit.locators import CitedSource, cited_sources
from anchorpress.emit.queries import open_first, query_words
from anchorpress.emit.statuses import Standing
from anchorpress.emit.warnings import OpenWarning, concealed
from anchorpress.model.objections import is_raised_by
from anchorpress.model.queries import Query
from anchorpress.model.verdicts import Verdict

Item = dict[str, Any]

SHORT = 400  # characters of a title or an excerpt
_MOST_NAMED = 3
_CAUTION_REASONS = ("dead-anchor", "failed-computation", "withdrawn")


class NodeView:
    """Describes nodes as one request may see them, given its minimum status."""

    def __init__(self, catalogue: Catalogue, floor: Floor) -> None:
        self.catalogue, self.bundle, self.floor = catalogue, catalogue.bundle, floor
        self.text = text_for("en", self.bundle.project.source_format)
        self._early = predates_queries(self.bundle)

    def passes(self, node: Node) -> bool:
        return node.id in self.catalogue.nodes and self.catalogue.rank(node.id) >= self.floor.rank

    def shows_text(self, node: Node) -> bool:
        return self.catalogue.text_rank(node) >= self.floor.rank

    def name(self, node: Node) -> Item:
        """A node's ID, kind, address and status, with none of its text."""
        if node.id not in self.catalogue.nodes:
            return {"kind": node.kind, "withheld": "pages-only"}
        standing = {"basis": self._basis(node), "queried": is_queried(node)}
        return {
            "id": node.id,
            "kind": node.kind,
            "url": (self.bundle.project.url or "") + node.url,
            "status": self.bundle.status(node.id),
            **{key: value for key, value in standing.items() if value},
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
        words |= quoted({"table_header": " | ".join(node.table_header)})
        queries = open_first(queries_of(node))
        warnings = open_warnings(self.catalogue, self.text, node)
        named, sources = [*foremost(warnings)], self._sources(node)
        if original := node.original:
            differing = " … ".join(difference.ours for difference in original.differences)
            words |= quoted({"page_label": original.label, "differs_at": differing})
        details = {
            "part_of": whole and whole.id,
            "voice": not node.withheld and self._voice(node),
            "original": original and _original_item(original),
            "withheld": node.withheld,
            "outcome": node.computation and node.computation.outcome,
            "figure_outcomes": _outcomes((*node.figures, *node.uncompared_figures)),
            "quote_outcomes": _outcomes((*node.quotes, *node.uncompared_quotes)),
            "warnings": list(map(self.warning, named)),
            "more_warnings": len(warnings) - len(named),
            "sources": list(map(self._source, sources[:_MOST_NAMED])),
            "more_sources": len(sources[_MOST_NAMED:]),
            "cautions": self._cautions(node),
            "queries": list(map(self.query, queries[:_MOST_NAMED])),
            "more_queries": len(queries[_MOST_NAMED:]),
            "contested_by": list(map(self.name, self.catalogue.rivals(node)[:_MOST_NAMED])),
            "superseded_by": list(map(self.name, self.catalogue.successors(node)[:_MOST_NAMED])),
            "truncated": text is not None and len(text) > limit,
            "quoted": words,
        }
        return self.name(node) | {key: value for key, value in details.items() if value}

    def warning(self, warning: OpenWarning) -> Item:
        """Its words may name a figure or repeat a comment, so they are as open as its place."""
        place = self.bundle.nodes[warning.place.id] if warning.place else None
        if place and not self.passes(place):
            warning = concealed(self.text, warning)
        words = " ".join([f"{warning.label}:", warning.words, *warning.remarks])
        item = {"warning": warning.kind, "code": warning.code, "about": place and self.name(place)}
        return {k: v for k, v in item.items() if v} | {"quoted": quoted({"text": words})}

    def query(self, query: Query) -> Item:
        """Its words are ours. Those of reviewers and authors are as open as the place in doubt."""
        item: Item = {"code": query.code, "open": query.open}
        # A detail that is no fixed word is the vault's, so it goes under `quoted`.
        fixed = self.text.get(f"query.{query.reason}.{query.detail}")
        item["why"] = fixed or query_words(self.text, replace(query, detail=None))
        if (place := self.bundle.nodes.get(query.node or "")) is None:
            return item
        item["about"] = self.name(place)
        if place.id in self.catalogue.nodes:
            edges = self.bundle.edges_from(place.id, "rests-on")
            raising = (v for e in edges for v in self.verdicts(e) if is_raised_by(query, v))
            objections = [*dict.fromkeys(raising)][:_MOST_NAMED]
            words = quoted({"detail": None if fixed else query.detail, "reply": query.reply})
            shown = self.passes(place)
            more = {
                "by": [verdict_item(v, words=shown) for v in objections],
                "quoted": shown and words,
            }
            item |= {key: value for key, value in more.items() if value}
        return item

    def verdicts(self, edge: Edge) -> list[Verdict]:
        """An early release did not mark those on an earlier wording as history."""
        given = verdicts_of(edge)
        return [
            replace(v, history=True) if self._early and v.binding == "changed" else v for v in given
        ]

    def _sources(self, node: Node) -> list[CitedSource]:
        graph = self.catalogue.graph
        return cited_sources(graph, self.text, [graph[node.id]]) if node.kind == "citation" else []

    def _source(self, cited: CitedSource) -> Item:
        source, *pieces = (self.bundle.nodes[node.id] for node in (cited.source, *cited.pieces))
        if not self.passes(source):
            return self.name(source)
        locator = cited.locator if all(map(self.passes, pieces)) else None
        words = quoted({"title": source.title, "locator": locator})
        return self.name(source) | ({"quoted": words} if words else {})

    def _voice(self, node: Node) -> str:
        if is_copy(node):
            outcome = node.original.outcome if node.original else "not-compared"
            return self.text.get(f"original.{outcome}")
        return self.text.get(f"role.{'paraphrase' if node.paraphrase else node.kind}")

    def _basis(self, node: Node) -> str | None:
        """An early release checked no status against its verdicts, so each is only declared."""
        if not self._early:
            return node.basis
        declared = Standing(self.bundle.status(node.id), "declared")
        return "declared" if declared.meaning(self.text) else None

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
        warnings = [v for link in links for v in self.verdicts(link) if v.warns]
        noted = any(r.code == "adverse-verdict" and not r.query for r in node.reasons)
        if is_queried(node):
            cautions.append(text("queried.meaning"))
        if any(verdict.counts for verdict in warnings) or (noted and self._early):
            cautions.append(text("query.adverse-verdict"))
        elif warnings or noted:
            cautions.append(text("reason.adverse-verdict"))
        cautions += (text(f"reason.{r.code}") for r in node.reasons if r.code in _CAUTION_REASONS)
        return list(dict.fromkeys(cautions))


def _outcomes(traces: Iterable[TraceRecord]) -> dict[str, int]:
    return dict(Counter("explained" if trace.explained else trace.outcome for trace in traces))


def _original_item(original: OriginalRecord) -> Item:
    kinds = sorted({alteration.kind for alteration in original.alterations})
    item = {key: getattr(original, key) for key in ("outcome", "page", "by", "date")}
    return {key: value for key, value in (item | {"alterations": kinds}).items() if value}


def verdict_item(verdict: Verdict, *, words: bool) -> Item:
    """With `words`, it has the reviewer's name and comment."""
    item = {
        "verdict": verdict.verdict,
        "binding": verdict.binding,
        "reviewer_kind": verdict.reviewer_kind,
        "date": verdict.date,
        "history": verdict.history,
        "partial": verdict.partial,
        "quoted": words and quoted({"reviewer": verdict.reviewer, "comment": verdict.comment}),
    }
    return {key: value for key, value in item.items() if value}


def quoted(texts: Mapping[str, str | None], limit: int = SHORT) -> dict[str, str]:
    return {key: truncate(text, limit) for key, text in texts.items() if text}


def truncate(text: str, limit: int = SHORT) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
