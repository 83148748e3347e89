"""Say how passages and quotations compare with their originals.

Each line is first made as phrases, which `verify` spells in the words of the site's own release.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, get_args

from anchorpress.emit.interface_text import Text
from anchorpress.model.cited_pages import cited_pages
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.originals import Comparison, Outcome

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
NOT_COMPARED = Comparison(outcome="not-compared")


class Phrase(NamedTuple):
    key: str  # in the interface text, whose `{value}` or `{date}` is filled in
    value: str = ""
    date: str = ""


Line = Sequence[Phrase]  # set apart by commas


def outcome_line(comparisons: Sequence[Comparison], citation: str | None = None) -> Line:
    """Of one outcome. The page is not repeated if the `citation` beside the line names it."""
    line = [Phrase(f"original.{comparisons[0].outcome}")]
    if len(comparisons) == 1 and not comparisons[0].page and comparisons[0].by != "record":
        return line
    paged = sorted((c.page, page_label(c)) for c in comparisons if c.page)
    labels = list(dict.fromkeys(label for _, label in paged))
    if len(labels) > 1:
        line.append(Phrase("original.pages", ", ".join(labels)))
    elif labels:
        cited = cited_pages(citation or "").names == (labels[0].lower(),)
        line.append(Phrase("original.cited-page") if cited else Phrase("original.page", labels[0]))
    if dates := [c.date or "" for c in comparisons if c.by == "record"]:
        line.append(Phrase("original.recorded", date=min(dates)))
    return line


def page_label(comparison: Comparison) -> str:
    """A file may give its pages any name, with controls that would reorder the words around it."""
    return "".join(filter(str.isprintable, comparison.label or "")).strip() or str(comparison.page)


def alteration_lines(comparison: Comparison) -> list[Line]:
    kinds = {alteration.kind for alteration in comparison.alterations}
    return [[Phrase(f"original.{kind}")] for kind in ("omission", "insertion") if kind in kinds]


def plain_lines(comparison: Comparison, citation: str | None = None) -> list[Line]:
    """All that a card shows, for a view that cannot mark words."""
    differing = ([Phrase("original.differs-at", each.ours)] for each in comparison.differences)
    return [outcome_line([comparison], citation), *differing, *alteration_lines(comparison)]


def summary_lines(comparisons: Iterable[Comparison]) -> list[Line]:
    """Of several pieces of one source. Empty if none of them was compared."""

    def group(comparison: Comparison) -> tuple[bool, str, bool]:
        return comparison.outcome != "found", comparison.outcome, comparison.by == "record"

    ordered = [*comparisons]
    if all(comparison.outcome == "not-compared" for comparison in ordered):
        return []
    ordered.sort(key=group)
    return [outcome_line(list(alike)) for _, alike in groupby(ordered, group)]


def spelled(text: Text, line: Line) -> str:
    return _spelled(text, *line)


@lru_cache(10_000)  # most lines differ only in their page
def _spelled(text: Text, *line: Phrase) -> str:
    return ", ".join(text(p.key, value=p.value, date=text.date(p.date)) for p in line)


def original_of(node: Node) -> Comparison | None:
    """None where there is nothing to say: a withheld text is not called a copy."""
    return node.original or (NOT_COMPARED if node.quoted and not node.withheld else None)


def counted(nodes: Iterable[Node]) -> Iterator[tuple[Node, Comparison]]:
    """The passages and quotations among them, less those of which nothing may be said."""
    for node in nodes:
        if node.quoted and node.withheld not in ("restricted", "withdrawn"):
            yield node, node.original or NOT_COMPARED


def summaries(text: Text, nodes: Iterable[Node]) -> dict[str, str]:
    """By source, the outcomes and pages of its pieces among the nodes, if any was compared."""
    nodes = [*nodes]
    if not any(node.original for node in nodes):
        return {}
    pieces: dict[str, list[Comparison]] = {}
    for node, comparison in counted(nodes):
        pieces.setdefault(node.part_of or "", []).append(comparison)
    return {
        source: "; ".join(spelled(text, line) for line in lines)
        for source, own in pieces.items()
        if (lines := summary_lines(own))
    }


class Tally(NamedTuple):
    counts: list[tuple[str, int]]  # by outcome; empty if nothing was compared
    remarks: list[str]  # whole sentences: where the results come from


def tally(edition: Edition, text: Text, source: str | None = None) -> Tally:
    """Of the cited passages and quotations of one source, or of all."""
    pieces = edition.parts(source) if source else edition.nodes.values()
    cited = (node for node in pieces if node.id in edition.index.above)
    comparisons = [comparison for _, comparison in counted(cited)]
    compared = [c for c in comparisons if c is not NOT_COMPARED]
    if not compared:
        return Tally([], [text("originals.none")])
    outcomes, origins = Counter(c.outcome for c in comparisons), Counter(c.by for c in compared)
    earliest = text.date(min((c.date for c in compared if c.date), default=""))
    remarks = [
        text.count(f"originals.by.{by or 'withheld'}", origins[by], date=earliest)
        for by in ("build", "record", None)
        if origins[by]
    ]
    always = ("found", "not-compared")
    return Tally([(o, outcomes[o]) for o in OUTCOMES if outcomes[o] or o in always], remarks)
