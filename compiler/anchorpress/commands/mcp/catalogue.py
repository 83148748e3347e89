"""Decide which nodes the MCP server may show, given a minimum status (the "floor")."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from typing import NamedTuple

from anchorpress.bundle.graph import graph_of
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node, SourceRecord
from anchorpress.emit.references import formatted
from anchorpress.formats.registry import FORMATS
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import EVIDENCE_KINDS
from anchorpress.model.statuses import StatusWord, Vocabulary
from anchorpress.support.errors import AnchorpressError

UNRANKED = -1  # below every status, so that any floor hides it


class Floor(NamedTuple):
    status: str | None
    rank: int


class Catalogue:
    def __init__(self, bundle: Bundle, min_status: str | None = None) -> None:
        self.bundle = bundle
        self.ranks = {record.status: record.rank for record in bundle.project.statuses}
        excluded = {node.id for node in bundle.nodes.values() if node.pages_only}
        excluded |= {part.id for whole in excluded for part in bundle.parts(whole)}
        self.nodes = {name: node for name, node in bundle.nodes.items() if name not in excluded}
        self.floor = self._floor(min_status)
        self.rank = cache(self._rank)

    @cached_property
    def graph(self) -> Graph:
        """For the logic that the site's own pages were written with."""
        project = self.bundle.project
        if known := FORMATS.get(project.source_format):
            return graph_of(self.bundle, known.vocabulary)
        words = {record.status: StatusWord(record.rank, "low") for record in project.statuses}
        return graph_of(self.bundle, Vocabulary(project.source_format, words, project.query_status))

    def floor_for(self, asked: str | None) -> Floor:
        """A caller may raise the server's floor, and never lower it."""
        floor = self._floor(asked)
        return floor if floor.rank > self.floor.rank else self.floor

    def available(self, nodes: Iterable[Node]) -> list[Node]:
        """These nodes, without those that are published on the pages only."""
        return [node for node in nodes if node.id in self.nodes]

    def reference(self, source: SourceRecord) -> str:
        """As the site words it. A bundle of release 0.4 or earlier has only the record."""
        return source.formatted or formatted(source.reference, self.bundle.project.language).text

    def _rank(self, node_id: str) -> int:
        """A node's rank. Evidence and sources take the highest among what rests on them."""
        node = self.bundle.nodes[node_id]
        ranked = [node]
        if node.status is None and (node.kind == "source" or node.kind in EVIDENCE_KINDS):
            # Where a source rests on its own passages, to cite it is to cite them.
            wholes = (upper for upper in self.bundle.above(node.id) if upper.kind == "source")
            lowers = [node, *self.bundle.parts(node.id), *wholes]
            ranked = self.available(u for lower in lowers for u in self.bundle.above(lower.id))
        statuses = (self.bundle.status(other.id) or "" for other in ranked)
        return max((self.ranks.get(status, UNRANKED) for status in statuses), default=UNRANKED)

    def text_rank(self, node: Node) -> int:
        """Lowest for a source's whole text, which has passages that no checked note cites."""
        return UNRANKED if node.kind == "source" and not node.status else self.rank(node.id)

    def rivals(self, node: Node) -> list[Node]:
        """What contests a node, or what a sentence cites, whichever side declared it."""
        sides = [node, *self.bundle.beneath(node.id)] if node.kind == "citation" else [node]
        found = {rival.id: rival for side in sides for rival in self._rivals.get(side.id, ())}
        return [rival for rival in found.values() if rival.id != node.id]

    def is_contested(self, node: Node) -> bool:
        known = FORMATS.get(self.bundle.project.source_format)
        disputed = known and known.disputed_status
        return bool(self.rivals(node) or (disputed and self.bundle.status(node.id) == disputed))

    def successors(self, node: Node) -> list[Node]:
        """What has replaced a note, or the note or source that something is a part of."""
        whole = self.bundle.part_of(node.id) or node
        return self._successors.get(node.id) or self._successors.get(whole.id, [])

    def _floor(self, status: str | None) -> Floor:
        if status is not None and status not in self.ranks:
            raise AnchorpressError(f"{status} is not a status. Use: {', '.join(self.ranks)}.")
        return Floor(status, UNRANKED if status is None else self.ranks[status])

    def _pairs(self, kind: str) -> list[tuple[Node, Node]]:
        nodes = self.bundle.nodes
        ends = ((edge.source, edge.target) for edge in self.bundle.edges if edge.kind == kind)
        return [(nodes[start], nodes[end]) for start, end in ends if {start, end} <= nodes.keys()]

    @cached_property
    def _rivals(self) -> dict[str, list[Node]]:
        rivals = defaultdict(list)
        for one, other in self._pairs("contests"):
            rivals[one.id].append(other)
            rivals[other.id].append(one)
        return dict(rivals)

    @cached_property
    def _successors(self) -> dict[str, list[Node]]:
        successors = defaultdict(list)
        for new, old in self._pairs("supersedes"):
            successors[old.id].append(new)
            for edge in self.bundle.edges_from(old.id, "distils"):
                successors[edge.target].append(new)
        return dict(successors)
