"""Join each picture, table and diagram with its caption."""

from collections.abc import Callable

from msgspec.structs import replace

from anchorpress.model.prose import CAPTION, Block, Image, Inline, Origin, Prose, inline_text
from anchorpress.support.patterns import regex

_NUMBER = r"\s*(?:[A-Z]{0,2}[.-]?\d{1,4}(?:[.–-]\d{1,4}){0,3}[a-z]?|[A-Z]|[IVXL]{2,6})"
_END = r"(?:\s?:|\.(?!\d)|\s[–—|-])\s"
_OF_TABLE = regex(rf"\s*(?:(?i:Table|Tab\.|Tabelle|Exhibit)(?:{_NUMBER}{_END}|:\s)|:\s)")
_OF_PICTURE = regex(
    r"\s*(?i:Figure|Fig\.|Chart|Diagram|Map|Photo|Plate|Exhibit"
    rf"|Abbildung|Abb\.|Grafik|Diagramm|Karte|Bild|Foto)(?:{_NUMBER}{_END}|:\s)"
)
_OF_EITHER = regex(f"{_OF_PICTURE.pattern}|{_OF_TABLE.pattern}")  # a table may be a picture

_NOTHING = Block("rule")

TitleOf = Callable[[Image], str | None]


def with_captions(prose: Prose, take_title: TitleOf) -> Prose:
    blocks = [_with_own_caption(block, take_title) for block in prose]
    result: list[Block] = []
    for position, block in enumerate(blocks):
        last = result[-1] if result else _NOTHING
        if _is_caption_of(block, last) and not _heads_a_table(*blocks[position : position + 3]):
            result[-1] = _figure(last, _caption(block))
        elif _is_caption_of(last, block):
            result[-1] = _figure(_caption(last), block)
        else:
            result.append(block)
    return tuple(_titled(block, take_title) for block in result)


def _heads_a_table(line: Block, below: Block = _NOTHING, further: Block = _NOTHING) -> bool:
    """Between two tables, a caption belongs to the lower, unless that has one under it."""
    return (
        below.kind == "table" and _is_caption_of(line, below) and not _is_caption_of(further, below)
    )


def take_caption_row(rows: list[Block]) -> Prose:
    """A caption with no blank line between it and the table above is parsed as a last row."""
    first, *others = rows[-1].children
    if not rows[1:] or not others or rows[-1].anchor or any(cell.inlines for cell in others):
        return ()
    line = Block("paragraph", first.inlines, (), rows[-1].line, level=Origin.LAST_ROW)
    if not _is_caption_of(line, Block("table")):
        return ()
    rows.pop()
    return (line,)


def _is_caption_of(line: Block, subject: Block) -> bool:
    if (
        line.kind != "paragraph"
        or line.anchor
        or subject.kind not in ("table", "code", "paragraph")
    ):
        return False
    if subject.kind == "table":
        return bool(_OF_TABLE.match(inline_text(line.inlines)))
    is_picture = subject.info == "mermaid" if subject.kind == "code" else bool(_pictures(subject))
    return is_picture and not _pictures(line) and bool(_OF_EITHER.match(inline_text(line.inlines)))


def _pictures(block: Block) -> list[Image]:
    """Those of a paragraph that has nothing else."""
    if (
        block.kind != "paragraph"
        or block.anchor
        or not any(type(p) is Image for p in block.inlines)
    ):
        return []
    alone = all(isinstance(piece, Image) or _is_space(piece) for piece in block.inlines)
    return [piece for piece in block.inlines if isinstance(piece, Image)] if alone else []


def _is_space(piece: Inline) -> bool:
    return isinstance(piece, str) and piece.isspace()


def _with_own_caption(block: Block, take_title: TitleOf) -> Block:
    """A caption on the line directly above or below a picture is part of its paragraph."""
    if block.kind in ("quote", "callout"):
        return replace(block, children=with_captions(block.children, take_title))
    if block.kind != "paragraph" or block.anchor or len(block.inlines) < 2:
        return block
    words = [n for n, p in enumerate(block.inlines) if not (isinstance(p, Image) or _is_space(p))]
    if not words or len(words) == len(block.inlines):
        return block
    start, end = words[0], words[-1] + 1
    before, line, after = (
        replace(block, inlines=block.inlines[part], children=())
        for part in (slice(start), slice(start, end), slice(end, None))
    )
    caption = _caption(replace(line, children=block.children), Origin.SAME_PARAGRAPH)
    if _is_caption_of(line, before) and not _pictures(after):
        return _figure(before, caption)
    if _is_caption_of(line, after) and not _pictures(before):
        return _figure(caption, after)
    return block


def _titled(block: Block, take_title: TitleOf) -> Block:
    """A picture without a caption line takes its title, or a description that reads as one."""
    pictures = _pictures(block)
    if len(pictures) != 1:
        return block
    (picture,), title = pictures, take_title(pictures[0])
    if title and title != picture.text:
        return _figure(block, _caption(replace(block, inlines=(title,)), Origin.TITLE))
    if not (title or _OF_EITHER.match(picture.text)):
        return block
    caption = _caption(replace(block, inlines=(picture.text,)), Origin.DESCRIPTION)
    return _figure(replace(block, inlines=(replace(picture, text=""),)), caption)


def _caption(block: Block, origin: Origin = Origin.OWN_PARAGRAPH) -> Block:
    return replace(block, info=CAPTION, level=block.level or origin)


def _figure(*parts: Block) -> Block:
    return Block("figure", children=parts, line=parts[0].line)
