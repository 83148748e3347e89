"""Validate a batch of verdicts, and match each with a pair's current texts."""

import datetime
import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from anchorpress.commands.review.prompts import prompt_hash
from anchorpress.commands.review.selection import Selection
from anchorpress.model.graph import Graph
from anchorpress.model.pairs import Pair
from anchorpress.model.verdicts import CHECK_OF
from anchorpress.parsing.fields import strict_date
from anchorpress.project.edited_sentences import chapter_of
from anchorpress.project.review_records import (
    RECORD_FORMAT,
    Fields,
    RecordError,
    ReviewRecord,
    parse_line,
    parse_verdict,
    to_record,
)

_DIGEST = re.compile("[0-9a-f]{64}")
_TEXT_DIGESTS = ("upper_sha256", "lower_sha256")
_TEXT_KEYS = ("verdict", "response", "reviewer", "reviewer_kind", "date", "recorded_at")


class Sample(Struct, frozen=True):
    """The rule by which `size` of a chapter's pairs were drawn."""

    method: str
    seed: str
    size: Annotated[int, Meta(ge=1)]
    of: int
    chapter: str


class Entry(Struct, frozen=True):
    """A verdict on the current texts of a pair. `fields` is its line as it was given."""

    pair: Pair
    record: ReviewRecord
    fields: Fields
    sample: Sample | None


@dataclass
class Batch:
    entries: list[Entry] = field(default_factory=list)
    outdated: dict[str, str] = field(default_factory=dict)  # pair ID → its note
    unselected: int = 0
    defects: list[tuple[int, str]] = field(default_factory=list)  # with any, nothing is recorded


def read_batch(
    lines: Iterable[tuple[int, str]],
    graph: Graph,
    selection: Selection,
    defaults: Fields,
    today: str | None,
) -> Batch:
    """`defaults` supply the keys that a line lacks. Dates after `today` are refused."""
    pairs = {pair.id: pair for pair in graph.pairs() if pair.reviewable}
    batch = Batch()
    first_lines: dict[str, int] = {}
    for number, line in lines:
        try:
            given = {key: v for key, v in parse_line(line).items() if v not in (None, "")}
            fields = given | {key: v for key, v in defaults.items() if key not in given}
            record = _strict_record(fields)
            _refuse_repeated_keys(line)
            _refuse_future(record.date, today)
            if (first := first_lines.setdefault(record.pair, number)) != number:
                raise RecordError(f"The pair {record.pair} has a verdict on line {first} already.")
            _add_to_batch(record, fields, pairs.get(record.pair), graph, selection, batch)
        except RecordError as error:
            batch.defects.append((number, str(error)))
    return batch


def _strict_record(fields: Fields) -> ReviewRecord:
    for key in _TEXT_KEYS:
        if not isinstance(fields.get(key, ""), str):
            raise RecordError(f"`{key}` is not text.")
    record = to_record(fields)
    if "response" in fields and parse_verdict(fields["response"]) != record.verdict:
        raise RecordError("The `response` does not start with the record's `verdict`.")
    needed = _TEXT_DIGESTS if fields.get("format") == RECORD_FORMAT else ("prompt_hash",)
    for key in ("prompt_hash", *_TEXT_DIGESTS):
        digest = fields.get(key)
        if digest is None and key in needed:
            raise RecordError(f"The record has no `{key}`.")
        if digest is not None and not (isinstance(digest, str) and _DIGEST.fullmatch(digest)):
            raise RecordError(f"`{key}` is not a SHA-256 digest in lower-case hexadecimal.")
    if record.reviewer_kind not in CHECK_OF:
        raise RecordError("`reviewer_kind` is neither `machine` nor `person`.")
    if record.reviewer_kind == "person" and not record.reviewer:
        raise RecordError("A person's verdict needs a name, in `reviewer` or from --reviewer.")
    if "date" in fields and not strict_date(fields["date"]):
        raise RecordError("`date` is not a date written YYYY-MM-DD.")
    return replace(record, date=fields.get("date"), booked=None)


def _refuse_repeated_keys(line: str) -> None:
    """A decoder keeps the last of two verdicts, and so would hide that they conflict."""
    items = json.loads(line, object_pairs_hook=list, parse_int=str)
    for key, uses in Counter(key for key, _ in items).items():
        if uses > 1:
            raise RecordError(f"The record gives `{key}` more than once.")


def _refuse_future(date: str | None, today: str | None) -> None:
    """No edit could make such a check stale. One day is allowed for time zones."""
    day = datetime.date.fromisoformat
    if date and today and (day(date) - day(today)).days > 1:
        raise RecordError(f"`date` is {date}, in the future. Correct it, or give --date.")


def _add_to_batch(
    record: ReviewRecord,
    fields: Fields,
    pair: Pair | None,
    graph: Graph,
    selection: Selection,
    batch: Batch,
) -> None:
    sample = _sample(fields)
    if pair is None:
        # Editing a sentence changes its ID, which makes its verdict outdated and not invalid.
        chapter = chapter_of(record.pair)
        if chapter is None or chapter not in graph.nodes:
            raise RecordError(f"The vault has no pair {record.pair}.")
        batch.outdated[record.pair] = chapter
    elif not selection.includes(pair, graph):
        batch.unselected += 1
    elif record.digests not in (None, pair.digests) or (
        record.prompt_hash and record.prompt_hash != prompt_hash(pair)
    ):
        batch.outdated[pair.id] = pair.note
    else:
        batch.entries.append(Entry(pair, replace(record, digests=pair.digests), fields, sample))


def _sample(fields: Fields) -> Sample | None:
    try:
        return msgspec.convert(fields["sample"], Sample) if "sample" in fields else None
    except msgspec.ValidationError as error:
        raise RecordError(f"`sample` is not a sampling rule: {error}.") from error
