"""The verdicts that a vault holds, with those of a batch added."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from anchorpress.graph.pairs import Pair
from anchorpress.link.edited_sentences import inherited_records
from anchorpress.read.reviews import ReviewRecord


class History:
    def __init__(self, stored: Iterable[ReviewRecord], pairs: Iterable[Pair]) -> None:
        self._records: dict[str, list[ReviewRecord]] = defaultdict(list)
        for record in stored:
            self._records[record.pair].append(record)
        inherited = inherited_records(self._records, pairs)
        self._records.update((pair_id, list(old)) for pair_id, old in inherited.items())
        self._stored = {_anywhere(record) for own in self._records.values() for record in own}

    def add(self, record: ReviewRecord, today: str) -> ReviewRecord:
        """The record with a date. One that has none keeps the date of its first booking."""
        own = self._records[record.pair]
        if record.date is None:
            last = next((r for r in reversed(own) if _voice(r) == _voice(record)), None)
            repeated = last and (last.verdict, last.digests) == (record.verdict, record.digests)
            record = replace(record, date=last.date if last and repeated else today)
        if not any(replace(_anywhere(other), booked=None) == record for other in own):
            own.append(record)
            own.sort(key=lambda other: other.moment)
        return record

    def is_stored(self, record: ReviewRecord) -> bool:
        """A record that books nothing adds nothing to its twin that did."""
        marks = {record.booked or other.booked for other in self._records[record.pair]}
        return any(replace(record, booked=mark) in self._stored for mark in marks)

    def standing(self, pair: Pair) -> list[ReviewRecord]:
        """What each reviewer says of the pair's present texts.

        A reviewer's later verdict replaces their earlier one. Without a name, nobody can tell
        that it is the same reviewer, so both stand.
        """
        digests = pair.digests
        latest = {
            (_voice(record), None if record.reviewer else record.verdict): record
            for record in self._records.get(pair.id, ())
            if record.digests == digests
        }
        return list(latest.values())

    def awaits_review(self, pair: Pair) -> bool:
        """Whether the pair was reviewed once, and not since it changed."""
        return any(r.digests for r in self._records.get(pair.id, ())) and not self.standing(pair)


def _voice(record: ReviewRecord) -> tuple[str, str | None]:
    return record.reviewer_kind, record.reviewer


def _anywhere(record: ReviewRecord) -> ReviewRecord:
    return replace(record, batch="")
