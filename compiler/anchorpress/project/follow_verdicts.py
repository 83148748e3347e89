"""Find the pair that each review record is about, after renames, moves and edits.

A record goes to a pair only where no other could be meant. Otherwise it goes to none, and is listed
as unplaced for each pair that it may have been about. `review-follow.js` applies the same rules to
a browser's verdicts, and a property test holds the two together.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from anchorpress.model.pairs import Pair, Scope
from anchorpress.model.places import Place, Places
from anchorpress.project.review_records import ReviewRecord

K = TypeVar("K")
V = TypeVar("V")
_MIN_SIMILARITY = 0.3


class Found(NamedTuple):
    pairs: Sequence[Pair] = ()  # one at most
    perhaps: Sequence[Pair] = ()


def chapter_of(pair_id: str) -> str | None:
    """The chapter that the ID of a chapter pair names; None for any other ID."""
    return pair_id.partition("<-")[0].rpartition("#c-")[0] or None


def note_of(pair_id: str) -> str:
    upper = pair_id.partition("<-")[0]
    return chapter_of(pair_id) or upper.rpartition("#^")[0] or upper


def scope_of(pair_id: str) -> Scope:
    return "chapter" if chapter_of(pair_id) else "assertion" if "<-" in pair_id else "source"


class Follower:
    def __init__(self, pairs: Iterable[Pair], records: Sequence[ReviewRecord]) -> None:
        """`records` are all that there are, in the order of booking."""
        self.pairs = {pair.id: pair for pair in pairs}
        self.by_note: Mapping[str, list[Pair]] = _grouped(self.pairs.values(), lambda p: p.note)
        self._records = [record for record in records if record.digests]

    @cached_property
    def places(self) -> Places:
        return Places(self.pairs.values())

    def find(self, record: ReviewRecord) -> Found:
        own = self.pairs.get(record.pair)
        if not record.digests:
            return Found([own] if own else [])
        if scope_of(record.pair) == "chapter":
            return self._find_sentence(record)
        if own and record.binds(own):
            return Found([own])
        copies = self._copies(record)
        # Without a place, nothing tells a pair that has moved from a copy that was always there.
        if len(copies) == 1 and (record.place.copies == 1 if record.place else not own):
            return Found(copies, [own] if own else [])
        if own:
            return Found([own])
        return Found(perhaps=self._if_none_deleted(record, copies) or self._successors(record))

    def home(self, record: ReviewRecord) -> str:
        """The note that a record was made for, under the name that it has now."""
        note = note_of(record.pair)
        return note if note in self.by_note else self._renamed.get(note, note)

    def _find_sentence(self, record: ReviewRecord) -> Found:
        home = self.home(record)
        if same := [pair for pair in self._with_digests(record, home) if record.binds(pair)]:
            return self._one_of(record, same)
        copies = self._copies(record)
        moved = copies if len(copies) == 1 == (record.place.copies if record.place else 1) else []
        if home not in self.by_note:
            return Found(moved, self._if_none_deleted(record, copies) or self._renamed_to(record))
        group = self._on_its_evidence(record)
        if not moved and (same := [pair for pair in group if self._has_claim(record, pair)]):
            return self._one_of(record, same)
        known = self._claims_last_seen(record)
        new = self._newcomers(record, group, known)
        if moved:
            return Found(moved, new)
        if record.place and known and self._alone_is_gone(record.place, known, group):
            alike = [pair for pair in new if _is_similar(record.place, pair)]
            if len(alike) == 1 and _is_in_place(record.place, self.places.of(alike[0])):
                return Found(alike)
        others = self._if_none_deleted(record, copies)
        return Found(perhaps=[*new, *others, *self._on_other_evidence(record)])

    def _one_of(self, record: ReviewRecord, same: list[Pair]) -> Found:
        """Sentences that read alike are told apart by their neighbours, or else by their order."""
        name = self.home(record) + record.pair.removeprefix(note_of(record.pair))
        place, own = record.place, [pair for pair in same if pair.id == name]
        repeats = place.repeats if place else self._repeats[_batch_key(record)]
        if len(same) == 1 and repeats <= 1:
            return Found(same)
        if place is None and own and len(same) >= repeats:
            return Found(own)
        if place and (twin := self._twin_in_place(place, same, own)):
            return Found(twin)
        # It may also be the one of them that was reworded.
        group = self._on_its_evidence(record) if len(same) < repeats else []
        new = self._newcomers(record, group, self._claims_last_seen(record))
        return Found(perhaps=[*same, *new])

    def _twin_in_place(self, place: Place, same: list[Pair], own: list[Pair]) -> list[Pair]:
        between = [pair for pair in same if _neighbours_kept(place, self.places.of(pair)) == 2]
        if len(between) == 1:
            return between
        if not own or len(same) != place.repeats:
            return []
        index = self.places.of(own[0]).index
        return own if _has_not_moved(place, index, self.places.claims_in(own[0].note)) else []

    def _on_its_evidence(self, record: ReviewRecord) -> list[Pair]:
        pairs = self.by_note.get(self.home(record), ())
        return [pair for pair in pairs if self._has_evidence(record, pair)]

    def _claims_last_seen(self, record: ReviewRecord) -> set[str] | None:
        """The claims on its evidence, by the latest record that was made while its own stood."""
        if record.place is None or record.place.peers is None:
            return None
        seen = {record.place.claim, *record.place.peers}
        if record.place.repeats > 1:  # its claim in a later record may be another sentence's
            return seen
        for other in self._by_evidence[_evidence_key(record)]:
            if other.place and other.place.peers and other.order > record.order:
                claims = {other.place.claim, *other.place.peers}
                seen = claims if record.place.claim in claims else seen
        return seen

    def _alone_is_gone(self, place: Place, known: set[str], group: list[Pair]) -> bool:
        return place.repeats == 1 and known - set(map(self.places.claim, group)) == {place.claim}

    def _newcomers(
        self, record: ReviewRecord, group: Iterable[Pair], known: set[str] | None
    ) -> list[Pair]:
        if known is not None:
            return [pair for pair in group if self.places.claim(pair) not in known]
        first = self._first_judged
        return [
            p for p in group if p.digests not in first or first[p.digests] > (record.date or "")
        ]

    def _successors(self, record: ReviewRecord) -> list[Pair]:
        """For a pair whose ID is gone and whose texts have changed."""
        lower = record.digests[1] if record.digests else ""
        by_text = self._by_lower.get((scope_of(record.pair), lower), [])
        by_name = self._by_lower.get(("assertion", record.pair.partition("<-")[2]), [])
        group = {pair.id: pair for pair in (*by_text, *by_name)}.values()
        known = self._claims_last_seen(record)
        new = [pair for pair in group if self._has_claim(record, pair)]
        new += self._newcomers(record, group, known)
        if known is None:
            new = [pair for pair in new if self._may_be_its_note(record, pair)]
        return [*new, *self._on_other_evidence(record)]

    def _renamed_to(self, record: ReviewRecord) -> list[Pair]:
        """For a sentence of a chapter that is gone, if none of its sentences shows where to."""
        group = self._by_lower.get(("chapter", record.pair.partition("<-")[2]), [])
        unknown = [pair for pair in group if pair.note not in self.notes_judged]
        if place := record.place:
            return [pair for pair in unknown if _is_similar(place, pair)]
        return [pair for pair in unknown if self._may_be_its_note(record, pair)]

    def _may_be_its_note(self, record: ReviewRecord, pair: Pair) -> bool:
        if note_of(record.pair) in self.by_note or note_of(record.pair) in self._renamed:
            return pair.note == self.home(record)
        return pair.note not in self.notes_judged

    def _on_other_evidence(self, record: ReviewRecord) -> list[Pair]:
        """The same claim, resting on something that had not been judged for it."""
        same = (p for p in self.by_note.get(self.home(record), ()) if self._has_claim(record, p))
        return self._newcomers(record, same, None)

    def _if_none_deleted(self, record: ReviewRecord, copies: list[Pair]) -> list[Pair]:
        """If as many copies exist as before, its own is among them."""
        return copies if len(copies) >= max(2, record.place.copies if record.place else 1) else []

    def _copies(self, record: ReviewRecord) -> list[Pair]:
        same = self._by_digests.get((scope_of(record.pair), record.digests), ())
        return [pair for pair in same if record.binds(pair)]

    def _with_digests(self, record: ReviewRecord, chapter: str) -> list[Pair]:
        same = self._by_digests.get(("chapter", record.digests), ())
        return [pair for pair in same if pair.note == chapter]

    def _has_claim(self, record: ReviewRecord, pair: Pair) -> bool:
        if record.place:
            return self.places.claim(pair) == record.place.claim
        return bool(record.digests and record.digests[0] == pair.digests[0])

    def _has_evidence(self, record: ReviewRecord, pair: Pair) -> bool:
        same_text = record.digests and record.digests[1] == pair.digests[1]
        return same_text or pair.lower[0].id == record.pair.partition("<-")[2]

    @cached_property
    def _by_digests(self) -> Mapping[object, list[Pair]]:
        return _grouped(self.pairs.values(), lambda pair: (pair.scope, pair.digests))

    @cached_property
    def _by_lower(self) -> Mapping[object, list[Pair]]:
        """By scope, and the ID or the digest of the evidence."""
        pairs = self.pairs.values()
        by_name = _grouped(pairs, lambda pair: (pair.scope, pair.lower[0].id))
        return by_name | _grouped(pairs, lambda pair: (pair.scope, pair.digests[1]))

    @cached_property
    def _by_evidence(self) -> Mapping[object, list[ReviewRecord]]:
        return _grouped(sorted(self._records, key=lambda record: record.order), _evidence_key)

    @cached_property
    def notes_judged(self) -> set[str]:
        return {note_of(record.pair) for record in self._records}

    @cached_property
    def _first_judged(self) -> dict[object, str]:
        """By two texts, a day on which their pair is known to have existed."""
        latest_first = sorted(self._records, key=lambda record: record.date or "", reverse=True)
        return {record.digests: record.date or "" for record in latest_first}

    @cached_property
    def _repeats(self) -> Counter[object]:
        """For records without a place: how many identical sentences one batch judged."""
        return Counter(key for key, _ in {(_batch_key(r), r.pair) for r in self._records})

    @cached_property
    def _renamed(self) -> dict[str, str]:
        """For each note that is gone, the one that now has most of its judged pairs."""
        votes: dict[str, Counter[str]] = defaultdict(Counter)
        for record in self._records:
            if (note := note_of(record.pair)) not in self.by_note:
                copies = self._copies(record)
                if len(copies) >= (record.place.copies if record.place else 1):
                    votes[note].update({pair.note for pair in copies})
        renamed = {}
        for note, counts in votes.items():
            best = [name for name, count in counts.items() if count == max(counts.values())]
            best = [name for name in best if len(best) == 1 or name not in self.notes_judged]
            if len(best) == 1:
                renamed[note] = best[0]
        return renamed


def similarity(one: str, other: str) -> float:
    """The share of all their words that both texts have."""
    first, second = (set(re.findall(r"\w+", text.lower())) for text in (one, other))
    return len(first & second) / (len(first | second) or 1)


def _is_similar(place: Place, pair: Pair) -> bool:
    return similarity(place.text, pair.upper_text) >= _MIN_SIMILARITY


def _is_in_place(old: Place, new: Place) -> bool:
    """Words alone cannot tell a rewording from a similar sentence that was put in elsewhere."""
    return old.index == new.index or _neighbours_kept(old, new) > 0


def _has_not_moved(old: Place, index: int, claims: list[str]) -> bool:
    """Whether the sentence at `index` is still the only one of its kind between its neighbours."""
    for neighbour, outwards in (
        (old.before, claims[:index][::-1]),
        (old.after, claims[index + 1 :]),
    ):
        first = next((claim for claim in outwards if claim in (neighbour, old.claim)), "")
        reworded = neighbour and neighbour not in claims and index == old.index
        if first != neighbour and not reworded:
            return False
    return True


def _neighbours_kept(old: Place, new: Place) -> int:
    return (old.before == new.before) + (old.after == new.after)


def _evidence_key(record: ReviewRecord) -> object:
    return chapter_of(record.pair), record.digests and record.digests[1]


def _batch_key(record: ReviewRecord) -> object:
    return record.batch, chapter_of(record.pair), record.digests


def _grouped(values: Iterable[V], key: Callable[[V], K]) -> dict[K, list[V]]:
    groups = defaultdict(list)
    for value in values:
        groups[key(value)].append(value)
    return dict(groups)
