"""List the statements that stay with an earlier version, and the sentences that rest on them."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from typing import Literal, NamedTuple

from anchorpress.commands.editing.working_copy import State
from anchorpress.commands.succession.passages import Passages, match
from anchorpress.commands.succession.versions import Versions
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Link, Mention, pieces

# Beside the outcomes of a `Match`. `not-copied`: its passage is unchanged, yet it has no copy.
Cause = Literal["changed", "gone", "several", "moved", "withdrawn", "not-copied", "computed"]


class Sentence(NamedTuple):
    path: str
    line: int
    words: str
    is_posit: bool


class LeftBehind(NamedTuple):
    statement: Node
    cause: Cause
    passage: Node | None = None  # None if it is withdrawn, or the anchor is dead
    nearest: Node | None = None  # in the new version
    above: tuple[str, ...] = ()  # what stands above those two, if it has moved
    reached: Mapping[str, list[Sentence]] = {}  # by each assertion that rests on it


def passage_under(statement: Node, graph: Graph) -> Node | None:
    beneath = graph.beneath(statement)
    return beneath[0] if len(beneath) == 1 and beneath[0].kind == "passage" else None


def left_behind(state: State, source: str, carried: Container[str]) -> Iterator[LeftBehind]:
    """All of the last distillate's, and those of still earlier ones that are cited."""
    graph, versions = state.graph, Versions(state)
    new, last = Passages(state, source), versions.last_distilled(source)
    following = _posits_by_premise(graph)
    for distillate in versions.earlier_distillates(source):
        old = Passages(state, distillate.related("distils")[0])
        for statement in graph.parts(distillate.id):
            above = graph.above(statement.id)
            if statement.id not in carried and (above or distillate is last):
                reached = {upper.id: _sentences(upper, graph, following) for upper in above}
                yield _fate(statement, graph, old, new)._replace(reached=reached)


def _fate(statement: Node, graph: Graph, old: Passages, new: Passages) -> LeftBehind:
    if statement.privacy.takedown:
        return LeftBehind(statement, "withdrawn")
    if not (passage := passage_under(statement, graph)):
        computed = any(lower.computation for lower in graph.beneath(statement))
        return LeftBehind(statement, "computed" if computed else "gone")
    outcome, nearest = match(passage, statement.text or "", old, new)
    if nearest and nearest.privacy.takedown:
        return LeftBehind(statement, "withdrawn")
    if nearest and outcome == "moved":
        above = old.above(passage), new.above(nearest)
        return LeftBehind(statement, outcome, passage, nearest, above)
    cause: Cause = "not-copied" if outcome == "unchanged" else outcome
    return LeftBehind(statement, cause, passage, nearest)


def _sentences(
    assertion: Node, graph: Graph, following: Mapping[str, list[Node]]
) -> list[Sentence]:
    """Those that cite it, and each posit that is said to follow from it or from such a posit."""
    markers = [*graph.above(assertion.id), *following.get(assertion.id, ())]
    for marker in markers:
        markers += (posit for posit in following.get(marker.id, ()) if posit not in markers)
    return sorted(
        {Sentence(graph[m.owner].path or "", m.line, m.text or "", bool(m.posit)) for m in markers}
    )


def _posits_by_premise(graph: Graph) -> dict[str, list[Node]]:
    following = defaultdict(list)
    for marker in graph.of_kind("posit"):
        for piece in pieces(marker.posit.rationale if marker.posit else ()):
            if isinstance(piece, Link | Mention):
                for premise in (piece.target,) if isinstance(piece, Link) else piece.targets:
                    following[premise].append(marker)
    return following
