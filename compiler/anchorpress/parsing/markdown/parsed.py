"""What reading a text's Markdown gives."""

from msgspec import Struct

from anchorpress.model.prose import Prose
from anchorpress.parsing.markdown.unsupported import Unsupported


class Parsed(Struct, frozen=True):
    prose: Prose
    anchors: list[tuple[str, int]]  # each block ID with its line
    quotes: dict[int, str]  # the Markdown of each block quote, by its first line
    unsupported: list[Unsupported]
