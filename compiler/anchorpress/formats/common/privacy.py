"""Comments, and the keys that limit publication, in a format that has no rules of its own for them.
They work as they do in a vault."""

from collections.abc import Iterable, Iterator

from anchorpress.formats.vault.check.housekeeping import UNCLOSED_COMMENT, unclosed_comments
from anchorpress.formats.vault.check.privacy import (
    AUDIENCE,
    WITHHELD,
    unclear_keys,
    undeclared_audiences,
    unpublished,
)
from anchorpress.formats.vault.read.notes import Note
from anchorpress.model.findings import Finding
from anchorpress.project.raw_text import Remark
from anchorpress.project.settings import Settings


def privacy_findings(note: Note, settings: Settings) -> Iterator[Finding]:
    yield from map(AUDIENCE.finding, (*unclear_keys(note), *undeclared_audiences(note, settings)))
    yield from map(WITHHELD.finding, unpublished(note))
    yield from comment_findings(note.path, note.remarks)


def comment_findings(path: str, remarks: Iterable[Remark]) -> Iterator[Finding]:
    return map(UNCLOSED_COMMENT.finding, unclosed_comments(path, remarks))
