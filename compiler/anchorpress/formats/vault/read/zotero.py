"""Read what Zotero and other exporters add to CSL JSON, or spell in their own way."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from anchorpress.csl.dates import parsed_date
from anchorpress.csl.values import text_of, without_empty
from anchorpress.csl.variables import DATES, NAMES, TYPES, VARIABLES
from anchorpress.support.patterns import regex

# An item's address, which has the number of its account or group.
_ADDRESS = regex(
    r"""(?:(?:https?://)?(?:www\.|api\.)?zotero\.org|zotero://select)
    /(?!library/)[^\s?#]{1,200}/items/(\w+)(?:[/?#][^\s,;)]*)?""",
    re.VERBOSE | re.IGNORECASE,
)
# The short form of Zotero's API. A year before the slash is more likely a report's number.
_SHORT_ID = regex(r"(?!(?:19|20)[0-9]{2}/)[0-9]+/((?![0-9]{8})[A-Z0-9]{8})")
_EXTRA_LINE = regex(r"^([A-Za-z][A-Za-z_ -]{1,40}): *(.+)$|\{:([A-Za-z_-]+): *([^{}\n]+)\}", re.M)


def _letters(name: str) -> str:
    return re.sub("[-_ ]", "", name.lower())


_VARIABLES = {_letters(name): name for name in (*VARIABLES, "type")} | {
    "shorttitle": "title-short",
    "journalabbreviation": "container-title-short",
    "event": "event-title",
    "conferencename": "event-title",
    "court": "authority",
}
# People keep private remarks under Extra too, such as `Issue: no access` or `Publisher: refused`.
# So a line is read only if its value has the variable's form, or its label is no everyday word.
_NUMBER = r"[0-9]{1,4}"
_EXTRA_FORMS = {
    "DOI": r"(?:https?://(?:dx\.)?doi\.org/)?10\.[0-9]{4,9}/\S+",
    "ISBN": r"[0-9][0-9 -]{8,15}[0-9X]",
    "ISSN": r"[0-9]{4}-?[0-9]{3}[0-9X]",
    "PMID": r"[0-9]{1,9}",
    "PMCID": r"PMC[0-9]{1,9}",
} | dict.fromkeys(("volume", "issue", "edition", "chapter-number", "number-of-volumes"), _NUMBER)
_EXTRA_DATES = ("issued", "original-date", "event-date", "available-date")
_EXTRA_LABELS = frozenset(
    map(
        _letters,
        """container-title collection-title collection-number volume-title part-title part-number
        original-title original-publisher original-publisher-place publisher-place event-title
        event-place reviewed-title reviewed-genre archive_collection archive-place
        """.split(),  # noqa: SIM905
    )
)


def item_key(record_id: str) -> str | None:
    """The item's own key, if the ID also names someone's library."""
    match = _ADDRESS.fullmatch(record_id) or _SHORT_ID.fullmatch(record_id)
    return match and match[1]


def without_libraries(text: str) -> str:
    """With the item's key in place of each address in a library."""
    return _ADDRESS.sub(r"\1", text)


def as_csl(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The record with each variable under its name in CSL 1.0.2, and with those from Extra."""
    record = {key: _whole_numbers(value) for key, value in fields.items()}
    for key in fields:
        if key not in VARIABLES and (variable := _VARIABLES.get(_letters(key))):
            record.setdefault(variable, record[key])
    if _ADDRESS.match(text_of(record.get("URL"))):
        del record["URL"]
    extra: dict[str, Any] = {}
    for variable, value in _extra_variables(fields.get("note")):
        extra[variable] = [*extra.get(variable, ()), value] if variable in NAMES else value
    # Zotero's own date fields hold no range, so a date under Extra takes their place.
    return record | {
        key: value for key, value in extra.items() if key in (*DATES, "type") or not record.get(key)
    }


def _extra_variables(note: object) -> Iterator[tuple[str, Any]]:
    """Zotero exports Extra as `note`, and cites lines such as `original-date: 1850` from it."""
    for line in _EXTRA_LINE.finditer(note if isinstance(note, str) else ""):
        label, text = _letters(line[1] or line[3]), (line[2] or line[4]).strip()
        if (variable := _VARIABLES.get(label)) and (value := _extra_value(label, variable, text)):
            yield variable, value


def _extra_value(label: str, variable: str, text: str) -> Any:
    if variable in _EXTRA_DATES:
        return parsed_date(text)
    if variable in NAMES:
        family, bars, given = text.partition("||")
        return bars and without_empty({"family": family.strip(), "given": given.strip()})
    if variable == "type":
        return text in TYPES and text
    form = _EXTRA_FORMS.get(variable)
    return (re.fullmatch(form, text) if form else label in _EXTRA_LABELS) and text


def _whole_numbers(value: Any, depth: int = 0) -> Any:
    """A spreadsheet or a data frame writes the year 2022 as 2022.0."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, list) and depth < 3:
        return [_whole_numbers(inner, depth + 1) for inner in value]
    if isinstance(value, dict) and depth < 3:
        return {key: _whole_numbers(inner, depth + 1) for key, inner in value.items()}
    return value
