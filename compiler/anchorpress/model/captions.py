"""Relate a table to the markers in its caption, which cover its cells."""

from anchorpress.model.prose import CAPTION, Block, Marker


def table_under(figure: Block) -> Block | None:
    """The table of a `figure` block, whether its caption is above or below it."""
    tables = (block for block in figure.children if block.kind == "table")
    return next(tables, None) if figure.kind == "figure" else None


def caption_markers(figure: Block) -> tuple[str, ...]:
    """The `node` of each marker in the caption of a table."""
    captions = (block for block in figure.children if block.info == CAPTION)
    inlines = (piece for block in captions for piece in block.inlines)
    markers = (piece.node for piece in inlines if isinstance(piece, Marker))
    return tuple(markers) if table_under(figure) else ()
