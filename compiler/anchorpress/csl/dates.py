"""Bring a date into the shape that CSL asks for. One that is in doubt is kept as it was typed."""

from collections.abc import Mapping
from typing import Any

from anchorpress.csl.values import list_of, text_of, without_empty
from anchorpress.support.patterns import regex

_ISO = r"[0-9]{4}(?:-[0-9]{1,2}){0,2}"
# One date or a range. ISO 8601 marks an approximate one with a tilde or a question mark.
_TYPED = regex(rf"({_ISO})(?:T[0-9:.Z+-]+)?(?: ?[/–] ?({_ISO})|-([0-9]{{4}}))?([~?%])?")
_PART = regex(r"-?[0-9]{1,6}")
_SEASONS = {"spring": 1, "summer": 2, "autumn": 3, "fall": 3, "winter": 4}
_SEASON_MONTHS = (*range(13, 17), *range(21, 25))  # as citation processors and ISO 8601 count them


def normalized_date(value: object) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        value = {"date-parts": value} if isinstance(value, list | tuple) else {"literal": value}
    dates = list_of(value.get("date-parts"))
    if dates and not isinstance(dates[0], list | tuple):
        dates = [dates]
    typed = [[text for part in list_of(date) if (text := _part(part))] for date in dates[:2]]
    words = text_of(value.get("literal"))
    date = {} if words else _from_parts(typed)
    if not date:
        raw = "" if words else text_of(value.get("raw"))
        words = words or raw or "–".join(filter(None, map("-".join, typed)))
        date = parsed_date(words) or without_empty({"raw" if raw else "literal": words})
    if date and (season := text_of(value.get("season"))):
        date["season"] = int(season) if season in ("1", "2", "3", "4") else season
    circa = value.get("circa") not in (None, False, "", "0", "false")
    return date | {"circa": True} if date and circa else date


def parsed_date(words: str) -> dict[str, Any]:
    """Empty unless the words are a date or a range in ISO form."""
    if not (match := _TYPED.fullmatch(words.removesuffix(".0"))):
        return {}
    ends = [end.split("-") for end in match.groups()[:3] if end]
    # `2021-22` is two years more often than it is a summer.
    if any(int(month) > 12 for end in ends for month in end[1:2]):
        return {}
    date = _from_parts(ends)
    return date | {"circa": True} if date and match[4] else date


def season_number(season: int | str) -> int | None:
    return season if isinstance(season, int) else _SEASONS.get(season.lower())


def _part(value: object) -> str:
    return text_of(value).removesuffix(".0")


def _from_parts(typed: list[list[str]]) -> dict[str, Any]:
    if not (typed and all(_PART.fullmatch(part) for end in typed for part in end)):
        return {}
    ends = [_known(end) for end in typed]
    if not ends[0]:
        return {}
    if len(ends) == 1 and len(ends[0]) > 1 and ends[0][1] in _SEASON_MONTHS:
        return {"date-parts": [ends[0][:1]], "season": (ends[0][1] - 1) % 4 + 1}
    if not all(map(_is_date, ends)):
        return {}
    if len(ends) == 2 and (ends[0] == ends[1] or not typed[1]):
        ends.pop()
    return {"date-parts": [end or [0] for end in ends]}  # a range that ends in 0 is open


def _known(parts: list[str]) -> list[int]:
    """Exporters write 0 for a part that they do not know."""
    numbers = [*map(int, parts[:3]), 0]
    return numbers[: numbers.index(0)]


def _is_date(parts: list[int]) -> bool:
    month, day = (*parts[1:], 1, 1)[:2]
    return (1 <= month <= 12 or month in _SEASON_MONTHS) and 1 <= day <= 31
