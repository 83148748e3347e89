"""An original as headings, paragraphs and tables, in reading order."""

from typing import Literal

from msgspec import Struct

from anchorpress.originals.document import Segment

BlockKind = Literal["heading", "paragraph", "item", "note", "caption", "code", "table"]


class Block(Struct, frozen=True):
    """The label of an item or a footnote, such as "a)", starts its text. A bullet does not."""

    kind: BlockKind
    parts: tuple[Segment, ...]  # one, but for the lines of code and the cells of a table
    level: int = 1  # of a heading, or of an item in nested lists
