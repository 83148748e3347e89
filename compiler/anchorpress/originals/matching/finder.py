"""Compare passages and quotations with one original."""

from collections.abc import Iterable, Sequence, Set
from functools import partial
from itertools import chain

from anchorpress.originals.document import Document
from anchorpress.originals.match import Match, Sought
from anchorpress.originals.matching.alterations import (
    Marked,
    altered_readings,
    marked_in,
    without_the_originals_own,
)
from anchorpress.originals.matching.copy import Copy, copy_of
from anchorpress.originals.matching.coverage import is_covered
from anchorpress.originals.matching.headers import under_header, with_header
from anchorpress.originals.matching.original import Original
from anchorpress.originals.matching.results import found, mismatch
from anchorpress.originals.matching.search import is_elsewhere, readings
from anchorpress.support.parallel import run_in_parallel
from anchorpress.support.progress import untracked

_BATCH, _FEW_BATCHES = 50, 6


class Finder:
    def __init__(self, document: Document) -> None:
        self._original = Original(document)

    def find(self, sought: Sought) -> Match:
        copy, original = copy_of(sought.prose), self._original
        if not (copy.keyed.key and original.keyed.key):
            return Match(outcome="not-found" if copy.keyed.key else "not-compared")
        original.layout.effort = 0
        named = self._pages_named(sought.pages)
        sound, faulty = readings(copy.keyed, copy.whole, original, named)
        marked = marked_in(copy.keyed) if sought.quotation else []
        if sound and any(sought.header):
            return under_header(copy, original, sound, sought.header)
        if sound:
            altered = without_the_originals_own(copy.keyed, original.keyed, sound[0], marked)
            return found(copy, original, *altered)
        if marked and (match := self._altered(copy, marked, named)):
            return match
        original.layout.effort = 0
        match = mismatch(copy, original, faulty, marked, named)
        return with_header(match, original, sought.header) if any(sought.header) else match

    def find_all(self, sought: Sequence[Sought]) -> list[Match]:
        if len(sought) <= _BATCH:
            return list(map(self.find, sought))
        # A second process saves a tenth of `locate` on 1,000 passages. It inherits the index.
        first, rest = self.find(sought[0]), sought[1:]
        batches = (rest[start : start + _BATCH] for start in range(0, len(rest), _BATCH))
        tasks = [partial(self.find_all, batch) for batch in batches]
        done = run_in_parallel(tasks, untracked, "Comparing", worthwhile=len(tasks) > _FEW_BATCHES)
        return [first, *chain.from_iterable(done)]

    def is_covered_by(self, matches: Iterable[Match]) -> bool:
        """Whether these hold all of the original's words, but for running heads and list labels."""
        return is_covered(self._original, [span for match in matches for span in match.positions])

    def _pages_named(self, names: Sequence[str]) -> set[int]:
        wanted = {name.casefold() for name in names}
        pages = list(enumerate(self._original.pages, 1)) if wanted else []
        printed = {number for number, page in pages if page.label.casefold() in wanted}
        return printed or {number for number, _ in pages if str(number) in wanted}

    def _altered(self, copy: Copy, marked: list[Marked], named: Set[int]) -> Match | None:
        first = None
        for altered in altered_readings(copy.keyed, self._original, marked):
            if not is_elsewhere(self._original, altered.alignment, named):
                return found(copy, self._original, *altered)
            first = first or altered
        return first and found(copy, self._original, *first)
