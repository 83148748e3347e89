"""Find a quotation that holds `[…]` or `[an insertion]`: each part in turn, and close together."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import Literal, NamedTuple

from anchorpress.originals.document import Span
from anchorpress.originals.matching.alignment import Alignment, Stretch, follow, in_theirs
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.original import Original
from anchorpress.originals.matching.reading_order import may_follow
from anchorpress.originals.matching.search import REACH, alignments, faults, is_whole
from anchorpress.support.patterns import regex

_ELLIPSIS = r"(?:…|\.\s?\.\s?\.\.?)"
_ALTERATION = regex(
    rf"(?P<omission>\[\s?{_ELLIPSIS}\s?\]|\(\s?{_ELLIPSIS}\s?\)|{_ELLIPSIS})|\[[^\[\]\n]{{0,200}}\]"
)
_REPLACED_WORDS = 3  # that an insertion may stand for, as "[the board]" does for "it"
_NEGATION = regex(
    r"\b(?:not?|never|none|neither|nor|cannot|without|nicht|nie|kein\w*|ohne|ne|pas|jamais|sans"
    r"|non|não|niet|geen|не|нет|ни|לא|لا|안|못)\b|n['’]t\b|[不没沒無无非未않]|ない|ません",
    re.IGNORECASE,
)
_STEPS, _STEPS_PER_PART = 2_000, 5


class Marked(NamedTuple):
    kind: Literal["omission", "insertion"]
    span: Span  # offsets
    positions: Span


class Altered(NamedTuple):
    alignment: Alignment
    marked: Sequence[Marked]


def marked_in(ours: KeyedText) -> list[Marked]:
    return [
        Marked(
            "omission" if found["omission"] else "insertion",
            found.span(),
            (ours.position(found.start()), ours.position(found.end())),
        )
        for found in _ALTERATION.finditer(ours.text)
    ]


def parts_between(ours: KeyedText, marked: Sequence[Marked]) -> list[Span]:
    edges = [0, *(edge for mark in marked for edge in mark.positions), len(ours.key)]
    return [part for part in zip(edges[::2], edges[1::2], strict=True) if part[0] < part[1]]


def altered_readings(
    ours: KeyedText,
    original: Original,
    marked: Sequence[Marked],
    may_omit: Callable[[str], bool] | None = None,
) -> Iterator[Altered]:
    """`may_omit` judges what an omission leaves out. Without it, that may be anything."""
    if not (parts := parts_between(ours, marked)):
        return
    search = _Parts(ours, original, marked, parts, may_omit)
    # The longest part has the fewest places.
    longest = max(range(len(parts)), key=lambda n: parts[n][1] - parts[n][0])
    for found in alignments(ours, parts[longest], original):
        for middle in found:
            if search.is_sound(middle, longest):
                before = search.extend(middle, longest, -1)
                after = search.extend(middle, longest, 1) if before is not None else None
                if before is not None and after is not None:
                    whole = (*before, *middle, *after)
                    yield without_the_originals_own(ours, original.keyed, whole, marked)


class _Parts:
    def __init__(
        self,
        ours: KeyedText,
        original: Original,
        marked: Sequence[Marked],
        parts: list[Span],
        may_omit: Callable[[str], bool] | None = None,
    ) -> None:
        self._may_omit = may_omit
        self._ours, self._original, self._marked, self._parts = ours, original, marked, parts
        self._steps = _STEPS + _STEPS_PER_PART * len(parts)
        self._insertions: dict[int, list[Marked]] = defaultdict(list)  # by each of their edges
        for mark in marked:
            for edge in mark.positions if mark.kind == "insertion" else ():
                self._insertions[edge].append(mark)

    def extend(self, known: Alignment, number: int, direction: int) -> Alignment | None:
        """The parts after this one for 1, or before it for -1."""
        chosen = [known]
        choices: list[Iterator[Alignment]] = []  # for each further part, the places left to try
        while 0 <= (other := number + direction * len(chosen)) < len(self._parts):
            if len(choices) < len(chosen):
                choices.append(self._fitting(chosen[-1], other, direction))
            if found := next(choices[-1], None):
                chosen.append(found)
            else:
                del choices[-1], chosen[-1]
                if not chosen:
                    return None
        return tuple(chain.from_iterable(chosen[1:][::direction]))

    def _fitting(self, known: Alignment, number: int, direction: int) -> Iterator[Alignment]:
        for found in self._beside(known, number, direction):
            first, second = (known, found)[::direction]
            if self.may_join(first, second) and self.is_sound(found, number):
                yield found

    def is_sound(self, alignment: Alignment, number: int) -> bool:
        """Letters in brackets may complete a word, as in "[T]he" and "run[s]".

        They must be all of its beginning, so "[l]ikely" is not "unlikely". Its ending may change.
        """
        ours, theirs, (start, end) = self._ours, self._original.keyed, self._parts[number]
        whole_start = whole_end = True
        for mark in self._insertions.get(start, ()):
            if mark.positions[1] == start and ours.text[mark.span[1] : mark.span[1] + 1].isalpha():
                j = alignment[0].theirs
                hidden = theirs.key_of((theirs.words(j, j + 1)[0][0], theirs.offset(j)))
                whole_start = not ours.key[slice(*mark.positions)].endswith(hidden)
        for mark in self._insertions.get(end, ()):
            if mark.positions[0] == end and ours.text[: mark.span[0]][-1:].isalpha():
                j = alignment[-1].ends[1]
                whole_end = bool(_NEGATION.search(theirs.shown(theirs.words(j - 1, j)[-1])))
        return not faults(ours, self._original, alignment, (whole_start, whole_end))

    def _beside(self, known: Alignment, number: int, direction: int) -> Iterator[Alignment]:
        start, end = self._parts[number]
        edge = known[-1].ends[1] if direction > 0 else known[0].theirs
        low, high = (edge, edge + REACH) if direction > 0 else (edge - REACH - (end - start), edge)
        key = self._ours.key[start:end]
        for length in sorted({min(len(key), n) for n in (12, 2)}, reverse=True):
            places = list(self._original.within(key[:length], low, high))[::direction]
            for place in islice(places, max(0, self._steps)):
                self._steps -= 1
                if is_whole(found := follow(self._ours, self._original, (start, place), end), end):
                    yield found

    def may_join(self, first: Alignment, second: Alignment) -> bool:
        (i, j), theirs = first[-1].ends, self._original.keyed
        resumed = second[0]
        if resumed.theirs < j:
            return False
        between = [
            m for m in self._marked if i <= m.positions[0] and m.positions[1] <= resumed.ours
        ]
        if any(mark.kind == "omission" for mark in between):
            omitted = slice(theirs.gap(j)[0], theirs.offset(resumed.theirs))
            return not self._may_omit or self._may_omit(theirs.text[omitted])
        if self._ours.key[i : resumed.ours] == theirs.key[j : resumed.theirs]:
            return True
        replaced = self._replaced(j, resumed.theirs)
        is_harmless = not (any(map(str.isdigit, replaced)) or _NEGATION.search(replaced))
        return is_harmless and len(replaced.split()) <= _REPLACED_WORDS and len(replaced) <= 40

    def _replaced(self, start: int, end: int) -> str:
        """The original's words between two parts, without those that a page's end puts there."""
        theirs = self._original.keyed
        if start == end:
            return ""
        first, last = theirs.segment_at(start - 1), theirs.segment_at(end)
        if (
            theirs.segments[first].page
            and last > first + 1
            and may_follow(self._original.layout, first, last)
        ):
            spans = [(start, theirs.starts[first + 1]), (theirs.starts[last], end)]
        else:
            spans = [(start, end)]
        return " ".join(
            theirs.shown((theirs.offset(a), theirs.offset(b - 1) + 1)) for a, b in spans if a < b
        )


def without_the_originals_own(
    ours: KeyedText, theirs: KeyedText, alignment: Alignment, marked: Sequence[Marked]
) -> Altered:
    """The original may have such brackets itself, as in its own "[sic]"."""
    altered, stretches = [], list(alignment)
    for mark in marked:
        start, end = mark.positions
        before = next(
            (s.theirs + start - s.ours for s in alignment if s.ours < start <= s.ends[0]), None
        )
        after = next(
            (s.theirs + start - s.ours for s in alignment if s.ours <= end < s.ends[0]), None
        )
        places = {edge for edge in (before, after) if edge is not None}
        place = min(places, default=-1)
        around = ""
        if len(places) == 1 and 0 <= place <= len(theirs.key) - (end - start):
            around = theirs.shown((theirs.gap(place)[0], theirs.gap(place + end - start)[1]))
        if _compact(ours.shown(mark.span)) not in _compact(around):
            altered.append(mark)
        elif start < end and in_theirs(alignment, start) is None:
            stretches.append(Stretch(start, place, end - start))
    return Altered(tuple(sorted(stretches)), altered)


def _compact(text: str) -> str:
    return "".join(text.split()).replace("…", "...")


def unjoined(
    ours: KeyedText, original: Original, stretches: Sequence[Stretch], marked: Sequence[Marked]
) -> list[tuple[Span, Span]]:
    """Each part is in the original, so the fault lies in the brackets: each with what it hides."""
    search, theirs, found = _Parts(ours, original, marked, []), original.keyed, []
    for first, second in pairwise(stretches):
        marks = [
            m for m in marked if first.ends[0] <= m.positions[0] <= m.positions[1] <= second.ours
        ]
        end, start = first.ends[1], second.theirs
        if marks and not (search.may_join((first,), (second,)) and start - end <= REACH):
            words = theirs.words(end - 1, min(max(start, end) + 1, end + 200, len(theirs.key)))
            found.append(((marks[0].span[0], marks[-1].span[1]), (words[0][0], words[-1][1])))
    return found or [(mark.span, (0, 0)) for mark in marked]
