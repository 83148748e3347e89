"""What the cutter is asked for and what it answers, for callers that load no PDF library."""

from msgspec import Struct

DENSITY = 2  # pixels to a CSS pixel


class Picture(Struct, frozen=True, gc=False):
    """A passage's lines on one page. Its size is in CSS pixels."""

    png: bytes
    width: int
    height: int


class Cut(Struct, frozen=True, gc=False):
    """A picture for each page of a passage, or the reason for none."""

    pictures: tuple[Picture, ...] = ()
    refusal: str | None = None


class NoSnipError(Exception):
    """Its message is a clause that can follow "because"."""


NOT_SHOWN = "the page does not show all of its letters, as when a text layer lies over a scan"
INSEPARABLE = "its letters cannot be separated from those beside them"
TOO_LARGE = "its lines take up too large an area"
