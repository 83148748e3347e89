"""Write the main prose of a page, with linkable headings and embedded notes."""

import re

from anchorpress.emit.site.render.nodes import NodeHtml
from anchorpress.emit.site.render.prose import ProseWriter
from anchorpress.model import prose as pieces
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Link


class PageWriter(ProseWriter):
    def __init__(self, nodes: NodeHtml, *, top: int = 2, titles: bool = False) -> None:
        """No heading comes out above level `top`. With `titles`, a link shows its target's."""
        super().__init__(nodes.edition, nodes.text)
        self._html = nodes
        self._top = top
        self._titles = titles
        self._headings: dict[str, int] = {}
        self._embeds: list[Node] = []  # met in the words of the block that is being written

    def _heading(self, block: Block) -> str:
        level = min(max(block.level, self._top), 6)
        at = self._attributes(block) or f' id="{self._heading_id(block)}"'
        return f"<h{level}{at}>{self.inlines(block.inlines)}</h{level}>"

    def _heading_id(self, block: Block) -> str:
        slug = "-".join(re.findall(r"[^\W_]+", pieces.inline_text(block.inlines).lower()))[:60]
        count = self._headings[slug] = self._headings.get(slug, 0) + 1
        return f"h{self._top}_{slug}" + (f"_{count}" if count > 1 else "")

    def _container(self, block: Block, at: str) -> str:
        outer, self._embeds = self._embeds, []
        html = super()._container(block, at)
        embeds, self._embeds = self._embeds, outer
        if not embeds:
            return html
        opened = "".join(
            self._html.macro("chain", "embed", self._html.view(node))
            for node in embeds
            if node.prose
        )
        # Inside a passage's element, another node's words would pass for its own.
        if not opened or "data-text" in at:
            return html
        if block.kind == "item":
            return f"{html.removesuffix('</li>')}{opened}</li>"
        alone = block.kind == "paragraph" and len(block.inlines) == 1 and not at
        return opened if alone else html + opened

    def _link(self, link: Link) -> str:
        target = self._edition.nodes[link.target]
        if link.embed:
            self._embeds.append(target)
        if self._titles and not link.aliased:
            return self._html.link(target)
        return super()._link(link)
