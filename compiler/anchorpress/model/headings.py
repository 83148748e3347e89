"""Find a text's title, and the headings above each block."""

from collections.abc import Iterator

from anchorpress.model.prose import Block, Link, Marker, Prose, inline_text, pieces, walk


class HeadingTrail:
    """Tracks the headings above the current block. `links` are the links in `titles`."""

    def __init__(self) -> None:
        self._open: list[Block] = []
        self.titles: tuple[str, ...] = ()
        self.links: tuple[Link, ...] = ()

    def walk(self, prose: Prose) -> Iterator[Block]:
        """Yield every block, with `titles` and `links` set to the headings above it."""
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


def take_title(prose: Prose, prefixes: tuple[str, ...] = ()) -> tuple[Block, Prose]:
    """The first heading if it is the title (or else an empty one), and the rest.

    A title is of level 1, or opens with one of the prefixes.
    """
    for position, block in enumerate(prose):
        if block.kind != "heading":
            continue
        title = inline_text(block.inlines).strip()
        if block.level != 1 and not title.startswith(prefixes):
            break
        # A heading that is anchored or footnoted is text as well.
        stays = block.anchor or any(isinstance(piece, Marker) for piece in block.inlines)
        return block, prose if stays else (*prose[:position], *prose[position + 1 :])
    return Block("heading"), prose
