"""Redact published text: remove links to, and text drawn from, whatever is not published."""

import re
from collections.abc import Callable, Iterator, Set
from functools import partial

from msgspec.structs import replace

from anchorpress.disclose.link_redaction import LinkRedaction
from anchorpress.disclose.redaction_context import RedactionContext
from anchorpress.model.footnotes import Footnotes
from anchorpress.model.nodes import Node
from anchorpress.model.prose import (
    CAPTION,
    HOME_PAGE,
    WITHHELD,
    WITHHELD_WORD,
    Block,
    BlockKind,
    Image,
    Inline,
    Link,
    Marker,
    Mention,
    Origin,
    Prose,
    piece_text,
    pieces,
    rewrite,
    rewrite_inlines,
    walk,
)
from anchorpress.parsing.markdown.inlines import link_name
from anchorpress.project.settings import vault_id
from anchorpress.support.patterns import regex

_NONE: Set[tuple[int, str]] = frozenset()
_QUOTES = ("quote", "callout")
_SOURCE_KINDS = ("source", "passage", "quotation")
_TYPED_LINK = regex(r"!?\[\[([^\[\]|#]+)[^\[\]]*\]\]")


class Redaction:
    """Redacts the text of one node, and records the links and pictures that remain in it."""

    def __init__(self, context: RedactionContext, node: Node | None = None) -> None:
        self._context = context
        self._published = context.published
        self._kind = node and node.kind
        self._owner = node.owner if node else ""
        self._footnotes = context.withdrawn_footnotes.get(self._owner, _NONE)
        self._named = node.named if node else ()
        self._links = LinkRedaction(context, self._owner, in_source=self._kind in _SOURCE_KINDS)
        self.asked = self._links.asked
        self.embeds: list[Link] = []  # as shown, which may be as a mere link
        self.links: dict[str, None] = {}  # an ordered set
        self.images: dict[str, int] = {}  # shown or not, each with its first line
        self.changed = False  # whether any words were taken out

    def prose(self, prose: Prose) -> Prose:
        return rewrite(prose, self._block)

    def sections(self, note: Node) -> list[Prose]:
        """Redact a note's sections. A block that links to private text may paraphrase it."""
        context, texts = self._context, [section.prose for section in note.sections]
        if context.withdrawn or context.hidden or context.confidential:
            taken: list[Block] = []
            texts = [rewrite(text, partial(self._section_block, taken)) for text in texts]
            footnotes = {(block.line, block.kind) for block in Footnotes(note).of(taken)}
            self._footnotes = self._footnotes | footnotes
        return list(map(self.prose, texts))

    def words(self, text: str) -> str:
        """Redact plain text, such as a heading, which may hold the text of `named` links."""
        before = text
        if text in self._context.withdrawn_headings.get(self._owner, ()):
            text = WITHHELD_WORD
        for link in sorted(self._named, key=lambda link: -len(link.text)) if self._named else ():
            if link.text:
                text = text.replace(link.text, piece_text(self._links.shown(link)))
        self.changed |= text != before
        return text

    def _block(self, block: Block) -> Block | None:
        if (self._footnotes or self._context.withdrawn) and self._is_withdrawn(block):
            self.changed = True
            return _stand_in(block)
        if len(block.inlines) == 1 and type(block.inlines[0]) is str and not block.children:
            return block
        if block.kind == "item" and self._is_about_hidden_note(block):
            self.changed = True
            return None
        if block.kind == "figure":
            return self._without_withheld_caption(block)
        if block.kind in _QUOTES and self._kind not in _SOURCE_KINDS:
            block = self._unless_drawn_from(block, self._is_private)
        return rewrite_inlines(block, self._inline)

    def _without_withheld_caption(self, figure: Block) -> Block:
        """A picture's own title or description is withheld with it."""
        picture, caption = figure.children[0], figure.children[-1]
        if caption.info != CAPTION or caption.level not in (Origin.TITLE, Origin.DESCRIPTION):
            return figure
        sources = (piece.source for piece in picture.inlines if isinstance(piece, Image))
        withheld = any(map(self._context.pictures.why_withheld, sources))
        return replace(figure, children=(picture,)) if withheld else figure

    def _is_withdrawn(self, block: Block) -> bool:
        anchors = self._context.withdrawn_blocks.get(self._owner, ())
        return (block.line, block.kind) in self._footnotes or block.anchor in anchors

    def _section_block(self, taken: list[Block], block: Block) -> Block | None:
        if block.kind not in ("paragraph", "item", "row") or self._kind in _SOURCE_KINDS:
            return block
        left = None
        if not (block.kind == "item" and self._is_about_hidden_note(block)):
            is_private = self._is_private if self._kind == "distillate" else self._is_withdrawn_text
            left = self._unless_drawn_from(block, is_private)
        if left is not block:
            taken.append(block)
        return left

    def _is_withdrawn_text(self, target: str) -> bool:
        """A topic map sums up each note that it lists. Elsewhere a link to a note only names it."""
        return target in self._context.withdrawn and ("#^" in target or self._kind == "topic")

    def _is_private(self, target: str) -> bool:
        note, caret, _ = target.partition("#^")
        context = self._context
        secret = note in context.confidential and context.released.isdisjoint((note, self._owner))
        return bool(caret) and (target in context.withdrawn or note in context.hidden or secret)

    def _unless_drawn_from(self, block: Block, is_private: Callable[[str], bool]) -> Block:
        """The block, or only its links if one of them leads to a private text."""
        own = block.inlines if block.kind == "item" else tuple(pieces([block]))
        links = [piece for piece in own if isinstance(piece, Link) and not piece.embed]
        if not any(is_private(link.target) for link in links) or _has_marker(block):
            return block
        self.changed = True
        names = (_unaliased(link) for link in links if _may_name_note(link))
        shown = [link for link in names if isinstance(self._links.shown(link), Link)]
        inlines = (*(piece for link in shown for piece in (link, " ")), WITHHELD)
        if block.kind == "row":
            cells = (replace(cell, inlines=(WITHHELD,)) for cell in block.children)
            return replace(block, children=tuple(cells))
        kind: BlockKind = "item" if block.kind == "item" else "paragraph"
        return Block(kind, inlines, line=block.line, anchor=block.anchor)

    def _inline(self, piece: Inline) -> Inline:
        if isinstance(piece, Link):
            allowed = self._links.shown(piece)
            if isinstance(allowed, Link) and allowed.target != HOME_PAGE:
                self.links[allowed.target] = None
                if piece.embed:
                    self.embeds.append(allowed)
            self.changed |= allowed is not piece and piece_text(allowed) != piece.text
            return allowed
        if isinstance(piece, Image):
            self.images.setdefault(piece.source, piece.line)
            if self._context.pictures.why_withheld(piece.source):
                self.changed = True
                return WITHHELD
        elif isinstance(piece, Mention):
            targets = tuple(filter(self._published.__contains__, piece.targets))
            return replace(piece, targets=targets)
        return piece

    def _is_about_hidden_note(self, item: Block) -> bool:
        """Whether an item starts with a link to a hidden note or, in a topic map, has no other."""
        if not self._context.has_hidden_names:
            return False
        worded = (p for p in pieces([item]) if not (isinstance(p, str) and not p.strip(" ☐☑")))
        hidden = self._is_hidden_link(next(worded, ""))
        links = [p for p in item.inlines if isinstance(p, Link) and _may_name_note(p)]
        if self._kind == "topic" and links:
            hidden = hidden or all(map(self._is_hidden_link, links))
        return hidden and not self._holds_a_node(item)

    def _is_hidden_link(self, piece: Inline) -> bool:
        return isinstance(piece, Link) and self._links.shown(piece) is WITHHELD

    def _holds_a_node(self, item: Block) -> bool:
        """An item that something rests on, or that rests on something, has to stay."""
        blocks = (f"{self._owner}#^{block.anchor}" for block in walk([item]) if block.anchor)
        return _has_marker(item) or any(map(self._published.__contains__, blocks))


def without_hidden_links(text: str, context: RedactionContext) -> str:
    """Redact wikilinks in unparsed text: a value in the frontmatter, settings or ledger."""

    def redacted(link: re.Match[str]) -> str:
        name = vault_id(link[1]).lstrip("./").lower()
        return WITHHELD_WORD if context.hides(name) else link[0]

    return _TYPED_LINK.sub(redacted, text) if "[[" in text else text


def _may_name_note(link: Link) -> bool:
    return bool(link.may_mean) or link.target not in ("", HOME_PAGE)


def _unaliased(link: Link) -> Link:
    return link if link.name else replace(link, text=link_name(link.target), aliased=False)


def _has_marker(block: Block) -> bool:
    return any(isinstance(piece, Marker) for piece in pieces([block]))


def _stand_in(block: Block) -> Block:
    gone = Block("withdrawn", line=block.line, anchor=block.anchor)
    if block.kind != "item":
        return gone
    # A nested block with its own ID is a separate passage, and is not withdrawn with the item.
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
