"""Take out of published text every trace of what is not published."""

from collections.abc import Mapping, Set

from msgspec.structs import replace

from anchorpress.graph.nodes import Node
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
    pieces,
    rewrite,
    rewrite_inlines,
    walk,
)

_WITHHELD = Flag("withheld", WITHHELD_WORD)


class Redaction:
    """Redacts the text of one node, and keeps what that text still links to and shows."""

    def __init__(self, published: Set[str], private_images: Set[str]) -> None:
        self._published = published
        self._private_images = private_images
        self.links: dict[str, None] = {}  # an ordered set
        self.images: set[str] = set()
        self.changed = False  # whether any words were taken out

    def prose(self, prose: Prose, withdrawn: Set[str | None] = frozenset()) -> Prose:
        """`withdrawn` holds the IDs of blocks whose text has to go."""

        def redact(block: Block) -> Block | None:
            if block.anchor in withdrawn:
                self.changed = True
                return _stand_in(block)
            if len(block.inlines) == 1 and type(block.inlines[0]) is str:
                return block
            if block.kind == "item" and self._opens_with_hidden_link(block):
                self.changed = True
                return None
            return rewrite_inlines(block, self._inline)

        return rewrite(prose, redact)

    def words(self, text: str, named: tuple[Link, ...]) -> str:
        """Plain text in which the given links read as words."""
        for link in sorted(named, key=lambda link: -len(link.text)):
            if link.text and self._is_hidden(link) and link.text in text:
                text, self.changed = text.replace(link.text, WITHHELD_WORD), True
        return text

    def _inline(self, piece: Inline) -> Inline:
        if isinstance(piece, Link):
            return self._link(piece)
        if isinstance(piece, Image):
            if piece.source in self._private_images:
                self.changed = True
                return _WITHHELD
            self.images.add(piece.source)
        elif isinstance(piece, Mention):
            return replace(
                piece, targets=tuple(filter(self._published.__contains__, piece.targets))
            )
        return piece

    def _link(self, link: Link) -> Inline:
        if self._is_hidden(link):
            self.changed = True
            return _WITHHELD
        if link.may_mean:
            return Flag("broken", link.text)
        target = link.target
        if target not in self._published:  # a block that is not shown: the link opens on its note
            target = _note_of(target)
            link = replace(link, target=target, embed=False)
        self.links[target] = None
        return link

    def _is_hidden(self, link: Link) -> bool:
        if link.may_mean:
            return not all(note in self._published for note in link.may_mean)
        return link.target not in self._published and _note_of(link.target) not in self._published

    def _opens_with_hidden_link(self, item: Block) -> bool:
        first = next((p for p in pieces([item]) if not (isinstance(p, str) and _is_blank(p))), None)
        if not (isinstance(first, Link) and self._is_hidden(first)):
            return False
        # An item that something rests on, or that rests on something, has to stay.
        marked = any(isinstance(piece, Marker) for piece in pieces([item]))
        return not marked and not any(block.anchor for block in walk([item]))


def images_of(nodes: Mapping[str, Node], names: Set[str]) -> frozenset[str]:
    prose = (piece for name in names for piece in pieces(nodes[name].prose))
    return frozenset(piece.source for piece in prose if isinstance(piece, Image))


def _stand_in(block: Block) -> Block:
    gone = Block("withdrawn", line=block.line, anchor=block.anchor)
    return Block("item", children=(gone,), line=block.line) if block.kind == "item" else gone


def _is_blank(text: str) -> bool:
    return not text.strip(" ☐☑")


def _note_of(target: str) -> str:
    return target.rpartition("#^")[0] or target
