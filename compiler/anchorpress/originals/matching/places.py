"""Say where an alignment lies in the original: on which pages, and in which characters."""

from collections.abc import Iterable, Iterator

from anchorpress.originals.document import Segment, Span
from anchorpress.originals.match import Characters
from anchorpress.originals.matching.alignment import Stretch, segments_in
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.keys import LOST


def pages_of(theirs: KeyedText, stretches: Iterable[Stretch]) -> tuple[int, ...]:
    """In the order of reading. A file without pages has none."""
    pages = (theirs.segments[number].page for number in segments_in(theirs, stretches))
    return tuple(filter(None, dict.fromkeys(pages)))


def characters_of(
    ours: KeyedText, theirs: KeyedText, stretches: Iterable[Stretch]
) -> tuple[Characters, ...]:
    found: list[Characters] = []
    for i, j, length in stretches:
        if not length:
            continue
        start = _with_punctuation(ours, i, theirs, j, -1)
        end = _with_punctuation(ours, i + length, theirs, j + length, 1)
        for number in range(theirs.segment_at(j), theirs.segment_at(j + length - 1) + 1):
            segment, offset = theirs.segments[number], theirs.offsets[number]
            own = max(0, start - offset), min(len(segment.text), end - offset)
            for span in _without(own, theirs.mark_spans.get(number, ())):
                found += _indexes(segment, span)
    return tuple(dict.fromkeys(found))


def _with_punctuation(ours: KeyedText, i: int, theirs: KeyedText, j: int, direction: int) -> int:
    """Take in as much of the punctuation at an edge as the copy has, and a line's last hyphen."""
    mine, (start, end) = ours.text[slice(*ours.gap(i))], theirs.gap(j)
    its = theirs.text[start:end][::direction].partition("\n")[0]
    if 0 < i < len(ours.key) and "[" not in mine and "]" not in mine:
        count = len(its) if theirs.is_start(j) else len(its.partition(" ")[0])
    else:
        wanted = len("".join(mine[::direction].replace("]", "[").partition("[")[0].split()))
        signs = [n + 1 for n, sign in enumerate(its) if not sign.isspace()]
        count = max(signs[:wanted], default=0) or len(its) - len(its.lstrip(LOST))
    return start + count if direction > 0 else end - count


def _without(span: Span, holes: Iterable[Span]) -> Iterator[Span]:
    start, end = span
    for left, right in holes:
        if start < min(left, end):
            yield start, min(left, end)
        start = max(start, right)
    if start < end:
        yield start, end


def _indexes(segment: Segment, span: Span) -> Iterator[Characters]:
    offset = 0
    for first, last in segment.characters:
        start, end = max(span[0], offset), min(span[1], offset + last - first)
        if start < end:
            yield Characters(segment.page, first + start - offset, first + end - offset)
        offset += last - first
