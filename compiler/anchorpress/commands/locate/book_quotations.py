"""Book the check of a publication whose quotations have all been found."""

from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from anchorpress.commands.editing.frontmatter import with_check, with_text
from anchorpress.commands.editing.text import UneditableError
from anchorpress.commands.locate.survey import Survey
from anchorpress.formats.vault.link.check_dates import QUOTE
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.project.comparisons.located import Compared
from anchorpress.project.comparisons.records import Record

_VERSION = "checked-against"


class Booking(NamedTuple):
    note: str
    path: str
    content: bytes = b""
    sets_date: bool = False
    obstacle: str | None = None  # why it is not booked


def plan_bookings(survey: Survey, records: Mapping[str, Record], today: str) -> Iterator[Booking]:
    for note, compared in survey.compared.items():
        linked, found = survey.vault.notes[note], list(compared.results("found"))
        is_whole = len(found) == len(compared.copies.every) > 0
        if linked.note.type == "distillate" and compared.at_hand and is_whole:
            newest = max(result.date for result in records[note].results)
            if booking := _booking(survey, linked, compared, min(newest, today), today):
                yield booking


def _booking(
    survey: Survey, linked: LinkedNote, compared: Compared, newest: str, today: str
) -> Booking | None:
    """None if the note already says all. `newest` is the date of its latest result."""
    note, dates = linked.note, linked.dates
    is_dated = dates.made.get(QUOTE, "") >= min(max(newest, dates.updated), today)
    is_named = bool((note.text_of(_VERSION) or "").strip())
    if is_dated and is_named:
        return None
    if obstacle := _obstacle(survey, linked, compared):
        return Booking(note.id, note.path, obstacle=obstacle)
    content = survey.vault.files.folder.content(note.path)
    try:
        content = content if is_dated else with_check(content, QUOTE, today)
        content = content if is_named else with_text(content, _VERSION, _version(compared, today))
    except UneditableError:
        obstacle = "its frontmatter has no safe place for the check"
        return Booking(note.id, note.path, obstacle=obstacle)
    return Booking(note.id, note.path, content, sets_date=not is_dated)


def _obstacle(survey: Survey, linked: LinkedNote, compared: Compared) -> str | None:
    note = linked.note
    written = sum(len(s.quotations) + len(s.misshapen_quotations) for s in note.statements)
    if written != len(compared.copies.every):
        return "a quotation could not be compared, for a fault that `check` names"
    obstacle = survey.changes.obstacle(note.path)
    return obstacle and f"it {obstacle}"


def _version(compared: Compared, today: str) -> str:
    """This is published even for a confidential note, so it has no digest and no outside name."""
    original = compared.copies.original
    file = PurePosixPath(original.name)
    if original.path is None and compared.copies.secret:
        return f"{file.suffix[1:].upper()} file as of {today}".strip()
    return f"{file.name} as of {today}"
