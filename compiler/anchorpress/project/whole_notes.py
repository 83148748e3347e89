"""Decide whether verdicts bear out a check of a whole note: all its pairs, a sample, a sign-off."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal

from anchorpress.model.nodes import Node
from anchorpress.model.verdicts import Review, ReviewerKind
from anchorpress.model.whole_chapter import chapter_digest, pairs_digest
from anchorpress.project.review_records import Author, ReviewRecord
from anchorpress.project.review_state import ReviewState

Coverage = Literal[
    "borne-out",
    "changed",  # the note is no longer the one that was signed or sampled
    "failed-sample",  # a pair of the sample that stood in for it has an objection
    "unknown",
]


class WholeNotes:
    def __init__(self, state: ReviewState, nodes: Mapping[str, Node]) -> None:
        self._state, self._nodes = state, nodes
        self._digests: dict[str, str] = {}

    def digest(self, note: str) -> str:
        if note not in self._digests:
            self._digests[note] = self._digest(note)
        return self._digests[note]

    def coverage(self, note: str, kind: ReviewerKind) -> Coverage:
        state, signs = self._state, kind == "person" and self._nodes[note].kind == "chapter"
        if self._is_signed(note) if signs else state.is_passed(note, kind):
            return "borne-out"
        sampled = [r for r in self.records(note) if r.sampled_sha256 and r.reviewer_kind == kind]
        if current := [record for record in sampled if record.sampled_sha256 == self.digest(note)]:
            failed = all(record.sample in self._failed_samples for record in current)
            return "failed-sample" if failed else "borne-out"
        outdated = sampled and not state.is_passed(note, "person")
        return "changed" if outdated or (signs and self._has_earlier_readers(note)) else "unknown"

    def records(self, note: str) -> Sequence[ReviewRecord]:
        """Those that were made for a note."""
        return self._by_note.get(note, ())

    def readers(self, chapter: str) -> dict[Author, bool]:
        """The people whose records bind a whole chapter, and whether as it now stands."""
        readers: dict[Author, bool] = {}
        for record in self.records(chapter):
            if record.chapter and record.reviewer_kind == "person":
                current = record.chapter.sha256 == self.digest(chapter)
                readers[record.author] = readers.get(record.author, False) or current
        return readers

    def reading_dates(self, chapter: str) -> list[str | None]:
        """The days on which people confirmed the chapter as it now stands."""
        readings = (record.chapter for record in self.records(chapter))
        return [own.date for own in readings if own and own.sha256 == self.digest(chapter)]

    def reviews(self, note: str) -> Iterator[Review]:
        pairs, readers = self._state.pairs(note), self.readers(note)
        signed = bool(readers) and self.coverage(note, "person") == "borne-out"
        passed: dict[Author, list[ReviewRecord]] = defaultdict(list)
        for pair in pairs:
            for record, verdict, _ in self._state.standing(pair):
                if not verdict.adverse:
                    passed[record.author].append(record)
        for author, own in sorted(passed.items()):
            last = max(own, key=lambda record: (record.date or "", record.reviewer or ""))
            whole = signed and readers.get(author, False)
            yield Review(last.reviewer, last.reviewer_kind, last.date, len(own), len(pairs), whole)

    def _is_signed(self, chapter: str) -> bool:
        """Whether each sentence was passed by someone who had the present chapter before them."""
        readers, pairs = self.readers(chapter), self._state.pairs(chapter)
        passes = (self._state.passes(pair, "person") for pair in pairs)
        return bool(pairs) and all(
            any(readers.get(record.author) and record.context is not None for record in own)
            for own in passes
        )

    def _has_earlier_readers(self, chapter: str) -> bool:
        """Whether a sign-off would rest on someone who is known to have read an earlier chapter."""
        readers = self.readers(chapter)
        if readers and not any(readers.values()):
            return True
        passes = (self._state.passes(pair, "person") for pair in self._state.pairs(chapter))
        return any(own and all(readers.get(r.author) is False for r in own) for own in passes)

    @cached_property
    def _by_note(self) -> dict[str, list[ReviewRecord]]:
        by_note = defaultdict(list)
        for record in self._state.records:
            note = self._state.follower.home(record)
            if record.chapter and record.chapter.sha256 != self.digest(note):
                note = self._chapters.get(record.chapter.sha256, note)  # names may be swapped
            by_note[note].append(record)
        return by_note

    @cached_property
    def _chapters(self) -> dict[str | None, str]:
        """By digest, except for copies of a chapter, which must not take over its sign-off."""
        found: dict[str | None, list[str]] = defaultdict(list)
        for node in self._nodes.values():
            if node.kind == "chapter":
                found[self.digest(node.id)].append(node.id)
        judged = self._state.follower.notes_judged
        return {key: own[0] for key, own in found.items() if len(own) == 1 and own[0] in judged}

    @cached_property
    def _failed_samples(self) -> set[str]:
        state = self._state
        objected = (
            pair
            for pair in state.follower.pairs.values()
            if any(given.verdict.adverse for given in state.standing(pair))
        )
        return {g.record.sample for p in objected for g in state.given(p) if g.record.sample}

    def _digest(self, note: str) -> str:
        """Stored records hold it, so its format can never change."""
        if (node := self._nodes.get(note)) and node.kind == "chapter":
            return chapter_digest(node, self._nodes)
        return pairs_digest(self._state.pairs(note))
