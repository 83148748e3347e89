"""Render a chapter's matrix: tables of its sentences against its sources."""

from collections.abc import Iterator
from html import escape

from markupsafe import Markup

from anchorpress.emit.sentences import PARTIAL
from anchorpress.emit.site.chapter_prose import tone_attributes
from anchorpress.emit.site.chapters import chapter_head
from anchorpress.emit.site.explore.chain_ends import GAPS
from anchorpress.emit.site.explore.matrix_csv import CSV
from anchorpress.emit.site.explore.matrix_rows import Row, rows_of
from anchorpress.emit.site.explore.node_links import href, shortened
from anchorpress.emit.site.render.note_rows import LINKED
from anchorpress.emit.site.render.source_lines import source_line
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site
from anchorpress.model.nodes import Node

# One table for a long chapter would be nearly all empty cells, and grow as the square of its size.
MOST_ROWS, MOST_COLUMNS = 40, 20
_HEADING_LENGTH = 56


def matrix_page(site: Site, chapter: Node, path: str) -> bytes:
    edition = site.edition
    sentences = rows_of(site, chapter)
    sources = {source: None for sentence in sentences for source in sentence.sources}
    # The filter knows a source by its position, which is shorter than its ID.
    keys = {source: key for key, source in enumerate(sources)}
    options = "".join(
        f'<option value="{keys[source]}">{escape(title)}</option>'
        for title, source in sorted(
            (site.labels.name(edition[source]), source) for source in sources
        )
    )
    values = {
        **chapter_head(site, chapter, path),
        "tables": [_table(site, rows, keys) for rows in _split_into_tables(sentences)],
        "sources": Markup(options),
        "marks": sorted({site.statuses.of(m).label for row in sentences for m in row.markers}),
        "total": len(sentences),
        "csv": file_url(edition.addresses.path(chapter.id, CSV)),
    }
    return site.page(
        path,
        "matrix.html",
        values,
        title=site.text("matrix.title", chapter=site.labels.name(chapter)),
        current=edition.addresses.path(chapter.id),
        scripts=["assets/js/matrix.js"],
        styles=["assets/css/explore.css"],
    )


def _split_into_tables(sentences: list[Row]) -> Iterator[list[Row]]:
    """Runs of sentences that together use few enough sources for one table."""
    rows: list[Row] = []
    columns: set[str] = set()
    for sentence in sentences:
        widened = columns.union(sentence.sources)
        too_wide = len(widened) > max(MOST_COLUMNS, len(columns))
        if rows and (too_wide or len(rows) == MOST_ROWS):
            yield rows
            rows, widened = [], set(sentence.sources)
        rows.append(sentence)
        columns = widened
    if rows:
        yield rows


def _table(site: Site, rows: list[Row], keys: dict[str, int]) -> Markup:
    edition, text = site.edition, site.text
    sources = list(dict.fromkeys(source for row in rows for source in row.sources))
    gaps = [gap for gap in GAPS if any(gap in row.gaps for row in rows)]
    columns = {source: position for position, source in enumerate(sources)}
    head = [f'<th scope="col">{escape(text("matrix.sentence"))}</th>']
    head += [
        f'<th scope="col" data-source="{keys[s]}">{_heading(site, edition[s])}</th>'
        for s in sources
    ]
    head += [
        f'<th scope="col" data-gap><span>{escape(text(f"gap.{gap}"))}</span></th>' for gap in gaps
    ]
    body = []
    for row in rows:
        cells = ["<td></td>"] * len(sources)
        for source, pieces in row.sources.items():
            cells[columns[source]] = f"<td><b>{pieces}</b></td>"
        cells += [
            f"<td data-gap><b>{row.gaps[gap]}</b></td>" if gap in row.gaps else "<td></td>"
            for gap in gaps
        ]
        body.append(f"<tr>{_sentence(site, row)}{''.join(cells)}</tr>\n")
    html = f"<thead><tr>{''.join(head)}</tr></thead><tbody>{''.join(body)}</tbody>"
    return Markup(html)


def _heading(site: Site, source: Node) -> str:
    title = site.labels.name(source)
    short = shortened(title, _HEADING_LENGTH)
    whole = "" if short == title else f' title="{escape(title)}"'
    return f"<a {href(site, source)}{whole}>{escape(short)}</a>"


def _sentence(site: Site, row: Row) -> str:
    html, markers = site.html, row.markers
    notes = [_note(site, marker) for marker in markers]
    if row.partial:
        notes.append(escape(site.text(PARTIAL)))
    cited = dict.fromkeys(lower for marker in markers for lower in marker.rests_on)
    warnings = html.warnings(markers, beside={marker.id for marker in markers})
    sources = "".join(source_line(html, lower) for lower in cited)
    words = f"<p>{escape(row.text)}</p>"
    return f'<th scope="row">{" · ".join(notes)}{words}{warnings}{sources}</th>'


def _note(site: Site, marker: Node) -> str:
    mark = site.statuses.of(marker)
    note = escape(site.text("card.note", number=marker.number))
    status = f' data-status="{mark.status}"' if mark.status else ""
    return (
        f"<a {href(site, marker)}>{note}</a> "
        f'<span class="ap-key" {tone_attributes(mark)}{status} data-of="{LINKED}">'
        f"{escape(mark.label)}</span>"
    )
