"""Give each node without a page exactly one element that its URL points to."""

from html import escape

from markupsafe import Markup

from anchorpress.emit.site.render.chains import ChainWriter
from anchorpress.emit.site.render.diagrams import is_own_text
from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.site.render.page_prose import PageWriter
from anchorpress.model.edition import Edition
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, plain_text


class FragmentIds:
    """The nodes that have no page of their own and whose address is on this one."""

    def __init__(self, edition: Edition, note: Node) -> None:
        self._edition = edition
        self.note = note
        unplaced = edition.index.unplaced.get(note.id, ())
        ids = [*edition.parts(note.id), *map(edition.nodes.__getitem__, unplaced)]
        self._waiting = {node.id: node for node in ids if node.slug is None}

    def claim(self, node: Node) -> str:
        """The element ID of such a node, the first time that it is asked for."""
        if self._waiting.pop(node.id, None) is None:
            return ""
        return self._edition.addresses.url(node.id).rpartition("#")[2]

    def remaining(self, writer: ChainWriter) -> list[Markup]:
        """The chains of the nodes that no element has claimed. The writer must claim from here."""
        chains = []
        for node in list(self._waiting.values()):
            if node.id in self._waiting:
                chains.append(writer.of(node))
        return chains


class NoteWriter(PageWriter):
    """Writes a note's own prose, in which a block with an ID is the place of a node."""

    def __init__(self, nodes: NodeHtml, ids: FragmentIds, *, top: int = 2) -> None:
        super().__init__(nodes, ids.note, top=top)
        self._ids = ids
        self._own_text = is_own_text(ids.note)

    def _attributes(self, block: Block) -> str:
        edition = self._edition
        node = edition.nodes.get(f"{self._ids.note.id}#^{block.anchor}") if block.anchor else None
        if node is None:
            return super()._attributes(block)
        if not (element_id := self._ids.claim(node)):
            return ""
        at = f' id="{element_id}"'
        if node.text and node.text == plain_text((block,)):
            at += f' data-text="{escape(node.id)}"'
        return f"{at} data-cited" if edition.above(node.id) else at
