"""Decide which notes a valid batch of verdicts gives a check date. Nothing is written here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from anchorpress.commands.review.batch import Batch, Entry, Sample
from anchorpress.commands.review.history import History
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.model.pairs import Pair
from anchorpress.model.verdicts import CHECK_OF, PASSING, ReviewerKind
from anchorpress.project.review_records import RECORD_FORMAT, RECORD_VERSION, Fields, ReviewRecord
from anchorpress.support.printing import counted


class RecordOptions(NamedTuple):
    """How the user wants the verdicts recorded."""

    today: str
    date: str | None = None  # in place of the verdicts' own
    accept_sample: bool = False


@dataclass
class Decision:
    """For one note and one kind of reviewer. The check is recorded if there are no obstacles."""

    note: Node
    check: str
    date: str
    pairs: int
    unjudged: int  # the pairs that this kind of reviewer has not judged
    entries: list[Entry]
    obstacles: list[str] = field(default_factory=list)
    # The pairs with an adverse verdict, each with all its current verdicts.
    objections: list[tuple[Pair, list[ReviewRecord]]] = field(default_factory=list)

    @property
    def recorded(self) -> str | None:
        return (
            dict(self.note.status_info.checked).get(self.check) if self.note.status_info else None
        )


class Plan:
    def __init__(
        self, batch: Batch, graph: Graph, stored: Iterable[ReviewRecord], options: RecordOptions
    ) -> None:
        self._graph = graph
        self._options = options
        self._outdated_notes = set(batch.outdated.values())
        self._pairs: dict[str, list[Pair]] = defaultdict(list)
        for pair in graph.pairs():
            self._pairs[pair.note].append(pair)
        self._history = History(stored, (p for own in self._pairs.values() for p in own))
        groups: dict[tuple[str, ReviewerKind], list[Entry]] = defaultdict(list)
        self._samples: dict[Sample, list[Entry]] = defaultdict(list)
        for entry in batch.entries:
            dated = replace(entry.record, date=options.date or entry.record.date)
            entry = replace(entry, record=self._history.add(dated, options.today))
            groups[entry.pair.note, dated.reviewer_kind].append(entry)
            if entry.sample:
                self._samples[entry.sample].append(entry)
        self._flaws = {sample: self._flaw_of(sample) for sample in self._samples}
        self.decisions = [self._decide(*key, groups[key]) for key in sorted(groups)]

    def new_lines(self) -> list[Fields]:
        """The lines to save, without those that the vault has already."""
        lines = []
        for decision in self.decisions:
            whole = not (decision.obstacles or decision.unjudged)
            for entry in decision.entries:
                record = replace(entry.record, booked=decision.date if whole else None)
                if not self._history.is_stored(record):
                    lines.append(_line(record, entry.fields))
        return lines

    def _decide(self, note: str, kind: ReviewerKind, entries: list[Entry]) -> Decision:
        current = [(pair, self._history.current_verdicts(pair)) for pair in self._pairs[note]]
        own = [[r for r in records if r.reviewer_kind == kind] for _, records in current]
        dates = [record.date or "" for records in own for record in records]
        decision = Decision(
            self._graph[note], CHECK_OF[kind], max(dates), len(own), own.count([]), entries
        )
        decision.date = self._options.date or max(decision.date, decision.recorded or "")
        decision.objections = [(pair, given) for pair, given in current if not _all_pass(given)]
        disputed = sum(PASSING in {r.verdict for r in given} for _, given in decision.objections)
        if adverse := len(decision.objections) - disputed:
            decision.obstacles.append(f"{counted(adverse, 'pair')} did not pass")
        if disputed:
            decision.obstacles.append(f"reviewers disagree on {counted(disputed, 'pair')}")
        if note in self._outdated_notes:
            decision.obstacles.append("a pair has changed since its verdict in this batch")
        decision.obstacles += self._gaps(decision)
        return decision

    def _gaps(self, decision: Decision) -> list[str]:
        """Why the verdicts do not cover the note."""
        lacks = f"no verdict on {decision.unjudged:,} of {counted(decision.pairs, 'pair')}"
        gaps = [lacks] if decision.unjudged else []
        samples = {entry.sample for entry in decision.entries if entry.sample}
        if not samples:
            return gaps
        if not self._options.accept_sample:
            return [*gaps, "a sample counts only with --accept-sample"]
        flaws = sorted(filter(None, map(self._flaws.get, samples)))
        if any(map(self._history.awaits_review, self._pairs[decision.note.id])):
            flaws.append("a sample cannot cover a pair that has changed since its review")
        return [*gaps, *flaws] if gaps and flaws else []

    def _flaw_of(self, sample: Sample) -> str | None:
        """A sample counts for the other pairs only if all of it was judged, and passed."""
        entries = self._samples[sample]
        if len(entries) != sample.size:
            return f"the batch has {len(entries):,} of the sample's {sample.size:,} verdicts"
        passed = all(_all_pass(self._history.current_verdicts(entry.pair)) for entry in entries)
        return None if passed else "a pair of the sample did not pass"


def _all_pass(records: Sequence[ReviewRecord]) -> bool:
    return all(record.verdict == PASSING for record in records)


def _line(record: ReviewRecord, given: Fields) -> Fields:
    """Our keys first, then the reviewer's. The prompt is dropped, since it quotes a source."""
    upper, lower = record.digests or (None, None)
    ours = {
        "format": RECORD_FORMAT,
        "version": RECORD_VERSION,
        "id": record.pair,
        "verdict": record.verdict,
        "upper_sha256": upper,
        "lower_sha256": lower,
        "reviewer": record.reviewer,
        "reviewer_kind": record.reviewer_kind,
        "date": record.date,
        "booked": record.booked,
        "prompt": None,
    }
    line = ours | {key: value for key, value in given.items() if key not in ours}
    return {key: value for key, value in line.items() if value is not None}
