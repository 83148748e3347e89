"""Prepare one item of a pair's context, such as a table's header or a script, for a review page."""

import re
from collections.abc import Callable

from msgspec import Struct

from anchorpress.model.addresses import to_url
from anchorpress.model.context import Context
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node


class Item(Struct, array_like=True, frozen=True, gc=False):
    """If it is withheld, it has nothing but its `key`."""

    key: str
    text: int | None = None
    cells: tuple[str, ...] = ()
    file: str | None = None
    sha256: str | None = None  # of the file
    url: str | None = None  # of the picture or the dataset
    ending: str = ""  # the white space that the file has after `text`, for `verify` to hash
    rows: tuple[tuple[str, ...], ...] = ()


def context_item(edition: Edition, node: Node, item: Context, place: Callable[[str], int]) -> Item:
    """`place` gives a text's number on the page."""
    if item.text is None:
        return Item(item.key)
    file, address, content = item.file, None, ""
    if item.key == "picture":
        file, address = None, edition.images.get(item.file or "")
    elif item.key == "script" and node.computation:
        content = node.computation.code or ""
    elif item.key == "data" and node.part_of and (source := edition[node.part_of].source):
        address = source.dataset
        if not item.text.endswith("\n…"):
            content = edition.files.get(address or "", b"").decode(errors="replace")
    url = to_url(address) if address and not address.startswith("data:") else address
    ending = re.sub(r"\r\n?", "\n", content[len(content.rstrip()) :])
    return Item(item.key, place(item.text), item.cells, file, item.sha256, url, ending, item.rows)
