"""Read a batch of verdicts and comments, and match each with the pair that it is about."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.commands.review.lines import Line, Sample, read_line
from anchorpress.commands.review.selection import Selection
from anchorpress.model.graph import Graph
from anchorpress.model.pairs import Pair
from anchorpress.project.carry_verdicts import carried_over
from anchorpress.project.follow_verdicts import Follower, chapter_of, note_of, scope_of
from anchorpress.project.record_fields import Fields, RecordError
from anchorpress.project.review_prompts import as_prompted, prompt_hash
from anchorpress.project.review_records import Comment, ReviewRecord, version_of


class Entry(Struct, frozen=True):
    """A verdict on what a pair now shows. `fields` is its line as it was given."""

    pair: Pair
    record: ReviewRecord
    fields: Fields
    sample: Sample | None


class LeftOut(Struct, frozen=True):
    record: ReviewRecord
    why: Literal["changed", "removed"]
    note: str
    sample: Sample | None


@dataclass
class Batch:
    entries: list[Entry] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    comments: list[tuple[Comment, Fields]] = field(default_factory=list)  # of no entry
    unselected: int = 0
    defects: list[tuple[int, str]] = field(default_factory=list)  # with any, nothing is recorded


def read_batch(
    lines: Iterable[tuple[int, str]],
    graph: Graph,
    stored: Sequence[ReviewRecord],
    selection: Selection,
    defaults: Fields,
    *,
    dated: bool,
) -> Batch:
    """`defaults` supply the keys that a line lacks. Unless `dated`, the lines' own dates count."""
    batch, read = Batch(), []
    for number, text in lines:
        try:
            read.append(read_line(number, text, defaults, own_date=not dated))
        except RecordError as error:
            batch.defects.append((number, str(error)))
    records = [line.content for line in read if isinstance(line.content, ReviewRecord)]
    carried = carried_over([*stored, *records], graph.nodes)
    matcher, given = _Matcher(graph, carried, selection, batch), iter(carried[len(stored) :])
    for line in read:
        try:
            is_verdict = isinstance(line.content, ReviewRecord)
            matcher.add(line._replace(content=next(given)) if is_verdict else line)
        except RecordError as error:
            batch.defects.append((line.number, str(error)))
    batch.defects.sort()
    return batch


class _Matcher:
    def __init__(
        self, graph: Graph, records: Sequence[ReviewRecord], selection: Selection, batch: Batch
    ) -> None:
        self._graph, self._selection, self._batch = graph, selection, batch
        self._follower = Follower((pair for pair in graph.pairs() if pair.reviewable), records)
        self._first_lines: dict[object, int] = {}

    def add(self, line: Line) -> None:
        batch, record = self._batch, line.content
        if isinstance(record, Comment):
            batch.comments.append((record, line.fields))
            return
        first = self._first_lines.setdefault((record.pair, record.author), line.number)
        if first != line.number:
            raise RecordError(f"The pair {record.pair} has a verdict on line {first} already.")
        version = version_of(line.fields)
        pair, near = self._by_texts(record) if version else self._by_prompt(record)
        if near and not any(self._selection.includes(each, self._graph) for each in near):
            batch.unselected += 1
        elif pair:
            bound = self._bound(record, pair, version)
            batch.entries.append(Entry(pair, bound, line.fields, line.sample))
        else:
            note = near[0].note if near else self._follower.home(record)
            edited = near or (not version and chapter_of(record.pair) in self._graph.nodes)
            batch.left_out.append(
                LeftOut(record, "changed" if edited else "removed", note, line.sample)
            )
            if words := line.fields.get("comment"):
                comment = Comment(record.pair, record.reviewer, words)
                batch.comments.append((comment, line.fields))

    def _by_texts(self, record: ReviewRecord) -> tuple[Pair | None, Sequence[Pair]]:
        """The pair that it binds, and the pairs that it is or may be about."""
        found = self._follower.find(record)
        pair = next(filter(record.binds, found.pairs), None)
        return pair, [pair] if pair else [*found.pairs, *found.perhaps]

    def _by_prompt(self, record: ReviewRecord) -> tuple[Pair | None, Sequence[Pair]]:
        if own := self._follower.pairs.get(record.pair):
            current = as_prompted(own, record.prompt_hash) and record.digests in (None, own.digests)
            return own if current else None, [own]
        same = self._prompts.get(record.prompt_hash, [])
        renamed = [pair for pair in same if self._may_be_renamed(record.pair, pair)]
        if len(renamed) == 1:
            return renamed[0], renamed
        # An answer to another pair's prompt has the wrong ID. Sentences do repeat across chapters.
        misnamed = same and not renamed and not chapter_of(record.pair)
        if misnamed or not self._is_of_this_vault(record.pair):
            raise RecordError(f"The vault has no pair {record.pair}.")
        return None, renamed

    def _may_be_renamed(self, name: str, pair: Pair) -> bool:
        if scope_of(name) != pair.scope or not self._is_of_this_vault(name):
            return False
        return note_of(name) == pair.note or note_of(name) not in self._graph.nodes

    def _is_of_this_vault(self, name: str) -> bool:
        return ("#" in name or "<-" in name) and name.partition("/")[0] in self._folders

    @cached_property
    def _folders(self) -> set[str]:
        return {note.id.partition("/")[0] for note in self._graph.pages()}

    @cached_property
    def _prompts(self) -> dict[str | None, list[Pair]]:
        prompts: dict[str | None, list[Pair]] = {}
        for pair in self._follower.pairs.values():
            for shown in (pair, pair.without_table()) if pair.has_table else (pair,):
                prompts.setdefault(prompt_hash(shown), []).append(pair)
        return prompts

    def _bound(self, record: ReviewRecord, pair: Pair, version: int | None) -> ReviewRecord:
        """What was withheld from the reviewer is bound as it stands now."""
        record = replace(record, pair=pair.id, digests=pair.digests)
        if version == 1:
            return replace(record, context=None, chapter=None)
        unseen: Iterable[str]
        if record.context is None:
            shown = as_prompted(pair, record.prompt_hash) or pair
            unseen = _not_in_prompt(shown)
        else:
            shown = record.as_shown(pair)
            unseen = (*record.unseen, *(key for key, digest in record.context if digest is None))
        place = self._follower.places.of(pair)
        if shown is not pair and record.place:  # to it, captions over other tables are copies
            place = replace(place, copies=record.place.copies, repeats=record.place.repeats)
        return replace(
            record,
            context=tuple(sorted(shown.context_digests.items())),
            unseen=tuple(sorted(set(unseen))),
            place=place,
        )


def _not_in_prompt(pair: Pair) -> Iterator[str]:
    for side, items in pair.context.items():
        yield from (f"{side}.{i.key}" for i in items if i.text is None or i.key == "picture")
