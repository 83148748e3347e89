"""Create a node for each footnote marker in a chapter, in any format."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from anchorpress.model.captions import caption_markers, table_under
from anchorpress.model.context import (
    Context,
    TableTrail,
    picture_context,
    struck_context,
    table_context,
)
from anchorpress.model.headings import HeadingTrail
from anchorpress.model.nodes import Node
from anchorpress.model.prose import (
    CAPTION,
    Block,
    Inline,
    Link,
    Marker,
    Prose,
    Span,
    inline_text,
    rewrite,
)


def place_markers(
    chapter: str, prose: Prose, describe: Callable[[str], Node]
) -> tuple[Prose, list[Node]]:
    """Return the prose with marker labels replaced by node IDs, and the new nodes.

    The prose must already have its spans. `describe` gives the fields that all markers with one
    label share: kind, targets and number. An ID is derived only from the covered words and the
    targets, so that renumbering or an edit elsewhere does not change it.
    """
    nodes: list[Node] = []
    placed: dict[int, Block] = {}  # by the identity of the block that it replaces
    uses: Counter[str] = Counter()
    trail, table = HeadingTrail(), TableTrail()
    captioned: dict[int, tuple[Context, ...]] = {}  # by the identity of the caption
    for block in trail.walk(prose):
        table.enter(block)
        if block.kind == "figure":
            captioned |= _tables_by_caption(block)
        inlines = list(block.inlines)
        stack: list[str] = []
        span, span_at = Span((), ()), 0
        for position, piece in enumerate(block.inlines):
            if isinstance(piece, Span):
                span, span_at, stack = piece, position, []
            elif isinstance(piece, Marker):
                template = describe(piece.node)
                node_id = _marker_id(chapter, span, template, uses)
                node = _marker_node(template, node_id, span, trail, piece.line)
                context = (*table.context(block), *captioned.get(id(block), ()), *_within(span))
                nodes.append(replace(node, context=context) if context else node)
                stack.append(node_id)
                inlines[position] = Marker(node_id, piece.line)
                inlines[span_at] = Span(tuple(stack), span.inlines)
        if stack:
            placed[id(block)] = replace(block, inlines=tuple(inlines))
    return rewrite(prose, lambda block: placed.get(id(block), block)), nodes


def _marker_node(template: Node, node_id: str, span: Span, trail: HeadingTrail, line: int) -> Node:
    return replace(
        template,
        id=node_id,
        line=line,
        text=inline_text(span.inlines).strip(),
        heading_path=trail.titles,
        named=(*trail.links, *(piece for piece in span.inlines if isinstance(piece, Link))),
    )


def _tables_by_caption(figure: Block) -> dict[int, tuple[Context, ...]]:
    if not (caption_markers(figure) and (table := table_under(figure))):
        return {}
    return {id(part): (table_context(table),) for part in figure.children if part.info == CAPTION}


def _within(span: Span) -> Iterator[Context]:
    if len(span.inlines) != 1 or type(span.inlines[0]) is not str:
        words = (Block("paragraph", span.inlines),)
        yield from (*struck_context(words), *picture_context(words))


def _marker_id(chapter: str, span: Span, template: Node, uses: Counter[str]) -> str:
    # A link's words are left out: the digest must not confirm a guess at a withheld note's name.
    words: tuple[Inline, ...] = tuple(p for p in span.inlines if not isinstance(p, Link))
    identity = [
        " ".join(inline_text(words).split()),
        template.handle or "",
        *sorted(template.rests_on),
    ]
    digest = hashlib.sha256("\n".join(identity).encode()).hexdigest()[:10]
    uses[digest] += 1
    return f"{chapter}#c-{digest}" + (f"-{uses[digest]}" if uses[digest] > 1 else "")
