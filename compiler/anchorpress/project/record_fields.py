"""Decode one review record, forgiving the case and the spaces that people and models vary."""

import re
from functools import lru_cache
from typing import Any

import msgspec

from anchorpress.parsing.fields import day
from anchorpress.parsing.json_objects import with_plain_spaces
from anchorpress.support.patterns import regex

Fields = dict[str, Any]

NO_OBJECT = "The record is not a JSON object."

_IN_LOWER_CASE = ("reviewer_kind", "prompt_hash", "upper_sha256", "lower_sha256")
_TRIMMED = ("id", "date", "recorded_at", *_IN_LOWER_CASE)
_KEYS = frozenset({"verdict", "response", "reviewer", "comment", *_TRIMMED})
_CAUSES = {
    regex(r"[{,]\s*[“”„]"): "Its quotation marks are curly, and must be straight.",
    regex(r"\{\s*'"): "Its keys and texts must be in double quotes.",
    regex(r",\s*\}\s*\Z"): "Delete the comma before its last brace.",
    regex(r"\A\s*\{.*[^}\s]\s*\Z", re.DOTALL): "It has no closing brace.",
}
# Not with slashes and the year last, where the day and the month may stand in either order.
_DATES = (
    regex(r"(?P<y>\d{4})[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)", re.ASCII),
    regex(r"(?P<d>\d\d?)\. ?(?P<m>\d\d?)\. ?(?P<y>\d{4})", re.ASCII),
)
_decode = msgspec.json.Decoder(Fields).decode


class RecordError(Exception):
    """A line is not a valid record. The message says why."""


def parse_line(line: str) -> Fields:
    try:
        fields = _decode(line if line.isascii() else with_plain_spaces(line))
    except (msgspec.DecodeError, RecursionError) as error:
        cause = next((words for sign, words in _CAUSES.items() if sign.search(line)), "")
        raise RecordError(f"{NO_OBJECT} {cause}".strip()) from error
    for typed in [key for key in fields if key not in _KEYS and plain_key(key) != key]:
        if (key := plain_key(typed)) not in fields:
            fields[key] = fields.pop(typed)
    for key in _TRIMMED:
        if isinstance(value := fields.get(key), str):
            fields[key] = value.strip().lower() if key in _IN_LOWER_CASE else value.strip()
    if isinstance(date := fields.get("date"), str):
        fields["date"] = _iso_date(date) or date
    return fields


@lru_cache(maxsize=256)
def _iso_date(typed: str) -> str | None:
    for form in _DATES:
        if parts := form.fullmatch(typed):
            return day(f"{parts['y']}-{parts['m']:0>2}-{parts['d']:0>2}")
    return day(typed)


@lru_cache(maxsize=256)
def plain_key(typed: str) -> str:
    """One of our keys as we spell it, and any other as it is."""
    key = re.sub(r"[\s-]", "_", typed.strip().lower())
    return key if key in _KEYS else typed
