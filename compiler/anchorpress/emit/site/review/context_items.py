"""Prepare one item of a pair's context, such as a table's header or a script, for a review page."""

import re
from collections.abc import Callable

from anchorpress.emit.site.review.tables import Row, row
from anchorpress.model.addresses import to_url
from anchorpress.model.context import Context
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node


def context_item(edition: Edition, node: Node, item: Context, place: Callable[[str], int]) -> Row:
    """(key, text, cells, file, its SHA-256, the URL of a picture or a dataset, ending, rows).

    `place` gives a text's number on the page. The ending is the white space that the file has after
    the text, for `verify` to hash. An item that is withheld has nothing but its key.
    """
    if item.text is None:
        return (item.key,)
    file, address, content = item.file, None, ""
    if item.key == "picture":
        file, address = None, edition.images.get(item.file or "")
    elif item.key == "script" and node.computation:
        content = node.computation.code or ""
    elif item.key == "data" and node.part_of and (source := edition[node.part_of].source):
        address = source.dataset
        if not item.text.endswith("\n…"):
            content = edition.files.get(address or "", b"").decode(errors="replace")
    url = address and to_url(address)
    ending = content and re.sub(r"\r\n?", "\n", content[len(content.rstrip()) :])
    return row((item.key, place(item.text)), item.cells, file, item.sha256, url, ending, item.rows)
