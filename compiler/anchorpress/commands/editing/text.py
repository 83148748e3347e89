"""A note's bytes as text to edit, and that text as `check` would read it."""

import io
import json
import re
import unicodedata

from anchorpress.parsing.frontmatter import Document, split_document
from anchorpress.support.line_ends import is_text

LINE_END = re.compile(r"\r\n|\r|\n")


class UneditableError(Exception):
    """The note is written in a way that leaves no safe place for the change."""


def decoded(content: bytes) -> str:
    """With its byte-order mark and its own line ends, so that it encodes to the same bytes."""
    if not is_text(content):
        raise UneditableError
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        raise UneditableError from error


def lines_of(text: str) -> list[str]:
    """Each with its own line end. They are counted as findings count them."""
    return io.StringIO(text, newline="").readlines()


def quoted(text: str) -> str:
    """In double quotes, for YAML and JSON alike."""
    return json.dumps(text, ensure_ascii=False)


def as_plain(text: str) -> str:
    return unicodedata.normalize("NFC", LINE_END.sub("\n", text.removeprefix("\ufeff")))


def as_read(text: str) -> Document:
    document = split_document(as_plain(text))
    if document.problem or document.repeated:
        raise UneditableError
    return document
