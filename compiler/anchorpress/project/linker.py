"""Resolve the links of one note, for the rules and for the graph."""

from collections.abc import Iterator, Mapping, Sized
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.model.fragments import link_words
from anchorpress.model.nodes import part_id
from anchorpress.model.prose import (
    HOME_PAGE,
    Block,
    Flag,
    Image,
    Inline,
    Link,
    Prose,
    Run,
    is_plain,
    rewrite,
    rewrite_inlines,
    walk,
)
from anchorpress.parsing.markdown.inlines import as_typed, link_name
from anchorpress.project.link_headings import Contents, heading_in
from anchorpress.project.link_targets import Resolver, beside, split_address
from anchorpress.support.patterns import regex

ANY_FILE = "*"  # in `Linker.read`
_SIZE = regex(r"\d+(?:x\d+)?")

State = Literal[
    "resolved",
    "no-file",
    "no-block",
    "no-id",
    "no-heading",
    "ambiguous",
    "wrong-layer",
    "private",
    "no-page",  # a file of the vault that is no note
    "outside",  # an address that no page may follow or ask; only its scheme is kept
    "stand-in",  # such a file, for which the page in `found` stands
]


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
    quoted: bool = False  # in someone else's words, which the author cannot correct
    namesakes: tuple[str, ...] = ()  # the notes that a file in `found` takes precedence over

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
    home_files: tuple[str, ...] = ()  # the site's first page stands for these

    def __init__(self, resolver: Resolver, contents: Mapping[str, Contents], origin: str) -> None:
        self.resolver = resolver
        self.contents = contents
        self.origin = origin
        self.anchors: list[Anchor] = []
        # The notes that were found. If one or a namesake changes, the links may lead elsewhere.
        # Where a link leads to no note, any change to the vault's files may matter.
        self.read: set[str] = set()
        self._in_source = origin in resolver.outlines and resolver.outlines[origin].represents

    def probe(self, role: str, link: Link, layer: str = "", *, needs_block: bool = False) -> Anchor:
        """Resolve a link without recording it. `layer` is the folder that it must point into."""
        address = link.target
        alias = link.text if link.aliased else None
        if link.wiki and (exact := self.resolver.exactly(address)):
            found_exactly, block = exact
            if address.startswith(layer) and (block or not needs_block):
                self.read.add(found_exactly[0])
                return Anchor(role, address, link.line, "resolved", found_exactly, block, alias)
        found = self.resolver.notes(address, self.origin, layer, relative_first=not link.wiki)
        self.read.update(found or [ANY_FILE])
        if len(found) > 1 and (heading := heading_in(address)):
            found = [note for note in found if self._read(note).find(heading)] or found
        found = beside(self.origin, found)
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
            if not self._in_source and id(block) not in quoted:
                self.anchors += _outside(block)
            return rewrite_inlines(block, self._quoted if id(block) in quoted else self.inline)

        return rewrite(prose, link_block)

    def inline(self, piece: Inline, *, quoted: bool = False) -> Inline:
        if not isinstance(piece, Link):
            return self._image(piece, quoted) if isinstance(piece, Image) else piece
        link = self._link(piece, quoted)
        return replace(link, style=piece.style) if piece.style and isinstance(link, Link) else link

    def _link(self, piece: Link, quoted: bool) -> Inline:
        anchor = self.probe("embed" if piece.embed else "body", piece)
        if quoted or self._in_source or not self._must_resolve(piece.target):
            required = not quoted and self._must_resolve(piece.target)
            anchor = replace(anchor, required=required, quoted=quoted or self._in_source)
        if anchor.found and not anchor.block and anchor.found[0] != anchor.address:
            # A file with exactly this path comes before any note whose path only ends in it.
            if file := self.resolver.markdown_file(piece.target):
                return self._to_file(piece, replace(anchor, namesakes=anchor.found), [file])
        elif not anchor.found:
            if files := self._other_files(piece):
                return self._to_file(piece, anchor, files)
            if self.resolver.representation_of(piece.target):
                return self._to_file(piece, anchor, [piece.target])
            if self.resolver.is_folder(split_address(piece.target)[0]):
                return piece.text
        if anchor.state == "resolved":
            return self._to_note(piece, anchor)
        self.anchors.append(anchor)
        if meant := anchor.found or self.resolver.restricted_near(piece.target):
            return Link("", piece.text, line=piece.line, may_mean=meant)
        if anchor.required:
            return Flag("broken", piece.text)
        return (
            "!" * piece.embed + as_typed(piece)
            if self._in_source and piece.wiki
            else self._words(piece)
        )

    def _quoted(self, piece: Inline) -> Inline:
        return self.inline(piece, quoted=True)

    def _to_note(self, link: Link, anchor: Anchor) -> Link:
        note, key = anchor.found[0], ""
        if typed := heading_in(link.target):
            if heading := self._read(note).find(typed):
                key = heading.key
            else:
                anchor = replace(anchor, state="no-heading")
        self.anchors.append(anchor)
        found = anchor.state == "resolved"
        embed = link.embed and found
        resolved = Link(anchor.target, link.text, link.aliased, embed, link.line, heading=key)
        return self._titled(resolved, note) if found or note != self.origin else resolved

    def _to_file(self, link: Link, anchor: Anchor, files: list[str]) -> Inline:
        """A file that is no note has no page, but a page may stand for it."""
        self.read.add(ANY_FILE)
        anchor = replace(anchor, found=tuple(files), block=None, required=False)
        private = self.resolver.private_files.intersection(files)
        page = self.resolver.representation_of(link.target)
        if len(files) == 1 and not page:
            page = self.resolver.representation_of(files[0])
            if files[0] in self.home_files and not private and self.origin not in self.home_files:
                page = HOME_PAGE
        if page:
            self.anchors.append(replace(anchor, state="stand-in", found=(page,)))
            return self._titled(Link(page, link.text, link.aliased, line=link.line), page)
        self.anchors.append(replace(anchor, state="no-page"))
        restricted = (n for n in anchor.namesakes if self.resolver.outlines[n].private_names)
        if meant := (*sorted(private), *restricted):
            return Link("", link.text, line=link.line, may_mean=meant)
        return self._words(link)

    def _words(self, link: Link) -> Inline:
        """Of a link that leads nowhere. An embed's alias may be a size, which says nothing."""
        if self._in_source or not (link.embed and _SIZE.fullmatch(link.text)):
            return link.text
        return Link("", link_name(link.target), line=link.line, name=link.text)

    def _titled(self, link: Link, note: str) -> Link:
        if link.aliased or self._in_source or not (title := self._read(note).title):
            return link
        words = link_words(title, link.heading, same_note=note == self.origin)
        return replace(link, text=words, name=link.text or words)

    def _read(self, note: str) -> Contents:
        self.read.add(note)
        return self.contents[note]

    def _other_files(self, link: Link) -> list[str]:
        path, files = split_address(link.target)[0], self.resolver.files
        return beside(self.origin, files(path, self.origin) or files(f"{path}.md", self.origin))

    def _image(self, image: Image, quoted: bool) -> Inline:
        self.read.add(ANY_FILE)
        found = self.resolver.files(image.source, self.origin, relative_first=True)
        found = [path for path in found if not path.startswith(self.private_folders)] or found
        found = beside(self.origin, found)
        path, state = found[0] if len(found) == 1 else image.source, state_of(found)
        if path.startswith(self.private_folders) or self.resolver.representation_of(path):
            state = "private"
        required = state != "private" and self._must_resolve(image.source)
        anchor = Anchor("image", image.source, image.line, state, tuple(found), required=required)
        self.anchors.append(replace(anchor, quoted=quoted))
        return replace(image, source=path) if state == "resolved" else image.text

    def _must_resolve(self, address: str) -> bool:
        """Whether it is an error if this link in a note's text is dead."""
        exempt = address.startswith(self.private_folders)
        return not exempt and ("#^" in address or address.startswith(self.note_folders))


def _outside(block: Block) -> Iterator[Anchor]:
    for piece in block.inlines:
        if type(piece) is Run and piece.refused:
            role = "embed" if piece.refused == "!" else "body"
            yield Anchor(role, piece.refused, block.line, "outside", required=False)


def state_of(found: Sized) -> State:
    return "resolved" if len(found) == 1 else "ambiguous" if found else "no-file"
