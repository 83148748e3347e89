"""Apply the stored verdicts: find the objections, and the checks that no longer count."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from anchorpress.formats.vault.link.statuses import LADDER, rank_without
from anchorpress.model.nodes import Node
from anchorpress.model.pairs import Pair
from anchorpress.model.statuses import Reason
from anchorpress.model.verdicts import CHECK_OF, Review, ReviewerKind, Verdict
from anchorpress.project.review_records import ReviewRecord
from anchorpress.project.review_state import ReviewState
from anchorpress.project.standing_verdicts import distinct_verdicts
from anchorpress.project.whole_notes import WholeNotes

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
    wholes = WholeNotes(state, nodes)
    for note in (node for node in nodes.values() if node.status_info):
        judged = (state.given(p) or p.id in state.unplaced for p in state.pairs(note.id))
        if wholes.records(note.id) or any(judged):
            _NoteReview(note, state, wholes, bound).bind()
    return bound


class _NoteReview:
    def __init__(
        self, note: Node, state: ReviewState, wholes: WholeNotes, bound: BoundVerdicts
    ) -> None:
        self._note, self._state, self._wholes, self._bound = note, state, wholes, bound
        self._checked = dict(note.status_info.checked) if note.status_info else {}
        self._records = wholes.records(note.id)
        self._is_chapter = note.kind == "chapter"

    def bind(self) -> None:
        note, bound = self._note.id, self._bound
        # The kinds of reviewer whose check date is still one that a booking wrote for all pairs.
        booked = {
            kind
            for record in self._records
            for kind, date in record.bookings()
            if self._checked.get(CHECK_OF[kind]) == date
        }
        reported, objections = len(bound.changes), len(bound.objections)
        for pair in self._state.pairs(note):
            self._bind_pair(pair, booked)
        bound.reviews[note], bound.borne_out[note] = tuple(self._wholes.reviews(note)), set()
        for kind, check in CHECK_OF.items():
            coverage = self._wholes.coverage(note, kind)
            if coverage == "borne-out":
                bound.borne_out[note].add(check)
            elif coverage == "failed-sample" and len(bound.objections) > objections:
                continue  # its own objection says more
            elif coverage != "unknown" and self._was_booked_whole(kind):
                reason = "changed-chapter" if self._is_chapter else "changed"
                reason = reason if coverage == "changed" else coverage
                bound.ceilings.append((note, rank_without(check), Reason(reason)))
                if len(bound.changes) == reported:
                    bound.changes.append(Change(note, reason))

    def _was_booked_whole(self, kind: ReviewerKind) -> bool:
        """Whether the note has a check that came from a sample, or from a chapter's sign-off."""
        if CHECK_OF[kind] not in self._checked or (self._is_chapter and kind != "person"):
            return False
        own = (record for record in self._records if record.reviewer_kind == kind)
        return any(record.sampled_sha256 or (record.chapter and record.booked) for record in own)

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
            unclear = state.unplaced_objections(pair) if pair.id in state.unplaced else ()
            bound.objections += [Objection(pair, g.verdict, placed=False) for g in unclear]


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
    predates = "person" in outdated or not any(v.date and v.date <= (signed or "") for v in passed)
    return [_SIGN_OFF] if signed and predates else []
