"""Work out what the review records say of each pair and note. Builds and bookings share this."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from anchorpress.model.nodes import Node
from anchorpress.model.pairs import Pair, pairs_under, text_digest
from anchorpress.model.verdicts import PASSING, Review, ReviewerKind
from anchorpress.model.whole_chapter import chapter_digest
from anchorpress.project.follow_verdicts import Follower
from anchorpress.project.review_records import Author, ReviewRecord
from anchorpress.project.standing_verdicts import Given, judge_records


class ReviewState:
    def __init__(self, nodes: Mapping[str, Node], records: Sequence[ReviewRecord]) -> None:
        self._nodes = nodes
        pairs = (p for node in nodes.values() if node.rests_on for p in pairs_under(node, nodes))
        self.follower = follower = Follower(pairs, records)
        self.by_note: dict[str, list[ReviewRecord]] = defaultdict(list)  # those made for it
        self.unplaced: dict[str, list[ReviewRecord]] = defaultdict(list)  # by pair
        placed = defaultdict(list)
        for record in records:
            self.by_note[follower.home(record)].append(record)
            found = follower.find(record)
            for pair in found.pairs:
                placed[pair.id].append(record)
            for name in {pair.id for pair in found.perhaps}:
                self.unplaced[name].append(record)
        self._given = {name: judge_records(follower.pairs[name], placed[name]) for name in placed}
        self.note_digest = cache(self._note_digest)

    def pairs(self, note: str) -> Sequence[Pair]:
        return self.follower.by_note.get(note, ())

    def given(self, pair: Pair) -> Sequence[Given]:
        return self._given.get(pair.id, ())

    def standing(self, pair: Pair) -> list[Given]:
        return [given for given in self.given(pair) if given.verdict.counts]

    def passes(self, pair: Pair, kind: ReviewerKind) -> list[ReviewRecord]:
        """A model's objection that a person has overruled leaves the model's review complete."""
        return [
            record
            for record, verdict, overruled in self.given(pair)
            if record.reviewer_kind == kind and record.digests
            if overruled or (verdict.counts and record.verdict == PASSING)
        ]

    def is_passed(self, note: str, kind: ReviewerKind) -> bool:
        """Whether this kind of reviewer has passed every pair of a note that has any."""
        pairs = self.pairs(note)
        return bool(pairs) and all(self.passes(pair, kind) for pair in pairs)

    def sample_binds(self, note: str, kind: ReviewerKind) -> bool:
        """Whether a sample was accepted for the note as it now stands."""
        own = (r.sampled_sha256 for r in self.by_note.get(note, ()) if r.reviewer_kind == kind)
        return any(digest == self.note_digest(note) for digest in own if digest)

    def readers(self, chapter: str) -> dict[Author, bool]:
        """The people whose records bind a whole chapter, and whether as it now stands."""
        readers: dict[Author, bool] = {}
        for record in self.by_note.get(chapter, ()):
            if record.chapter and record.reviewer_kind == "person":
                current = record.chapter.sha256 == self.note_digest(chapter)
                readers[record.author] = readers.get(record.author, False) or current
        return readers

    def reading_dates(self, chapter: str) -> list[str | None]:
        """The days on which people confirmed the chapter as it now stands."""
        readings = (record.chapter for record in self.by_note.get(chapter, ()))
        return [own.date for own in readings if own and own.sha256 == self.note_digest(chapter)]

    def is_signed(self, chapter: str) -> bool:
        """Whether each sentence was passed by someone who had the present chapter before them."""
        readers, pairs = self.readers(chapter), self.pairs(chapter)
        passes = (self.passes(pair, "person") for pair in pairs)
        return bool(pairs) and all(any(readers.get(r.author) for r in own) for own in passes)

    def is_unread(self, chapter: str) -> bool:
        """Whether a sign-off would rest on someone who is known to have read an earlier chapter."""
        readers = self.readers(chapter)
        if readers and not any(readers.values()):
            return True
        passes = filter(None, (self.passes(pair, "person") for pair in self.pairs(chapter)))
        return any(all(readers.get(r.author) is False for r in own) for own in passes)

    def reviews(self, note: str) -> Iterator[Review]:
        pairs, readers = self.pairs(note), self.readers(note)
        passed: dict[Author, list[ReviewRecord]] = defaultdict(list)
        for pair in pairs:
            for record, verdict, _ in self.standing(pair):
                if not verdict.adverse:
                    passed[record.author].append(record)
        for author, own in sorted(passed.items()):
            last = max(own, key=lambda record: (record.date or "", record.reviewer or ""))
            whole = readers.get(author, False) and (
                self.is_signed(note) or self.sample_binds(note, "person")
            )
            yield Review(last.reviewer, last.reviewer_kind, last.date, len(own), len(pairs), whole)

    def _note_digest(self, note: str) -> str:
        """Stored records hold it, so its format can never change."""
        if (node := self._nodes.get(note)) and node.kind == "chapter":
            return chapter_digest(node, self._nodes)
        shown = (
            " ".join(
                [*pair.digests, *(f"{k}={v}" for k, v in sorted(pair.context_digests.items()))]
            )
            for pair in self.pairs(note)
        )
        return text_digest("\n".join(sorted(shown)))
