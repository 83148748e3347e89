"""What loses its support when a node falls. A node falls once all that it rests on has."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache
from itertools import groupby
from typing import NamedTuple

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import MARKER_KINDS, Node
from anchorpress.model.prose import walk

# By these a chapter names a source for the whole of its text, and for no one sentence.
_NAMING = ("has-source", "distils")


class Sentence(NamedTuple):
    """Words with the citations stacked on them, which support those words together."""

    order: tuple[int, int]
    markers: tuple[Node, ...]


class Fall(NamedTuple):
    """Sentences are in reading order."""

    unsupported: list[Sentence]
    weakened: list[Sentence]
    fallen: Set[str]
    shaken: Set[str]  # nodes that lose some support and keep some


class Supports:
    """Make one for a graph and ask it often: an answer costs only what the fall reaches."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._sentences_in = cache(self._sentences)
        self._chapters = {node.id: n for n, node in enumerate(graph.of_kind("chapter"))}
        self._grounds = _chapter_grounds(graph)
        self._bearing: dict[str, list[Node]] = defaultdict(list)
        for chapter, grounds in self._grounds.items():
            for name in grounds:
                self._bearing[name].append(graph[chapter])
        # What has fallen already must not pass for support that a sentence keeps.
        self._void: Set[str] = frozenset()
        self._void = self._spread(_supporting_nothing(graph))[0]

    def fall(self, nodes: Iterable[Node]) -> Fall:
        """A note falls with its parts, and a passage with those within it."""
        fallen, reached = self._spread(part for node in nodes for part in self._with_parts(node))
        sentences = {}
        for node in reached.values():
            if node.kind == "citation":
                sentence = self._sentences_in(node.part_of or node.owner)[node.id]
                sentences[sentence.order] = sentence
        result = Fall([], [], fallen, reached.keys() - fallen)
        for order in sorted(sentences):
            sentence = sentences[order]
            stands = any(m.id not in fallen and m.id not in self._void for m in sentence.markers)
            (result.weakened if stands else result.unsupported).append(sentence)
        return result

    def kept(self, sentence: Sentence, fall: Fall) -> list[Node]:
        """What a sentence cites that still has support after the fall."""
        standing = (marker for marker in sentence.markers if marker.id not in fall.fallen)
        cited = dict.fromkeys(target for marker in standing for target in marker.rests_on)
        return [self._graph[t] for t in cited if t not in fall.fallen and t not in self._void]

    def chapters(self, among: Set[str]) -> list[Node]:
        """Those of these chapters that stand or fall as a whole, in reading order."""
        names = sorted(among & self._grounds.keys(), key=self._chapters.__getitem__)
        return [self._graph[name] for name in names]

    def _above(self, name: str) -> Sequence[Node]:
        above = self._graph.above(name)
        return [*above, *self._bearing[name]] if name in self._bearing else above

    def _spread(self, start: Iterable[Node]) -> tuple[set[str], dict[str, Node]]:
        """The nodes that fall, and all that are reached."""
        above, void = self._above, self._void
        reached = {node.id: node for node in start}
        fallen, left = set(reached), {}
        pending = list(reached)
        for lower in pending:
            for upper in above(lower):
                if upper.id in fallen:
                    continue
                grounds = upper.rests_on or self._grounds.get(upper.id, ())
                if len(grounds) > 1:
                    if upper.id not in left:
                        left[upper.id] = {name for name in grounds if name not in void}
                    left[upper.id].discard(lower)
                reached[upper.id] = upper
                if not left.get(upper.id):
                    fallen.add(upper.id)
                    pending.append(upper.id)
        shaken = [name for name in left if name not in fallen]
        for lower in shaken:
            for upper in above(lower):
                if upper.id not in reached:
                    reached[upper.id] = upper
                    shaken.append(upper.id)
        return fallen, reached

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


def _chapter_grounds(graph: Graph) -> dict[str, list[str]]:
    """For each chapter that is cited itself or names sources: its citations, and those sources."""
    grounds = {}
    for chapter in graph.of_kind("chapter"):
        named = [edge.target for edge in chapter.relations if edge.kind in _NAMING]
        if named or graph.above(chapter.id):
            citations = (part.id for part in graph.parts(chapter.id) if part.kind == "citation")
            grounds[chapter.id] = list(dict.fromkeys([*named, *citations]))
    return grounds


def _supporting_nothing(graph: Graph) -> Iterator[Node]:
    yield from graph.of_kind("missing")
    yield from [node for node in graph.nodes.values() if node.privacy.takedown]
    for node in graph.of_kind("computation"):
        if node.computation and node.computation.outcome == "failed":
            yield node
    for kind in ("citation", "assertion", "statement"):
        # A stand-in has lost its edges to disclosure, and may well have support.
        yield from [node for node in graph.of_kind(kind) if not (node.rests_on or node.withheld)]
