"""Gather a source's metadata from the command line, the earlier version, the file and the user."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from anchorpress.commands.add.request import Request
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.support.errors import AnchorpressError

EXPECTED = ("title", "creator", "date", "license")
FIELDS = (*EXPECTED, "identifier")
# A revision has another date and perhaps another address. A new conversion of one file has not.
_LASTING = ("title", "creator", "license")
_NOT_TEXT = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]+")
_FIRST_DAY = "0000-01-01"


class Metadata(NamedTuple):
    values: dict[str, str]
    origins: dict[str, str]  # of those that the user did not give: "the file", or a note's ID

    @property
    def missing(self) -> list[str]:
        return [name for name in EXPECTED if name not in self.values]


def tidy(name: str, text: str) -> str:
    """On one line. A date that is not ISO 8601 is refused, since 03/04 has two readings."""
    text = _plain(text)
    if has_comment(text):
        raise AnchorpressError(f"Part of “{text}” would be read as a comment. Word it otherwise.")
    if name == "date" and text and not _is_date(text):
        raise AnchorpressError(f"{text} is no date. Write it as 2025, 2025-03 or 2025-03-31.")
    return text


def _is_date(text: str) -> bool:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}(-\d\d){0,2}", text):
            return bool(date.fromisoformat(text + _FIRST_DAY[len(text) :]))
    return False


def metadata_of(note: VaultNote) -> dict[str, str]:
    fields = note.fields.get("metadata")
    found = {name: fields.get(name) for name in (*FIELDS, "licence")}
    texts = {n: "; ".join(filter(None, (i.text for i in v.items))) for n, v in found.items()}
    texts["license"] = texts["license"] or texts["licence"]
    return {name: texts[name] for name in FIELDS if texts[name]}


def gather(
    request: Request,
    in_file: Mapping[str, str],
    earlier: VaultNote | None,
    *,
    same_file: bool,
    confidential: bool,
) -> Metadata:
    """A confidential source's metadata is published, so its file only proposes answers."""
    inherited = metadata_of(earlier) if earlier else {}
    found = Metadata(dict(request.metadata), {})
    for name in (name for name in FIELDS if name not in request.metadata):
        if earlier and name in inherited and (same_file or name in _LASTING):
            found.values[name], found.origins[name] = inherited[name], earlier.id
        elif name in in_file and not (confidential or has_comment(in_file[name])):
            found.values[name], found.origins[name] = _plain(in_file[name]), "the file"
    for name in found.missing if request.ask else ():
        if request.ask and (answer := request.ask(name, _plain(in_file.get(name, "")))):
            found.values[name] = answer
    return found


def _plain(text: str) -> str:
    return _NOT_TEXT.sub(" ", text).strip()
