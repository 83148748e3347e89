"""A note's body as it is read, to hold an edit against."""

from collections.abc import Callable

from msgspec.structs import replace

from anchorpress.commands.editing.text import as_read
from anchorpress.model.prose import Image, Inline, Link, Marker, Prose
from anchorpress.parsing.comments.strip import strip_comments
from anchorpress.parsing.markdown.parser import parse_markdown

Reading = list[tuple[object, ...]]


def prose_of(text: str) -> Prose:
    document = as_read(text)
    return parse_markdown(strip_comments(document.body), document.body_line).prose


def unplaced(piece: Inline) -> Inline:
    return replace(piece, line=0) if isinstance(piece, Link | Image | Marker) else piece


def reading(
    prose: Prose, as_compared: Callable[[Inline], Inline] = unplaced, depth: int = 0
) -> Reading:
    """What each block says and how deep it lies, without its line. A list is only its items."""
    read: Reading = []
    for block in prose:
        if block.kind != "list" or block.anchor:
            words = tuple(map(as_compared, block.inlines))
            read.append((block.kind, words, depth, block.anchor, block.level, block.info))
        read += reading(block.children, as_compared, depth + 1)
    return read
