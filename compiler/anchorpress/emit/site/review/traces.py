"""Prepare a side's traces for a review page, and say where its text has each piece of evidence."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from msgspec import Struct

from anchorpress.model.nodes import EVIDENCE_KINDS, Node
from anchorpress.model.pairs import side_text
from anchorpress.model.traces import Cell, Part, Trace

Span = tuple[int, int]


class Traced(Struct, array_like=True, gc=False):
    """A `Trace`. What has closed its query is left out, since that could sway the reviewer."""

    kind: Literal["figure", "quote"]
    text: str
    outcome: str
    span: Span | None
    cell: Cell | None
    in_title: bool
    open: bool
    occurrences: list[tuple[str, Part, str, Span | None, Cell | None]]


# The nodes that an occurrence in a side may name: where the text of each starts in the side's, in
# code points, and their sources. For a single piece of one source, only its start.
Holdings = tuple[dict[str, int], list[str]] | tuple[int]


def traces_of(node: Node) -> list[Traced]:
    if not (node.figures or node.quotes):
        return []
    return [*_traced("figure", node.figures), *_traced("quote", node.quotes)]


def _traced(kind: Literal["figure", "quote"], traces: Iterable[Trace]) -> Iterator[Traced]:
    for trace in traces:
        is_open = trace.outcome == "missing" and not trace.explained
        places = [(o.node, o.part, o.text, o.span, o.cell) for o in trace.occurrences]
        yield Traced(
            kind, trace.text, trace.outcome, trace.span, trace.cell, trace.in_title, is_open, places
        )


def holdings_of(
    side: tuple[Node, ...], text: str, nodes: Mapping[str, Node], *, in_its_note: bool
) -> Holdings | None:
    """None for a side that is not evidence itself. `in_its_note`: the page names it by that."""
    first = side[0]
    if first.kind == "source":
        parts = [(nodes[name], nodes[name].text or "") for name in first.rests_on]
        return _starts(parts, text), [first.id]
    if first.kind not in EVIDENCE_KINDS:
        return None
    if len(side) == 1 and in_its_note and first.part_of and first.text:
        return (len(text) - len(first.text),)
    parts = [(node, side_text((node,))) for node in side]
    return _starts(parts, text), sorted({node.part_of for node in side if node.part_of})


def _starts(parts: list[tuple[Node, str]], text: str) -> dict[str, int]:
    """From the end, since headings, a command or a summary come before a node's own words."""
    starts, end = {}, len(text)
    for node, shown in reversed(parts):
        if node.text and (found := text.rfind(shown, 0, end)) >= 0:
            starts[node.id], end = found + len(shown) - len(node.text), found
    return starts
