"""Find the places where a part of the copy stands in the original, but for typesetting."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from itertools import islice

from anchorpress.originals.document import Span
from anchorpress.originals.matching.alignment import Alignment, Stretch, follow
from anchorpress.originals.matching.cells import misplaced_cells
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.original import INDEXED, Original
from anchorpress.originals.matching.places import pages_of
from anchorpress.originals.matching.reading_order import starts_footnote
from anchorpress.originals.matching.typesetting import Positions
from anchorpress.originals.matching.whole_words import cuts_end, cuts_start, other_words

REACH = 12_000  # in letters: the rest of a page with its footnotes, and a page of tables
Fault = tuple[Span, Span]  # positions in the copy's key, and in the original's

_PLACES = 500  # tried in each round
_COMMON = 30
_REGION = 256
_LONGEST_MARK = 4


def readings(
    ours: KeyedText, part: Span, original: Original, named: Set[int] = frozenset()
) -> tuple[list[Alignment], Alignment | None]:
    """The places without a fault, the best first, and the place with the fewest.

    A text that stands twice is taken on a page that it has `named`, and then as a whole paragraph.
    """

    def rank(alignment: Alignment) -> tuple[bool, bool, int]:
        start, end = alignment[0].theirs, alignment[-1].ends[1]
        is_part = not (original.keyed.is_start(start) and original.keyed.is_start(end))
        return is_elsewhere(original, alignment, named), is_part, start

    sound, faulty = [], []
    for places in alignments(ours, part, original):
        for alignment in places:
            if count := len(faults(ours, original, alignment)):
                faulty.append((count, rank(alignment), alignment))
            else:
                sound.append(alignment)
        if not all(is_elsewhere(original, alignment, named) for alignment in sound):
            break
    return sorted(sound, key=rank), min(faulty)[2] if faulty else None


def is_elsewhere(original: Original, alignment: Alignment, named: Set[int]) -> bool:
    return bool(named) and named.isdisjoint(pages_of(original.keyed, alignment))


def alignments(ours: KeyedText, part: Span, original: Original) -> Iterator[list[Alignment]]:
    """In rounds, each slower than the last. They may still have `faults`."""
    tried: set[Positions] = set()
    for starts in _starts(ours, part, original):
        fresh = [start for start in islice(starts, _PLACES) if start not in tried]
        tried.update(fresh)
        followed = (follow(ours, original, start, part[1]) for start in fresh)
        yield [found for found in followed if is_whole(found, part[1])]


def is_whole(alignment: Alignment, end: int) -> bool:
    return alignment[-1].ends[0] == end and any(stretch.length for stretch in alignment)


def faults(
    ours: KeyedText,
    original: Original,
    alignment: Alignment,
    edges: tuple[bool, bool] = (True, True),
) -> list[Fault]:
    """`edges` says whether it must start, and whether it must end, with a whole word."""
    theirs, found = original.keyed, []
    stretches = [stretch for stretch in alignment if stretch.length]
    i, j, _ = stretches[0]
    if edges[0] and cuts_start(ours, i, theirs, j):
        found.append(((i, i + 1), (j - 1, j + 1)))
    i, j = stretches[-1].ends
    if alignment[-1].ends == (i + 1, j + 1):  # it ends with a digit that one side raises, as in m³
        i, j = alignment[-1].ends
    if edges[1] and cuts_end(ours, i, theirs, j):
        found.append(((i - 1, i), (j - 1, j + 1)))
    return [
        *found,
        *other_words(ours, theirs, alignment),
        *misplaced_cells(ours, original, alignment),
        *_spliced_footnotes(ours, original, stretches),
    ]


def _spliced_footnotes(
    ours: KeyedText, original: Original, stretches: list[Stretch]
) -> Iterator[Fault]:
    """A sentence may not run on into a footnote, unless the copy shows the footnote's label."""
    theirs, ends = original.keyed, {stretch.ends[0] for stretch in stretches}
    for i, j, length in stretches if theirs.marks and theirs.segments[0].box else ():
        for number in range(theirs.segment_at(j), theirs.segment_at(j + length - 1) + 1):
            there = theirs.starts[number]
            at = i + there - j
            if there not in theirs.marks or there < j or at <= stretches[0].ours:
                continue
            is_unmarked = not (
                ours.is_start(at) or at in ours.marks or (at == i and at not in ends)
            )
            if is_unmarked and starts_footnote(original.layout, number):
                yield (at, at + 1), (there, there + 1)


def likely_places(ours: KeyedText, part: Span, original: Original) -> list[Positions]:
    """For the few regions that share most letters with it, the first letters that they share."""
    regions = defaultdict(list)
    for i, j in original.seeds(ours.key[slice(*part)], _COMMON):
        regions[(j - i) // _REGION].append((part[0] + i, j))

    def shared(region: int) -> int:
        return len({i for near in (-1, 0, 1) for i, _ in regions.get(region + near, ())})

    best = sorted(regions, key=lambda region: (-shared(region), -len(regions[region]), region))
    return [
        _first_in_step(regions[region])
        for region in best[:3]
        if 2 * shared(region) > shared(best[0])
    ]


def _first_in_step(seeds: list[Positions]) -> Positions:
    """Others are chance, such as a heading that the paragraph repeats."""
    ((shift, _),) = Counter(j - i for i, j in seeds).most_common(1)
    return next((i, j) for i, j in seeds if j - i == shift)


def _starts(ours: KeyedText, part: Span, original: Original) -> Iterator[Iterator[Positions]]:
    start, end = part
    key = ours.key[start:end]
    same, is_start = original.occurrences(key), original.keyed.is_start
    if len(same) > _PLACES:  # a short paragraph, whose letters stand in many words
        same.sort(key=lambda j: not (is_start(j) and is_start(j + len(key))))
    yield ((start, j) for j in same)
    openings = original.occurrences(key[:INDEXED])
    yield ((start, j) for j in openings)
    # What is left has a line's end, a footnote mark or a ligature among its first letters.
    places = likely_places(ours, part, original)
    for i, j in places:
        if (place := j - (i - start)) not in openings:
            yield ((start, near) for near in _starts_near(key, place, original))
    if not places:
        for length in (8, 4, 2):
            yield ((start, j) for j in original.within(key[:length], 0, len(original.keyed.key)))
    marks = original.keyed.marks
    for label in range(1, min(_LONGEST_MARK + 1, len(key))) if marks else ():  # as in "[3] See"
        yield ((start, j) for j in original.occurrences(key[label:][:INDEXED]) if j in marks)
    for number, segment in enumerate(ours.segments):
        own, after = ours.starts[number : number + 2]
        if not segment.cell or after >= end:
            break
        if own < after and ours.key[own:after] not in original.tables.merged:
            break
        yield ((after, j) for j in original.occurrences(ours.key[after:end][:INDEXED]))


def _starts_near(key: str, place: int, original: Original) -> Iterator[int]:
    theirs = original.keyed
    yield from range(max(0, place - 6), min(len(theirs.key), place + 7))
    low, high = max(0, place - REACH), place + REACH
    yield from sorted(original.within(key[:3], low, high), key=lambda j: abs(j - place))[
        : _PLACES // 2
    ]
    for end in theirs.starts[bisect_left(theirs.starts, low) : bisect_left(theirs.starts, high)]:
        yield from (end - n for n in (1, 2) if end >= n and theirs.key.startswith(key[:n], end - n))
