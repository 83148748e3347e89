"""Work out which words differ, where a text is not in the original as it stands."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel, Levenshtein

from anchorpress.originals.document import Span
from anchorpress.originals.matching.alignment import Alignment, Stretch, follow
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.original import Original
from anchorpress.originals.matching.search import REACH, Fault, likely_places
from anchorpress.originals.matching.typesetting import Positions

_NEAR = 80
_WINDOWS = ((7, _NEAR), (18, REACH))  # how many letters must agree, and within what distance
_SHORT = 200  # a text that may share no indexed stretch with its own place
CLEAR = 0.5  # the share of a text that must agree, for its place to be clear
_OPENINGS = 100
_LONG_WORD = 20
_FAULT = 10  # letters that a further difference must bring into agreement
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
    best = max((_around(ours, part, original, p) for p in places), key=_closeness, default=None)
    length = part[1] - part[0]
    if (not best or best.agreeing < CLEAR * length) and length <= _SHORT:
        best = _most_alike(ours, part, original) or _by_opening(ours, part, original)
    return best if best and best.agreeing >= CLEAR * length else None


def _closeness(found: Nearest) -> int:
    passed = sum(min(end - start, _FAULT * _NEAR) for _, (start, end) in found.faults)
    return found.agreeing - _FAULT * len(found.faults) - passed // _NEAR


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
    """Follow the copy from its first words that agree, and again after each fault."""
    start, end = part
    theirs = original.keyed
    stretches: list[Stretch] = []
    faults: list[Fault] = []

    def best_of(places: Iterable[Positions]) -> Alignment:
        followed = (_without_chance(follow(ours, original, onward, end), end) for onward in places)
        # A match that starts later must get further, or the words before it would count as changed.
        return max(filter(None, followed), key=lambda a: (a[-1].ends[0], -a[0].ours), default=())

    alignment = best_of(_agreements_before(ours, start, theirs, place))
    alignment = alignment or follow(ours, original, place, end)
    i, j = start, max(0, alignment[0].theirs - (alignment[0].ours - start))
    while alignment and len(faults) < _MOST_FAULTS:
        if alignment[0][:2] != (i, j):
            faults.append(((i, alignment[0].ours), (j, alignment[0].theirs)))
        stretches += [stretch for stretch in alignment if stretch.length]
        i, j = alignment[-1].ends
        alignment = best_of(_agreements_after(ours, (i, end), theirs, j))
    if i < end:
        faults.append(((i, end), (j, min(len(theirs.key), j + end - i + 1))))
    return Nearest(stretches, faults)


def _without_chance(alignment: Alignment, end: int) -> Alignment:
    """Before it fails, it may have gone on in some other line that starts with the same letters."""
    while alignment[-1].ends[0] < end and alignment[-1].length < _WINDOWS[0][0] and alignment[:-1]:
        alignment = alignment[:-1]
    return alignment if any(stretch.length for stretch in alignment) else ()


def _agreements_before(
    ours: KeyedText, start: int, theirs: KeyedText, place: Positions
) -> Iterator[Positions]:
    """The first letters that agree close to where they are expected, and the first further off."""
    for letters, reach in _WINDOWS:
        for i in range(start, place[0]):
            expected = place[1] - (place[0] - i)
            low, high = max(0, expected - reach), min(place[1], expected + reach) + letters
            if (found := theirs.key.rfind(ours.key[i : i + letters], low, high)) >= 0:
                yield i, found
                break


def _agreements_after(
    ours: KeyedText, span: Span, theirs: KeyedText, j: int
) -> Iterator[Positions]:
    start, end = span
    for letters, reach in _WINDOWS:
        for i in range(start, end - letters + 1):
            if (found := theirs.key.find(ours.key[i : i + letters], j, j + i - start + reach)) >= 0:
                yield i, found
                end = min(
                    end, i + 2 * letters + _NEAR
                )  # a far match is wanted only if it is earlier
                break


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
    if at_start and i < i_end and (lacking := len(mine) - len(its)) > 0:
        # The original's words may be longer than the copy's, and so start further back.
        first = theirs.position(its[0][0])
        its = theirs.words(max(0, first - _LONG_WORD * lacking), first)[-lacking:] + its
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
