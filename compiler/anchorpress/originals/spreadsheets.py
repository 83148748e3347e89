"""Detect hidden content in a spreadsheet."""

import io
import re
import zipfile
import zlib

from anchorpress.support import limits

# Office Open XML first, then OpenDocument.
_CELLS = (
    rb'<(?:\w+:)?(?:row|col)\b[^<>]*\bhidden="(?:1|true)"|table:visibility="(?:collapse|filter)"'
)
_OTHERS = (
    rb'\bstate="(?:hidden|veryHidden)"|<(?:\w+:)?(?:comment|threadedComment)\s'
    rb'|<style:table-properties\b[^<>]*table:display="false"|<office:annotation\b'
)
_BINARY_BOOK = "xl/workbook.bin"


def may_have_hidden_parts(content: bytes) -> bool:
    """Hidden sheets, rows or columns, or comments."""
    return _may_have(content, re.compile(_CELLS + b"|" + _OTHERS))


def may_have_hidden_cells(content: bytes) -> bool:
    """Hidden rows or columns."""
    return _may_have(content, re.compile(_CELLS))


def _may_have(content: bytes, markup: re.Pattern[bytes]) -> bool:
    """True also if the file cannot be searched."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as book:
            parts = [part for part in book.infolist() if part.filename.endswith(".xml")]
            too_large = any(part.file_size > limits.ATTACHMENT_BYTES for part in parts)
            is_binary = _BINARY_BOOK in book.namelist()
            return is_binary or too_large or any(markup.search(book.read(part)) for part in parts)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
        return True
