"""Write the main prose of a page, with linkable headings and embedded notes."""

from markupsafe import Markup

from anchorpress.emit.site.render.embeds import embed_html
from anchorpress.emit.site.render.marked_prose import MarkedWriter
from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.model.fragments import Fragments
from anchorpress.model.nodes import Node
from anchorpress.model.prose import HOME_PAGE, Block, Link, is_plain


class PageWriter(MarkedWriter):
    def __init__(
        self, nodes: NodeHtml, note: Node | None = None, *, top: int = 2, parts: bool = False
    ) -> None:
        """The headings and blocks of `note` get their IDs. No heading comes out above level `top`.

        With `parts`, a link to a statement or a passage says which one it is.
        """
        super().__init__(nodes.edition, nodes.text)
        self._html = nodes
        self._fragments = Fragments(note, nodes.edition) if note else None
        self._top = top
        self._parts = parts
        self._embeds: list[Link] = []  # met in the words of the block that is being written
        self._in_own_text = False

    def own_text(self, node: Node) -> Markup:
        """The element with exactly a node's own words, and after it what they embed."""
        if len(node.prose) < 2 and is_plain(node.prose) and not any(b.anchor for b in node.prose):
            return Markup(self._html.body(node))
        self._in_own_text = True
        html = self._html.body(node, self)
        self._in_own_text = False
        embeds, self._embeds = self._embeds, []
        return Markup(html + self._opened(embeds))

    def _attributes(self, block: Block) -> str:
        return self._id(block) if block.anchor else ""

    def _id(self, block: Block) -> str:
        element_id = self._fragments and self._fragments.element_id(block)
        return f' id="{element_id}"' if element_id else ""

    def _heading(self, block: Block) -> str:
        level = min(max(block.level, self._top), 6)
        at = self._attributes(block) or self._id(block)
        return f"<h{level}{at}>{self.inlines(block.inlines)}</h{level}>"

    def _block(self, block: Block) -> str:
        if block.kind not in ("table", "heading") or self._in_own_text:
            return super()._block(block)
        outer, self._embeds = self._embeds, []
        html = super()._block(block)
        embeds, self._embeds = self._embeds, outer
        return html + self._opened(embeds)

    def _container(self, block: Block, at: str) -> str:
        if self._in_own_text:
            return super()._container(block, at)
        outer, self._embeds = self._embeds, []
        # Inside a passage's element, another node's words would pass for its own.
        self._in_own_text = "data-text" in at
        html = super()._container(block, at)
        embeds, self._embeds, self._in_own_text = self._embeds, outer, False
        if not embeds or "data-text" in at or not (opened := self._opened(embeds)):
            return html
        if block.kind == "item":
            return f"{html.removesuffix('</li>')}{opened}</li>"
        alone = block.kind == "paragraph" and len(block.inlines) == 1 and not at
        return opened if alone else html + opened

    def _opened(self, embeds: list[Link]) -> str:
        return "".join(embed_html(self._html, link) for link in embeds)

    def _link(self, link: Link) -> str:
        if link.embed:
            self._embeds.append(link)
        if self._parts and link.name and not self._in_own_text and link.target != HOME_PAGE:
            target = self._edition.nodes[link.target]
            if not link.heading and link.text == self._edition[target.owner].title:
                return self._html.link(target)
        return super()._link(link)
