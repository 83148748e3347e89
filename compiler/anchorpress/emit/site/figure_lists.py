"""Render the counts of the report's figures, and the lists of their places."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from anchorpress.emit.site.navigation import index_path
from anchorpress.emit.site.paged_list import Index
from anchorpress.emit.site.render.marks import Mark, marked
from anchorpress.emit.site.render.urls import file_url
from anchorpress.emit.site.site import Site
from anchorpress.emit.traces import Place, tally_of
from anchorpress.emit.uncited import UncitedLine, uncited_lines
from anchorpress.model.fragments import fragments_of
from anchorpress.model.prose import inline_text

# In the order of the first page's panel. Each has a list.
SORTS = (
    *("found", "rounded", "explained", "missing", "withheld", "not-compared"),
    *("posit", "repeated", "uncited"),
)
_ALWAYS = ("found", "rounded", "explained", "missing", "uncited")
_RARE = ("withheld", "not-compared")  # left out where there are none
_ONLY_FIGURES = ("rounded", "uncited")


def figure_counts(site: Site) -> Markup:
    """For the page on the method. Empty if the chapters have no figure and no quoted phrase."""
    text, (figures, quotes, _) = site.text, tally_of(site.edition)
    if not figures and not quotes:
        return Markup()
    rows = []
    for name in (*_ALWAYS, *(name for name in _RARE if figures[name] or quotes[name])):
        numbers = [text.number(figures[name])]
        if quotes:
            numbers.append("–" if name in _ONLY_FIGURES else text.number(quotes[name]))
        listed = figures[name] or quotes[name]
        rows.append((name, listed and file_url(index_path(f"{name}-figure")), numbers))
    others = {
        "repeated": figures["repeated"],
        "posit": figures["posit"],
        "posit-quotes": quotes["posit"],
    }
    remarks = [text.count(f"figures.{name}", count) for name, count in others.items() if count]
    columns = ["figures", "quotes"] if quotes else ["figures"]
    return site.macro("traces", "counts", columns, rows, remarks)


def figure_lists(site: Site) -> Iterator[Index]:
    figures, quotes, places = tally_of(site.edition)
    for sort in SORTS:
        name, size = f"{sort}-figure", figures[sort] + quotes[sort]
        if sort in ("repeated", "uncited"):
            lines = uncited_lines(site.edition, repeated=sort == "repeated")
            yield Index(site, name, lines, _uncited_row, size=size)
        else:
            yield Index(site, name, places.get(sort, ()), partial(_place_row, sort), size=size)


def _place_row(sort: str, site: Site, place: Place) -> Markup:
    marker, traces = place
    words = [site.text("trace.quoted", words=t.text) if quoted else t.text for t, quoted in traces]
    origin = Markup(site.html.origin(marker))
    warnings = site.html.warnings([marker], beside=[marker.id])
    return site.macro("traces", "place", site.view(marker), sort, words, warnings, origin)


def _uncited_row(site: Site, line: UncitedLine) -> Markup:
    chapter = site.view(line.chapter)
    url, place = chapter.url, chapter.name
    if line.heading:
        if element_id := fragments_of(line.chapter, site.edition).element_id(line.heading):
            url += f"#{element_id}"
        place += f" › {inline_text(line.heading.inlines)}"
    html = marked(line.text, [Mark(*span, "mark", "data-uncited") for span in line.spans])
    return site.macro("traces", "uncited", Markup(html), url, place)
