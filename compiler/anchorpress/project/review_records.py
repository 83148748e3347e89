"""Read review records: the verdicts stored under `checks/`, as JSON objects."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from anchorpress.model.context import CAPTIONED_TABLE
from anchorpress.model.pairs import Pair
from anchorpress.model.places import Place
from anchorpress.model.verdicts import CHECK_OF, PASSING, VERDICT_WORDS, ReviewerKind, VerdictWord
from anchorpress.parsing.comments.strip import strip_comments
from anchorpress.parsing.fields import day
from anchorpress.parsing.json_objects import object_texts
from anchorpress.parsing.problems import Problem
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.record_fields import Fields, RecordError, parse_line
from anchorpress.project.verdict_words import parse_verdict
from anchorpress.support import limits
from anchorpress.support.patterns import regex
from anchorpress.support.source_date import is_future

CHECKS = "checks"
ORIGINAL_RECORDS = f"{CHECKS}/originals"
# Every line that we write names its format. A new version may add keys; one that changes the
# meaning of a key gets a higher number, and lines with a higher number than ours are not read.
RECORD_FORMAT = "anchorpress-review"
RECORD_VERSION = 2

Author = tuple[str, str]  # a reviewer's kind and name, however it was capitalised

_SUFFIXES = (".jsonl", ".ndjson", ".json")
# Other tools keep their reports under `checks/` too, as `.json`.
_OF_A_RECORD = regex(
    r'"(?:prompt_hash|upper_sha256)"|"verdict"\s*:\s*"(?:' + "|".join(VERDICT_WORDS) + ")", re.I
)
_PASSES = regex(rf'(?<!\\)"(?:verdict|response)"\s*:\s*"{PASSING}', re.IGNORECASE)
_KINDS: dict[str, ReviewerKind] = {"machine": "machine", "person": "person"}


class Reading(Struct, frozen=True, omit_defaults=True, gc=False):
    """A whole chapter as it stood before a reviewer."""

    sha256: str | None = None
    shown_sha256: str | None = None  # in its place, from a page that withholds part of the chapter
    frame_sha256: str | None = None  # of all that no pair shows
    date: str | None = None


class ReviewRecord(Struct, frozen=True, kw_only=True, gc=False):
    pair: str
    verdict: VerdictWord
    digests: tuple[str, str] | None  # of the upper and the lower text; other tools record none
    # `Pair.context_digests`, sorted. None before version 2, which binds the two texts alone.
    context: tuple[tuple[str, str | None], ...] | None = None
    unseen: tuple[str, ...] = ()  # the context that the reviewer's page withheld
    place: Place | None = None
    chapter: Reading | None = None
    reviewer: str | None
    reviewer_kind: ReviewerKind
    date: str | None
    date_fault: str | None = None  # why the date that it gives cannot be read
    recorded_at: str = ""  # in UTC; tells which of one day's verdicts came last
    prompt_hash: str | None = None
    comment: str = ""
    publish_comment: bool = False
    commented_at: str = ""
    booked: str | None = None  # the check date written to its note once all pairs had passed
    also_booked: str | None = None  # the same for the other kind of reviewer, if this freed it
    sample: str = ""  # the same for all verdicts of one reviewer's sample
    sampled_sha256: str | None = None  # of the whole note, if a sample was accepted for it
    serial: int = 0  # of its batch, in the order of booking
    batch: str = ""  # the path of its file
    line: int = 0

    @property
    def author(self) -> Author:
        return self.reviewer_kind, (self.reviewer or "").casefold()

    @property
    def order(self) -> tuple[int, str, int]:
        """Of booking."""
        return self.serial, self.batch, self.line

    @property
    def identity(self) -> tuple[object, ...]:
        """Equal for each copy of one verdict, whatever became of its comment or its note's name."""
        return self.author, self.verdict, self.date, self.recorded_at, self.digests, self.context

    def binds(self, pair: Pair) -> bool:
        """Whether it was given on what the pair now shows. Withheld context is not compared."""
        if self.digests != pair.digests:
            return False
        if self.context is None:
            return True
        present = self.as_shown(pair).context_digests
        same = (key in present and digest in (None, present[key]) for key, digest in self.context)
        return len(present) == len(self.context) and all(same)

    @property
    def table_digest(self) -> str | None:
        return dict(self.context or ()).get(CAPTIONED_TABLE)

    def predates_table(self, pair: Pair) -> bool:
        """Whether the pair has a caption's table, of which this record knows nothing."""
        return pair.has_table and CAPTIONED_TABLE not in dict(self.context or ())

    def as_shown(self, pair: Pair) -> Pair:
        return pair.without_table() if self.predates_table(pair) else pair

    def bookings(self) -> Iterator[tuple[ReviewerKind, str]]:
        for kind in CHECK_OF:
            if date := self.booked if kind == self.reviewer_kind else self.also_booked:
                yield kind, date


