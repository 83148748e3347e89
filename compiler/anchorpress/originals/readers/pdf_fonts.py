"""Tell a PDF font's face from its name, since few files declare it."""

import re
from functools import lru_cache

from anchorpress.originals.document import BOLD, ITALIC, MONOSPACED

# With the short names of TeX's and URW's fonts.
_NAMES = {
    BOLD: re.compile(
        rb"bold|black|heavy|demi|-medi(?!um)|[-.]bd?$|^(?:cm|sf|ec)\w*bx|^cmb\d|^lin\w+t[bz]i?$"
    ),
    ITALIC: re.compile(rb"ital|obli|slant|-\w*it$|^(?:cm|sf|ec)(?:bx)?(?:ti|sl)\d"),
    MONOSPACED: re.compile(
        rb"mono(?!type)|monl|courier|consol|menlo|monaco|typewriter|code(?:pro|-|$)"
        rb"|^(?:cm|sf|ec)\w{0,2}tt\d|^t1?xb?tt"
    ),
}
_ITALIC_FLAG, _BOLD_FLAG = 1 << 6, 1 << 18


@lru_cache(maxsize=256)
def face_of(name: bytes, flags: int) -> int:
    """The flag for a fixed pitch is not used: Chinese and Japanese body type has it too."""
    name = name.rpartition(b"+")[2].lower()  # after the tag of a subset
    named = sum(face for face, pattern in _NAMES.items() if pattern.search(name))
    return named | (ITALIC if flags & _ITALIC_FLAG else 0) | (BOLD if flags & _BOLD_FLAG else 0)
