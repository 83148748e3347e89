"""Turn prose and facts into the plain lines that search indexes."""

from collections.abc import Iterable, Iterator

from anchorpress.emit.interface_text import Text
from anchorpress.emit.labels import FILE_FACTS
from anchorpress.emit.removed_links import translated
from anchorpress.emit.search.hits import BLOCK_END
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Link, Prose, inline_text, plain_text, walk
from anchorpress.support.patterns import regex

_JOINING_SIGNS = regex(r"\A[\s,;:]*(?:[–—-]\s+)?")


def joined(lines: Iterable[str | None]) -> str:
    return BLOCK_END.join(filter(None, lines))


def own_line(block: Block) -> str:
    """Its words without those of the blocks under it. A row has those of its cells."""
    if block.kind == "row":
        return plain_text((block,))
    return "" if block.kind == "cell" else inline_text(block.inlines).strip()


def lines_of(prose: Prose, text: Text) -> Iterator[str]:
    """A note's title that opens a list item is left out, since that note is a hit of its own."""
    for block in walk(translated(text, prose)):
        first = block.inlines[0] if block.kind == "item" and block.inlines else None
        if isinstance(first, Link) and not first.aliased:
            yield _JOINING_SIGNS.sub("", inline_text(block.inlines[1:]).rstrip())
        else:
            yield own_line(block)


def details_of(note: Node, text: Text) -> Iterator[str]:
    """Its facts as its page words them, and its remarks on other notes."""
    yield from (text.fact(fact)[1] for fact in note.facts if fact.key not in FILE_FACTS)
    yield from (relation.note for relation in note.relations if relation.note)
