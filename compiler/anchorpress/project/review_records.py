"""Read review records: the verdicts stored under `checks/`, as JSON Lines."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Struct

from anchorpress.model.verdicts import VERDICT_WORDS, ReviewerKind, VerdictWord
from anchorpress.parsing.fields import day
from anchorpress.parsing.frontmatter import Problem
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.support import limits

CHECKS = "checks"
# Every line that we write names its format. A new version may add keys; one that changes the
# meaning of a key gets a higher number, and lines with a higher number than ours are not read.
RECORD_FORMAT = "anchorpress-review"
RECORD_VERSION = 1

NO_OBJECT = "The line is not a JSON object."

Fields = dict[str, Any]

_LONGEST_VERDICT_LINE = 200
_DECORATION = re.compile(r"^[\s*_#>`\"']*(?:verdict[\s*_]*:)?[\s*_`\"']*|[\s*_`\"'.]*$")
_WORDS: dict[str, VerdictWord] = {word: word for word in VERDICT_WORDS}
_KINDS: dict[str, ReviewerKind] = {"machine": "machine", "person": "person"}
_decode = msgspec.json.Decoder(Fields).decode


class ReviewRecord(Struct, frozen=True, kw_only=True, gc=False):
    pair: str
    verdict: VerdictWord
    digests: tuple[str, str] | None  # of the upper and the lower text; other tools record none
    reviewer: str | None
    reviewer_kind: ReviewerKind
    date: str | None
    recorded_at: str = ""  # tells which of one day's verdicts came last
    prompt_hash: str | None = None
    booked: str | None = None  # the check date written to its note once all pairs had passed
    batch: str = ""  # the path of its file

    @property
    def moment(self) -> tuple[str, str]:
        return self.date or "", self.recorded_at


class Reviews(Struct, frozen=True):
    records: list[ReviewRecord]  # oldest first
    problems: list[tuple[str, Problem]]


class RecordError(Exception):
    """A line is not a valid record. The message says why."""


def parse_verdict(answer: str) -> VerdictWord | None:
    """The verdict on the first line, ignoring markup. None if that has more, or lines disagree."""
    if answer in _WORDS:
        return _WORDS[answer]
    first, *others = map(_verdict_line, answer.strip().split("\n"))
    return first if all(other in (None, first) for other in others) else None


def _verdict_line(line: str) -> VerdictWord | None:
    short = len(line) <= _LONGEST_VERDICT_LINE
    return _WORDS.get(_DECORATION.sub("", line.lower())) if short else None


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())


def parse_line(line: str) -> Fields:
    try:
        return _decode(line)
    except (msgspec.DecodeError, RecursionError) as error:
        raise RecordError(NO_OBJECT) from error


def is_unanswered_prompt(fields: Fields) -> bool:
    return "prompt" in fields and not (fields.get("verdict") or fields.get("response"))


def to_record(fields: Fields, batch: str = "") -> ReviewRecord:
    """Other tools' records need only an `id` and a verdict."""
    if fields.get("format") == RECORD_FORMAT and fields.get("version") != RECORD_VERSION:
        raise RecordError("The record is of a version that this release cannot read.")
    text = {key: value for key, value in fields.items() if isinstance(value, str) and value}
    if "id" not in text:
        raise RecordError("The record has no `id`.")
    upper, lower = text.get("upper_sha256"), text.get("lower_sha256")
    file_date = day(batch.rpartition("/")[2][:10])
    return ReviewRecord(
        pair=unicodedata.normalize("NFC", text["id"]),
        verdict=_verdict_of(text),
        digests=(upper, lower) if upper and lower else None,
        reviewer=" ".join(text.get("reviewer", "").split()) or None,
        reviewer_kind=_KINDS.get(text.get("reviewer_kind", ""), "unknown"),
        date=day(text.get("date")) or day(text.get("recorded_at")) or file_date,
        recorded_at=text.get("recorded_at", ""),
        prompt_hash=text.get("prompt_hash"),
        booked=day(text.get("booked")),
        batch=batch,
    )


def _verdict_of(text: Mapping[str, str]) -> VerdictWord:
    answer = text.get("verdict") or text.get("response")
    if answer is None:
        raise RecordError("The record has neither a `verdict` nor a `response`.")
    if verdict := parse_verdict(answer):
        return verdict
    raise RecordError("The answer does not give one of the five verdicts, alone on its first line.")


def read_reviews(folder: Folder, paths: list[str]) -> Reviews:
    records, problems = [], []
    for path in paths:
        for found in _read_file(folder, path):
            if isinstance(found, ReviewRecord):
                records.append(found)
            else:
                problems.append((path, found))
    # A batch may be stored twice: as the reviewer returned it, and as it was recorded.
    booked = {(r.pair, r.prompt_hash, r.verdict) for r in records if r.digests and r.prompt_hash}
    records = [r for r in records if r.digests or (r.pair, r.prompt_hash, r.verdict) not in booked]
    return Reviews(sorted(records, key=lambda record: record.moment), problems)


def _read_file(folder: Folder, path: str) -> Iterator[ReviewRecord | Problem]:
    try:
        text = folder.text(path, limits.ATTACHMENT_BYTES)
    except UnreadableError as error:
        yield Problem(1, f"The file {error}.")
        return
    for number, line in numbered_lines(text):
        try:
            if not is_unanswered_prompt(fields := parse_line(line)):
                yield to_record(fields, path)
        except RecordError as error:
            yield Problem(number, str(error))
