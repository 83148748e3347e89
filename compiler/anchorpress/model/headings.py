"""The headings that a block stands under."""

from collections.abc import Iterator

from anchorpress.model.prose import Block, Link, Prose, inline_text, pieces, walk


class HeadingTrail:
    """Follows a text block by block. `links` are those that read as words in `titles`."""

    def __init__(self) -> None:
        self._open: list[Block] = []
        self.titles: tuple[str, ...] = ()
        self.links: tuple[Link, ...] = ()

    def walk(self, prose: Prose) -> Iterator[Block]:
        """Every block. While one is looked at, the trail is the one above it."""
        for block in walk(prose):
            if block.kind == "heading":
                self._set([heading for heading in self._open if heading.level < block.level])
            yield block
            if block.kind == "heading":
                self._set([*self._open, block])

    def _set(self, headings: list[Block]) -> None:
        self._open = headings
        self.titles = tuple(inline_text(heading.inlines).strip() for heading in headings)
        self.links = tuple(piece for piece in pieces(headings) if isinstance(piece, Link))
