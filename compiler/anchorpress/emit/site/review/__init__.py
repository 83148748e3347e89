"""Render each chapter's review page, which carries its pairs as JSON for the scripts."""

from collections.abc import Iterator
from functools import partial

import msgspec
from markupsafe import Markup

from anchorpress.emit.output import Output
from anchorpress.emit.site.navigation import ExtensionLink
from anchorpress.emit.site.review.data import review_data
from anchorpress.emit.site.review.pair_index import INDEX, pair_index
from anchorpress.emit.site.site import Extension, Site
from anchorpress.model.nodes import Kind, Node
from anchorpress.model.verdicts import VERDICT_WORDS
from anchorpress.support.caching import cached

SUFFIX = ".review.html"
# In the order in which they need each other.
_PARTS = """data compare marks traces remarks places follow store reviewers entries chapter sample
    context verdicts merge list export import pair notices controller names forms"""
_SCRIPTS = [INDEX, *(f"assets/js/review-{part}.js" for part in _PARTS.split())]
_UPPER_KINDS: dict[str, Kind] = {
    "source": "statement",
    "assertion": "assertion",
    "chapter": "citation",
}


def _outputs(site: Site) -> Iterator[Output]:
    edition = site.edition
    chapters = [chapter for chapter in edition.of_kind("chapter") if chapter.slug is not None]
    for chapter in chapters:
        path = edition.addresses.path(chapter.id, SUFFIX)
        yield Output(path, partial(_page, site.in_language(chapter.lang), chapter, path))
    if chapters:
        yield Output(INDEX, partial(pair_index, edition))


def _page(site: Site, chapter: Node, path: str) -> bytes:
    data = review_data(site, chapter)
    values = {
        "node": site.view(chapter),
        "path": path,
        "views": site.navigation.chapter_views(chapter),
        "form": _review_form(site),
        # Without `<`, no text can end the element that holds it, or pass for the root mark.
        "data": Markup(msgspec.json.encode(data).decode().replace("<", "\\u003c")),
        "pairs": len(data.pairs),
        "closed": data.closed,
    }
    return site.page(
        path,
        "review.html",
        values,
        title=f"{site.text('reviewing.view')}: {site.labels.name(chapter)}",
        current=site.edition.addresses.path(chapter.id),
        scripts=_SCRIPTS if data.pairs else (),
        styles=["assets/css/review.css"],
    )


@cached
def _review_form(site: Site) -> Markup:
    scopes = tuple(scope for scope, upper in _UPPER_KINDS.items() if site.edition.count(upper))
    return site.macro("review", "form", VERDICT_WORDS, scopes if len(scopes) > 1 else ())


REVIEW = Extension(_outputs, (ExtensionLink("chapter", "reviewing.view", SUFFIX),))
