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
    words: str  # with the number
    url: Markup | None  # None for a count of nothing
    doubtful: bool


class SentenceCount(NamedTuple):
    name: str
    status: StatusLabel
    number: int
    start: int  # in the bar
    url: Markup
    meaning: str


def sentence_counts(site: Site, lists: Mapping[str, Index]) -> list[SentenceCount]:
    counts, start = [], 0
    for group, label, sentences in sentence_groups(site.statuses):
        own = lists[sentences_list(group)]
        counts.append(SentenceCount(own.name, label, len(sentences), start, own.url, own.hint))
        start += len(sentences)
    return counts


def panel_rows(site: Site, lists: Mapping[str, Index]) -> dict[str, list[Count]]:
    """Doubts are always counted, and anything else where there is some."""
    overview = overview_of(site.edition)

    def count(name: str, number: int) -> Count:
        if not number:
            return Count(name, site.text(f"panel.no-{name}"), None, False)
        words = site.text.count(f"panel.{name}", number)
        return Count(name, words, lists[name].url, name in _DOUBTFUL)

    def present(*names: str) -> list[Count]:
        return [count(name, lists[name].size) for name in names if lists[name].size]

    doubts = [count(name, lists[name].size) for name in ("query", "dispute")]
    rows = {
        "doubts": [*doubts, *present("broken-link")],
        "figures": present(*(f"{sort}-figure" for sort in SORTS)),
        "passages": present(*(f"{outcome}-passage" for outcome in overview.passages)),
        "computations": present(*(f"{outcome}-computation" for outcome in overview.computations)),
        "evidence": present(*(f"cited-{kind}" for kind in LAYERS), "withheld-part"),
        "findings": present("other-query", "other-dispute", "finding", "waiver", "question"),
    }
    return {name: counts for name, counts in rows.items() if counts}
