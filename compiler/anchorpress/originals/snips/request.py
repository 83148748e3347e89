"""What the cutter is asked for and what it answers, for callers that load no PDF library."""

import struct

from msgspec import Struct

DENSITY = 2  # pixels to a CSS pixel
NOT_SHOWN = "the page does not show all of its letters, as when a text layer lies over a scan"
INSEPARABLE = "its letters cannot be separated from those beside them"
TOO_LARGE = "its lines take up too large an area"

_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


class Cut(Struct, frozen=True, gc=False):
    """A PNG for each page of a passage, or the reason for none."""

    pictures: tuple[bytes, ...] = ()
    refusal: str | None = None


class NoSnipError(Exception):
    """Its message is a clause that can follow "because"."""


def picture_size(png: bytes) -> tuple[int, int] | None:
    """In CSS pixels. None if it is no PNG."""
    if not png.startswith(_PNG_START) or len(png) < len(_PNG_START) + 8:
        return None
    width, height = struct.unpack_from(">II", png, len(_PNG_START))
    return width // DENSITY, height // DENSITY
