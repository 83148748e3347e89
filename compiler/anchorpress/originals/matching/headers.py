"""A table's row says nothing without its header, so that must be the original's too."""

from collections.abc import Sequence

from msgspec.structs import replace

from anchorpress.model.originals import Difference
from anchorpress.model.prose import STRIKE, SUBSCRIPT, SUPERSCRIPT, Block, Inline, Run
from anchorpress.originals.match import Match
from anchorpress.originals.matching.alignment import Alignment
from anchorpress.originals.matching.cells import against_header, placed_rows
from anchorpress.originals.matching.copy import Copy, copy_of
from anchorpress.originals.matching.differences import differing_words
from anchorpress.originals.matching.original import Original
from anchorpress.originals.matching.results import differing, found, mismatch, placed
from anchorpress.originals.matching.search import readings
from anchorpress.support.patterns import regex

_SPELLED_OUT = regex(r"([\^_]\([^()]*[.,A-Za-z][^()]*\)|~~[^~]+~~)")
_STYLES = {"^": SUPERSCRIPT, "_": SUBSCRIPT, "~": STRIKE}


def under_header(
    copy: Copy, original: Original, rows: Sequence[Alignment], cells: Sequence[str]
) -> Match:
    """`rows` are the places where the row itself stands."""
    header = _as_row(cells, original)
    if not header.keyed.key:
        return found(copy, original, rows[0])
    headers, faulty = readings(header.keyed, header.whole, original)
    for row in rows:
        start, theirs = row[0].theirs, original.keyed
        cell = theirs.segments[theirs.segment_at(start)].cell
        top = original.tables.starts[cell.table] if cell else 0
        if above := [place for place in headers if top <= place[0].theirs <= start]:
            return _in_columns(copy, original, row, header, max(above, key=lambda a: a[0].theirs))
    match = mismatch(header, original, faulty)
    if match.outcome == "unreadable":
        return match
    words = [difference.ours for difference in match.differences] or [header.plain]
    differences = tuple(Difference(ours, None) for ours in words)
    match = replace(match, outcome="differs", differences=differences, theirs=match.theirs or ("",))
    return placed(match, original, rows[0])


def with_header(match: Match, original: Original, cells: Sequence[str]) -> Match:
    """Add the header's differences to those of a row."""
    header = _as_row(cells, original)
    if match.outcome != "differs" or not header.keyed.key:
        return match
    sound, faulty = readings(header.keyed, header.whole, original)
    if sound:
        return match
    own = mismatch(header, original, faulty)
    differences = (*match.differences, *(Difference(d.ours, None) for d in own.differences))
    return replace(match, differences=differences, theirs=match.theirs + own.theirs)


def _as_row(cells: Sequence[str], original: Original) -> Copy:
    row = tuple(Block("cell", _styled(cell, original)) for cell in cells)
    return copy_of((Block("row", children=row),))


def _styled(cell: str, original: Original) -> tuple[Inline, ...]:
    """A header comes as plain text, which spells out some styles. So may the original."""
    pieces: list[Inline] = []
    for place, text in enumerate(_SPELLED_OUT.split(cell)):
        if place % 2 == 0 or text in original.keyed.text:
            pieces.append(text)
        else:
            pieces.append(Run(text[2 : -2 if text[0] == "~" else -1], _STYLES[text[0]]))
    return tuple(pieces)


def _in_columns(
    copy: Copy, original: Original, row: Alignment, header: Copy, over: Alignment
) -> Match:
    theirs = original.keyed
    width, cells = next(placed_rows(copy.keyed, theirs, row), (0, []))
    if theirs.segments[0].box:
        _, headings = next(placed_rows(header.keyed, theirs, over))
        if moved := list(against_header(original, width, cells, headings)):
            words = differing_words(copy.keyed, copy.whole, theirs, moved)
            return differing(copy, original, row, words)
    return found(copy, original, row)
