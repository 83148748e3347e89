"""Read the parts of a zip and parse XML, without trusting either."""

import io
import posixpath
import zipfile
import zlib
from typing import Any
from urllib.parse import unquote

from lxml import etree

from anchorpress.originals import refusals
from anchorpress.support import limits

Element = Any  # lxml has no type annotations

_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)
_ENCRYPTED = 1


class Package:
    """`kind` completes "is damaged, or is not"."""

    def __init__(self, content: bytes, kind: str) -> None:
        self._kind, self._unpacked = kind, 0
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except _BROKEN as error:
            raise refusals.damaged(kind) from error
        self._parts = {_plain(part.filename): part for part in self._zip.infolist()}

    def __contains__(self, name: str) -> bool:
        return _plain(name) in self._parts

    def read(self, name: str) -> bytes:
        if (part := self._parts.get(_plain(name))) is None:
            raise refusals.damaged(self._kind)
        if part.flag_bits & _ENCRYPTED:
            raise refusals.locked()
        self._unpacked += part.file_size
        if self._unpacked > limits.ORIGINAL_UNPACKED_BYTES:
            raise refusals.too_large("unpacks to more", limits.ORIGINAL_UNPACKED_BYTES)
        try:
            with self._zip.open(part) as stream:
                return stream.read(part.file_size + 1)  # no more, even if the size is a lie
        except _BROKEN as error:
            raise refusals.damaged(self._kind) from error

    def xml(self, name: str) -> Element:
        if (root := parse_xml(self.read(name))) is None:
            raise refusals.damaged(self._kind)
        return root


def part_name(base: str, address: str) -> str:
    """The part that an address in the part `base` means."""
    path = posixpath.join("/", posixpath.dirname(base), unquote(address.partition("#")[0]))
    return posixpath.normpath(path).lstrip("/")


def parse_xml(content: bytes) -> Element | None:
    """None unless it is well formed. No entity is expanded, and nothing is fetched."""
    # `huge_tree` admits the pictures in a flat OpenDocument file.
    parser = etree.XMLParser(
        resolve_entities=False, huge_tree=True, remove_comments=True, remove_pis=True
    )
    try:
        return etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        if error.code == etree.ErrorTypes.ERR_NO_MEMORY:
            raise MemoryError from error
        if "Excessive depth" in error.msg:
            raise refusals.too_deep() from error
        return None


def name_of(element: Element) -> str:
    """Without its namespace. An entity has none."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element | None, name: str, default: str = "") -> str:
    """In whichever namespace, since the editions of one format differ in nothing else."""
    for key, value in () if element is None else element.items():
        if key.rpartition("}")[2] == name:
            return str(value)
    return default


def whole_number(text: str | None, default: int) -> int:
    digits = (text or "").strip()
    return int(digits[:18]) if digits.isdecimal() else default


def _plain(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()
