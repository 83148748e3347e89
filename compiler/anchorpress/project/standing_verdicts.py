"""Decide which verdicts on one pair stand, and which are history."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.model.context import CAPTIONED_TABLE
from anchorpress.model.pairs import Pair
from anchorpress.model.verdicts import PASSING, Binding, Verdict
from anchorpress.project.review_prompts import as_prompted
from anchorpress.project.review_records import ReviewRecord


class Given(NamedTuple):
    record: ReviewRecord
    verdict: Verdict
    overruled: bool = False  # a model's latest word, against which a person has passed the pair


def judge_records(pair: Pair, records: Sequence[ReviewRecord]) -> list[Given]:
    """In an order, and with a result, that does not depend on the order of booking."""
    bindings = _bindings(pair, records)
    bound = [record for record in records if bindings[record] == "bound"]
    standing = _latest(bound)
    passed_by_person = any(r.reviewer_kind == "person" and r.verdict == PASSING for r in standing)
    # What is tied to no wording stands only until someone judges the present one.
    unbound = [] if bound else _latest([r for r in records if bindings[r] == "unbound"])
    given = []
    for record in records:
        stands = record in standing or record in unbound
        adverse_model = record.reviewer_kind == "machine" and record.verdict != PASSING
        overruled = stands and adverse_model and passed_by_person
        verdict = _verdict(record, bindings[record], stands and not overruled, records)
        if verdict.binding == "bound" and _missed_table(record, pair):
            verdict = replace(verdict, partial=True, unseen=(*verdict.unseen, CAPTIONED_TABLE))
        given.append(Given(record, verdict, overruled))
    return sorted(given, key=_shown_order)


def _bindings(pair: Pair, records: Sequence[ReviewRecord]) -> dict[ReviewRecord, Binding]:
    bindings = {record: _binding(record, pair) for record in records}
    # A record without context cannot notice that it has changed. One with context shows it.
    witnesses = [r for r in records if bindings[r] == "changed" and r.digests == pair.digests]
    for record in records if witnesses else ():
        against = [witness for witness in witnesses if _shows_change(witness, record, pair)]
        if any(record.verdict == PASSING or w.author == record.author for w in against):
            bindings[record] = "changed"
    return bindings


def _shows_change(witness: ReviewRecord, record: ReviewRecord, pair: Pair) -> bool:
    if record.context is None:
        return bool(record.digests)
    present = pair.context_digests.get(CAPTIONED_TABLE)
    return record.predates_table(pair) and witness.table_digest not in (None, present)


def _missed_table(record: ReviewRecord, pair: Pair) -> bool:
    if record.digests:
        return record.predates_table(pair)
    return as_prompted(pair, record.prompt_hash) is not pair


def _binding(record: ReviewRecord, pair: Pair) -> Binding:
    if record.digests:
        return "bound" if record.binds(pair) else "changed"
    # An answer that was copied into `checks/` earns nothing, but its objection is not lost.
    objects = record.verdict != PASSING and as_prompted(pair, record.prompt_hash)
    return "bound" if objects else "unbound"


def _latest(records: Iterable[ReviewRecord]) -> list[ReviewRecord]:
    """Each reviewer's last. Unnamed ones may be several, so each of their verdicts counts."""
    latest: dict[object, ReviewRecord] = {}
    # An objection whose date cannot be read may be the latest.
    by_day = sorted(records, key=lambda r: (r.author, bool(r.date_fault), r.date or "", r.order))
    for _, group in groupby(by_day, lambda record: (record.author, record.date)):
        day = list(group)
        # Where a time is missing, the order of booking is all there is to go by.
        if all(record.recorded_at for record in day):
            day.sort(key=lambda record: (record.recorded_at, record.verdict != PASSING))
        for record in day:
            latest[record.author, None if record.reviewer else record.verdict] = record
    return list(latest.values())


def _verdict(
    record: ReviewRecord, binding: Binding, stands: bool, records: Sequence[ReviewRecord]
) -> Verdict:
    # A verdict is stored again whenever its comment changes.
    versions = (other for other in records if other.identity == record.identity)
    last = max(versions, key=lambda r: (r.commented_at, r.order))
    published = stands and binding == "bound" and last.publish_comment and last.comment
    return Verdict(
        record.verdict,
        binding,
        record.reviewer,
        record.reviewer_kind,
        record.date,
        history=not stands,
        partial=bool(record.unseen),
        unseen=record.unseen,
        comment=last.comment if published else None,
        origin=(last.batch, last.line) if published else ("", 0),
    )


def _shown_order(given: Given) -> tuple[object, ...]:
    verdict = given.verdict
    who = verdict.reviewer_kind, verdict.reviewer or ""
    return verdict.date or "", not verdict.history, who, verdict.verdict, verdict.binding


def distinct_verdicts(given: Sequence[Given]) -> tuple[Verdict, ...]:
    """Without the copies of a standing verdict, which would read as its history."""
    standing = {each.record.identity for each in given if not each.verdict.history}
    shown = (g.verdict for g in given if not (g.verdict.history and g.record.identity in standing))
    return tuple(dict.fromkeys(shown))
