"""Resolve the links of one note, for the rules and for the graph."""

from collections.abc import Sized
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.model.nodes import part_id
from anchorpress.model.prose import (
    Block,
    Flag,
    Image,
    Inline,
    Link,
    Prose,
    is_plain,
    rewrite,
    rewrite_inlines,
    walk,
)
from anchorpress.project.link_targets import Resolver, split_address

State = Literal["resolved", "no-file", "no-block", "no-id", "ambiguous", "wrong-layer", "private"]


class Anchor(Struct, frozen=True, gc=False):
    """A resolved link. `role` is `body`, `embed` or `image`, or a format's own word."""

    role: str
    address: str
    line: int
    state: State
    found: tuple[str, ...] = ()  # the notes or files that it may mean
    block: str | None = None
    alias: str | None = None
    required: bool = True

    @property
    def note(self) -> str | None:
        return self.found[0] if len(self.found) == 1 else None

    @property
    def target(self) -> str:
        """The ID that it names, resolved as far as it goes."""
        note = self.found[0] if len(self.found) == 1 else split_address(self.address)[0]
        return part_id(note, self.block) if self.block else note


class Linker:
    """Resolves the links of one note, and keeps each in `anchors`."""

    note_folders: tuple[str, ...] = ()  # a dead link into these is an error
    private_folders: tuple[str, ...] = ()  # nothing in these is published

    def __init__(self, resolver: Resolver, origin: str) -> None:
        self.resolver = resolver
        self.origin = origin
        self.anchors: list[Anchor] = []

    def probe(self, role: str, link: Link, layer: str = "", *, needs_block: bool = False) -> Anchor:
        """Resolve a link without recording it. `layer` is the folder that it must point into."""
        address = link.target
        alias = link.text if link.aliased else None
        if link.wiki and (exact := self.resolver.exactly(address)):
            found_exactly, block = exact
            if address.startswith(layer) and (block or not needs_block):
                return Anchor(role, address, link.line, "resolved", found_exactly, block, alias)
        found = self.resolver.notes(address, self.origin, layer, relative_first=not link.wiki)
        block = split_address(address)[1]
        if (state := state_of(found)) == "resolved":
            if not found[0].startswith(layer):
                state = "wrong-layer"
            elif needs_block and not block:
                state = "no-id"
            elif block is not None and block not in self.resolver.outlines[found[0]].block_ids:
                state = "no-block"
        return Anchor(role, address, link.line, state, tuple(found), block, alias)

    def prose(self, prose: Prose) -> Prose:
        """The text with each link resolved to a node, or else replaced by its plain text."""
        if is_plain(prose):
            return prose
        quoted: set[int] = set()

        def link_block(block: Block) -> Block:
            if block.kind == "quote":
                quoted.update(map(id, walk(block.children)))
            if len(block.inlines) == 1 and type(block.inlines[0]) is str:
                return block
            return rewrite_inlines(block, self._quoted if id(block) in quoted else self.inline)

        return rewrite(prose, link_block)

    def inline(self, piece: Inline, *, quoted: bool = False) -> Inline:
        if isinstance(piece, Image):
            return self._image(piece)
        if not isinstance(piece, Link):
            return piece
        anchor = self.probe("embed" if piece.embed else "body", piece)
        if not anchor.found:
            if note := self.resolver.representation_of(piece.target):
                return Link(note, piece.text, True, line=piece.line)
            if files := self._other_files(piece):
                private = tuple(sorted(self.resolver.private_files.intersection(files)))
                return (
                    Link("", piece.text, line=piece.line, may_mean=private)
                    if private
                    else piece.text
                )
            if self.resolver.is_folder(split_address(piece.target)[0]):
                return piece.text
        required = not quoted and self._must_resolve(piece.target)
        self.anchors.append(anchor if required else replace(anchor, required=False))
        if anchor.state == "resolved":
            return Link(anchor.target, piece.text, piece.aliased, piece.embed, piece.line)
        if meant := anchor.found or self.resolver.restricted_near(piece.target):
            return Link("", piece.text, line=piece.line, may_mean=meant)
        return Flag("broken", piece.text) if required else piece.text

    def _quoted(self, piece: Inline) -> Inline:
        return self.inline(piece, quoted=True)

    def _other_files(self, link: Link) -> list[str]:
        path = split_address(link.target)[0]
        return self.resolver.files(path, self.origin) or self.resolver.files(f"{path}.md", "")

    def _image(self, image: Image) -> Inline:
        found = self.resolver.files(image.source, self.origin, relative_first=True)
        found = [path for path in found if not path.startswith(self.private_folders)] or found
        path, state = found[0] if len(found) == 1 else image.source, state_of(found)
        if path.startswith(self.private_folders) or self.resolver.representation_of(path):
            state = "private"
        required = state != "private" and self._must_resolve(image.source)
        anchor = Anchor("image", image.source, image.line, state, tuple(found), required=required)
        self.anchors.append(anchor)
        return replace(image, source=path) if state == "resolved" else image.text

    def _must_resolve(self, address: str) -> bool:
        """Whether it is an error if this link in a note's text is dead."""
        exempt = address.startswith(self.private_folders)
        return not exempt and ("#^" in address or address.startswith(self.note_folders))


def state_of(found: Sized) -> State:
    return "resolved" if len(found) == 1 else "ambiguous" if found else "no-file"
