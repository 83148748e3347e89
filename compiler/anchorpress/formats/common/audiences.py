"""The key `audience` in a format that has none of its own. It works as it does in a vault."""

from collections.abc import Iterator

from anchorpress.check.rule import Defect
from anchorpress.check.rules.disclosure import AUDIENCE
from anchorpress.findings import Finding
from anchorpress.link.common import PUBLIC
from anchorpress.link.vault import Linked
from anchorpress.read.notes import Note
from anchorpress.read.settings import Settings


def audience_findings(note: Note, settings: Settings) -> Iterator[Finding]:
    if AUDIENCE.in_note:
        yield from map(AUDIENCE.finding, AUDIENCE.in_note(Linked(note, [], [])))
    for item in note.fields.get("audience").items:
        if item.text and item.text != PUBLIC and item.text not in settings.audiences:
            message = f"The settings declare no audience “{item.text}”."
            fix = "Declare it under `audiences`."
            yield AUDIENCE.finding(Defect(note.path, item.line, message, fix))
