"""Render the project page: the report's description, its layers, and how far it is checked."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from markupsafe import Markup

from anchorpress.emit.bundle import build_id
from anchorpress.emit.site import navigation
from anchorpress.emit.site.figure_lists import figure_counts
from anchorpress.emit.site.indexes import Index
from anchorpress.emit.site.render.page_prose import PageWriter
from anchorpress.emit.site.site import Site
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Kind, Node
from anchorpress.support.version import GENERATOR

_EXCERPT = 8  # rows of a list that the page shows before it links to the whole
# From the top down: the name of each layer, the index that it leads to, and what is counted in it.
_LAYERS: tuple[tuple[str, str, tuple[Kind, ...]], ...] = (
    ("sentences", "chapter", ("citation", "posit")),
    ("assertions", "assertion", ("assertion",)),
    ("statements", "distillate", ("statement",)),
    ("evidence", "source", ("passage", "quotation", "computation")),
    ("sources", "source", ("source",)),
)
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


class Excerpt(NamedTuple):
    rows: list[Markup]
    total: int
    url: Markup


def project_page(site: Site, indexes: Mapping[str, Index]) -> bytes:
    edition, text = site.edition, site.text
    sizes = {"chapter": navigation.MOST_CHAPTERS}
    names = ("chapter", "topic", "query", "question", "dispute", "finding", "waiver")
    downloads = [navigation.Entry(text(key), path) for key, path in _DOWNLOADS]
    reviews = review_counts(edition)
    totals = sum(reviews.values(), Counter[str]())
    values = {
        "title": edition.about.title,
        "description": PageWriter(site.html, parts=True).write(edition.about.description),
        "date": edition.date,
        "lists": {name: _excerpt(indexes[name], sizes.get(name, _EXCERPT)) for name in names},
        "left_out": edition.chapters_left_out,
        "min_status": text.word("status", edition.min_status, ".label")
        if edition.min_status
        else None,
        "layers": _layers(site, indexes),
        "legend": site.statuses.legend(),
        "queried": queried_words(site, edition.of_kind("citation")),
        "build_checks": _build_checks(site),
        "originals": site.html.tally(),
        "figures": figure_counts(site),
        "pairs": totals["pairs"],
        "reviewed": len(totals) > 1,
        "review_columns": [name for name in _REVIEW_COLUMNS if totals[name] or name not in _RARE],
        "reviews": reviews,
        "downloads": [*downloads, *site.navigation.links("downloads")],
        "build_id": build_id(edition),
        "generator": GENERATOR,
    }
    return site.page(navigation.HOME, "project.html", values, title=edition.about.title)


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


def queried_words(site: Site, markers: Iterable[Node]) -> str:
    """How many sentences are queried, if any are."""
    count = sum(marker.queried for marker in markers if marker.queries)
    return site.text.count("queried.sentences", count) if count else ""


def _excerpt(index: Index, size: int) -> Excerpt:
    return Excerpt(index.rows(0, size), index.total, index.url)


def _layers(site: Site, indexes: Mapping[str, Index]) -> list[Layer]:
    layers = []
    for name, index, kinds in _LAYERS:
        sizes = {kind: site.edition.count(kind) for kind in kinds}
        if counts := [site.text.count(f"count.{k}", size) for k, size in sizes.items() if size]:
            layers.append(Layer(name, indexes[index].url if indexes[index].total else None, counts))
    return layers


def _build_checks(site: Site) -> list[str]:
    """What this build found out for itself, as against what the notes record."""
    edition, text = site.edition, site.text
    dead = edition.count("missing")
    lines = [text.count("established.dead", dead) if dead else text("established.anchors")]
    runs = (node.computation for node in edition.of_kind("computation"))
    outcomes = Counter(run.outcome for run in runs if run)
    return lines + [text.count(f"established.{name}", n) for name, n in sorted(outcomes.items())]
