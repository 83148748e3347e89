"""Find the text around a passage or a sentence, as far as the edition shows it.

It helps a reviewer, but no verdict binds it.
"""

from collections.abc import Sequence

from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Marker, inline_text, walk
from anchorpress.support.caching import cached

Labelled = Sequence[tuple[str, str | None]]  # texts, each with the key of its label


class Surroundings:
    def __init__(self, edition: Edition, chapter: Node) -> None:
        self._neighbours = _neighbours(edition)
        self._paragraphs: dict[str, str] = {}
        for block in walk(chapter.prose):
            if markers := [piece.node for piece in block.inlines if isinstance(piece, Marker)]:
                self._paragraphs |= dict.fromkeys(markers, inline_text(block.inlines).strip())

    def of(self, side: tuple[Node, ...]) -> Labelled:
        node = side[0]
        if node.kind == "passage":
            return self._neighbours.get(node.id, ())
        if node.kind == "citation":
            section = " > ".join(node.heading_path)
            return ("section", section), ("paragraph", self._paragraphs.get(node.id))
        if node.kind == "quotation" and not any(item.key == "citation" for item in node.context):
            return [("citation", quotation.fact("citation")) for quotation in side]
        return ()


@cached
def _neighbours(edition: Edition) -> dict[str, Labelled]:
    """In a source that is shown only in part, the next passage shown may lie pages away."""
    found: dict[str, Labelled] = {}
    for source in edition.of_kind("source"):
        if source.source and source.source.level == "full":
            parts = edition.parts(source.id)
            texts = [None, *(part.text for part in parts), None]
            for place, part in enumerate(parts):
                found[part.id] = ("before", texts[place]), ("after", texts[place + 2])
    return found
