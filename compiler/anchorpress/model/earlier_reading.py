"""Work out how earlier releases read the same Markdown, since their verdicts hold its digests.

Only what showed the reviewer the same thing in other signs is undone here, such as `10<sup>3</sup>`
for 10³. Where characters were lost, as from `2*3*4`, they judged another text.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from anchorpress.model import prose as styles
from anchorpress.model.context import TableTrail, picture_context, struck_context
from anchorpress.model.headings import HeadingTrail
from anchorpress.model.kept_asterisks import with_asterisks
from anchorpress.model.nodes import Node, Posit
from anchorpress.model.prose import (
    Aside,
    Block,
    Image,
    Inline,
    Link,
    Origin,
    Prose,
    Run,
    Span,
    inline_text,
    pieces,
    plain_text,
    rewrite,
    rewrite_inlines,
    walk,
)
from anchorpress.support.patterns import regex

_Rewrite = Callable[[Prose], Prose]
_TAGS = {styles.SUPERSCRIPT: "sup", styles.SUBSCRIPT: "sub"}
_IN_TITLE = regex(r"~~|([⁰¹²³⁴-ⁿ]+)|([₀-₎]+)")


def earlier_readings(nodes: Mapping[str, Node]) -> Iterator[dict[str, Node]]:
    """For each earlier way of reading, the nodes that it read otherwise."""
    yield from _before_0_5(nodes)
    if starred := [node for node in nodes.values() if _kept_asterisks(node)]:
        yield _read_again(starred, nodes, with_asterisks, lambda prose: prose)


def _before_0_5(nodes: Mapping[str, Node]) -> Iterator[dict[str, Node]]:
    """Once, and again if a title's ² may have been a tag."""
    changed = _read_again([*filter(_reads_otherwise, nodes.values())], nodes, _prose, _unstruck)
    if changed:
        yield changed
    titles = {
        node.id: replace(changed.get(node.id, node), title=_IN_TITLE.sub(_as_tags, node.title))
        for node in nodes.values()
        if node.title and _IN_TITLE.search(node.title)
    }
    if titles:
        yield changed | titles


def _read_again(
    own: list[Node], nodes: Mapping[str, Node], read: _Rewrite, for_text: _Rewrite
) -> dict[str, Node]:
    """`read` gives the earlier prose, and `for_text` what of that became a node's text."""
    changed = {node.id: _node(node, read, for_text) for node in own}
    for whole in [node for node in changed.values() if node.kind in ("chapter", "source")]:
        changed |= {part.id: part for part in _parts(whole, changed, nodes, for_text)}
    return changed


def _bound_prose(node: Node) -> Prose:
    prose = node.prose
    if node.kind in ("citation", "posit", "source"):  # no verdict binds another note's sections
        prose += tuple(block for part in node.sections for block in part.prose)
        prose += node.posit.rationale + node.posit.question if node.posit else ()
    return prose


def _kept_asterisks(node: Node) -> bool:
    prose = _bound_prose(node)
    return any(isinstance(p, Run | Link) and p.style for p in pieces(prose)) and (
        with_asterisks(prose) != prose
    )


def _reads_otherwise(node: Node) -> bool:
    prose = _bound_prose(node)
    return any(
        block.kind == "figure" or (block.info and block.kind in ("paragraph", "item", "table"))
        for block in walk(prose)
    ) or any(map(_is_new, pieces(prose)))


def _is_new(piece: Inline) -> bool:
    if isinstance(piece, Run):
        return bool(piece.style & ~(styles.EMPHASIS | styles.STRONG | styles.CODE))
    return isinstance(piece, Aside) or (isinstance(piece, Link) and bool(piece.name))


def _as_tags(match: re.Match[str]) -> str:
    tag, level = "sup" if match[1] else "sub", unicodedata.normalize("NFKC", match[0])
    return "" if match[0] == "~~" else f"<{tag}>{level}</{tag}>"


def _node(node: Node, read: _Rewrite, for_text: _Rewrite) -> Node:
    prose = read(node.prose)
    return replace(
        node,
        prose=prose,
        text=plain_text(for_text(prose)) if node.text == plain_text(node.prose) else node.text,
        posit=node.posit and Posit(read(node.posit.rationale), read(node.posit.question)),
        sections=tuple(replace(part, prose=read(part.prose)) for part in node.sections),
    )


