"""Detect hidden content in a spreadsheet."""

import io
import re
import zipfile
import zlib

from anchorpress.support import limits

# Office Open XML first, then OpenDocument.
_HIDDEN = re.compile(
    rb'<(?:\w+:)?(?:row|col)\b[^<>]*\bhidden="(?:1|true)"|\bstate="(?:hidden|veryHidden)"'
    rb"|<(?:\w+:)?(?:comment|threadedComment)\s"
    rb'|table:visibility="(?:collapse|filter)"|<style:table-properties\b[^<>]*table:display="false"'
    rb"|<office:annotation\b"
)


def may_have_hidden_parts(content: bytes) -> bool:
    """Hidden sheets, rows or columns, or comments. True also if the file cannot be searched."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as book:
            parts = [part for part in book.infolist() if part.filename.endswith(".xml")]
            too_large = any(part.file_size > limits.ATTACHMENT_BYTES for part in parts)
            return too_large or any(_HIDDEN.search(book.read(part)) for part in parts)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
        return True
