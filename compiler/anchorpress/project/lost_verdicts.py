"""Find the pairs that a verdict may have been about, when several edits at once have hidden it.

None of them gets the verdict. They count as changed, so that no edit sheds a review unnoticed.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from anchorpress.model.nodes import Node
from anchorpress.model.pairs import Pair, Scope
from anchorpress.model.verdicts import CHECK_OF, PASSING
from anchorpress.project.follow_verdicts import Follower, scope_of, similarity
from anchorpress.project.review_records import ReviewRecord

_MIN_SIMILARITY = 0.6  # higher than for a rewording in place, since only the words connect them


class LostVerdicts:
    def __init__(self, follower: Follower, nodes: Mapping[str, Node]) -> None:
        self._follower, self._nodes = follower, nodes

    def candidates(self, record: ReviewRecord) -> list[Pair]:
        found: list[Pair] = []
        if record.digests and self._follower.home(record) not in self._nodes:
            found += self._by_claim.get((scope_of(record.pair), record.digests[0]), ())
            found += self._in_renamed_chapter(record)
        if record.verdict != PASSING:
            found += self._alike(record)
        return found

    def _in_renamed_chapter(self, record: ReviewRecord) -> list[Pair]:
        """A chapter without records that cites the same note, and has the date that was booked."""
        booked = [(CHECK_OF[kind], date) for kind, date in record.bookings()]
        evidence = record.pair.partition("<-")[2]
        return [
            pair
            for pair in self._sentences
            if pair.lower[0].id == evidence and pair.note not in self._follower.notes_judged
            if any(self._nodes[pair.note].check_date(check) == date for check, date in booked)
        ]

    def _alike(self, record: ReviewRecord) -> list[Pair]:
        """Sentences with much the same words: in its chapter, or elsewhere on its evidence."""
        if not (record.place and record.place.text):
            return []
        place, home = record.place, self._follower.home(record)
        known = {place.claim, place.before, place.after, *(place.peers or ())}
        evidence = record.pair.partition("<-")[2]
        return [
            pair
            for pair in self._sentences
            if pair.note == home or pair.lower[0].id == evidence
            if similarity(place.text, pair.upper_text) >= _MIN_SIMILARITY
            if self._follower.places.claim(pair) not in known
        ]

    @cached_property
    def _sentences(self) -> list[Pair]:
        return [pair for pair in self._follower.pairs.values() if pair.scope == "chapter"]

    @cached_property
    def _by_claim(self) -> Mapping[tuple[Scope, str], list[Pair]]:
        """The pairs of notes that no record names, by scope and the digest of their claim."""
        found = defaultdict(list)
        for pair in self._follower.pairs.values():
            if pair.note not in self._follower.notes_judged:
                found[pair.scope, pair.digests[0]].append(pair)
        return found
