"""Select the pairs that a review command works on, and count their verdicts."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from anchorpress.commands.review.doubts import is_doubtful
from anchorpress.model.graph import Graph
from anchorpress.model.pairs import Pair, Scope

SCOPES: dict[str, tuple[Scope, ...]] = {
    "all": ("source", "assertion"),  # as in the format, which has no chapter pairs
    "source": ("source",),
    "assertion": ("assertion",),
    "chapter": ("chapter",),
}


@dataclass(frozen=True)
class Selection:
    scope: str | None = None  # None: pairs of every scope
    path: str = ""
    pending: bool = False  # only pairs without a verdict on their current texts
    doubtful: bool = False

    def includes(self, pair: Pair, graph: Graph) -> bool:
        if self.scope and pair.scope not in SCOPES[self.scope]:
            return False
        if self.pending and any(v.counts for v in graph.verdicts.get(pair.id, ())):
            return False
        if not (graph[pair.note].path or pair.note).startswith(self.path):
            return False
        return not self.doubtful or is_doubtful(pair, graph)

    def pairs(self, graph: Graph) -> list[Pair]:
        return [pair for pair in graph.pairs() if pair.reviewable and self.includes(pair, graph)]


def default_scope(graph: Graph) -> str:
    """In some formats, sentences rest on their sources directly."""
    return "all" if any(pair.scope != "chapter" for pair in graph.pairs()) else "chapter"


def path_prefix(typed: str) -> str:
    """A prefix of vault paths, as a shell on any system completes one."""
    return unicodedata.normalize("NFC", typed).replace("\\", "/").removeprefix("./")


def tally(pairs: Iterable[Pair], graph: Graph) -> dict[Scope, Counter[str]]:
    """For each scope, its pairs, and how many of them have a verdict of each sort."""
    counts: dict[Scope, Counter[str]] = {}
    for pair in pairs:
        verdicts = graph.verdicts.get(pair.id, ())
        current = {v.reviewer_kind for v in verdicts if v.binding == "bound"}
        sorts = {"pairs", *current} if current else {"pairs", "pending"}
        if not current:
            sorts.update(verdict.binding for verdict in verdicts)
        if any(verdict.warns for verdict in verdicts):
            sorts.add("adverse")
        counts.setdefault(pair.scope, Counter()).update(sorts)
    return counts
