"""Cut from a long text the part that holds most of a query."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from anchorpress.commands.find.query import Query

_LENGTH, _LEAD = 280, 40
# A no-break space may group a number's digits. A run without any space is taken in parts.
_PIECE = re.compile(r"[^ ]{1,30}| ")

Excerpt = list[tuple[str, bool]]  # its pieces, and whether each holds a term


def excerpt(text: str, query: Query, weights: Sequence[float]) -> Excerpt:
    pieces = list(_PIECE.finditer(re.sub(r"[ \t\n]+", " ", text)))
    terms = [set(query.terms_of(piece[0])) for piece in pieces]
    starts, length = [piece.start() for piece in pieces], pieces[-1].end()

    def window(start: int) -> slice:
        start = min(start, length - _LENGTH)
        return slice(bisect_left(starts, start), bisect_left(starts, max(start, 0) + _LENGTH))

    def worth(part: slice) -> tuple[int, float]:
        held = set[int]().union(*terms[part])
        whole = len(held) == len(weights) and query.closeness("".join(p[0] for p in pieces[part]))
        return whole, sum(weights[term] for term in sorted(held))

    near_terms = (window(at - _LEAD) for at, held in zip(starts, terms, strict=True) if held)
    part: slice = max([window(0), *near_terms], key=worth)
    shown = [(piece[0], bool(held)) for piece, held in zip(pieces[part], terms[part], strict=True)]
    cut: Excerpt = [("…", False)]
    return [*cut[: part.start], *shown, *cut[: len(pieces) - part.stop]]
