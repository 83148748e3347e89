"""Render the counts of the report's figures, and the lists of those that are missing or uncited."""

from markupsafe import Markup

from anchorpress.emit.site.navigation import index_path
from anchorpress.emit.site.render.marks import Mark, marked
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site
from anchorpress.emit.traces import tally_of
from anchorpress.emit.uncited import UncitedLine
from anchorpress.model.fragments import fragments_of
from anchorpress.model.nodes import Node
from anchorpress.model.prose import inline_text
from anchorpress.model.traces import Trace

_ALWAYS = ("found", "rounded", "explained", "missing", "uncited")
_RARE = ("withheld", "not-compared")  # left out where there are none
_ONLY_FIGURES = ("rounded", "uncited")


def figure_counts(site: Site) -> Markup:
    """For the project page. Empty if the chapters have no figure and no quoted phrase."""
    text, (figures, quotes, _) = site.text, tally_of(site.edition)
    if not figures and not quotes:
        return Markup()
    rows = []
    for name in (*_ALWAYS, *(name for name in _RARE if figures[name] or quotes[name])):
        numbers = [text.number(figures[name])]
        if quotes:
            numbers.append("–" if name in _ONLY_FIGURES else text.number(quotes[name]))
        listed = name in ("missing", "uncited") and (figures[name] or quotes[name])
        rows.append((name, listed and file_url(index_path(f"{name}-figure")), numbers))
    others = {
        "repeated": figures["repeated"],
        "posit": figures["posit"],
        "posit-quotes": quotes["posit"],
    }
    remarks = [text.count(f"figures.{name}", count) for name, count in others.items() if count]
    columns = ["figures", "quotes"] if quotes else ["figures"]
    return site.macro("traces", "counts", columns, rows, remarks)


def missing_row(site: Site, item: tuple[Node, list[tuple[Trace, bool]]]) -> Markup:
    marker, traces = item
    lacking = [
        site.text("trace.quoted", words=t.text) if quoted else t.text for t, quoted in traces
    ]
    origin = Markup(site.html.origin(marker))
    return site.macro("traces", "missing", site.view(marker), lacking, origin)


def uncited_row(site: Site, line: UncitedLine) -> Markup:
    chapter = site.view(line.chapter)
    url, place = chapter.url, chapter.name
    if line.heading:
        if element_id := fragments_of(line.chapter, site.edition).element_id(line.heading):
            url += f"#{element_id}"
        place += f" › {inline_text(line.heading.inlines)}"
    html = marked(line.text, [Mark(*span, "mark", "data-uncited") for span in line.spans])
    return site.macro("traces", "uncited", Markup(html), url, place)
