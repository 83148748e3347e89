"""Render the line that names the sources under a cited node, each with its page or heading."""

from collections.abc import Callable
from functools import lru_cache, partial

from markupsafe import Markup

from anchorpress.emit.locators import cited_sources, unpaged_locator
from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.support.caching import cached


def source_line(html: NodeHtml, cited: str) -> Markup:
    """Empty if no source lies under it."""
    return _lines(html)(cited)


@cached
def _lines(html: NodeHtml) -> Callable[[str], Markup]:
    return lru_cache(10_000)(partial(_line, html))


def _line(html: NodeHtml, cited: str) -> Markup:
    edition, node = html.edition, html.edition[cited]
    outcomes = html.summaries(node, edition.all_beneath([node]))
    sources = [
        (html.view(source), unpaged_locator(html.text, source, pieces), outcomes.get(source.id, ""))
        for source, pieces, _ in cited_sources(edition, html.text, [node])
        if source is not node or pieces
    ]
    return html.macro("endnotes", "sources", cited, sources) if sources else Markup()
