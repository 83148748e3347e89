"""The words that a note copies from an original, and where each of them was located."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.originals import Comparison, Outcome
from anchorpress.originals.match import Match


class Obstacle(Struct, frozen=True):
    """As in `UnreadableOriginalError`."""

    problem: str
    fix: str


class Original(Struct, frozen=True, kw_only=True):
    """What a note says of its original, and what the folder has under that name."""

    key: str  # which original it is. A record made under another key does not count.
    name: str  # for messages
    path: str | None = None  # of its file, if that is at hand
    obstacle: Obstacle | None = None  # why a file of that name is not opened
    listed_sha256: str | None = None  # in a manifest


class Copies(Struct, frozen=True, kw_only=True):
    """The passages or the quotations of one note."""

    note: str
    original: Original
    every: tuple[Node, ...]
    wanted: tuple[Node, ...]  # those to compare
    secret: bool = False  # it is confidential or restricted
    withdrawn: bool = False  # in whole or in part


class Located(Struct, frozen=True, gc=False, kw_only=True):
    """The result for one passage or quotation. A record's `match` has no `theirs`, and no places
    on the page."""

    match: Match
    path: str | None  # of the original, if this run read it
    sha256: str | None  # of the original, if it could be read
    date: str | None = None  # of the record that it is taken from
    unlabelled_pages: int = 0  # how many the original has, if their labels merely count from 1

    def comparison(self) -> Comparison:
        match = self.match
        return Comparison(
            outcome=match.outcome,
            page=next(iter(match.pages), None),
            label=next(iter(match.labels), None),
            differences=match.differences,
            alterations=match.alterations,
            sha256=self.sha256,
            by="record" if self.date else "build",
            date=self.date,
        )


class Compared(Struct, frozen=True, dict=True):
    copies: Copies
    located: Mapping[str, Located]  # by node ID, without those that were not compared
    obstacle: Obstacle | None = None  # why none of the original could be read
    at_hand: bool = False  # its file was read, so no record was needed
    record_fault: str | None = None  # why its record is left out, in whole or in part

    @cached_property
    def comparisons(self) -> dict[str, Comparison]:
        return {name: located.comparison() for name, located in self.located.items()}

    def results(self, *outcomes: Outcome) -> Iterator[tuple[Node, Located]]:
        for node in self.copies.wanted:
            if (located := self.located.get(node.id)) and located.match.outcome in outcomes:
                yield node, located


def with_comparisons(graph: Graph, compared: Sequence[Compared]) -> Graph:
    if not compared:
        return graph
    nodes = dict(graph.nodes)
    for each in compared:
        for name, comparison in each.comparisons.items():
            nodes[name] = replace(nodes[name], original=comparison)
    return Graph(nodes, graph.vocabulary, graph.verdicts)
