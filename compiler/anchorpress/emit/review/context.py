"""What stands around a text, as far as the edition shows it."""

from collections.abc import Iterator

from anchorpress.edition import Edition
from anchorpress.graph.nodes import Node
from anchorpress.graph.prose import Marker, inline_text, walk


class Context:
    def __init__(self, edition: Edition, chapter: Node) -> None:
        self._edition = edition
        self._paragraphs: dict[str, str] = {}
        for block in walk(chapter.prose):
            if markers := [piece.node for piece in block.inlines if isinstance(piece, Marker)]:
                self._paragraphs |= dict.fromkeys(markers, inline_text(block.inlines).strip())

    def of(self, node: Node) -> Iterator[tuple[str, str | None]]:
        """Texts, each with the key of its label."""
        if node.kind == "citation":
            yield "section", " > ".join(node.heading_path)
            yield "paragraph", self._paragraphs.get(node.id)
        elif node.kind == "assertion":
            yield "title", node.title if node.title != node.text else None
            if len(node.rests_on) > 1:
                yield from (("ground", lower.text) for lower in self._edition.beneath(node))
        elif node.part_of:
            whole = self._edition[node.part_of]
            yield "source", whole.title
            yield "citation", node.fact("citation")
            # In a source that is shown only in part, the next passage shown may lie pages away.
            if node.kind == "passage" and whole.source and whole.source.level == "full":
                before, after = self._edition.derive(_neighbours)[node.id]
                yield "before", before
                yield "after", after


def _neighbours(edition: Edition) -> dict[str, tuple[str | None, str | None]]:
    found = {}
    for source in edition.of_kind("source"):
        if source.source and source.source.level == "full":
            parts = edition.parts(source.id)
            texts = [None, *(part.text for part in parts), None]
            found |= {part.id: (texts[n], texts[n + 2]) for n, part in enumerate(parts)}
    return found
