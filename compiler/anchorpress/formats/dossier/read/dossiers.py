"""Read the files of one dossier that may be published or checked.

Steering notes, revisions, the retrieval log and all else in the folder are never opened, and the
raw source text under `support:` is dropped here, so no later stage can leak them.
"""

import re
from collections.abc import Container, Iterator

from msgspec import Struct

from anchorpress.formats.dossier.read.evidence import FIELDS, Evidence, read_evidence
from anchorpress.formats.dossier.read.loose_markdown import (
    Line,
    Row,
    fields,
    keys_in,
    lines_of,
    opening_key,
    rows,
    split_at_headings,
)
from anchorpress.formats.dossier.read.private_fields import clean_reason
from anchorpress.parsing.frontmatter import split_document
from anchorpress.project.folder import Folder, UnreadableError
from anchorpress.project.privacy_keys import privacy_keys, withholds
from anchorpress.project.raw_text import keys_in_text
from anchorpress.support.patterns import regex

SCOPE, EVIDENCE, REJECTED, SECTIONS = "scope.md", "evidence.md", "rejected.md", "sections.md"
FILES = (SCOPE, EVIDENCE, REJECTED, SECTIONS)

_REJECTION_FIELDS = {
    **FIELDS,
    **dict.fromkeys(("query", "query that surfaced it"), "query"),
    **dict.fromkeys(("reason", "why", "why rejected"), "reason"),
}
_REASON_COLUMN = regex("why|reason|rationale", re.IGNORECASE)
_PRIVATE_COLUMN = regex("quer[yi]|surfaced|support|quot|excerpt|snippet", re.IGNORECASE)
_SCOPE_BULLET = regex(r"[-*+]\s+[*_]*([A-Za-z ]{1,20})[*_]*:[*_]*(.*)")
_BULLET_OR_BOLD = regex(r"^[ \t]*[-*+] |\*\*", re.MULTILINE)
_DIGEST = regex(r"\b[0-9a-f]{12}\b")


class Stated(Struct, frozen=True):
    text: str = ""
    line: int = 1

    @property
    def digest(self) -> str | None:
        found = None if "not recorded" in self.text else _DIGEST.search(self.text.lower())
        return found[0] if found else None


class Rejection(Struct, frozen=True):
    key: str
    reason: str


class SectionRow(Struct, frozen=True):
    title: str
    line: int
    keys: frozenset[str]


class Dossier(Struct, frozen=True, kw_only=True):
    path: str  # of its folder
    scope: dict[str, Stated]
    evidence: dict[str, list[Evidence]]  # by key
    repeated: list[Evidence]  # later blocks for a key, which are not read
    unread_claims: list[int]  # their lines
    rejections: list[Rejection]
    sections: list[SectionRow] | None  # None without the file
    considered: frozenset[str]
    unreadable: dict[str, str]  # why, by file name
    ignored_keys: dict[str, dict[int, str]]  # privacy keys, by file name and line

    def stated(self, name: str) -> Stated:
        return self.scope.get(name, Stated())


def read_dossier(folder: Folder, path: str, known: Container[str]) -> Dossier | None:
    contents: dict[str, list[Line]] = {}
    unreadable, ignored_keys = {}, {}
    for name in FILES:
        try:
            if f"{path}/{name}" in folder:
                text = folder.text(f"{path}/{name}")
                contents[name], ignored_keys[name] = lines_of(text), _privacy_keys(text)
        except UnreadableError as error:
            unreadable[name] = f"The file {error}."
    if not contents and not unreadable:
        return None
    kept = read_evidence(contents.get(EVIDENCE, []), known)
    rejections = list(dict.fromkeys(_rejections(contents.get(REJECTED, []), known)))
    mentioned = (
        key for lines in contents.values() for ln in lines for key in keys_in(ln.text, known)
    )
    return Dossier(
        path=path,
        scope=_scope(contents.get(SCOPE, [])),
        evidence=kept.by_key,
        repeated=kept.repeated,
        unread_claims=kept.unread_claims,
        rejections=rejections,
        sections=_sections(contents[SECTIONS], known) if SECTIONS in contents else None,
        considered=frozenset(
            {*kept.by_key, *(rejection.key for rejection in rejections), *mentioned}
        ),
        unreadable=unreadable,
        ignored_keys=ignored_keys,
    )


def _privacy_keys(text: str) -> dict[int, str]:
    """Find privacy keys in the frontmatter, or written as fields in the body."""
    stated = filter(withholds, privacy_keys(split_document(text).fields))
    plain = _BULLET_OR_BOLD.sub("", text)
    return {key.value.line: key.typed for key in stated} | keys_in_text(plain, 1, source=False)


def _scope(lines: list[Line]) -> dict[str, Stated]:
    bullets = ((_SCOPE_BULLET.match(line.text.strip()), line.number) for line in reversed(lines))
    return {found[1].lower(): Stated(found[2].strip(), line) for found, line in bullets if found}


def _rejections(lines: list[Line], known: Container[str]) -> Iterator[Rejection]:
    """The query that surfaced a candidate is part of the retrieval log, and is not kept."""
    for block in split_at_headings(lines):
        if key := opening_key(block.title, known):
            values = fields(block.lines, _REJECTION_FIELDS)
            yield Rejection(key, clean_reason(values.get("reason") or values[""]))
            continue
        for row in rows(block.lines):
            first = row.cells[0]
            for key in keys_in(first, known) or filter(None, [opening_key(first, known)]):
                yield Rejection(key, clean_reason(_reason(row, known)))


def _reason(row: Row, known: Container[str]) -> str:
    """Read the reason from the column with that heading, or else the third if it is not private."""
    header = [] if opening_key(row.header[0], known) else row.header
    private = {n for n, title in enumerate(header) if _PRIVATE_COLUMN.search(title)}
    reason_columns = (n for n, title in enumerate(header) if _REASON_COLUMN.search(title))
    column = next((n for n in (*reason_columns, 2) if n and n not in private), len(row.cells))
    return row.cells[column] if column < len(row.cells) else ""


def _sections(lines: list[Line], known: Container[str]) -> list[SectionRow]:
    listed = [(cells[0], line, " ".join(cells[1:])) for line, cells, _ in rows(lines)]
    if not listed:  # headings may stand in for the table
        blocks = (block for block in split_at_headings(lines) if block.level > 1)
        listed = [(b.title, b.line, " ".join(line.text for line in b.lines)) for b in blocks]
    return [
        SectionRow(title, line, frozenset(keys_in(text, known))) for title, line, text in listed
    ]
