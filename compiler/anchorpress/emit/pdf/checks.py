"""Say how far the report has been checked, and what its labels mean."""

from collections.abc import Container, Iterable, Iterator, Sequence

from anchorpress.emit.overview import overview_of, recorded_words, sentence_groups, sentence_meaning
from anchorpress.emit.pdf.content import (
    Content,
    element,
    joined,
    pages_of,
    paragraph,
    small,
    strong,
)
from anchorpress.emit.pdf.context import TEXT_WIDTH, Context, badge
from anchorpress.emit.pdf.headings import heading
from anchorpress.emit.pdf.standing import name_of, warning_line
from anchorpress.emit.pdf.tables import Cell, table
from anchorpress.emit.queries import describe_query
from anchorpress.emit.warnings import OpenWarning
from anchorpress.model.nodes import MARKER_KINDS, Node
from anchorpress.model.queries import Query

_FIGURE_OUTCOMES = (
    "found",
    "rounded",
    "explained",
    "missing",
    "uncited",
    "withheld",
    "not-compared",
)


def checks(context: Context) -> list[Content]:
    text = context.text
    sections = {
        "index.query": _queries(context),
        "index.dispute": _disputes(context),
        "pdf.checked.sentences": _sentences(context),
        "figures.title": _figures(context),
        "originals.title": _originals(context),
        "pdf.checked.build": _build(context),
        "pdf.legend": legend(
            context, but={g.label.label for g in sentence_groups(context.statuses)}
        ),
    }
    return [
        paragraph(strong(text("legend.no-truth")), *_left_out(context)),
        *([heading(2, text(key), listed=False), own] for key, own in sections.items() if own),
    ]


def legend(context: Context, room: float = TEXT_WIDTH, but: Container[str] = ()) -> Content:
    text = context.text
    rows = [
        (badge(label), meaning)
        for label, meaning in context.statuses.legend()
        if label.label not in but
    ]
    if not rows:
        return ""
    header = text("pdf.status"), text("pdf.meaning")
    return _table(context, [header, *rows], room)


def _left_out(context: Context) -> Iterator[str]:
    edition, text = context.edition, context.text
    if not edition.chapters:
        yield text("project.no-chapters")
    if edition.min_status:
        yield text("project.floor", status=text.word("status", edition.min_status, ".label"))
    if edition.chapters_left_out:
        yield text.count("project.left-out", edition.chapters_left_out)


def _sentences(context: Context) -> Content:
    text, groups = context.text, sentence_groups(context.statuses)
    if not groups:
        return ""
    rows = [
        (badge(label), sentence_meaning(context.statuses, own[0]), text.number(len(own)))
        for _, label, own in groups
    ]
    total = (
        strong(text("pdf.total")),
        "",
        strong(text.number(sum(len(g.sentences) for g in groups))),
    )
    header = text("pdf.status"), text("pdf.meaning"), text("pdf.sentences")
    return _table(context, [header, *rows, total], counts=1)


def _queries(context: Context) -> Content:
    edition, text = context.edition, context.text
    groups = overview_of(edition).queries
    if not groups:
        return paragraph(text("pdf.checked.no-query"))
    described = (describe_query(edition, text, *group, comments=True) for group in groups)
    warnings = (OpenWarning("query", q.label, q.words, q.place, (*q.remarks,)) for q in described)
    affected: dict[Query, list[Node]] = {}
    for marker in overview_of(edition).of_kind("citation", "posit"):
        for query in marker.queries:
            affected.setdefault(query, []).append(marker)
    lines = [
        warning_line(
            context, warning, then=_pages(context, affected.get(group[0], ()), warning.place)
        )
        for group, warning in zip(groups, warnings, strict=True)
    ]
    count = paragraph(text.count("pdf.checked.queries", len(groups)), text("index.query.hint"))
    return [count, element("standing", lines)]


def _disputes(context: Context) -> Content:
    text, disputes = context.text, overview_of(context.edition).disputes
    rows = [[_side(context, side) for side in sides] for sides in disputes]
    header = text("pdf.dispute.one"), text("card.other-side")
    return _table(context, [header, *rows]) if rows else ""


def _side(context: Context, node: Node) -> Content:
    above = context.edition.all_above([node])
    is_sentence = node.kind in MARKER_KINDS and node.text
    name = context.labels.words(node) if is_sentence else name_of(context, node)
    return [
        paragraph(name),
        small(_pages(context, (n for n in above if n.kind in MARKER_KINDS), node)),
    ]


def _pages(context: Context, markers: Iterable[Node], place: Node | None) -> Content:
    """Where a reader of the paper finds the markers, or else the place itself."""
    text, nodes = context.text, [*markers] or ([place] if place else [])
    urls = (context.edition.addresses.url(node.id) for node in nodes)
    return pages_of(f"{text('pdf.see.page')} ", f"{text('pdf.see.pages')} ", urls)


def _figures(context: Context) -> Content:
    text, (figures, quotes, _) = context.text, overview_of(context.edition).figures
    if not figures and not quotes:
        return ""
    columns = {"figures": figures, "quotes": quotes} if quotes else {"figures": figures}
    header = [text("figures.outcome"), *(text(f"figures.{name}") for name in columns)]
    rows = [
        [text(f"figures.count.{name}"), *(text.number(own[name]) for own in columns.values())]
        for name in _FIGURE_OUTCOMES
        if figures[name] or quotes[name] or name in ("found", "missing")
    ]
    others = ("repeated", figures["repeated"]), ("posit", figures["posit"])
    counts = (*others, ("posit-quotes", quotes["posit"]))
    remarks = [text.count(f"figures.{name}", count) for name, count in counts if count]
    return [
        _table(context, [header, *rows], counts=len(columns)),
        small(*remarks, text("figures.meaning")),
    ]


def _originals(context: Context) -> Content:
    text, passages = context.text, overview_of(context.edition).passages
    if not passages.keys() - {"not-compared"}:
        return paragraph(text("originals.none")) if passages else ""
    header = text("figures.outcome"), text("pdf.passages")
    rows = [
        (text(f"original.count.{name}"), text.number(len(own))) for name, own in passages.items()
    ]
    recorded = recorded_words(context.edition, text)
    return [_table(context, [header, *rows], counts=1), small(recorded, text("originals.meaning"))]


def _build(context: Context) -> Content:
    edition, text = context.edition, context.text
    overview = overview_of(edition)
    dead = len(overview.of_kind("missing"))
    lines = [text.count("established.dead", dead) if dead else text("established.anchors")]
    lines += (text.count(f"established.{k}", len(v)) for k, v in overview.computations.items())
    counts = {
        "withheld": len(overview.withheld),
        "findings": sum(finding.severity != "note" for finding in edition.findings),
        "waivers": len(edition.waivers),
    }
    lines += (text.count(f"pdf.checked.{name}", count) for name, count in counts.items() if count)
    return paragraph(joined(" ", lines), text("legend.dates"))


def _table(
    context: Context, rows: Iterable[Sequence[Content]], room: float = TEXT_WIDTH, counts: int = 0
) -> Content:
    """The last `counts` columns hold numbers."""
    cells = [
        Cell(number, column, content, "right" if column >= len(row) - counts else "")
        for number, row in enumerate(rows)
        for column, content in enumerate(row)
    ]
    return table(context, cells, room)
