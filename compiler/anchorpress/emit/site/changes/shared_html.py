"""Render word differences and lists of sentences, for the changes page and source pages."""

from html import escape

from markupsafe import Markup

from anchorpress.analysis.word_diff import word_changes
from anchorpress.emit.sentences import count_sentences
from anchorpress.emit.site.site import Site

STYLE = "assets/css/changes.css"
_TAGS = {"removed": "del", "added": "ins"}


def word_diff_html(old: str, new: str) -> Markup:
    html: list[str] = []
    for fate, text in word_changes(old, new):
        words = text.rstrip()
        tag = _TAGS.get(fate)
        html += f"<{tag}>{escape(words)}</{tag}>" if tag else escape(words), text[len(words) :]
    return Markup("".join(html).replace("\n", "<br>"))


def was_and_now(old: str, new: str) -> tuple[Markup, Markup]:
    """Each whole, with the words marked that the other lacks."""
    return _marked(new, old, "del"), _marked(old, new, "ins")


def _marked(other: str, own: str, tag: str) -> Markup:
    html: list[str] = []
    for fate, text in word_changes(other, own):
        words = text.rstrip()
        if fate != "removed":
            marked = f"<{tag}>{escape(words)}</{tag}>" if fate == "added" else escape(words)
            html += marked, text[len(words) :]
    return Markup("".join(html).replace("\n", "<br>"))


def sentence_list(site: Site, markers: list[str], most: int) -> Markup:
    """The first `most` sentences, each a link to its place, and how many more there are."""
    edition, rows = site.edition, []
    for name in markers[:most]:
        node = edition[name]
        exact = f' data-text="{escape(name)}"' if node.text else ""
        words = escape(site.labels.words(node) or site.text("card.note", number=node.number))
        chapter = escape(edition[node.part_of or node.owner].title or "")
        link, badge = (
            f'<a href="{site.view(node).url}"{exact}>{words}</a>',
            site.html.queried_badge(node),
        )
        rows.append(f"<li>{link} {badge and f'{badge} '}<small>{chapter}</small></li>")
    if more := count_sentences(edition, markers[most:]):
        rows.append(f"<li>{escape(site.text.count('note.more-sentences', more))}</li>")
    return Markup(f'<ul class="ap-reached">{"".join(rows)}</ul>')
