"""The commonest block by far: one line of words and wikilinks, perhaps with an ID at its end.

Taking it in one step, and not event by event, halves the time that reading takes. Whatever is less
plain is left to `markdown`, and a test holds the two ways to the same result.
"""

import re
from collections.abc import Sequence
from typing import Any

from anchorpress.model.prose import Inline, Link
from anchorpress.parsing.markdown.inlines import link_name

BLOCK_ID = re.compile(r"(?:^|\s+)\^([A-Za-z0-9-]+)\s*$")
LONGEST_ID = 200
_END_OF_LINK = {"End": "Link"}
_BARE_WIKILINK = {"WikiLink": {"has_pothole": False}}

Events = Sequence[tuple[Any, Any]]


def plain_inlines(
    events: Events, start: int, line: int
) -> tuple[tuple[Inline, ...], str | None, int] | None:
    """For the block that opens at `start`: its pieces, its ID, and the position of its end."""
    pieces: list[Inline] = []
    position, words = start + 1, None
    while type(event := events[position][0]) is dict:
        if "Text" in event:
            if words is not None:  # the parser splits text at an escape or an entity
                return None
            words = event["Text"]
            position += 1
        elif "End" in event:
            return _closed(pieces, words, position)
        elif link := _wikilink(events, position, line):
            pieces += (link,) if words is None else (words, link)
            position, words = position + 3, None
        else:
            break
    return None


def _wikilink(events: Events, position: int, line: int) -> Link | None:
    tag = events[position][0].get("Start")
    link = tag.get("Link") if type(tag) is dict else None
    if link is None or link["link_type"] != _BARE_WIKILINK:
        return None
    if "Text" not in events[position + 1][0] or events[position + 2][0] != _END_OF_LINK:
        return None
    address = link["dest_url"].rstrip("\\").strip()
    return Link(address, link_name(address), False, False, line)


def _closed(
    pieces: list[Inline], words: str | None, end: int
) -> tuple[tuple[Inline, ...], str | None, int] | None:
    anchor = None
    if words and (caret := words.rfind("^")) >= 0:
        match = BLOCK_ID.fullmatch(words, caret - 1) if caret else None
        if match is None or len(match[1]) > LONGEST_ID:
            return None
        anchor, words = match[1], words[:caret].rstrip()
    if words:
        pieces.append(words)
    return (tuple(pieces), anchor, end) if pieces else None
