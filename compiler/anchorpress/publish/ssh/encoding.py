"""Read and write SSH's binary strings (RFC 4251), and the text files that hold them."""

import base64
import codecs
from pathlib import Path

from anchorpress.support.errors import AnchorpressError
from anchorpress.support.limits import MEGABYTE

MOST_BYTES = 4 * MEGABYTE  # of a key, a list of keys or a signature


def strings(*values: bytes) -> bytes:
    return b"".join(len(value).to_bytes(4) + value for value in values)


def split_strings(data: bytes, count: int) -> tuple[list[bytes], bytes]:
    """The first `count` strings, and what follows them. Raises ValueError if they are cut short."""
    values = []
    for _ in range(count):
        end = 4 + int.from_bytes(data[:4])
        if end > len(data):
            raise ValueError("A string is cut short.")
        values.append(data[4:end])
        data = data[end:]
    return values, data


def integer(number: int) -> bytes:
    """A positive `mpint`, which starts with a zero bit."""
    return number.to_bytes(number.bit_length() // 8 + 1)


def from_base64(text: str) -> bytes:
    """Raises ValueError for anything but Base64 and white space."""
    return base64.b64decode("".join(text.split()), validate=True)


def as_text(content: bytes) -> str:
    """Editors and mail add CRLF and byte-order marks, and PowerShell's `>` writes UTF-16."""
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = content.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_small(file: Path, what: str) -> bytes:
    """The file may be a pipe, as in `--key <(…)`."""
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise AnchorpressError(f"Cannot read the {what} {file}: {error.strerror}.") from error
    if len(content) > MOST_BYTES:
        raise AnchorpressError(f"{file} is too large to be a {what}.")
    return content
