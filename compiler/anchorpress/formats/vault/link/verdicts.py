"""Apply the stored verdicts: find the objections, and the checks that no longer count."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from anchorpress.formats.vault.link.statuses import LADDER, rank_without
from anchorpress.model.nodes import Node
from anchorpress.model.pairs import Pair
from anchorpress.model.statuses import Reason
from anchorpress.model.verdicts import CHECK_OF, Review, ReviewerKind, Verdict
from anchorpress.project.review_records import ReviewRecord
from anchorpress.project.review_state import ReviewState
from anchorpress.project.standing_verdicts import distinct_verdicts, judge_records

_SIGN_OFF = CHECK_OF["person"]


class Change(NamedTuple):
    """Something to be reviewed again: a pair, or without one, a note as a whole."""

    note: str
    reason: str
    pair: Pair | None = None


class Objection(NamedTuple):
    pair: Pair
    verdict: Verdict
    placed: bool = True  # else it was made to one of several identical pairs


@dataclass
class BoundVerdicts:
    verdicts: dict[str, tuple[Verdict, ...]] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    objections: list[Objection] = field(default_factory=list)
    ceilings: list[tuple[str, int, Reason]] = field(default_factory=list)
    reviews: dict[str, tuple[Review, ...]] = field(default_factory=dict)  # by note
    borne_out: dict[str, set[str]] = field(default_factory=dict)  # by note, the checks


def bind_verdicts(records: Sequence[ReviewRecord], nodes: Mapping[str, Node]) -> BoundVerdicts:
    bound = BoundVerdicts()
    if not records:
        return bound
    state = ReviewState(nodes, records)
    for note, pairs in state.follower.by_note.items():
        if note in state.by_note or any(state.given(p) or p.id in state.unplaced for p in pairs):
            _NoteReview(nodes[note], state, bound).bind()
    for note in sorted(state.by_note.keys() & nodes.keys() - state.follower.by_note.keys()):
        _NoteReview(nodes[note], state, bound).bind()  # it has lost all its pairs
    return bound


class _NoteReview:
    def __init__(self, note: Node, state: ReviewState, bound: BoundVerdicts) -> None:
        self._note, self._state, self._bound = note, state, bound
        self._checked = dict(note.status_info.checked) if note.status_info else {}
        self._records = state.by_note.get(note.id, ())
        self._is_chapter = note.kind == "chapter"

    def bind(self) -> None:
        note, state, bound = self._note.id, self._state, self._bound
        # The kinds of reviewer whose check date is still one that a booking wrote for all pairs.
        booked = {
            kind
            for record in self._records
            for kind, date in record.bookings()
            if self._checked.get(CHECK_OF[kind]) == date
        }
        reported = len(bound.changes)
        for pair in state.pairs(note):
            self._bind_pair(pair, booked)
        for check in self._outdated_as_a_whole():
            reason = "changed-chapter" if self._is_chapter else "changed"
            bound.ceilings.append((note, rank_without(check), Reason(reason)))
            if len(bound.changes) == reported:
                bound.changes.append(Change(note, reason))
        bound.reviews[note] = tuple(state.reviews(note))
        bound.borne_out[note] = {CHECK_OF[kind] for kind in CHECK_OF if self._bears_out(kind)}

    def _bears_out(self, kind: ReviewerKind) -> bool:
        note, state = self._note.id, self._state
        signs = self._is_chapter and kind == "person"
        whole = state.is_signed(note) if signs else state.is_passed(note, kind)
        return whole or state.sample_binds(note, kind)

    def _outdated_as_a_whole(self) -> Iterator[str]:
        """The checks that were recorded for a whole note, which has changed since."""
        note, state = self._note.id, self._state
        for kind, check in CHECK_OF.items():
            if check not in self._checked or self._bears_out(kind):
                continue
            own = [record for record in self._records if record.reviewer_kind == kind]
            sampled = any(record.sampled_sha256 for record in own)
            if not self._is_chapter:
                outdated = sampled and not state.is_passed(note, "person")
            else:
                signed = sampled or any(record.chapter and record.booked for record in own)
                outdated = kind == "person" and signed and state.is_unread(note)
            if outdated:
                yield check

    def _bind_pair(self, pair: Pair, booked: Set[ReviewerKind]) -> None:
        state, bound = self._state, self._bound
        verdicts = distinct_verdicts(state.given(pair))
        if verdicts:
            bound.verdicts[pair.id] = verdicts
        current = [verdict for verdict in verdicts if verdict.counts]
        judged = {verdict.reviewer_kind for verdict in verdicts if verdict.binding == "bound"}
        # A pair that was added after the review counts as changed.
        changed = {v.reviewer_kind for v in verdicts if v.binding == "changed"}
        unplaced = {record.reviewer_kind for record in state.unplaced.get(pair.id, ())} - judged
        outdated = changed | unplaced | (booked - judged)
        stale = _outdated_checks(outdated, current, self._checked)
        if self._is_chapter:  # no other check of a chapter is about its sentences
            stale = [check for check in stale if check == _SIGN_OFF]
        reason = "unplaced-verdict" if unplaced and not changed else "changed"
        if stale or (outdated and not current):
            bound.changes.append(Change(pair.note, reason, pair))
        place = pair.lower[0].id if pair.scope == "assertion" else pair.upper.id
        bound.ceilings += [(pair.note, rank_without(c), Reason(reason, place)) for c in stale]
        if any(verdict.warns and not verdict.counts for verdict in verdicts):
            bound.ceilings.append((pair.note, len(LADDER), Reason("adverse-verdict", place)))
        if not pair.upper.privacy.takedown:
            bound.objections += [Objection(pair, v) for v in current if v.adverse]
            bound.objections += self._unplaced_objections(pair)

    def _unplaced_objections(self, pair: Pair) -> Iterator[Objection]:
        """Or copying a sentence would be a way to shed an objection to it."""
        standing = [given.record for given in self._state.standing(pair)]
        by_id = defaultdict(list)
        for record in self._state.unplaced.get(pair.id, ()):
            by_id[record.pair].append(record)
        for records in by_id.values():
            for record, verdict, _ in judge_records(pair, records):
                overruled = verdict.reviewer_kind == "machine" and self._state.passes(
                    pair, "person"
                )
                answered = any(other.author == record.author for other in standing)
                if verdict.counts and verdict.adverse and not (answered or overruled):
                    yield Objection(pair, verdict, placed=False)


def _outdated_checks(
    outdated: Set[ReviewerKind], current: Sequence[Verdict], checked: Mapping[str, str]
) -> list[str]:
    """The recorded checks that were made on a text which has changed since.

    If a person passes the new text, both checks count again. If a model does, the machine review
    counts again, and so does a sign-off dated after it.
    """
    passed = [verdict for verdict in current if not verdict.adverse]
    if not outdated or any(verdict.reviewer_kind == "person" for verdict in passed):
        return []
    if not passed:
        return [check for check in CHECK_OF.values() if check in checked]
    signed = checked.get(_SIGN_OFF)
    predates = "person" in outdated or (signed or "") < min(v.date or "9" for v in passed)
    return [_SIGN_OFF] if signed and predates else []
