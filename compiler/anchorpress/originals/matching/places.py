"""Say where an alignment lies in the original: on which pages, and in which characters."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from anchorpress.originals.document import Segment, Span
from anchorpress.originals.match import Characters
from anchorpress.originals.matching.alignment import Stretch, segments_in
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.keys import LOST, TO_DIGITS


def pages_of(theirs: KeyedText, stretches: Iterable[Stretch]) -> tuple[int, ...]:
    """In the order of reading. A file without pages has none."""
    pages = (theirs.segments[number].page for number in segments_in(theirs, stretches))
    return tuple(filter(None, dict.fromkeys(pages)))


def characters_of(
    ours: KeyedText, theirs: KeyedText, stretches: Iterable[Stretch], *, altered: bool = False
) -> tuple[Characters, ...]:
    """In an `altered` quotation, square brackets and what they hold are the quoter's."""
    found: list[Characters] = []
    own = [stretch for stretch in stretches if stretch.length]
    for order, (i, j, length) in enumerate(own):
        start = _with_punctuation(ours, i, theirs, j, -1, altered)
        end = _with_punctuation(ours, i + length, theirs, j + length, 1, altered)
        after = own[order + 1] if order + 1 < len(own) else None
        if after and _same_between(ours, theirs, own[order], after):
            end = theirs.offset(after.theirs)
        # The copy's words at the stretch's two edges, as far as the next stretch on either side.
        before = ours.gap(own[order - 1].ends[0] if order else 0)[0], ours.offset(i)
        behind = ours.gap(i + length)[0], ours.offset(after.ours if after else len(ours.key))
        edges = {} if altered else {j: before, j + length: behind}
        first, last = (bisect_right(theirs.offsets, offset) - 1 for offset in (start, end - 1))
        for number in range(first, last + 1):
            segment, offset = theirs.segments[number], theirs.offsets[number]
            dropped = []
            for mark in theirs.mark_spans.get(number, ()):
                position = theirs.position(offset + mark[0])
                place = edges.get(position) or ours.gap(max(0, i + position - j))
                if _bare(segment.text[slice(*mark)]) not in _bare(ours.text[slice(*place)]):
                    dropped.append(mark)
            for span in _without(
                (max(0, start - offset), min(len(segment.text), end - offset)), dropped
            ):
                found += _indexes(segment, span)
    return tuple(dict.fromkeys(found))


def _same_between(ours: KeyedText, theirs: KeyedText, one: Stretch, other: Stretch) -> bool:
    """Both may have passed over the same digits, as where a line ends within a number."""
    mine = _bare(ours.key[one.ends[0] : other.ours])
    return bool(mine) and mine == _bare(theirs.key[one.ends[1] : other.theirs])


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.translate(TO_DIGITS)))


def _with_punctuation(
    ours: KeyedText, i: int, theirs: KeyedText, j: int, direction: int, altered: bool
) -> int:
    """Take in as much of the punctuation at an edge as the copy has, and a line's last hyphen."""
    mine, (start, end) = ours.text[slice(*ours.gap(i))][::direction], theirs.gap(j)
    whole = theirs.text[start:end][::direction]
    its = whole.partition("\n")[0]
    copied = mine.replace("]", "[").partition("[")[0] if altered else mine
    if 0 < i < len(ours.key) and copied == mine:
        count = len(its) if theirs.is_start(j) else len(its.partition(" ")[0])
    else:
        wanted = "".join(copied.split())
        if "".join(whole.split()).startswith(wanted):  # they may run on into the next line
            its = whole
        signs = [n + 1 for n, sign in enumerate(its) if not sign.isspace()]
        count = max(signs[: len(wanted)], default=0) or len(its) - len(its.lstrip(LOST))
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
