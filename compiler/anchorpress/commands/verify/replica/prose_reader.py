"""Read a chapter's blocks, sentences and markers back from its page, without their formatting."""

from xml.etree.ElementTree import Element

from anchorpress.bundle.schema import Node
from anchorpress.bundle.sentences import words_of_sentence
from anchorpress.commands.verify.html_tree import BLOCK_TAGS, has_class, typed_text
from anchorpress.commands.verify.page import Page
from anchorpress.model.prose import (
    CAPTION,
    WITHHELD,
    Block,
    BlockKind,
    Inline,
    Marker,
    Mention,
    Prose,
    Span,
)

_KINDS: dict[str, BlockKind] = {
    **dict.fromkeys(("h2", "h3", "h4", "h5", "h6"), "heading"),
    "ul": "list",
    "ol": "list",
    "li": "item",
    "blockquote": "quote",
    "figure": "figure",
    "hr": "rule",
}


class ProseReader:
    """It takes the page on trust. What it reads is then compared with the bundle."""

    def __init__(self, page: Page, chapter: Node) -> None:
        self._page, self._chapter = page, chapter.id
        # A page shows headings of the first two levels alike.
        self._levels = (each.level for each in chapter.sentences if each.kind == "heading")
        self._words = {each.id: words_of_sentence(chapter, each) for each in chapter.sentences}
        # Both by the identity of a block.
        self.sentences: dict[int, list[tuple[Inline, ...]]] = {}
        self.embedding: set[int] = set()  # paragraphs whose place an embedded note has taken

    def blocks(self, parent: Element) -> Prose:
        shown = (child for child in parent if child.tag in BLOCK_TAGS)
        return tuple(self._block(child) for child in shown if not has_class(child, "ap-embed"))

    def heading(self, element: Element) -> Block:
        return Block("heading", self._inlines(element), level=next(self._levels, 2))

    def mentions(self, element: Element) -> list[Mention]:
        return [self._mention(link) for link in element.iter("a") if has_class(link, "ap-mention")]

    def _block(self, element: Element) -> Block:
        kind, name = _kind(element), element.get("id", "")
        anchor = name.removeprefix("block_") if name and not name.startswith("s_") else None
        if kind == "heading":
            return self.heading(element)
        if element.tag == "div" and [*element.attrib] == ["id"]:
            block = self._with_sentences(Block("paragraph", (self._words.get(name, ""),)), [])
            self.embedding.add(id(block))
            return block
        if kind == "code":
            return Block(kind, ("".join(element.itertext()),), anchor=anchor)
        if kind == "table":
            return Block(kind, children=tuple(map(self._row, element.iter("tr"))), anchor=anchor)
        title = element[0] if kind == "callout" and len(element) else element
        spans = [self._inlines(span) for span in title if span.tag == "span"]
        children = self.blocks(element)[title is not element :]
        info = CAPTION if element.tag == "figcaption" else ""
        inlines = tuple(piece for span in spans for piece in span)
        return self._with_sentences(Block(kind, inlines, children, anchor=anchor, info=info), spans)

    def _with_sentences(self, block: Block, spans: list[tuple[Inline, ...]]) -> Block:
        self.sentences[id(block)] = spans or [block.inlines] * bool(block.inlines)
        return block

    def _row(self, row: Element) -> Block:
        cells = (() if "hidden" in cell.attrib else self._inlines(cell) for cell in row)
        return Block("row", children=tuple(Block("cell", inlines) for inlines in cells))

    def _inlines(self, parent: Element) -> tuple[Inline, ...]:
        pieces: list[Inline] = [parent.text or ""]
        for child in parent:
            if name := child.get("data-cite"):
                pieces.append(Marker(name))
            elif has_class(child, "ap-mention"):
                pieces.append(self._mention(child))
            elif covers := child.get("data-covers"):
                markers = tuple(f"{self._chapter}#{fragment}" for fragment in covers.split())
                pieces.append(Span(markers, self._inlines(child)))
            elif has_class(child, "ap-bare"):
                pieces += self._inlines(child)
            elif child.get("data-flag") == WITHHELD.kind:
                pieces.append(WITHHELD)
            elif "hidden" not in child.attrib:
                pieces.append(typed_text(child))
            pieces.append(child.tail or "")
        return tuple(piece for piece in pieces if piece != "")

    def _mention(self, link: Element) -> Mention:
        """The bundle has only its number, so it may name any nodes. Its endnote has them."""
        note = self._page.by_id(link.get("href", "").removeprefix("#"))
        rows = () if note is None else (p for p in note.findall("p") if "class" not in p.attrib)
        cited = (self._page.target(each) for row in rows for each in row.findall("a")[:1])
        number = "".join(filter(str.isdecimal, link.text or ""))[:9]
        return Mention(int(number or 0), tuple(node.id for node in cited if node))


def _kind(element: Element) -> BlockKind:
    if element.tag in ("pre", "ap-diagram"):
        return "code"
    if has_class(element, "ap-scroll"):
        return "table"
    if has_class(element, "ap-aside"):
        return "aside"
    if has_class(element, "ap-notice"):
        return "withdrawn"
    if "data-callout" in element.attrib:
        return "callout"
    return "footnote" if "data-footnote" in element.attrib else _KINDS.get(element.tag, "paragraph")
