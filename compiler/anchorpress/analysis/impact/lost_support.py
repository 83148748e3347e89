"""Find the sentences and notes that lose their support if a node is removed.

A node is unsupported once all that it rests on is. It is weakened if only a part is.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache
from itertools import groupby
from typing import NamedTuple

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import MARKER_KINDS, Node
from anchorpress.model.prose import walk

# The edges by which a chapter names a source for its whole text, not for one sentence.
_SOURCE_RELATIONS = ("has-source", "distils")


class Sentence(NamedTuple):
    """A sentence with its adjacent citations, which support it together."""

    order: tuple[int, int]
    markers: tuple[Node, ...]


class Impact(NamedTuple):
    """What a removal affects. Sentences are in reading order."""

    unsupported: list[Sentence]
    weakened: list[Sentence]
    unsupported_nodes: Set[str]
    weakened_nodes: Set[str]


class SupportAnalysis:
    """Make one for a graph and reuse it: each question visits only the affected nodes."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._sentences_in = cache(self._sentences)
        self._chapters = {node.id: n for n, node in enumerate(graph.of_kind("chapter"))}
        self._chapter_support = _support_of_chapters(graph)
        self._chapters_above: dict[str, list[Node]] = defaultdict(list)
        for chapter, support in self._chapter_support.items():
            for name in support:
                self._chapters_above[name].append(graph[chapter])
        # A node that has no support to begin with must not count as remaining support.
        self._invalid: Set[str] = frozenset()
        self._invalid = self._propagate(_supporting_nothing(graph))[0]

    def without(self, nodes: Iterable[Node]) -> Impact:
        """Removing a note removes its parts, and removing a passage those nested in it."""
        lost, reached = self._propagate(part for node in nodes for part in self._with_parts(node))
        sentences = {}
        for node in reached.values():
            if node.kind == "citation":
                sentence = self._sentences_in(node.part_of or node.owner)[node.id]
                sentences[sentence.order] = sentence
        result = Impact([], [], lost, reached.keys() - lost)
        for order in sorted(sentences):
            sentence = sentences[order]
            ids = {marker.id for marker in sentence.markers}
            (result.weakened if ids - lost - self._invalid else result.unsupported).append(sentence)
        return result

    def remaining_support(self, sentence: Sentence, impact: Impact) -> list[Node]:
        """What a sentence cites that is still supported."""
        lost = impact.unsupported_nodes
        cited = dict.fromkeys(t for m in sentence.markers if m.id not in lost for t in m.rests_on)
        return [self._graph[t] for t in cited if t not in lost and t not in self._invalid]

    def chapters(self, among: Set[str]) -> list[Node]:
        """The chapters among these IDs that have support as a whole, in reading order."""
        names = sorted(among & self._chapter_support.keys(), key=self._chapters.__getitem__)
        return [self._graph[name] for name in names]

    def _above(self, name: str) -> Sequence[Node]:
        above = self._graph.above(name)
        return [*above, *self._chapters_above[name]] if name in self._chapters_above else above

    def _propagate(self, start: Iterable[Node]) -> tuple[set[str], dict[str, Node]]:
        """The IDs of the nodes that lose all support, and every affected node."""
        above, invalid = self._above, self._invalid
        reached = {node.id: node for node in start}
        lost, left = set(reached), {}
        pending = list(reached)
        for lower in pending:
            for upper in above(lower):
                if upper.id in lost:
                    continue
                support = upper.rests_on or self._chapter_support.get(upper.id, ())
                if len(support) > 1:
                    if upper.id not in left:
                        left[upper.id] = {name for name in support if name not in invalid}
                    left[upper.id].discard(lower)
                reached[upper.id] = upper
                if not left.get(upper.id):
                    lost.add(upper.id)
                    pending.append(upper.id)
        weakened = [name for name in left if name not in lost]
        for lower in weakened:
            for upper in above(lower):
                if upper.id not in reached:
                    reached[upper.id] = upper
                    weakened.append(upper.id)
        return lost, reached

    def _with_parts(self, node: Node) -> Iterable[Node]:
        if node.kind != "passage":
            return (node, *self._graph.parts(node.id))
        inner = (f"{node.owner}#^{block.anchor}" for block in walk(node.prose) if block.anchor)
        return (node, *filter(None, map(self._graph.nodes.get, inner)))

    def _sentences(self, chapter: str) -> dict[str, Sentence]:
        """A chapter's sentences, by the ID of each of their citations."""
        markers = (node for node in self._graph.parts(chapter) if node.kind in MARKER_KINDS)
        stacks = groupby(markers, lambda node: (node.line, node.text or node.id))
        sentences = {}
        for position, (_, stack) in enumerate(stacks):
            citations = tuple(node for node in stack if node.kind == "citation")
            sentence = Sentence((self._chapters.get(chapter, 0), position), citations)
            sentences.update({node.id: sentence for node in citations})
        return sentences


def _support_of_chapters(graph: Graph) -> dict[str, list[str]]:
    """For each chapter that is cited itself or names sources: its citations, and those sources."""
    support = {}
    for chapter in graph.of_kind("chapter"):
        named = [edge.target for edge in chapter.relations if edge.kind in _SOURCE_RELATIONS]
        if named or graph.above(chapter.id):
            citations = (part.id for part in graph.parts(chapter.id) if part.kind == "citation")
            support[chapter.id] = list(dict.fromkeys([*named, *citations]))
    return support


def _supporting_nothing(graph: Graph) -> Iterator[Node]:
    yield from graph.of_kind("missing")
    yield from [node for node in graph.nodes.values() if node.privacy.takedown]
    for node in graph.of_kind("computation"):
        if node.computation and node.computation.outcome == "failed":
            yield node
    for kind in ("citation", "assertion", "statement"):
        # A withheld node's edges are not published, so it may have support.
        yield from [node for node in graph.of_kind(kind) if not (node.rests_on or node.withheld)]
