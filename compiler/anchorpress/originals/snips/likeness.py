"""Tell whether two snips are the same but for what another machine may do differently."""

import io

from PIL import Image, ImageChops

from anchorpress.originals.snips.request import picture_size

# Of 255. Smoothing changes the shade at a letter's edge; another letter turns white into black.
_MOST_CHANGE = 64


def look_alike(theirs: bytes, ours: bytes) -> bool:
    if picture_size(theirs) != picture_size(ours):
        return False
    try:
        found, made = (Image.open(io.BytesIO(png), formats=["PNG"]) for png in (theirs, ours))
        if found.size != made.size or getattr(found, "is_animated", False):
            return False
        change = ImageChops.difference(found.convert("RGBA"), made.convert("RGBA"))
    except (OSError, ValueError, SyntaxError):
        return False
    return not any(any(band.histogram()[_MOST_CHANGE + 1 :]) for band in change.split())
