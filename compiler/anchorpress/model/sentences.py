"""The units of a chapter that a reader can find, cite and link to."""

from typing import Literal

from msgspec import Struct

from anchorpress.model.prose import Block, Inline

# An embedded note that stands alone is a `picture` too.
SentenceKind = Literal["sentence", "caption", "picture", "heading", "row", "code"]
WHOLE_BLOCKS = ("heading", "row", "code")  # each of these blocks is one unit, of that kind


class Sentence(Struct, frozen=True, gc=False, kw_only=True):
    """A whole sentence, however many markers it has. Every word of a chapter is in exactly one."""

    chapter: str
    id: str  # of its element on the chapter's page; empty for the page's own heading
    kind: SentenceKind
    text: str
    block: Block
    inlines: tuple[Inline, ...] = ()  # its share of the block's, unless it is the whole block
    markers: tuple[str, ...] = ()
    caption: tuple[str, ...] = ()  # of a row: the markers in its table's caption, which cover it
    partial: bool = False  # it has markers, and also words that none of them covers
    heading_path: tuple[str, ...] = ()

    @property
    def covered_by(self) -> tuple[str, ...]:
        return (*self.markers, *self.caption)

    @property
    def counts(self) -> bool:
        """Whether a count of sentences includes it. A heading or a row needs a marker for that."""
        return self.kind == "sentence" or bool(self.markers)
