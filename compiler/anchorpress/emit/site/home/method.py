"""Render the page on the method: the layers, the legend, each check in detail, and downloads."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.overview import overview_of
from anchorpress.emit.site import navigation
from anchorpress.emit.site.figure_lists import figure_counts
from anchorpress.emit.site.home.first_page import STYLE
from anchorpress.emit.site.home.report_lists import LAYERS
from anchorpress.emit.site.paged_list import Index
from anchorpress.emit.site.site import Site
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Kind

_EXCERPT = 8  # rows of a list that the page shows before it links to the whole
# From the top down: the name of each layer, the index that it leads to, and what is counted in it.
_LAYERS: tuple[tuple[str, str, tuple[Kind, ...]], ...] = (
    ("sentences", "chapter", ("citation", "posit")),
    ("assertions", "cited-assertion", ("assertion",)),
    ("statements", "cited-statement", ("statement",)),
    ("evidence", "cited-source", ("passage", "quotation", "computation")),
    ("sources", "cited-source", ("source",)),
)
_LISTS = ("other-query", "other-dispute", "question", "finding", "waiver")
_DOWNLOADS = (
    ("download.bundle", "bundle/provenance.json"),
    ("download.schema", "bundle/provenance.schema.json"),
    ("download.digests", "SHA256SUMS"),
)
_REVIEW_COLUMNS = ("pairs", "person", "machine", "unknown", "unbound", "changed", "adverse")
_RARE = ("unknown", "changed")  # left out where there are none


class Layer(NamedTuple):
    name: str
    url: Markup | None
    counts: list[str]


def method_page(site: Site, lists: Mapping[str, Index]) -> bytes:
    edition, text = site.edition, site.text
    downloads = [navigation.Entry(text(key), path) for key, path in _DOWNLOADS]
    reviews = review_counts(edition)
    totals = sum(reviews.values(), Counter[str]())
    values = {
        "has_chapters": bool(edition.chapters),
        "lists": {name: lists[name].excerpt(_EXCERPT) for name in _LISTS},
        "layers": _layers(site, lists),
        "all_evidence": _all_evidence(site),
        "legend": site.statuses.legend(),
        "build_checks": _build_checks(site),
        "originals": site.html.tally(),
        "figures": figure_counts(site),
        "pairs": totals["pairs"],
        "reviewed": len(totals) > 1,
        "review_columns": [name for name in _REVIEW_COLUMNS if totals[name] or name not in _RARE],
        "reviews": reviews,
        "downloads": [*downloads, *site.navigation.links("downloads")],
    }
    title = text("method.title")
    return site.page(navigation.METHOD, "method.html", values, title=title, styles=[STYLE])


def review_counts(edition: Edition) -> dict[str, Counter[str]]:
    """For each scope, its pairs, and how many have a verdict of each sort.

    Only a verdict that stands, bound to the present texts, counts for its kind of reviewer.
    """
    counts: dict[str, Counter[str]] = {s: Counter() for s in ("chapter", "assertion", "source")}
    for pair in edition.pairs():
        counts[pair.scope]["pairs"] += 1
        if pair.id in edition.verdicts:
            given = edition.verdicts[pair.id]
            standing = [verdict for verdict in given if not verdict.history]
            sorts: set[str] = {v.reviewer_kind if v.counts else v.binding for v in standing}
            sorts.discard("changed")
            if any(v.binding == "changed" for v in given) and not any(v.counts for v in given):
                sorts.add("changed")  # and it has not been judged again
            if any(v.warns for v in edition.verdicts_on(pair.upper, pair.lower[0].id)):
                sorts.add("adverse")
            counts[pair.scope].update(sorts)
    return {scope: count for scope, count in counts.items() if count}


def _layers(site: Site, lists: Mapping[str, Index]) -> list[Layer]:
    layers, overview = [], overview_of(site.edition)
    for name, index, kinds in _LAYERS:
        sizes = {kind: len(overview.of_kind(kind)) for kind in kinds}
        if counts := [site.text.count(f"count.{k}", size) for k, size in sizes.items() if size]:
            layers.append(Layer(name, lists[index].url if lists[index].total else None, counts))
    return layers


def _all_evidence(site: Site) -> str:
    """What is published, if that is more than the report rests on."""
    overview, sizes = overview_of(site.edition), {k: site.edition.count(k) for k in LAYERS}
    if all(size == len(overview.of_kind(kind)) for kind, size in sizes.items()):
        return ""
    return site.text.listed([site.text.count(f"count.{k}", n) for k, n in sizes.items() if n])


def _build_checks(site: Site) -> list[str]:
    """What this build found out for itself, as against what the notes record."""
    edition, text = site.edition, site.text
    dead = edition.count("missing")
    lines = [text.count("established.dead", dead) if dead else text("established.anchors")]
    runs = (node.computation for node in edition.of_kind("computation"))
    outcomes = Counter(run.outcome for run in runs if run)
    return lines + [text.count(f"established.{name}", n) for name, n in sorted(outcomes.items())]
