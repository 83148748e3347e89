"""Take out of published text every trace of what is not published."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from anchorpress.disclose.bounds import Bounds
from anchorpress.graph.prose import (
    WITHHELD_WORD,
    Block,
    Flag,
    Image,
    Inline,
    Link,
    Marker,
    Mention,
    Prose,
    piece_text,
    pieces,
    rewrite,
    rewrite_inlines,
    walk,
)
from anchorpress.read.settings import vault_id

_WITHHELD = Flag("withheld", WITHHELD_WORD)
_TYPED_LINK = re.compile(r"!?\[\[([^\[\]|#]+)[^\[\]]*\]\]")


class Redaction:
    """Redacts the text of one note, and keeps what that text still links to and shows."""

    def __init__(self, bounds: Bounds, owner: str = "") -> None:
        self._bounds = bounds
        self._published = bounds.published
        self._owner = owner
        self._withdrawn = bounds.withdrawn_blocks.get(owner, ())
        self.links: dict[str, None] = {}  # an ordered set
        self.images: set[str] = set()
        self.changed = False  # whether any words were taken out

    def prose(self, prose: Prose) -> Prose:
        return rewrite(prose, self._block)

    def words(self, text: str, named: tuple[Link, ...]) -> str:
        """Plain text, such as a heading, in which the given links read as words."""
        before = text
        if text in self._bounds.withdrawn_headings.get(self._owner, ()):
            text = WITHHELD_WORD
        for link in sorted(named, key=lambda link: -len(link.text)) if named else ():
            if link.text:
                text = text.replace(link.text, piece_text(self._allowed(link)))
        self.changed |= text != before
        return text

    def _block(self, block: Block) -> Block | None:
        if block.anchor in self._withdrawn:
            self.changed = True
            return _stand_in(block)
        if len(block.inlines) == 1 and type(block.inlines[0]) is str:
            return block
        if block.kind == "item" and self._opens_with_hidden_link(block):
            self.changed = True
            return None
        return rewrite_inlines(block, self._inline)

    def _inline(self, piece: Inline) -> Inline:
        if isinstance(piece, Link):
            allowed = self._allowed(piece)
            if isinstance(allowed, Link):
                self.links[allowed.target] = None
            self.changed |= allowed is not piece and piece_text(allowed) != piece.text
            return allowed
        if isinstance(piece, Image):
            if piece.source in self._bounds.private_images:
                self.changed = True
                return _WITHHELD
            self.images.add(piece.source)
        elif isinstance(piece, Mention):
            targets = tuple(filter(self._published.__contains__, piece.targets))
            return replace(piece, targets=targets)
        return piece

    def _allowed(self, link: Link) -> Inline:
        """What stands in the site in place of a link."""
        if link.may_mean:
            seen = all(note in self._published for note in link.may_mean)
            return Flag("broken", link.text) if seen else _WITHHELD
        if link.target not in self._published:
            note = link.target.rpartition("#^")[0] or link.target
            if note not in self._published:
                # A term is a word of the sentence, which would not read without it.
                return link.text if note in self._bounds.terms else _WITHHELD
            link = replace(link, target=note, embed=False)  # the block is not shown, its note is
        title = self._bounds.withdrawn_titles.get(link.target)
        if title and _plainly(title) in _plainly(link.text):
            return replace(link, text=link.target.rpartition("/")[2], aliased=False)
        return link

    def _opens_with_hidden_link(self, item: Block) -> bool:
        for first in pieces([item]) if self._bounds.hidden_names else ():
            if not (isinstance(first, str) and not first.strip(" ☐☑")):
                hidden = isinstance(first, Link) and self._allowed(first) is _WITHHELD
                return hidden and not self._holds_a_node(item)
        return False

    def _holds_a_node(self, item: Block) -> bool:
        """An item that something rests on, or that rests on something, has to stay."""
        blocks = (f"{self._owner}#^{block.anchor}" for block in walk([item]) if block.anchor)
        marked = any(isinstance(piece, Marker) for piece in pieces([item]))
        return marked or not self._published.isdisjoint(blocks)


def without_hidden_links(text: str, bounds: Bounds) -> str:
    """For a value of the frontmatter, the settings or the ledger, where links stand as typed."""

    def reading(link: re.Match[str]) -> str:
        name = vault_id(link[1]).lstrip("./").lower()
        return WITHHELD_WORD if name in bounds.hidden_names else link[0]

    return _TYPED_LINK.sub(reading, text) if "[[" in text else text


def _stand_in(block: Block) -> Block:
    gone = Block("withdrawn", line=block.line, anchor=block.anchor)
    if block.kind != "item":
        return gone
    # What stands under an item with an ID of its own is another passage, and not withdrawn by this.
    return Block("item", children=(gone, *_anchored(block.children)), line=block.line)


def _anchored(prose: Prose) -> Iterator[Block]:
    for block in prose:
        if block.anchor:
            yield block
        elif block.kind in ("list", "table"):
            if children := tuple(child for child in block.children if child.anchor):
                yield replace(block, children=children)
            yield from _anchored(tuple(child for child in block.children if not child.anchor))
        else:
            yield from _anchored(block.children)


def _plainly(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".")
