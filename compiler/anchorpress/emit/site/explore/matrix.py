"""Render a chapter's matrix: tables of its sentences against its sources."""

from collections.abc import Iterator
from html import escape

from markupsafe import Markup

from anchorpress.emit.site.chapter_prose import tone_attributes
from anchorpress.emit.site.chapters import chapter_head
from anchorpress.emit.site.explore.chain_ends import GAPS
from anchorpress.emit.site.explore.matrix_csv import CSV
from anchorpress.emit.site.explore.matrix_rows import Sentence, sentences_of
from anchorpress.emit.site.explore.node_links import href, shortened
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site
from anchorpress.model.nodes import Node

# One table for a long chapter would be nearly all empty cells, and grow as the square of its size.
MOST_ROWS, MOST_COLUMNS = 40, 20
_HEADING_LENGTH = 56


def matrix_page(site: Site, chapter: Node, path: str) -> bytes:
    edition = site.edition
    sentences = sentences_of(site, chapter)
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
        "marks": sorted({sentence.mark.label for sentence in sentences}),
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


def _split_into_tables(sentences: list[Sentence]) -> Iterator[list[Sentence]]:
    """Runs of sentences that together use few enough sources for one table."""
    rows: list[Sentence] = []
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


def _table(site: Site, rows: list[Sentence], keys: dict[str, int]) -> Markup:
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
            cells[columns[source]] = f"<td{_pages(row, source)}><b>{pieces}</b></td>"
        cells += [
            f"<td data-gap><b>{row.gaps[gap]}</b></td>" if gap in row.gaps else "<td></td>"
            for gap in gaps
        ]
        body.append(f"<tr>{_sentence(site, row)}{''.join(cells)}</tr>\n")
    html = f"<thead><tr>{''.join(head)}</tr></thead><tbody>{''.join(body)}</tbody>"
    return Markup(html)


def _pages(row: Sentence, source: str) -> str:
    """A cell has no room for the outcomes and pages, so they are its title."""
    if source not in row.pages:
        return ""
    about = f'data-originals="{escape(source)}" data-under="{escape(row.marker.id)}"'
    return f' {about} title="{escape(row.pages[source])}"'


def _heading(site: Site, source: Node) -> str:
    title = site.labels.name(source)
    short = shortened(title, _HEADING_LENGTH)
    whole = "" if short == title else f' title="{escape(title)}"'
    return f"<a {href(site, source)}{whole}>{escape(short)}</a>"


def _sentence(site: Site, sentence: Sentence) -> str:
    marker, mark = sentence.marker, sentence.mark
    note = escape(site.text("card.note", number=marker.number))
    status = f' data-status="{mark.status}"' if mark.status else ""
    queries = site.html.queries_under(marker) if marker.queries else ""
    return (
        f'<th scope="row"><a {href(site, marker)}>{note}</a> '
        f'<span class="ap-key" {tone_attributes(mark)}{status} data-of="{escape(marker.id)}">'
        f"{escape(mark.label)}</span><p>{escape(marker.text or '')}</p>{queries}</th>"
    )
