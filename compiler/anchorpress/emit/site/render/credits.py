"""Render who wrote each source that a page's cards show, and where in it each piece stands."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from anchorpress.csl.records import name_text, normalized
from anchorpress.csl.rich_text import plain
from anchorpress.emit.interface_text import Text
from anchorpress.emit.locators import cited_sources, locator
from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.model.nodes import Node

_MOST_NAMES = 3


def source_credits(html: NodeHtml, cited: Iterable[Node]) -> Markup:
    """Each source once. A card's script puts its line under the words that come from it."""
    text, written = html.text, []
    for source, pieces, _ in cited_sources(html.edition, text, cited):
        places = [(piece.id, locator(text, source, [piece])) for piece in pieces if piece.text]
        if places:
            record = source.source.record if source.source else {}
            who, when = creator(text, record), year(record)
            written.append(html.macro("card", "credit", html.view(source), who, when, places))
    return Markup("").join(written)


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
