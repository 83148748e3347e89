"""Gather a source's metadata from the command line, the earlier version, the file and the user."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from anchorpress.commands.add.request import Request, plain_line
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.originals.conversion.metadata import file_metadata
from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.support.errors import AnchorpressError

EXPECTED = ("title", "creator", "date", "license")
FIELDS = (*EXPECTED, "identifier")
# A revision has another date and perhaps another address. A new conversion of one file has not.
_LASTING = ("title", "creator", "license")
_FIRST_DAY = "0000-01-01"


class Metadata(NamedTuple):
    values: dict[str, str]
    origins: dict[str, str]  # of those that the user did not give: "the file", or a note's ID

    @property
    def missing(self) -> list[str]:
        return [name for name in EXPECTED if name not in self.values]


def tidy(name: str, text: str) -> str:
    """On one line. A date that is not ISO 8601 is refused, since 03/04 has two readings."""
    if re.search(r"[\ud800-\udfff]", text):
        raise AnchorpressError(f"The {name} holds bytes that are no text. Give it in UTF-8.")
    text = plain_line(text)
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
    heading: str | None,
    earlier: VaultNote | None,
    *,
    same_file: bool,
    confidential: bool,
) -> Metadata:
    """A confidential source's metadata is published, so its file only proposes answers."""
    stated = file_metadata(request.content, request.file.name)
    stated = {"title": heading, **stated} if heading else stated
    in_file = {name: plain_line(text) for name, text in stated.items()}
    inherited = metadata_of(earlier) if earlier else {}
    found = Metadata(dict(request.metadata), {})
    for name in (name for name in FIELDS if name not in request.metadata):
        if earlier and name in inherited and (same_file or name in _LASTING):
            found.values[name], found.origins[name] = inherited[name], earlier.id
        elif name in in_file and not (confidential or has_comment(in_file[name])):
            found.values[name], found.origins[name] = in_file[name], "the file"
    if request.ask:
        answers = {name: request.ask(name, in_file.get(name, "")) for name in found.missing}
        found.values.update((name, answer) for name, answer in answers.items() if answer)
    return found
