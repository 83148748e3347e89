"""Render word differences and lists of sentences, for the changes page and source pages."""

from collections.abc import Callable
from functools import lru_cache, partial
from html import escape

from markupsafe import Markup

from anchorpress.analysis.word_diff import word_changes
from anchorpress.emit.sentences import count_sentences
from anchorpress.emit.site.render.note_rows import LINKED
from anchorpress.emit.site.render.urls import ROOT
from anchorpress.emit.site.site import Site
from anchorpress.support.caching import cached

STYLE = "assets/css/changes.css"
_TAGS = {"removed": "del", "added": "ins"}
_LONGEST_REPEATED, _AROUND_A_CHANGE = 1000, 200  # characters


def word_diff_html(old: str, new: str) -> Markup:
    html: list[str] = []
    for fate, text in word_changes(old, new):
        words = text.rstrip()
        tag = _TAGS.get(fate)
        html += f"<{tag}>{escape(words)}</{tag}>" if tag else escape(words), text[len(words) :]
    return Markup("".join(html).replace("\n", "<br>"))


def was_and_now(old: str, new: str) -> tuple[Markup, Markup]:
    """With the words marked that the other lacks. A long stretch of both is whole in the second."""
    return _marked(new, old, "del"), _marked(old, new, "ins")


def _marked(other: str, own: str, tag: str) -> Markup:
    html: list[str] = []
    for fate, text in word_changes(other, own):
        words = text.rstrip()
        if fate not in _TAGS and tag == "del" and len(words) > _LONGEST_REPEATED:
            start, end = words[:_AROUND_A_CHANGE], text[-_AROUND_A_CHANGE:]
            html += escape(start.rsplit(" ", 1)[0]), " <i>⋯</i> ", escape(end.split(" ", 1)[-1])
        elif fate != "removed":
            marked = f"<{tag}>{escape(words)}</{tag}>" if fate == "added" else escape(words)
            html += marked, text[len(words) :]
    return Markup("".join(html).replace("\n", "<br>"))


def sentence_list(site: Site, markers: list[str], most: int) -> Markup:
    """The first `most` sentences, each a link to its place, and how many more there are."""
    rows = [*map(_sentence_rows(site), markers[:most])]
    if len(markers) > most:
        more = count_sentences(site.edition, markers[most:])
        rows.append(f"<li>{escape(site.text.count('note.more-sentences', more))}</li>")
    return Markup(f'<ul class="ap-reached">{"".join(rows)}</ul>')


@cached
def _sentence_rows(site: Site) -> Callable[[str], str]:
    """A sentence is listed on the page of each of its sources."""
    return lru_cache(10_000)(partial(_sentence_row, site))


def _sentence_row(site: Site, marker: str) -> str:
    edition, node = site.edition, site.edition[marker]
    exact = f' data-text="{LINKED}"' if node.text else ""
    words = escape(site.labels.words(node) or site.text("card.note", number=node.number))
    chapter = escape(edition[node.part_of or node.owner].title or "")
    link = f'<a href="{ROOT}{edition.addresses.url(marker)}"{exact}>{words}</a>'
    badge = site.html.queried_badge(node)
    return f"<li>{link} {badge and f'{badge} '}<small>{chapter}</small></li>"
