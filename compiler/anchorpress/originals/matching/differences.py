"""Work out which words differ, where a text is not in the original as it stands."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel, Levenshtein

from anchorpress.originals.document import Span
from anchorpress.originals.matching.alignment import Stretch, follow
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.original import Original
from anchorpress.originals.matching.search import REACH, Fault, likely_places
from anchorpress.originals.matching.typesetting import Positions

_NEAR, _NEAR_LETTERS, _FAR_LETTERS = 80, 7, 18
_SHORT = 200  # a text that may share no indexed stretch with its own place
CLEAR = 0.5  # the share of a text that must agree, for its place to be clear
_OPENINGS = 100
_MOST_FAULTS = 50

Words = tuple[Span, Span]  # offsets in the copy, and in the original


class Nearest(NamedTuple):
    stretches: list[Stretch]
    faults: list[Fault]

    @property
    def agreeing(self) -> int:
        return sum(stretch.length for stretch in self.stretches)


def nearest(ours: KeyedText, part: Span, original: Original) -> Nearest | None:
    """None if no place is close."""
    places = likely_places(ours, part, original)
    best = max((_around(ours, part, original, p) for p in places), key=_agreeing, default=None)
    length = part[1] - part[0]
    if (not best or best.agreeing < CLEAR * length) and length <= _SHORT:
        best = _most_alike(ours, part, original) or _by_opening(ours, part, original)
    return best if best and best.agreeing >= CLEAR * length else None


def _agreeing(found: Nearest) -> int:
    return found.agreeing


def _most_alike(ours: KeyedText, part: Span, original: Original) -> Nearest | None:
    key, theirs = ours.key[slice(*part)], original.keyed.key
    found = fuzz.partial_ratio_alignment(key, theirs, score_cutoff=72)
    if not found:
        return None
    blocks = Levenshtein.opcodes(
        key, theirs[found.dest_start : found.dest_end]
    ).as_matching_blocks()
    stretches = [Stretch(part[0] + b.a, found.dest_start + b.b, b.size) for b in blocks if b.size]
    return Nearest(stretches, [(part, (found.dest_start, found.dest_end))]) if stretches else None


def _by_opening(ours: KeyedText, part: Span, original: Original) -> Nearest | None:
    """The cells of a row may lie far apart in the file."""
    opening = original.within(ours.key[slice(*part)][:3], 0, len(original.keyed.key))
    starts = [(part[0], j) for j in islice(opening, _OPENINGS)]
    best = max(starts, key=lambda at: follow(ours, original, at, part[1])[-1].ends[0], default=None)
    return best and _around(ours, part, original, best)


def _around(ours: KeyedText, part: Span, original: Original, place: Positions) -> Nearest:
    start, end = part
    theirs = original.keyed
    stretches: list[Stretch] = []
    faults: list[Fault] = []
    i, j = start, max(0, place[1] - (place[0] - start))
    onward: Positions | None = _first_agreement(ours, (start, place[0]), theirs, place[1]) or place
    if onward and onward[0] > start:
        j = max(0, onward[1] - (onward[0] - start))
    elif onward:
        j = onward[1]
    while onward and len(faults) < _MOST_FAULTS:
        if onward != (i, j):
            faults.append(((i, onward[0]), (j, onward[1])))
        alignment = follow(ours, original, onward, end)
        stretches += [stretch for stretch in alignment if stretch.length]
        i, j = alignment[-1].ends
        onward = _next_agreement(ours, (i, end), theirs, j) if i < end else None
    if i < end:
        faults.append(((i, end), (j, min(len(theirs.key), j + end - i + 1))))
    return Nearest(stretches, faults)


def _first_agreement(
    ours: KeyedText, span: Span, theirs: KeyedText, place: int
) -> Positions | None:
    for i in range(*span):
        expected = place - (span[1] - i)
        for letters, reach in ((_NEAR_LETTERS, _NEAR), (_FAR_LETTERS, REACH)):
            found = theirs.key.rfind(
                ours.key[i : i + letters],
                max(0, expected - reach),
                min(place, expected + reach) + letters,
            )
            if found >= 0:
                return i, found
    return None


def _next_agreement(ours: KeyedText, span: Span, theirs: KeyedText, j: int) -> Positions | None:
    start, end = span
    for i in range(start, end - _NEAR_LETTERS + 1):
        for letters, reach in ((_NEAR_LETTERS, _NEAR), (_FAR_LETTERS, REACH)):
            if i + letters <= end:
                found = theirs.key.find(ours.key[i : i + letters], j, j + i - start + reach)
                if found >= 0:
                    return i, found
    return None


def differing_words(
    ours: KeyedText, part: Span, theirs: KeyedText, faults: Iterable[Fault]
) -> list[Words]:
    """The offsets of the words on both sides. Where one side has none, both take in a neighbour."""
    found: list[Words] = []
    for fault in sorted(faults):
        for mine, its in _in_words(ours, part, theirs, fault):
            if found and mine[0] <= found[-1][0][1] + 1:
                (first, last), earlier = found.pop()
                mine, its = (
                    (min(first, mine[0]), max(last, mine[1])),
                    (min(earlier[0], its[0]), max(earlier[1], its[1])),
                )
            found.append((mine, its))
    return found


def _in_words(ours: KeyedText, part: Span, theirs: KeyedText, fault: Fault) -> Iterator[Words]:
    (i, i_end), (j, j_end) = fault
    # One letter more on each side takes in the words beside the fault, which agree.
    at_start, at_end = i == part[0], i_end == part[1]
    mine = ours.words(max(part[0], i - 1), min(part[1], i_end + 1))
    its = theirs.words(max(0, j - (not at_start)), min(len(theirs.key), j_end + (not at_end)))
    if not (mine and its):
        yield from (((mine[0][0], mine[-1][1]), (0, 0)),) if mine else ()
        return
    unequal = _changes([*map(ours.key_of, mine)], [*map(theirs.key_of, its)])
    inner = []
    for a, a_end, b, b_end in unequal:
        # The original may simply go on after the copy, or start before it.
        if at_end and a_end == len(mine):
            b_end = min(b_end, b + a_end - a)
        elif at_start and a == 0:
            b = max(b, b_end - a_end)
        if a < a_end or b < b_end:
            inner.append((a, a_end, b, b_end))
    for a, a_end, b, b_end in inner or unequal:
        if a == a_end or b == b_end:
            a, a_end = max(0, a - 1), min(len(mine), a_end + 1)
            b, b_end = max(0, b - 1), min(len(its), b_end + 1)
        yield (mine[a][0], mine[a_end - 1][1]), (its[b][0], its[b_end - 1][1])
    if not unequal:  # as with a struck word, or a value in another column
        mine, its = ours.words(i, i_end) or mine, theirs.words(j, j_end) or its
        yield (mine[0][0], mine[-1][1]), (its[0][0], its[-1][1])


def _changes(mine: list[str], its: list[str]) -> list[tuple[int, int, int, int]]:
    """Each run of unequal words, as a range on either side."""
    runs = groupby(Indel.opcodes(mine, its), lambda change: change.tag == "equal")
    return [
        (run[0].src_start, run[-1].src_end, run[0].dest_start, run[-1].dest_end)
        for equal, changes in runs
        if not equal and (run := list(changes))
    ]
