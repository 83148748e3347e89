"""Merge a batch's verdicts with those stored in the vault, and find the ones that count now."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from anchorpress.commands.review.prompts import prompt_hash
from anchorpress.model.pairs import Pair
from anchorpress.model.verdicts import PASSING
from anchorpress.project.edited_sentences import inherited_records
from anchorpress.project.review_records import ReviewRecord


class History:
    def __init__(self, stored: Iterable[ReviewRecord], pairs: Iterable[Pair]) -> None:
        self._records: dict[str, list[ReviewRecord]] = defaultdict(list)
        for record in stored:
            self._records[record.pair].append(record)
        inherited = inherited_records(self._records, pairs)
        self._records.update((pair_id, list(old)) for pair_id, old in inherited.items())
        self._stored = {_without_batch(record) for own in self._records.values() for record in own}
        self._repeated: set[ReviewRecord] = set()  # given, changed, and now given again

    def add(self, record: ReviewRecord, today: str) -> ReviewRecord:
        """Returns the record with a date. An undated repeat keeps the date that it first got."""
        own = self._records[record.pair]
        last = next((r for r in reversed(own) if _reviewer(r) == _reviewer(record)), None)
        if record.date is None:
            repeated = last and (last.verdict, last.digests) == (record.verdict, record.digests)
            record = replace(record, date=last.date if last and repeated else today)
        known = any(replace(_without_batch(other), booked=None) == record for other in own)
        # Where dates cannot tell which of a reviewer's verdicts came last, this batch's did.
        overrules = last and last.moment == record.moment and last.verdict != record.verdict
        if known and record.reviewer and overrules:
            self._repeated.add(record)
            known = False
        if not known:
            own.append(record)
            own.sort(key=lambda other: other.moment)
        return record

    def is_stored(self, record: ReviewRecord) -> bool:
        """Also true if it sets no check date, and differs from a stored record only in that."""
        if replace(record, booked=None) in self._repeated:
            return False
        marks = {record.booked or other.booked for other in self._records[record.pair]}
        return any(replace(record, booked=mark) in self._stored for mark in marks)

    def current_verdicts(self, pair: Pair) -> list[ReviewRecord]:
        """Each reviewer's verdict on the pair's current texts.

        A named reviewer's later verdict replaces their earlier one. Unnamed ones may come from
        different reviewers, so all count. So does an adverse answer to the current prompt that was
        copied into `checks/` without digests.
        """
        digests = pair.digests
        latest = {
            (_reviewer(record), None if record.reviewer else record.verdict): record
            for record in self._records.get(pair.id, ())
            if record.digests == digests or _objects_to_prompt(record, pair)
        }
        return list(latest.values())

    def awaits_review(self, pair: Pair) -> bool:
        """Whether the pair was reviewed once, and not since it changed."""
        reviewed = any(record.digests for record in self._records.get(pair.id, ()))
        return reviewed and not self.current_verdicts(pair)


def _reviewer(record: ReviewRecord) -> tuple[str, str | None]:
    return record.reviewer_kind, record.reviewer


def _objects_to_prompt(record: ReviewRecord, pair: Pair) -> bool:
    unbound = not record.digests and record.verdict != PASSING
    return unbound and record.prompt_hash == prompt_hash(pair)


def _without_batch(record: ReviewRecord) -> ReviewRecord:
    return replace(record, batch="")
