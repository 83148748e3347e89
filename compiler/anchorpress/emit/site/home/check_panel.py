"""Prepare the panel that says how far the report has been checked. Each count has a list."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.overview import overview_of, sentence_groups
from anchorpress.emit.site.figure_lists import SORTS
from anchorpress.emit.site.home.report_lists import LAYERS, sentences_list
from anchorpress.emit.site.paged_list import Index
from anchorpress.emit.site.site import Site
from anchorpress.emit.statuses import StatusLabel

# Lists that a reader should look at before trusting the report.
_DOUBTFUL = frozenset(
    {"query", "dispute", "broken-link", "missing-figure", "failed-computation"}
    | {"differs-passage", "not-found-passage"}
)


class Count(NamedTuple):
    name: str  # of its list
    number: int
    words: str  # with the number
    url: Markup | None  # None for a count of nothing
    doubtful: bool


class SentenceCount(NamedTuple):
    name: str
    status: StatusLabel
    number: int
    start: int  # in the bar
    url: Markup


def sentence_counts(site: Site, lists: Mapping[str, Index]) -> list[SentenceCount]:
    counts, start = [], 0
    for group, label, sentences in sentence_groups(site.statuses):
        name = sentences_list(group)
        counts.append(SentenceCount(name, label, len(sentences), start, lists[name].url))
        start += len(sentences)
    return counts


def panel_rows(site: Site, lists: Mapping[str, Index]) -> dict[str, list[Count]]:
    """Doubts are always counted, and anything else where there is some."""
    overview = overview_of(site.edition)

    def count(name: str, number: int) -> Count:
        words = (
            site.text.count(f"panel.{name}", number) if number else site.text(f"panel.no-{name}")
        )
        url = lists[name].url if number else None
        return Count(name, number, words, url, bool(number) and name in _DOUBTFUL)

    def present(*names: str) -> list[Count]:
        return [count(name, lists[name].size) for name in names if lists[name].size]

    doubts = [count("query", len(overview.queries)), count("dispute", len(overview.disputes))]
    rows = {
        "doubts": [*doubts, *present("broken-link")],
        "figures": present(*(f"{sort}-figure" for sort in SORTS)),
        "passages": present(*(f"{outcome}-passage" for outcome in overview.passages)),
        "computations": present(*(f"{outcome}-computation" for outcome in overview.computations)),
        "evidence": present(*(f"cited-{kind}" for kind in LAYERS), "withheld-part"),
        "findings": present("finding", "waiver", "question"),
    }
    return {name: counts for name, counts in rows.items() if counts}
