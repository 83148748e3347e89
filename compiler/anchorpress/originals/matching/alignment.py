"""Follow the copy's key through the original's, for as long as only typesetting parts them."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.original import Original
from anchorpress.originals.matching.reading_order import is_next_row, may_follow, near
from anchorpress.originals.matching.typesetting import Positions, resumptions
from anchorpress.support.shared_start import shared_start

_LINES_BACK = 3  # the next line in the file may start with the same words by chance
_LETTERS_BACK = 3
_TRIES = 200  # beside one for each letter, so that a text of like lines takes no longer
# In lines looked at for one passage. Past it, only the file's own order is followed.
_EFFORT, _EFFORT_PER_LETTER = 1_000_000, 200
_EFFORT_OF_A_TRY = 5


class Stretch(NamedTuple):
    """Where the two keys are the same."""

    ours: int
    theirs: int
    length: int

    @property
    def ends(self) -> Positions:
        return self.ours + self.length, self.theirs + self.length


Alignment = tuple[Stretch, ...]


def follow(ours: KeyedText, original: Original, start: Positions, end: int) -> Alignment:
    """An alignment that reaches `end`, or else the one that gets furthest."""
    theirs = original.keyed
    pending: list[Iterator[tuple[Positions, Alignment]]] = [iter([(start, ())])]
    seen: set[Positions] = set()
    best: Alignment = (Stretch(*start, 0),)
    while pending and len(seen) < _TRIES + end - start[0]:
        if not (way := next(pending[-1], None)):
            pending.pop()
            continue
        (i, j), before = way
        if (i, j) in seen or i > end:
            continue
        seen.add((i, j))
        length = shared_start(ours.key[i:end], theirs.key[j : j + end - i])
        alignment: Alignment = (*before, Stretch(i, j, length))
        # A kept footnote mark at the very end may match the next number by chance.
        last = range(j + max(0, length - _LETTERS_BACK), j + length)
        if i + length == end and theirs.marks.keys().isdisjoint(last):
            return alignment
        if length and i + length > best[-1].ends[0]:
            best = alignment
        pending.append(_ways_on(ours, original, alignment, end))
    return best


def _ways_on(
    ours: KeyedText, original: Original, alignment: Alignment, end: int
) -> Iterator[tuple[Positions, Alignment]]:
    """Each with as much of the alignment as it keeps. The likeliest comes first."""
    theirs, (*before, here) = original.keyed, alignment
    i, j = here.ends

    def cut(length: int) -> Alignment:
        return (*before, here._replace(length=length))

    yield from ((onward, cut(kept)) for kept, onward in _past_merged_cell(ours, original, here))
    # A kept footnote mark, or the rest of a ligature, may match what follows it by chance.
    for back in range(min(_LETTERS_BACK, here.length) + 1):
        at_mark = j - back in theirs.marks or i - back in ours.marks
        if not back or at_mark or ours.letter(i - back) == "f":
            for resumed in resumptions(ours, i - back, theirs, j - back):
                yield resumed, cut(here.length - back)
    last = bisect_right(theirs.starts, j)
    first = max(last - _LINES_BACK, bisect_right(theirs.starts, here.theirs))
    for boundary in reversed(theirs.starts[first:last]) if theirs.segments[0].page else ():
        kept = boundary - here.theirs
        if here.ours + kept < end:
            for onward in _next_lines(ours, original, cut(kept), here.ours + kept, boundary, end):
                yield (here.ours + kept, onward), cut(kept)


def _next_lines(
    ours: KeyedText, original: Original, alignment: Alignment, i: int, j: int, end: int
) -> Iterator[int]:
    theirs, layout = original.keyed, original.layout
    ended = theirs.segment_at(j - 1)
    number = ours.segment_at(i)
    cell, before = ours.segments[number].cell, ours.segment_at(i - 1)
    earlier = ours.segments[before].cell
    if cell and earlier and cell != earlier and cell.row == earlier.row:
        # The next cell starts beside the first line of this one, and never beneath it.
        first = in_theirs(alignment, ours.starts[before])
        if first is not None and (right := layout.beside(layout.line(theirs.segment_at(first)), 1)):
            yield theirs.starts[right.number]
        return
    opening, allowed = ours.key[i : min(i + 3, end)], _EFFORT + _EFFORT_PER_LETTER * len(ours.key)
    is_plain = opening[0].isalpha() and number == before
    for other in near(layout, ended) if layout.effort <= allowed else ():
        start = theirs.starts[other]
        if is_plain and theirs.key[start : start + 1] != opening[0] and start not in theirs.marks:
            continue
        if layout.effort > allowed:
            return
        if start in (j, stop := theirs.starts[other + 1]):
            continue
        if theirs.key[start] == opening[0]:
            fits = theirs.key.startswith(opening[: stop - start], start)
        else:  # a list's label, a footnote mark or a sign may come first
            layout.effort += _EFFORT_OF_A_TRY
            odd = not (opening[0].isalpha() or theirs.key[start].isalpha())
            fits = (odd or number != before or start in theirs.marks) and any(
                resumptions(ours, i, theirs, start)
            )
        if fits and cell and number != before:
            if is_next_row(layout, ended, other, set(segments_in(theirs, alignment))):
                yield start
        elif fits and may_follow(layout, ended, other, new_block=number != before):
            yield start


def _past_merged_cell(
    ours: KeyedText, original: Original, here: Stretch
) -> Iterator[tuple[int, Positions]]:
    """A converter may repeat a merged cell's text in each place that it covers."""
    number = ours.segment_at(here.ends[0])
    start, end = ours.starts[number : number + 2]
    repeats = ours.segments[number].cell and ours.key[start:end] in original.tables.merged
    if repeats and start >= here.ours:
        yield start - here.ours, (end, here.theirs + start - here.ours)


def in_theirs(alignment: Alignment, position: int) -> int | None:
    """Where the original has this part of the copy's key."""
    for ours, theirs, length in alignment:
        if ours <= position < ours + length:
            return theirs + position - ours
    return None


def segments_in(theirs: KeyedText, stretches: Iterable[Stretch]) -> Iterator[int]:
    for _, start, length in stretches:
        if length:
            yield from range(theirs.segment_at(start), theirs.segment_at(start + length - 1) + 1)
