"""Review records: the verdicts kept under `checks/`, as JSON Lines."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from anchorpress import limits
from anchorpress.graph.verdicts import VERDICT_WORDS, ReviewerKind, VerdictWord
from anchorpress.read.fields import day
from anchorpress.read.folder import Folder, UnreadableError
from anchorpress.read.frontmatter import Problem

CHECKS = "checks"
_DECORATION = re.compile(r"^[\s*_#>`\"']*(?:verdict[\s*_]*:)?[\s*_`\"']*|[\s*_`\"'.]*$")


class ReviewRecord(Struct, frozen=True):
    pair: str
    verdict: VerdictWord
    digests: tuple[str, str] | None  # of the upper and the lower text; other tools record none
    reviewer: str | None
    reviewer_kind: ReviewerKind
    date: str | None


class Reviews(Struct, frozen=True):
    records: list[ReviewRecord]  # oldest first
    problems: list[tuple[str, Problem]]


def parse_verdict(answer: str) -> VerdictWord | None:
    """The verdict, if the first line is that and nothing else but decoration."""
    first_line = answer.strip().partition("\n")[0][:200].lower()
    word = _DECORATION.sub("", first_line)
    return next((known for known in VERDICT_WORDS if known == word), None)


def read_reviews(folder: Folder, paths: list[str]) -> Reviews:
    reviews = Reviews([], [])
    for path in paths:
        for found in _read_file(folder, path):
            if isinstance(found, ReviewRecord):
                reviews.records.append(found)
            else:
                reviews.problems.append((path, found))
    reviews.records.sort(key=lambda record: record.date or "")
    return reviews


def _read_file(folder: Folder, path: str) -> Iterator[ReviewRecord | Problem]:
    try:
        lines = folder.text(path, limits.ATTACHMENT_BYTES).split("\n")
    except UnreadableError as error:
        yield Problem(1, f"The file {error}.")
        return
    file_date = day(path.rpartition("/")[2][:10])
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            fields = msgspec.json.decode(line, type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError):
            yield Problem(number, "The line is not a JSON object.")
            continue
        yield _record(fields, file_date) or Problem(number, "The line has no `id` or no verdict.")


def _record(fields: dict[str, Any], file_date: str | None) -> ReviewRecord | None:
    text = {key: value for key, value in fields.items() if isinstance(value, str) and value}
    verdict = parse_verdict(text.get("verdict") or text.get("response", ""))
    if not verdict or "id" not in text:
        return None
    upper, lower = text.get("upper_sha256"), text.get("lower_sha256")
    kinds: dict[str, ReviewerKind] = {"machine": "machine", "person": "person"}
    return ReviewRecord(
        pair=unicodedata.normalize("NFC", text["id"]),
        verdict=verdict,
        digests=(upper, lower) if upper and lower else None,
        reviewer=text.get("reviewer"),
        reviewer_kind=kinds.get(text.get("reviewer_kind", ""), "unknown"),
        date=day(text.get("date")) or day(text.get("recorded_at")) or file_date,
    )
