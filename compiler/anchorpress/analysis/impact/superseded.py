"""Look for the cited passages of a superseded source in its newer versions."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from anchorpress.analysis.word_diff import SimilarTexts, normalize
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.prose import plain_text

_MIN_SIMILARITY = 0.7  # the share of words in common
_QUOTED_KINDS = ("passage", "quotation")

# `unknown`: not found, but the graph lacks the passage's text or some of the successor's.
Fate = Literal["exact", "near", "gone", "unknown"]


class PassageMatch(NamedTuple):
    passage: Node
    fate: Fate
    match: Node | None = None  # a passage, or the successor itself for words with no block ID
    words: str | None = None  # as the successor has them


class SuccessorMatches(NamedTuple):
    source: Node
    successor: Node
    matches: list[PassageMatch]


def match_in_successors(graph: Graph, node: Node) -> list[SuccessorMatches]:
    """For a source, passage or distillate: one result for each newer version, nearest first."""
    found = []
    for source, edition in _versions(graph, node):
        parts = [node] if node.kind in _QUOTED_KINDS else graph.parts(source.id)
        cited = [p for p in parts if p.kind in _QUOTED_KINDS and graph.above(p.id)]
        for successor, later in _later(graph, edition):
            # Two editions of a publication may share a record, and differ by distillate alone.
            same = successor is source
            old = [p for p in cited if not same or p.owner == edition.id]
            new = [p for p in graph.parts(successor.id) if not same or p.owner == later.id]
            if old:
                text = _Successor(successor, [part for part in new if part.kind in _QUOTED_KINDS])
                found.append(SuccessorMatches(source, successor, list(map(text.find, old))))
    return list({(s.successor.id, s.matches[0].passage.id): s for s in found}.values())


def _versions(graph: Graph, node: Node) -> Iterator[tuple[Node, Node]]:
    """Each source with a note that may say what supersedes it: itself, or a distillate."""
    if node.kind == "distillate":
        yield from ((graph[source], node) for source in node.related("distils"))
        return
    source = graph[node.part_of] if node.kind in _QUOTED_KINDS and node.part_of else node
    if source.kind == "source":
        yield source, source
        yield from ((source, n) for n, edge in graph.incoming(source.id) if edge.kind == "distils")


def _later(graph: Graph, note: Node) -> Iterator[tuple[Node, Node]]:
    seen, pending = {note.id}, [note]
    for earlier in pending:
        for name in earlier.related("superseded-by"):
            if name not in seen:
                seen.add(name)
                later = graph[name]
                pending.append(later)
                sources = [graph[distilled] for distilled in later.related("distils")] or [later]
                yield from ((found, later) for found in sources if found.kind == "source")


class _Successor:
    def __init__(self, source: Node, parts: Sequence[Node]) -> None:
        shown = [(part, normalize(part.text)) for part in parts if part.text]
        whole = plain_text(source.prose)
        lines = [(source, normalize(line)) for line in whole.splitlines()]
        self._texts = shown + lines
        self._whole = "\n".join(f" {text} " for _, text in self._texts)
        self._equal = {text: part for part, text in reversed(self._texts)}
        self._complete = bool(whole) and len(shown) == len(parts)

    def find(self, passage: Node) -> PassageMatch:
        if not passage.text:
            return PassageMatch(passage, "unknown")
        text = normalize(passage.text)
        if text in self._equal:
            return PassageMatch(passage, "exact", self._equal[text], text)
        if (at := self._whole.find(f" {text} ")) >= 0:
            return PassageMatch(passage, "exact", *self._texts[self._whole.count("\n", 0, at)])
        for _, position in self._similar.like(text, _MIN_SIMILARITY):
            return PassageMatch(passage, "near", *self._texts[position])
        return PassageMatch(passage, "gone" if self._complete else "unknown")

    @cached_property
    def _similar(self) -> SimilarTexts:
        return SimilarTexts([text for _, text in self._texts])
