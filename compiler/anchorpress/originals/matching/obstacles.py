"""Tell when a mismatch may be the fault of the text layer, so that it accuses no copy."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from anchorpress.originals.document import Page, Span
from anchorpress.originals.matching.copy import Copy
from anchorpress.originals.matching.keys import LOST, TO_DIGITS, key_of

_GARBLED_SHARE = 0.1  # fewer are more likely listings or lists of abbreviations
_LOOKALIKES = (
    ("rn", "m"),
    ("cl", "d"),
    ("vv", "w"),
    ("0", "o"),
    ("1", "l"),
    ("i", "l"),
    ("5", "s"),
    ("c", "e"),
)


def obstacle_to(
    copy: Copy,
    spans: Sequence[Span],
    theirs: Sequence[str],
    pages: Sequence[Page],
    touched: Sequence[int],
) -> str | None:
    """Why these differences may be none. One that has no such excuse is enough to report all."""
    if garbled := [number for number in touched if pages[number - 1].garbled]:
        return unread_pages(pages, garbled)
    recognised = any(pages[number - 1].recognised for number in touched)
    # Fractions, sums and the like are set on several levels, and read in any order.
    formulas = [(a, b) for a, b in copy.formulas if re.search(r"[\\^_]", copy.plain[a:b])]
    obstacle = None
    for (start, end), its in zip(spans, theirs, strict=True):
        if _is_misread(copy.plain[start:end], its, recognised=recognised):
            obstacle = "has a text layer that seems to misread some letters"
        elif any(a < end and start < b for a, b in formulas):
            obstacle = obstacle or "shows a formula in signs that cannot be compared with TeX"
        else:
            return None
    return obstacle


def unread_pages(pages: Sequence[Page], touched: Sequence[int]) -> str | None:
    """Why a text may be there and yet not be found. `touched` are its pages, if they are known."""
    chosen = [pages[number - 1] for number in touched] or pages
    garbled = [page for page in chosen if page.garbled]
    if scanned := [page for page in chosen if page.scanned]:
        return f"has no text layer on {_named(scanned)}, as with a scan"
    if garbled and (touched or len(garbled) >= _GARBLED_SHARE * len(pages)):
        return f"has a garbled text layer on {_named(garbled)}"
    return None


def _is_misread(ours: str, theirs: str, *, recognised: bool) -> bool:
    """Whether the original's words may be the copy's, with a lost glyph or a scanner's slip."""
    mine = key_of(ours).translate(TO_DIGITS)
    pieces = [
        key_of(piece).translate(TO_DIGITS) for piece in re.split(f"[{LOST}\ue000-\uf8ff]", theirs)
    ]
    if (
        len(pieces) > 1
        and len(pieces) < 20
        and re.fullmatch(".{0,3}".join(map(re.escape, pieces)), mine)
    ):
        return True
    if not recognised:
        return False
    its = "".join(pieces)
    if any(map(str.isdigit, mine)):
        return _by_shape(mine) == _by_shape(its)
    return _by_shape(mine) == _by_shape(its) or (
        len(ours.split()) == len(theirs.split()) == 1
        and len(mine) > 3
        and Levenshtein.distance(mine, its) == 1
    )


def _by_shape(key: str) -> str:
    for one, other in _LOOKALIKES:
        key = key.replace(one, other)
    return key


def _named(pages: Sequence[Page]) -> str:
    others = len(pages) - 1
    return f"p. {pages[0].label}" + (f" and {others:,} more" if others else "")
