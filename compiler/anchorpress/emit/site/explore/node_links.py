"""Write short links to nodes, for the pages that show thousands of them."""

from html import escape
from unicodedata import normalize

from anchorpress.emit.site.render.note_rows import note_rows
from anchorpress.emit.site.render.urls import ROOT
from anchorpress.emit.site.site import Site
from anchorpress.model.nodes import MARKER_KINDS, Node


def href(site: Site, node: Node) -> str:
    return f'href="{ROOT}{site.edition.addresses.url(node.id)}"'


def row(site: Site, node: Node) -> str:
    """A link to a note or a sentence, with its status."""
    if node.kind in MARKER_KINDS and node.text:
        link = f"<a {href(site, node)}>{escape(site.labels.words(node))}</a>"
        return f'<p class="ap-row">{link} {site.html.badge(node)}{site.html.flags(node)}</p>'
    return f'<p class="ap-row">{note_rows(site.html).of(node.id)}</p>'


def shortened(text: str, length: int) -> str:
    text = normalize("NFC", text)
    if len(text) <= length:
        return text
    end = text.rfind(" ", length // 2, length)
    return f"{text[: end if end > 0 else length - 1]}…"
