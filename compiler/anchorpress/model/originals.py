"""How a passage or a quotation compares with the original file of its source."""

import re
from typing import Literal

from msgspec import Struct

Outcome = Literal["found", "differs", "not-found", "unreadable", "not-compared"]
DIFFERS = "W-DIFFERS"  # the query on evidence that differs or is not found
SNIPS, ORIGINALS = "files/snips", "files/originals"  # folders of a site


class Difference(Struct, frozen=True, gc=False):
    """The copy's words at a place where the original has others. Never the original's words.

    `span` is their place in the node's `text`, or None for words in the header over a table's row.
    Where the copy leaves words out, they are the words on both sides of the gap.
    """

    ours: str
    span: tuple[int, int] | None


class Alteration(Struct, frozen=True, gc=False):
    """What the quoter has marked as left out or put in. `span` includes the brackets."""

    kind: Literal["omission", "insertion"]
    span: tuple[int, int]


class Snip(Struct, frozen=True, gc=False):
    """A picture of a passage's own lines on one page. Its size is in CSS pixels."""

    file: str  # a key of `Edition.files`
    width: int
    height: int


class Comparison(Struct, frozen=True, gc=False, kw_only=True):
    """A node that was not compared has none."""

    outcome: Outcome
    page: int | None = None  # where it starts, counted from 1
    label: str | None = None  # that page's number as printed
    differences: tuple[Difference, ...] = ()
    alterations: tuple[Alteration, ...] = ()
    sha256: str | None = None  # of the original
    by: Literal["build", "record"] | None = None
    date: str | None = None  # of the record
    snips: tuple[Snip, ...] = ()  # set in an edition
    url: str | None = None  # set in an edition: the published original, from the site's root


def header_spans(comparison: Comparison, header: str) -> list[tuple[int, int]]:
    """The places in a table's header that differ. Words that it has twice count at both."""
    spans = []
    for difference in comparison.differences:
        if difference.span is None and difference.ours:
            words = re.escape(difference.ours)
            found = [*re.finditer(rf"(?<!\w){words}(?!\w)", header)] or re.finditer(words, header)
            spans += [match.span() for match in found]
    return spans
