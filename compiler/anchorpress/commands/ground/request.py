"""What the author asks of `ground`."""

import re
import unicodedata
from dataclasses import dataclass

from anchorpress.support.errors import AnchorpressError

PLAIN_QUOTES = str.maketrans("‘’‚“”„", "'''\"\"\"")
_SPACES = re.compile(r"[ \t\n\r\v\f\x85\u2028\u2029]+")
_NO_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, kw_only=True)
class Request:
    passage: str
    statement: str
    assertion: str | None = None
    topic: str | None = None
    chapter: str | None = None
    sentence: str | None = None
    replaces: tuple[str, ...] = ()


def one_line_of(typed: str, option: str) -> str:
    text = unicodedata.normalize("NFC", _SPACES.sub(" ", typed).strip())
    if not text:
        raise AnchorpressError(f"{option} is empty.")
    if _NO_TEXT.search(text):
        raise AnchorpressError(f"{option} holds a control character, or bytes that are no text.")
    return text


def unwritable(option: str) -> AnchorpressError:
    return AnchorpressError(
        f"The words of {option} would not read back from a note as you typed them. Begin them"
        " in another way. Nothing was written."
    )
