"""List the statements that stay with an earlier version, and the sentences that rest on them."""

from collections.abc import Container, Iterator
from typing import Literal, NamedTuple

from anchorpress.commands.editing.working_copy import State
from anchorpress.commands.succession.passages import Passages, unchanged
from anchorpress.commands.succession.versions import Versions
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node

# `several`: it is not clear which of several passages with the same words is meant.
# `not-copied`: the passage is unchanged, yet the statement is not in the new distillate.
Cause = Literal["changed", "gone", "several", "withdrawn", "not-copied", "computed"]


class Reached(NamedTuple):
    chapter: str
    path: str
    line: int
    words: str
    assertion: str


class LeftBehind(NamedTuple):
    statement: Node
    cause: Cause
    passage: Node | None  # None if it is withdrawn, or the anchor is dead
    nearest: Node | None  # in the new version
    assertions: list[str]
    sentences: list[Reached]


def passage_under(statement: Node, graph: Graph) -> Node | None:
    beneath = graph.beneath(statement)
    return beneath[0] if len(beneath) == 1 and beneath[0].kind == "passage" else None


def left_behind(state: State, source: str, carried: Container[str]) -> Iterator[LeftBehind]:
    """All of the last distillate's, and those of still earlier ones that are cited."""
    graph, versions = state.graph, Versions(state)
    new, last = Passages(graph.parts(source)), versions.last_distilled(source)
    for name in versions.earlier(source):
        distillate, old = versions.distillate(name), Passages(graph.parts(name))
        for statement in graph.parts(distillate.id) if distillate else ():
            above = graph.above(statement.id)
            if statement.id not in carried and (above or distillate is last):
                fate = _fate(statement, graph, old, new)
                yield LeftBehind(
                    statement, *fate, [n.id for n in above], _sentences(statement, graph)
                )


def _fate(
    statement: Node, graph: Graph, old: Passages, new: Passages
) -> tuple[Cause, Node | None, Node | None]:
    if statement.privacy.takedown:
        return "withdrawn", None, None
    if not (passage := passage_under(statement, graph)):
        computed = any(lower.computation for lower in graph.beneath(statement))
        return "computed" if computed else "gone", None, None
    same = sorted(new.same_as(passage), key=lambda each: each.heading_path != passage.heading_path)
    alike = [*same, *new.like(passage)]
    if alike and alike[0].privacy.takedown:
        return "withdrawn", None, None
    if unchanged(passage, old, new):
        return "not-copied", passage, alike[0]
    cause: Cause = "several" if same else "changed" if alike else "gone"
    return cause, passage, next(iter(alike), None)


def _sentences(statement: Node, graph: Graph) -> list[Reached]:
    return sorted(
        Reached(
            marker.owner, graph[marker.owner].path or "", marker.line, marker.text or "", upper.id
        )
        for upper in graph.above(statement.id)
        for marker in graph.above(upper.id)
    )