class Comment(Struct, frozen=True):
    pair: str
    reviewer: str | None
    text: str


class Reviews(Struct, frozen=True):
    records: list[ReviewRecord]  # in the order of booking
    comments: set[Comment]  # those without a verdict
    problems: list[tuple[str, Problem]]
    lost: list[tuple[str, Problem]]  # like `problems`, but these may have been objections


class _Version2(Struct):
    context_sha256: dict[str, str | None]
    unseen: tuple[str, ...] = ()
    place: Place | None = None
    whole_chapter: Reading | None = None
    sampled_sha256: str | None = None


def is_unanswered_prompt(fields: Fields) -> bool:
    return "prompt" in fields and not (fields.get("verdict") or fields.get("response"))


def version_of(fields: Fields) -> int | None:
    """None for another tool's record."""
    if fields.get("format") != RECORD_FORMAT:
        return None
    version = fields.get("version")
    if not isinstance(version, int) or not 1 <= version <= RECORD_VERSION:
        raise RecordError("The record is of a version that this release cannot read.")
    return version


def to_comment(fields: Fields) -> Comment | None:
    """The comment of a line that has no verdict."""
    text = _texts(fields)
    if "verdict" in fields or "response" in fields or not {"id", "comment"} <= text.keys():
        return None
    version_of(fields)
    return Comment(unicodedata.normalize("NFC", text["id"]), _name(text), text["comment"])


def to_record(fields: Fields, batch: str = "", line: int = 0) -> ReviewRecord:
    """Other tools' records need only an `id` and a verdict."""
    version, text = version_of(fields), _texts(fields)
    if "id" not in text:
        raise RecordError("The record has no `id`.")
    upper, lower = text.get("upper_sha256"), text.get("lower_sha256")
    dated = next((key for key in ("date", "recorded_at") if fields.get(key)), None)
    date = day(text.get(dated) if dated else batch.rpartition("/")[2][:10])
    serial = fields.get("serial")
    record = ReviewRecord(
        pair=unicodedata.normalize("NFC", text["id"]),
        verdict=_verdict_of(text),
        digests=(upper, lower) if upper and lower else None,
        reviewer=_name(text),
        reviewer_kind=_KINDS.get(text.get("reviewer_kind", ""), "unknown"),
        date=date,
        date_fault=f"`{dated}` is not a date written YYYY-MM-DD." if dated and not date else None,
        recorded_at=_instant(text.get("recorded_at", "")),
        prompt_hash=text.get("prompt_hash"),
        comment=_without_hidden_parts(text.get("comment", "")),
        publish_comment=fields.get("publish_comment") is True,
        commented_at=_instant(text.get("commented_at", "")),
        booked=day(text.get("booked")),
        also_booked=day(text.get("also_booked")),
        sample=_sample_key(fields),
        serial=serial if isinstance(serial, int) else 0,
        batch=batch,
        line=line,
    )
    return _with_context(record, fields) if version == 2 else record


