"""Compare passages and quotations with one original."""

from collections.abc import Iterable, Sequence, Set

from msgspec.structs import replace

from anchorpress.model.originals import Alteration, Difference
from anchorpress.model.prose import Block, Prose
from anchorpress.originals.document import Document, Span
from anchorpress.originals.match import Match, Sought
from anchorpress.originals.matching.alignment import Alignment, Stretch
from anchorpress.originals.matching.alterations import (
    Marked,
    altered_readings,
    marked_in,
    parts_between,
    unjoined,
    without_the_originals_own,
)
from anchorpress.originals.matching.cells import placed_rows, under_other_heading
from anchorpress.originals.matching.copy import Copy, copy_of
from anchorpress.originals.matching.coverage import is_covered
from anchorpress.originals.matching.differences import differing_words, nearest
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.obstacles import is_misread, unread_pages
from anchorpress.originals.matching.original import Original
from anchorpress.originals.matching.places import characters_of, pages_of
from anchorpress.originals.matching.search import alignments, faults

_LONGEST_WORDING = 240  # of the original, in a finding
_FORMULA = "shows a formula in signs that cannot be compared with TeX"
Words = tuple[Span, Span]  # offsets in the copy, and in the original


class Finder:
    def __init__(self, document: Document) -> None:
        self._original = Original(document)
        self._theirs = self._original.keyed

    def find(self, sought: Sought) -> Match:
        copy = copy_of(sought.prose)
        if not (copy.keyed.key and self._theirs.key):
            return Match(outcome="not-found" if copy.keyed.key else "not-compared")
        named = self._pages_named(sought.pages)
        whole = 0, len(copy.keyed.key)
        sound, faulty = self._readings(copy, whole, named)
        marked = marked_in(copy.keyed) if sought.quotation else []
        if sound and marked:
            return self._found(
                copy, *without_the_originals_own(copy.keyed, self._theirs, sound[0], marked)
            )
        if sound:
            header = copy_of(_row(sought.header))
            matches = (self._under_header(copy, alignment, header) for alignment in sound)
            first = next(matches)
            return next((m for m in (first, *matches) if m.outcome == "found"), first)
        if marked and (match := self._altered(copy, marked, named)):
            return match
        return self._mismatch(copy, faulty, marked, named)

    def is_covered_by(self, matches: Iterable[Match]) -> bool:
        """Whether these hold all of the original's words, but for running heads and list labels."""
        return is_covered(self._original, [span for match in matches for span in match.positions])

    def _pages_named(self, names: Sequence[str]) -> set[int]:
        wanted = {name.casefold() for name in names}
        pages = list(enumerate(self._original.pages, 1)) if wanted else []
        printed = {number for number, page in pages if page.label.casefold() in wanted}
        return printed or {number for number, _ in pages if str(number) in wanted}

    def _readings(
        self, copy: Copy, part: Span, named: Set[int]
    ) -> tuple[list[Alignment], Alignment | None]:
        """Those without a fault, the best first, and the one with the fewest."""
        sound: list[Alignment] = []
        faulty = []
        for found in alignments(copy.keyed, part, self._original):
            for alignment in found:
                if count := len(faults(copy.keyed, self._original, alignment)):
                    faulty.append((count, self._rank(alignment, named), alignment))
                else:
                    sound.append(alignment)
            sound.sort(key=lambda alignment: self._rank(alignment, named))
            if sound and not self._rank(sound[0], named)[0]:
                break
        return sound, min(faulty)[2] if faulty else None

    def _rank(self, alignment: Alignment, named: Set[int]) -> tuple[bool, bool, int]:
        """A text that stands twice is taken on the page that it names, and then as a paragraph."""
        start, end = alignment[0].theirs, alignment[-1].ends[1]
        elsewhere = bool(named) and named.isdisjoint(pages_of(self._theirs, alignment))
        return elsewhere, not (self._theirs.is_start(start) and self._theirs.is_start(end)), start

    def _altered(self, copy: Copy, marked: list[Marked], named: Set[int]) -> Match | None:
        first = None
        for altered in altered_readings(copy.keyed, self._original, marked):
            if not self._rank(altered.alignment, named)[0]:
                return self._found(copy, *altered)
            first = first or altered
        return first and self._found(copy, *first)

    def _under_header(self, copy: Copy, row: Alignment, header: Copy) -> Match:
        """A row says nothing without its header, so that must be the original's too."""
        if not header.keyed.key:
            return self._found(copy, row, [])
        start, whole = row[0].theirs, (0, len(header.keyed.key))
        cell = self._theirs.segments[self._theirs.segment_at(start)].cell
        sound, faulty = self._readings(header, whole, set())
        above = [found for found in sound if found[0].theirs <= start]
        if cell:
            table = min(
                s for c, (s, _) in self._original.tables.spans.items() if c.table == cell.table
            )
            above = [found for found in above if found[0].theirs >= table]
        if not above:
            match = self._mismatch(header, faulty, [], set())
            differences = [Difference(d.ours, None) for d in match.differences]
            return replace(
                self._placed(match, row),
                outcome="unreadable" if match.outcome == "unreadable" else "differs",
                differences=tuple(differences) or (Difference(header.plain, None),),
                theirs=match.theirs or ("",),
            )
        width, cells = next(placed_rows(copy.keyed, self._theirs, row), (0, []))
        if len(cells) < width and self._theirs.segments[0].box:
            _, headings = next(
                placed_rows(header.keyed, self._theirs, max(above, key=lambda a: a[0].theirs))
            )
            if moved := list(under_other_heading(self._original, cells, headings)):
                return self._differing(
                    copy,
                    row,
                    differing_words(copy.keyed, (0, len(copy.keyed.key)), self._theirs, moved),
                    [],
                )
        return self._found(copy, row, [])

    def _found(self, copy: Copy, alignment: Alignment, marked: list[Marked]) -> Match:
        match = Match(
            outcome="found",
            alterations=_alterations(copy, marked),
            characters=characters_of(copy.keyed, self._theirs, alignment),
            positions=tuple((s.theirs, s.ends[1]) for s in alignment if s.length),
        )
        return self._placed(match, alignment)

    def _placed(self, match: Match, stretches: Iterable[Stretch]) -> Match:
        pages = pages_of(self._theirs, stretches)
        labels = tuple(self._original.pages[number - 1].label for number in pages)
        return replace(match, pages=pages, labels=labels)

    def _mismatch(
        self, copy: Copy, faulty: Alignment | None, marked: list[Marked], named: Set[int]
    ) -> Match:
        ours, whole = copy.keyed, (0, len(copy.keyed.key))
        if faulty:
            words = differing_words(ours, whole, self._theirs, faults(ours, self._original, faulty))
            return self._differing(copy, faulty, words, [])
        stretches: list[Stretch] = []
        words = []
        parts = parts_between(ours, marked)
        for part in parts:
            sound, _ = self._readings(copy, part, named) if marked else ([], None)
            if sound:
                after = stretches[-1].ends[1] if stretches else 0
                stretches += min(sound, key=lambda found: abs(found[0].theirs - after))
            elif near := nearest(ours, part, self._original):
                stretches += near.stretches
                words += differing_words(ours, part, self._theirs, near.faults) or [
                    _all(ours, part)
                ]
            else:
                words.append(_all(ours, part))
        if (
            2 * sum(s.length for s in stretches) < sum(end - start for start, end in parts)
            or not parts
        ):
            obstacle = unread_pages(self._original.pages, sorted(named))
            return Match(outcome="unreadable" if obstacle else "not-found", obstacle=obstacle)
        return self._differing(
            copy, stretches, words or unjoined(ours, self._original, stretches, marked), marked
        )

    def _differing(
        self, copy: Copy, stretches: Sequence[Stretch], words: list[Words], marked: list[Marked]
    ) -> Match:
        spans = [copy.span_in_plain(mine) for mine, _ in words]
        differences = [Difference(copy.plain[slice(*span)], span) for span in spans]
        theirs = [self._theirs.shown(its) for _, its in words]
        match = self._placed(Match(outcome="differs"), stretches)
        if obstacle := self._obstacle(copy, match.pages, differences, theirs):
            return Match(outcome="unreadable", obstacle=obstacle)
        return replace(
            match,
            differences=tuple(differences),
            theirs=tuple(map(_shortened, theirs)),
            alterations=_alterations(copy, marked),
        )

    def _obstacle(
        self, copy: Copy, pages: Sequence[int], differences: list[Difference], theirs: list[str]
    ) -> str | None:
        if garbled := [number for number in pages if self._original.pages[number - 1].garbled]:
            return unread_pages(self._original.pages, garbled)
        recognised = any(self._original.pages[number - 1].recognised for number in pages)
        misread = False
        for difference, its in zip(differences, theirs, strict=True):
            start, end = difference.span or (0, 0)
            if is_misread(difference.ours, its, recognised=recognised):
                misread = True
            elif not any(
                a < end and start < b and _is_beyond_text(copy.plain[a:b]) for a, b in copy.formulas
            ):
                return None
        return "has a text layer that seems to misread some letters" if misread else _FORMULA


def _is_beyond_text(formula: str) -> bool:
    """Fractions, sums and the like are set on several levels, and read in any order."""
    return any(sign in formula for sign in "\\^_")


def _all(ours: KeyedText, part: Span) -> Words:
    words = ours.words(*part)
    return (words[0][0], words[-1][1]), (0, 0)


def _row(cells: Sequence[str]) -> Prose:
    return (Block("row", children=tuple(Block("cell", (cell,)) for cell in cells)),)


def _alterations(copy: Copy, marked: Iterable[Marked]) -> tuple[Alteration, ...]:
    return tuple(Alteration(mark.kind, copy.span_in_plain(mark.span)) for mark in marked)


def _shortened(words: str) -> str:
    half = _LONGEST_WORDING // 2
    return words if len(words) <= _LONGEST_WORDING else f"{words[:half]} … {words[-half:]}"
