"""Find a text's title, and the headings above each block."""

from collections.abc import Iterator

from anchorpress.model.prose import Block, Link, Marker, Prose, inline_text, pieces, walk


class HeadingTrail:
    """Tracks the headings above the current block. `links` are the links in `titles`."""

    def __init__(self) -> None:
        # For each open heading its level, and the `titles` and `links` above it.
        self._open: list[tuple[int, tuple[str, ...], tuple[Link, ...]]] = []
        self.titles: tuple[str, ...] = ()
        self.links: tuple[Link, ...] = ()

    def walk(self, prose: Prose) -> Iterator[Block]:
        """Yield every block, with `titles` and `links` set to the headings above it."""
        for block in walk(prose):
            if block.kind != "heading":
                yield block
                continue
            while self._open and self._open[-1][0] >= block.level:
                _, self.titles, self.links = self._open.pop()
            yield block
            self._open.append((block.level, self.titles, self.links))
            self.titles += (inline_text(block.inlines).strip(),)
            self.links += tuple([piece for piece in pieces([block]) if isinstance(piece, Link)])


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
