"""Shorten a line of a file for a message."""

import re

from anchorpress.parsing.comments.ranges import OPENERS
from anchorpress.support.patterns import regex

_LENGTH = 160
_COMMENT = regex(f"({'|'.join(map(re.escape, OPENERS))}).+")


def excerpt_of(line: str) -> str:
    """With its indentation, which may be the mistake, and without the words of a comment."""
    text = _COMMENT.sub(r"\1 …", line.rstrip(" \t"))
    half = _LENGTH // 2  # anchors and IDs are at the end of a line
    return text if len(text) <= _LENGTH else f"{text[:half]} … {text[-half:]}"
