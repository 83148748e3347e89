"""Findings: the problems that a check reports."""

from typing import Literal

from msgspec import Struct

from anchorpress.model.queries import RaisedQuery

Severity = Literal["error", "warning", "note"]
Place = tuple[str | None, int | None]  # a path, and a line or else the whole file


# In the order in which they are made: an edit that names a line comes before any that moves lines,
# and one that names an address before any that respells it.
EditKind = Literal[
    "alias", "quote", "add-empty", "set", "add-link", "remove-link", "retarget", "enter"
]


class Edit(Struct, frozen=True, gc=False):
    """The one right answer to a finding, which `check --fix` writes."""

    kind: EditKind
    path: str
    field: str = ""  # of the frontmatter; empty for the body
    old: str = ""
    new: str = ""
    line: int = 0


class Finding(Struct, frozen=True, gc=False):
    """One defect, or one piece of advice. `path` and `line` are None for the whole vault."""

    code: str
    severity: Severity
    path: str | None
    line: int | None
    message: str
    fix: str
    # Other notes that the finding mentions. It is published only if they all are.
    mentions: tuple[str, ...] = ()
    quoted: str = ""  # the part of the message that repeats a note's text or a script's output
    query: RaisedQuery | None = None
    correction: str | None = None  # as in `Problem`; `for_author` adds it to `fix`
    follows: Place | None = None  # of the error that is its cause, and is reported in its place
    in_terminal: tuple[str, ...] = ()  # lines with words of an original, for no other report
    edit: Edit | None = None


class Waived(Struct, frozen=True):
    """A waiver from the settings, with the findings that it covers."""

    code: str
    reason: str
    findings: tuple[Finding, ...]


def in_reading_order(finding: Finding) -> tuple[str, int, str, str]:
    return finding.path or "", finding.line or 0, finding.code, finding.message
