"""The links of one note, resolved. Rules and the graph both work from these."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.formats.vault.link.resolver import ORIGINALS, Resolver, must_resolve, split_address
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
from anchorpress.parsing.fields import wikilink
from anchorpress.parsing.yaml_values import Value

# The layer that each position demands.
LAYERS = {
    "representation": "10_markdown/",
    "statement": "10_markdown/",
    "data": "10_markdown/data/",
    "grounding": "20_distillates/",
    "superseded-by": "20_distillates/",
    "contested-with": "30_assertions/",
    "assertions": "30_assertions/",
    "footnote": "30_assertions/",
}
_NEED_BLOCK = ("grounding", "statement")
_NEVER_PUBLISHED = (ORIGINALS, "knowledge/")

State = Literal["resolved", "no-file", "no-block", "no-id", "ambiguous", "wrong-layer", "private"]


class Anchor(Struct, frozen=True, gc=False):
    """`role` is a frontmatter field, `statement`, `footnote`, `body`, `embed` or `image`."""

    role: str
    address: str
    line: int
    state: State
    found: tuple[str, ...] = ()  # the notes, or for `data` and `image` the files, that it may mean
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

    def __init__(self, resolver: Resolver, origin: str) -> None:
        self.resolver = resolver
        self.origin = origin
        self.anchors: list[Anchor] = []

    def field(self, role: str, value: Value) -> list[Anchor]:
        """A frontmatter field's links. An entry that is no wikilink is taken for what it says."""
        return [
            self.link(role, Link(address, "", line=item.line))
            for item in value.items
            if (address := wikilink(item) or _unquoted(item))
        ]

    def link(self, role: str, link: Link) -> Anchor:
        anchor = self._file(role, link) if role == "data" else self.probe(role, link)
        self.anchors.append(anchor)
        return anchor

    def probe(self, role: str, link: Link) -> Anchor:
        """Resolve a link without keeping it."""
        address, layer = link.target, LAYERS.get(role)
        alias = link.text if link.aliased else None
        if link.wiki and (exact := self.resolver.exactly(address)):
            found_exactly, block = exact
            if (not layer or address.startswith(layer)) and (block or role not in _NEED_BLOCK):
                return Anchor(role, address, link.line, "resolved", found_exactly, block, alias)
        found = self.resolver.notes(address, self.origin, layer, relative_first=not link.wiki)
        block = split_address(address)[1]
        state: State = "resolved"
        if len(found) != 1:
            state = "ambiguous" if found else "no-file"
            if layer and not found and address.startswith(ORIGINALS):
                state = "wrong-layer"
        elif layer and not found[0].startswith(layer):
            state = "wrong-layer"
        elif role in _NEED_BLOCK and not block:
            state = "no-id"
        elif block is not None and block not in self.resolver.outlines[found[0]].block_ids:
            state = "no-block"
        return Anchor(role, address, link.line, state, tuple(found), block, alias)

    def prose(self, prose: Prose) -> Prose:
        """The text with each link aimed at a node, or else reduced to its words."""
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
        required = not quoted and must_resolve(piece.target)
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

    def _file(self, role: str, link: Link) -> Anchor:
        layer = LAYERS.get(role, "")
        found = self.resolver.files(link.target, self.origin, relative_first=role == "image")
        found = [path for path in found if path.startswith(layer)] or found
        if role == "image":
            found = [path for path in found if not path.startswith(_NEVER_PUBLISHED)] or found
        state: State = "resolved" if len(found) == 1 else "ambiguous" if found else "no-file"
        if any(not p.startswith(layer) for p in found) or (
            layer and link.target.startswith(ORIGINALS)
        ):
            state = "wrong-layer"
        return Anchor(role, link.target, link.line, state, tuple(found))

    def _image(self, image: Image) -> Inline:
        anchor = self._file("image", Link(image.source, "", line=image.line))
        path = anchor.note or image.source
        if path.startswith(_NEVER_PUBLISHED) or self.resolver.representation_of(path):
            anchor = replace(anchor, state="private")
        required = anchor.state != "private" and must_resolve(image.source)
        self.anchors.append(replace(anchor, required=required))
        return replace(image, source=path) if anchor.state == "resolved" else image.text


def _unquoted(item: Value) -> str | None:
    while isinstance(item.data, list) and len(item.data) == 1:
        item = item.data[0]
    return item.text
