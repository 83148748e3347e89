"""Short forms of nodes, made once for each edition and language and used on many pages."""

from collections.abc import Callable
from typing import TypeVar

from anchorpress.edition import Edition
from anchorpress.emit.site import Site
from anchorpress.emit.site.markup import escaped
from anchorpress.graph.nodes import MARKER_KINDS, Node

T = TypeVar("T")


def remembered(make: Callable[[Site, Node], T]) -> Callable[[Site, Node], T]:
    """Keeps each result with the edition, so that it is dropped when the edition is."""

    def new_table(_: Edition) -> dict[tuple[str, str], T]:
        return {}

    def recall(site: Site, node: Node) -> T:
        table, key = site.edition.derive(new_table), (site.language, node.id)
        if key not in table:
            table[key] = make(site, node)
        return table[key]

    return recall


@remembered
def row(site: Site, node: Node) -> str:
    """A link to a note or a sentence, with its status."""
    view = site.view(node)
    if node.kind in MARKER_KINDS and node.text:
        return f'<p class="ap-row"><a href="{view.url}">{escaped(node.text)}</a> {view.badge}</p>'
    return f'<p class="ap-row">{view.link} {view.badge}</p>'


def name(site: Site, node: Node) -> str:
    return node.title or site.view(node).name


def shortened(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    end = text.rfind(" ", length // 2, length)
    return f"{text[: end if end > 0 else length - 1]}…"
