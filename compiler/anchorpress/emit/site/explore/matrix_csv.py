"""Write a chapter's matrix as CSV, with one row for each marker."""

import csv
import io
from collections import Counter

from anchorpress.emit.locators import cited_sources
from anchorpress.emit.sentences import sentences_by_marker
from anchorpress.emit.site.chapters import markers_of
from anchorpress.emit.site.explore.chain_ends import GAPS
from anchorpress.emit.site.explore.matrix_rows import ends_of
from anchorpress.emit.site.site import Site
from anchorpress.emit.statuses import standing_of
from anchorpress.emit.warnings import warning_line, warnings_of
from anchorpress.model.nodes import Node
from anchorpress.model.sentences import Sentence
from anchorpress.support.patterns import regex

CSV = ".matrix.csv"
MOST_SOURCE_COLUMNS = 240  # the most used; the column `sources` names every one
_FIELDS = ("note", "section", "sentence", "status", "edition", "id", "sources")
_IN_WORDS = ("warning_kinds", "warnings", "locators", "sentence_id", "whole_sentence")
# Where a cell could begin with a formula. Many locales split lines at semicolons or tabs, and
# then disregard quotes that were set for commas.
_FORMULA = regex(r"""([;\t\r\n])(?=[ "]*[-=+@＝＋－＠])""")


def matrix_csv(site: Site, chapter: Node, _path: str) -> bytes:
    edition = site.edition
    rows = [(marker, *ends_of(site, [marker])) for marker in markers_of(site, chapter)]
    uses = Counter(source for _, sources, _ in rows for source in sources)
    wholes = sentences_by_marker(edition)
    columns = {source: n for n, (source, _) in enumerate(uses.most_common(MOST_SOURCE_COLUMNS))}
    caveats = _as_text(_caveats(site))
    file = io.StringIO()
    writer = csv.writer(file)
    headings = (_as_text(f"{site.labels.name(edition[s])} [{s}]") for s in columns)
    writer.writerow([*_FIELDS, *GAPS, "basis", "queried", *_IN_WORDS, *headings])
    for marker, sources, gaps in rows:
        cells = [""] * len(columns)
        for source in sources.keys() & columns.keys():
            cells[columns[source]] = str(sources[source])
        section, words = " › ".join(marker.heading_path), marker.text or ""
        standing = standing_of(edition, marker)
        status = standing.status or standing.unranked.removeprefix("mark.")
        texts = map(_as_text, (section, words, status))
        names = map(_as_text, (marker.id, " | ".join(sources)))
        said = map(_as_text, (_queries(marker), *_in_words(site, marker, wholes.get(marker.id))))
        rest = *map(gaps.get, GAPS), standing.basis, *said, *cells
        writer.writerow([marker.number, *texts, caveats, *names, *rest])
    # Without the byte-order mark, Excel reads the file in the system's legacy encoding.
    return file.getvalue().encode("utf-8-sig")


def _queries(marker: Node) -> str:
    """Each open one by its code, with its detail and its place if it has them."""
    return " | ".join(
        query.code
        + f" ({query.detail})" * bool(query.detail)
        + f": {query.node}" * bool(query.node)
        for query in marker.queries
        if query.open
    )


def _in_words(site: Site, marker: Node, sentence: Sentence | None) -> tuple[str, ...]:
    edition, labels = site.edition, site.labels
    warnings = warnings_of(edition, site.text, [marker])
    sources = cited_sources(edition, site.text, [marker])
    return (
        " | ".join(dict.fromkeys(warning.kind for warning in warnings)),
        " | ".join(warning_line(labels, warning, {marker.id}) for warning in warnings),
        " | ".join(", ".join(filter(None, (labels.name(s.source), s.locator))) for s in sources),
        sentence.id if sentence else "",
        sentence.text if sentence else "",
    )


def _caveats(site: Site) -> str:
    """Even apart from the site, the file says that it is a draft, or for whom it is."""
    edition = site.edition
    caveats = ["draft"] if edition.draft else []
    if edition.audience:
        caveats.append(f"audience: {edition.audience.name}")
    return ", ".join(caveats)


def _as_text(words: str) -> str:
    return _FORMULA.sub(r"\1'", f"\n{words}")[1:]
