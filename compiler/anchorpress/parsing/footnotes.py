"""Separate a chapter's footnote definitions from its text."""

from msgspec import Struct

from anchorpress.model.prose import Block, Prose, rewrite


class Footnote(Struct, frozen=True):
    label: str  # case-folded, as Markdown compares labels
    line: int
    prose: Prose


def take_footnotes(body: Prose) -> tuple[Prose, list[Footnote]]:
    footnotes = []

    def take(block: Block) -> Block | None:
        if block.kind != "footnote":
            return block
        footnotes.append(Footnote(block.info.casefold(), block.line, block.children))
        return None

    return rewrite(body, take), footnotes