def _with_context(record: ReviewRecord, fields: Fields) -> ReviewRecord:
    try:
        added = msgspec.convert(fields, _Version2)
    except msgspec.ValidationError as error:
        raise RecordError(f"The record is malformed: {error}.") from error
    return replace(
        record,
        context=tuple(sorted(added.context_sha256.items())),
        unseen=added.unseen,
        place=added.place,
        chapter=added.whole_chapter,
        sampled_sha256=added.sampled_sha256,
    )


def _sample_key(fields: Fields) -> str:
    rule = fields.get("sample")
    if not isinstance(rule, dict):
        return ""
    return repr([fields.get("reviewer"), *map(rule.get, ("chapter", "method", "seed"))])


def _texts(fields: Fields) -> dict[str, str]:
    return {key: value for key, value in fields.items() if isinstance(value, str) and value}


def _name(text: Mapping[str, str]) -> str | None:
    return unicodedata.normalize("NFC", " ".join(text.get("reviewer", "").split())) or None


def _instant(text: str) -> str:
    """A time in a form that sorts, or nothing if there is only a day."""
    try:
        time = datetime.fromisoformat(text)
        in_utc = time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return ""
    return in_utc.isoformat(timespec="microseconds") if len(text) > 10 else ""


def _without_hidden_parts(comment: str) -> str:
    """As in a note, `%% … %%` is in no output."""
    try:
        return unicodedata.normalize("NFC", strip_comments(comment).text.strip())
    except limits.LimitError as error:
        raise RecordError("The `comment` is nested too deeply to be read.") from error


def _verdict_of(text: Mapping[str, str]) -> VerdictWord:
    answer = text.get("verdict") or text.get("response")
    if answer is None:
        raise RecordError("The record has neither a `verdict` nor a `response`.")
    if verdict := parse_verdict(answer):
        return verdict
    raise RecordError("The answer does not give one of the five verdicts, alone on its first line.")


def review_files(folder: Folder) -> list[str]:
    others = set(folder.under(ORIGINAL_RECORDS, ".json"))
    return [path for path in folder.under(CHECKS, _SUFFIXES) if path not in others]


def read_reviews(folder: Folder, paths: list[str]) -> Reviews:
    records, comments = [], set()
    problems: list[tuple[str, Problem]] = []
    lost: list[tuple[str, Problem]] = []
    for path in paths:
        for found in _read_file(folder, path):
            if isinstance(found, ReviewRecord):
                records.append(found)
            elif isinstance(found, Comment):
                comments.add(found)
            else:
                (lost if found.may_object else problems).append((path, found.problem))
    # A batch may be stored twice: as the reviewer returned it, and as it was recorded.
    booked = {(r.prompt_hash, r.verdict) for r in records if r.digests and r.prompt_hash}
    records = [r for r in records if r.digests or (r.prompt_hash, r.verdict) not in booked]
    return Reviews(sorted(records, key=lambda record: record.serial), comments, problems, lost)


class _Unread(NamedTuple):
    problem: Problem
    may_object: bool


def _read_file(folder: Folder, path: str) -> Iterator[ReviewRecord | Comment | _Unread]:
    try:
        text = folder.text(path, limits.ATTACHMENT_BYTES)
    except UnreadableError as error:
        yield _Unread(error.problem, may_object=True)
        return
    if path.lower().endswith(".json") and not _OF_A_RECORD.search(text):
        return
    in_future = cache(is_future)
    for number, line in object_texts(text):
        try:
            if is_unanswered_prompt(fields := parse_line(line)):
                continue
            found = to_comment(fields) or to_record(fields, path, number)
        except RecordError as error:
            may_object = line.lstrip().startswith("{") and not _PASSES.search(line)
            yield _Unread(Problem(number, str(error)), may_object)
            continue
        if isinstance(found, Comment):
            yield found
            continue
        passes, fault = found.verdict == PASSING, found.date_fault
        if passes and found.date and in_future(found.date):
            fault = f"The verdict is dated {found.date}, in the future."
        if fault:
            yield _Unread(Problem(number, fault), may_object=not passes)
        # An objection stays, since leaving it out would raise a status.
        if not (fault and passes):
            yield found
