"""Render who wrote each source that a page's cards show, and where in it each piece stands."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from anchorpress.csl.records import name_text, normalized
from anchorpress.csl.rich_text import plain
from anchorpress.emit.interface_text import Text
from anchorpress.emit.locators import locator, pieces_by_source
from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.model.nodes import Node
from anchorpress.support.caching import cached

_MOST_NAMES = 3


def source_credits(html: NodeHtml, cited: Iterable[Node]) -> Markup:
    """Each source once. A card's script puts its line under the words that come from it."""
    text, written, known = html.text, [], _known(html)
    for source, pieces in pieces_by_source(html.edition, list(cited)).items():
        node = html.edition[source]
        if places := [(piece.id, locator(text, node, [piece])) for piece in pieces if piece.text]:
            if source not in known:
                record = node.source.record if node.source else {}
                known[source] = creator(text, record), year(record)
            written.append(html.macro("card", "credit", html.view(node), *known[source], places))
    return Markup("".join(written))


@cached
def _known(html: NodeHtml) -> dict[str, tuple[str, str]]:
    return {}


def creator(text: Text, record: Mapping[str, Any]) -> str:
    """Of a CSL record. An editor did not write the words, and so is called one."""
    item = normalized(record)
    names = [plain(name_text(name)) for name in item.get("author") or item.get("editor", ())]
    if not names:
        return plain(item.get("authority", ""))
    listed = ", ".join(names) if len(names) <= _MOST_NAMES else text("card.et-al", name=names[0])
    return listed if "author" in item else text("card.edited", names=listed)


def year(record: Mapping[str, Any]) -> str:
    """Or the date as it was typed, where that is in doubt."""
    issued = normalized(record).get("issued", {})
    years = dict.fromkeys(str(date[0]) for date in issued.get("date-parts", ()))
    return "–".join(years) or str(issued.get("literal") or issued.get("raw") or "")
