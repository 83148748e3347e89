"""Build a block from the Markdown parser's events."""

from typing import Any

from msgspec.structs import replace

from anchorpress.model.prose import Block, BlockKind, Fold, inline_text
from anchorpress.support import limits
from anchorpress.support.patterns import regex

_KINDS: dict[str, BlockKind] = {
    "Heading": "heading",
    "List": "list",
    "Item": "item",
    "BlockQuote": "quote",
    "CodeBlock": "code",
    "Table": "table",
    "TableHead": "row",
    "TableRow": "row",
    "TableCell": "cell",
    "FootnoteDefinition": "footnote",
}
_CALLOUT = regex(r"\[!([\w-]+)(?:\|[^\[\]]*)?\]([+-]?)\s*")  # after a bar, hints for a theme
_FOLDS = {"": 0, "+": Fold.OPEN, "-": Fold.CLOSED}


def named(block: Block, anchor: str) -> Block:
    """The block with this ID. A block that already has an ID is wrapped in a new one."""
    if block.anchor is None:
        return replace(block, anchor=anchor)
    depth = block.level + 1 if block.kind == "quote" else 1
    if depth > limits.NESTING:
        raise limits.LimitError(f"one block has more IDs than the limit of {limits.NESTING}.")
    return Block("quote", (), (block,), block.line, anchor, depth)


class OpenBlock:
    """An unfinished block. Its text collects in `children`, as one paragraph per block ID."""

    __slots__ = (
        "alignments",
        "anchor",
        "children",
        "info",
        "kind",
        "labels",
        "level",
        "line",
        "names",
    )

    def __init__(self, kind: BlockKind, line: int) -> None:
        self.kind = kind
        self.line = line
        self.children: list[Block] = []
        self.anchor: str | None = None
        self.names: list[str] = []  # of a table: the IDs on the lines under it
        self.labels: list[str] = []  # of a source's numbered list: its numbers as typed
        self.level = 0
        self.info = ""
        self.alignments: tuple[str, ...] = ()

    @classmethod
    def of(cls, tag: str, value: Any, line: int, parents: list["OpenBlock"]) -> "OpenBlock":
        block = cls(_KINDS.get(tag, "paragraph"), line)
        if tag == "Heading":
            block.level = int(value["level"][1])
        elif tag == "TableCell":
            table, row = parents[-2:]
            block.info = table.alignments[len(row.children)].lower().replace("none", "")
        elif tag == "Table":
            block.alignments = value
        elif tag == "CodeBlock" and isinstance(value, dict):
            block.info = value["Fenced"].partition(" ")[0]
        elif tag in ("List", "FootnoteDefinition") and value is not None:
            block.info = str(value)
        return block

    @property
    def takes_ids(self) -> bool:
        return self.kind not in ("code", "cell")

    def close(self) -> list[Block]:
        kind, children = self.kind, self.children
        if kind == "paragraph":
            return children
        if kind == "quote" and children and (callout := self._as_callout()):
            return [callout]
        if kind == "table" and children[-1].anchor and not any(r.anchor for r in children[:-1]):
            # After the last row alone, an ID names the table; after several, each names its row.
            self.names.insert(0, children[-1].anchor)
            children[-1] = replace(children[-1], anchor=None)
        own = Block("paragraph")
        if kind not in ("quote", "footnote") and children and children[0].kind == "paragraph":
            own = children.pop(0)
        anchor, under = self.anchor or own.anchor, (*own.children, *children)
        return [Block(kind, own.inlines, under, self.line, anchor, self.level, self.info)]

    def _as_callout(self) -> Block | None:
        title, *body = self.children
        first = title.inlines[0] if title.kind == "paragraph" and title.inlines else None
        if not isinstance(first, str) or not (match := _CALLOUT.match(first)):
            return None
        inlines = (first[match.end() :], *title.inlines[1:])
        if title.anchor and self.anchor:
            body.insert(0, replace(title, inlines=inlines))
            inlines = ()
        else:
            body[:0] = title.children
        inlines = inlines if inline_text(inlines) else ()
        anchor = self.anchor or title.anchor
        fold = _FOLDS[match[2]]
        return Block("callout", inlines, tuple(body), self.line, anchor, fold, match[1].lower())
