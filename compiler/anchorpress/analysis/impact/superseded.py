"""Which cited passages of a superseded source still stand in its successor."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from anchorpress.analysis.word_diff import Lookalikes, spaced
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.prose import plain_text

NEARLY = 0.7  # the share of words in common
_WORDS = ("passage", "quotation")

# `unknown`: not found, but the graph lacks the passage's text or some of the successor's.
Fate = Literal["exact", "near", "gone", "unknown"]


class Survivor(NamedTuple):
    passage: Node
    fate: Fate
    match: Node | None = None  # a passage, or the successor itself for words with no block ID
    words: str | None = None  # as the successor has them


class Succession(NamedTuple):
    source: Node
    successor: Node
    survivors: list[Survivor]


def successions(graph: Graph, node: Node) -> list[Succession]:
    """For a source, a passage or a distillate: one for each later version, the nearest first."""
    found = []
    for source, edition in _versions(graph, node):
        parts = [node] if node.kind in _WORDS else graph.parts(source.id)
        cited = [p for p in parts if p.kind in _WORDS and graph.above(p.id)]
        for successor, later in _later(graph, edition):
            # Two editions of a publication may share a record, and differ by distillate alone.
            same = successor is source
            old = [p for p in cited if not same or p.owner == edition.id]
            new = [p for p in graph.parts(successor.id) if not same or p.owner == later.id]
            if old:
                text = _Successor(successor, [part for part in new if part.kind in _WORDS])
                found.append(Succession(source, successor, list(map(text.find, old))))
    return list({(s.successor.id, s.survivors[0].passage.id): s for s in found}.values())


def _versions(graph: Graph, node: Node) -> Iterator[tuple[Node, Node]]:
    """Each source with a note that may say what supersedes it: itself, or a distillate."""
    if node.kind == "distillate":
        yield from ((graph[source], node) for source in node.related("distils"))
        return
    source = graph[node.part_of] if node.kind in _WORDS and node.part_of else node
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
        shown = [(part, spaced(part.text)) for part in parts if part.text]
        whole = plain_text(source.prose)
        lines = [(source, spaced(line)) for line in whole.splitlines()]
        self._texts = shown + lines
        self._whole = "\n".join(f" {text} " for _, text in self._texts)
        self._equal = {text: part for part, text in reversed(self._texts)}
        self._complete = bool(whole) and len(shown) == len(parts)

    def find(self, passage: Node) -> Survivor:
        if not passage.text:
            return Survivor(passage, "unknown")
        text = spaced(passage.text)
        if text in self._equal:
            return Survivor(passage, "exact", self._equal[text], text)
        if (at := self._whole.find(f" {text} ")) >= 0:
            return Survivor(passage, "exact", *self._texts[self._whole.count("\n", 0, at)])
        for _, position in self._lookalikes.like(text, NEARLY):
            return Survivor(passage, "near", *self._texts[position])
        return Survivor(passage, "gone" if self._complete else "unknown")

    @cached_property
    def _lookalikes(self) -> Lookalikes:
        return Lookalikes([text for _, text in self._texts])