def _parts(
    whole: Node, changed: Mapping[str, Node], nodes: Mapping[str, Node], for_text: _Rewrite
) -> Iterator[Node]:
    """Its passages and sentences, with what they take from the text around them."""
    trail, table = HeadingTrail(), TableTrail()
    digests = {item.file: item.sha256 for item in whole.context}
    for block, bare in zip(walk(whole.prose), trail.walk(for_text(whole.prose)), strict=True):
        table.enter(block)
        if block.anchor and (name := f"{whole.id}#^{block.anchor}") in nodes:
            passage = changed.get(name, nodes[name])
            kept = (item for item in passage.context if item.key != "table-header")
            context = (*(table.context(block) if block.kind == "row" else ()), *kept)
            yield replace(passage, heading_path=trail.titles, context=context)
        for span, bare_span in zip(block.inlines, bare.inlines, strict=True):
            for name in span.markers if isinstance(span, Span) else ():
                words = (Block("paragraph", (span,)),)
                pictures = (replace(p, sha256=digests.get(p.file)) for p in picture_context(words))
                context = (*table.context(block), *struck_context(words), *pictures)
                text = inline_text((bare_span,)).strip()
                yield replace(changed.get(name, nodes[name]), text=text, context=context)


def _unstruck(prose: Prose) -> Prose:
    def unstruck(piece: Inline) -> Inline:
        return replace(piece, style=piece.style & ~styles.STRIKE) if type(piece) is Run else piece

    return rewrite(prose, lambda block: rewrite_inlines(block, unstruck))


def _prose(prose: Prose) -> Prose:
    asides = {block.info: block.inlines for block in walk(prose) if block.kind == "aside"}
    return tuple(_blocks(prose, asides))


def _blocks(prose: Prose, asides: Mapping[str, tuple[Inline, ...]]) -> Iterator[Block]:
    for block in prose:
        if block.kind in ("table", "figure") and block.info:  # it was typed in HTML
            yield Block("paragraph", (" ".join(block.info.split()),), anchor=block.anchor)
        elif block.kind == "figure":
            yield from _blocks(_without_figure(block), asides)
        elif block.kind != "aside":
            inlines = tuple(_inlines(block.inlines, asides))
            if block.kind in ("paragraph", "item") and block.info[:1].isdigit():
                inlines = (str(inlines[0]).removeprefix(block.info).lstrip(), *inlines[1:])
            yield replace(block, inlines=inlines, children=tuple(_blocks(block.children, asides)))


def _without_figure(figure: Block) -> Prose:
    first, last = figure.children[0], figure.children[-1]
    caption, shown = (first, last) if first.info == styles.CAPTION else (last, first)
    if caption.level == Origin.DESCRIPTION:
        words = inline_text(caption.inlines)
        return (
            rewrite_inlines(shown, lambda p: replace(p, text=words) if type(p) is Image else p),
        )
    if caption.level == Origin.LAST_ROW:
        empty = (Block("cell"),) * (len(shown.children[0].children) - 1)
        row = Block("row", children=(Block("cell", caption.inlines), *empty))
        return (replace(shown, children=(*shown.children, row)),)
    if caption.level != Origin.SAME_PARAGRAPH:
        return figure.children
    opening, *rest = last.inlines
    if isinstance(opening, Span):  # its sentence began with the picture
        return (
            replace(last, inlines=(Span(opening.markers, first.inlines + opening.inlines), *rest)),
        )
    return (replace(caption, inlines=first.inlines + last.inlines),)


def _inlines(
    inlines: tuple[Inline, ...], asides: Mapping[str, tuple[Inline, ...]]
) -> Iterator[Inline]:
    for highlighted, group in groupby(inlines, partial(_has_style, styles.HIGHLIGHT)):
        own = tuple(group)
        across_styles = highlighted and (len(own) > 1 or "=" in inline_text(own))
        yield from ["=="] * across_styles
        for underlined, part in groupby(own, partial(_has_style, styles.UNDERLINE)):
            yield from ["<u>"] * underlined
            yield from (earlier for piece in part for earlier in _piece(piece, asides))
            yield from ["</u>"] * underlined
        yield from ["=="] * across_styles


def _has_style(style: int, piece: Inline) -> bool:
    return isinstance(piece, Run) and bool(piece.style & style)


def _piece(piece: Inline, asides: Mapping[str, tuple[Inline, ...]]) -> tuple[Inline, ...]:
    match piece:
        case Span(markers, inlines):
            return (Span(markers, tuple(_inlines(inlines, asides))),)
        case Aside(label):
            return "^[", *_inlines(asides.get(label, ()), asides), "]"
        case Link() if piece.name:
            return (replace(piece, text=piece.name),)
        case Run(text, style) if style & styles.TAGGED:
            typed = "<br>" if text == "\n" else f"<s>{text}</s>"
            return (Run(typed, style & ~(styles.TAGGED | styles.STRIKE)),)
        case Run(text, style):
            for bit, tag in _TAGS.items():
                text = f"<{tag}>{text}</{tag}>" if style & bit else text
            return (replace(piece, text=text, style=style & ~sum(_TAGS)),)
    return (piece,)
