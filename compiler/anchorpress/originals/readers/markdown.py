"""Read Markdown by the words that it shows, with the parser that reads a vault's copy."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from anchorpress.model import prose
from anchorpress.model.prose import Block, Image, Inline, Run
from anchorpress.originals.document import Cell, Document, UnreadableOriginalError
from anchorpress.originals.readers.package import whole_number
from anchorpress.originals.readers.plain_text import decoded
from anchorpress.originals.readers.transcript import LOWERED, MARK, RAISED, STRUCK, Transcript
from anchorpress.originals.tex import typeset
from anchorpress.parsing.comments.strip import strip_comments
from anchorpress.parsing.frontmatter import Document as Split
from anchorpress.parsing.frontmatter import split_document
from anchorpress.parsing.markdown.parser import parse_markdown
from anchorpress.support.limits import LimitError

_STYLES = {prose.SUPERSCRIPT: RAISED, prose.SUBSCRIPT: LOWERED, prose.STRIKE: STRUCK}
_MARK = re.compile(r"\[\^([^\]\s]{1,20})\]")
_FIELD = re.compile(r"^[\w-]+ ?:", re.MULTILINE)


def split_frontmatter(text: str) -> Split:
    """Somebody else's Markdown may open with a rule. What has no field is text."""
    split = split_document(text)
    is_text = split.problem and not _FIELD.search(text.removesuffix(split.body))
    return replace(split, body=text) if is_text else split


def read_markdown(content: bytes) -> Document:
    text = re.sub(r"\r\n?", "\n", decoded(content))
    try:
        body = split_frontmatter(text).body
        uncommented = strip_comments(body)
        # In a source, a mark that is never closed is a sign like any other.
        source = uncommented if uncommented.unclosed is None else body
        blocks = parse_markdown(source, verbatim=True).prose
    except LimitError as error:
        fix = "Give it the ending .txt, to compare it as plain text."
        raise UnreadableOriginalError("is past the limits for Markdown", fix) from error
    out = Transcript()
    _write(out, sorted(blocks, key=lambda block: block.kind == "footnote"))
    return out.document()


def _write(out: Transcript, blocks: Iterable[Block], first_number: str = "") -> None:
    for number, block in enumerate(blocks, whole_number(first_number, 1)):
        if first_number:
            out.label(f"{number}.")
        if block.kind == "footnote":
            out.label(block.info, MARK)
        if block.kind == "table":
            _table(out, block)
        elif block.kind == "code":
            for line in prose.inline_text(block.inlines).splitlines():
                out.write(line)
                out.end_line()
        else:
            _inlines(out, block.inlines)
            out.end_line()
            _write(out, block.children, block.info if block.kind == "list" else "")
        out.drop_label()


def _table(out: Transcript, table: Block) -> None:
    number = next(out.tables)
    for row, cells in enumerate(table.children):
        for column, cell in enumerate(cells.children):
            if cell.span != prose.COVERED:
                with out.in_cell(Cell(number, row, column, *cell.span)):
                    _inlines(out, cell.inlines)


def _inlines(out: Transcript, pieces: Iterable[Inline]) -> None:
    for piece in pieces:
        if isinstance(piece, Image):  # its description does not show
            continue
        run = piece if isinstance(piece, Run) else Run(prose.piece_text(piece))
        style = sum(ours for theirs, ours in _STYLES.items() if run.style & theirs)
        text = typeset(run.text) if run.style & prose.FORMULA else run.text
        for place, words in enumerate(_MARK.split(text)):
            out.write(words, MARK if place % 2 else style)
