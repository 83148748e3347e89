"""Traces: where the evidence holds each figure and each quoted phrase of a text."""

from typing import Literal

from msgspec import Struct

FIGURE, QUOTE, NEGATION, UNCITED = "W-FIGURE", "W-QUOTE", "N-NEGATION", "N-UNCITED"
CODES = frozenset({FIGURE, QUOTE, NEGATION, UNCITED})

# `not-compared`: the chain ends at a source without text, at a dead link, or at a posit.
Outcome = Literal["found", "rounded", "missing", "withheld", "not-compared"]
# Of a passage: `text`, the `header` over its row, or a `heading` above it.
# Of a source: its `title`, its `date`, its `summary`, or a `cell` of its dataset.
Part = Literal["text", "header", "heading", "title", "date", "summary", "cell"]
Cell = tuple[int, int]  # row and column, counted from 0. A table's header is row 0.


class Occurrence(Struct, frozen=True, gc=False):
    """A place in the evidence that holds a figure or a phrase."""

    node: str
    part: Part
    text: str  # as the evidence writes it
    span: tuple[int, int] | None = None  # in the node's `text`, or its header joined by " | "
    cell: Cell | None = None


class Trace(Struct, frozen=True, gc=False, kw_only=True):
    """One figure or quoted phrase.

    A citation, an assertion or a statement has those of its own words, and a marker on a table's
    caption also those of the cells. A chapter has the figures that no marker covers.
    """

    text: str  # as written, without "about" or "more than", and without quotation marks
    outcome: Outcome
    occurrences: tuple[Occurrence, ...] = ()  # the best first
    span: tuple[int, int] | None = None  # in the node's `text`, or in the text of its `cell`
    cell: Cell | None = None  # of the table under a caption
    in_title: bool = False  # of an assertion. Then `span` is a place in its `title`.
    explained: Literal["waiver", "review"] | None = None  # what has closed a missing one's query
