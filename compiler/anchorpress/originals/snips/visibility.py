"""Check that the real page shows each glyph of a snip.

A text layer also holds words under a black box, in white on white, and over a scan. Such words
change no pixel of the page when they are turned off.
"""

from collections.abc import Sequence

from PIL import Image, ImageChops

from anchorpress.originals.snips.geometry import Pixels
from anchorpress.originals.snips.request import NOT_SHOWN, NoSnipError

_IS_INK = [255 * (darkness >= 32) for darkness in range(256)]
_LEAST_CONTRAST = [darkness // 6 for darkness in range(256)]
_IS_SOME = [0] + [255] * 255
_MOST_HIDDEN = 0.4  # of a glyph's ink


def change(page: Image.Image, without_text: Image.Image) -> Image.Image:
    return ImageChops.difference(page, without_text).convert("L")


def require_shown(snip: Image.Image, changed: Image.Image, glyphs: Sequence[Pixels]) -> None:
    darkness = ImageChops.invert(snip.convert("L"))
    ink = darkness.point(_IS_INK)
    too_faint = ImageChops.subtract(darkness.point(_LEAST_CONTRAST), changed).point(_IS_SOME)
    hidden = ImageChops.darker(ink, too_faint)
    for box in glyphs:
        own, lost = ink.crop(box), hidden.crop(box)
        if not own.getbbox() or (lost.getbbox() and _area(lost) > _MOST_HIDDEN * _area(own)):
            raise NoSnipError(NOT_SHOWN)


def _area(mask: Image.Image) -> int:
    return mask.histogram()[255]
