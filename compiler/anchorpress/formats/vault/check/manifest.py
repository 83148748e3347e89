"""Rules that compare files with the manifest, to detect edits to a source."""

from collections.abc import Iterable, Iterator

from anchorpress.checks.rule import Defect
from anchorpress.formats.vault.check.rule_context import RuleContext, VaultRule
from anchorpress.formats.vault.layout import MANIFEST, ORIGINALS, SCRIPTS
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.formats.vault.read.manifest import Entry
from anchorpress.model.prose import Image, pieces
from anchorpress.parsing.problems import Problem
from anchorpress.project.folder import EncodingError

_STATES = {
    "differs": "does not match its digest in the manifest",
    "absent": "does not exist",
    "outside": "is outside the vault, or behind a symbolic link",
}
_RESTORE = "Put the file back, or run `check` where it is kept. If it is gone, remove its entry."


def _entries(context: RuleContext) -> list[Entry]:
    manifest = context.files.manifest
    entries = (manifest.entries or []) if manifest else []
    if context.whole:
        return entries
    in_scope = {path.lower() for path in _files_in_scope(context)}
    return [entry for entry in entries if entry.path.lower() in in_scope]


def _files_in_scope(context: RuleContext) -> Iterator[str]:
    """The notes with their originals, datasets, pictures, libraries and scripts."""
    resolver = context.vault.resolver
    for linked in context.scope:
        note = linked.note
        yield note.path
        for file in resolver.outlines[note.id].files:
            yield from (file, *resolver.files(file, note.id))
        yield from (p.source for p in pieces(linked.nodes[0].whole_prose) if isinstance(p, Image))
        if record := context.files.library.find(note.text_of("reference")):
            yield record.path
    if scripts := _scripts(context.scope):
        yield from scripts
        # A file that no computation names may be imported by any script.
        yield from set(context.files.folder.under(SCRIPTS)) - _scripts(context.vault.notes.values())


def _scripts(notes: Iterable[LinkedNote]) -> set[str]:
    return {n.computation.script for linked in notes for n in linked.nodes if n.computation}


def _is_absent_original(entry: Entry, context: RuleContext) -> bool:
    excused = context.building or not context.whole
    return excused and entry.state == "absent" and entry.path.startswith(ORIGINALS)


def _defect(entry: Entry, context: RuleContext, fix: str | None = None) -> Defect:
    note = context.vault.resolver.representation_of(entry.path) or entry.path.removesuffix(".md")
    return Defect(MANIFEST, entry.line, f"{entry.path} {_STATES[entry.state]}.", fix, (note,))


def _fix_for(problem: Problem) -> str:
    """A manifest is written by hand or by a script, so advice to export it again does not fit."""
    return EncodingError.fix if problem.fix == EncodingError.fix else "Correct the manifest."


def _failures(context: RuleContext) -> Iterator[Defect]:
    manifest = context.files.manifest
    for problem in manifest.problems if manifest else ():
        yield Defect(MANIFEST, problem.line, problem.message, _fix_for(problem))
    for entry in _entries(context):
        if entry.state != "matches" and not _is_absent_original(entry, context):
            yield _defect(entry, context, _RESTORE if entry.state == "absent" else None)


MANIFEST_FAILS = VaultRule(
    code="E-MANIFEST",
    summary="The manifest is malformed, or a file does not match it.",
    why="""Anchors rely on a representation never being edited. An entry under `files` names a file
    inside the vault and its SHA-256. It matches whether its lines now end in LF or in CRLF.""",
    fix="If the edit withholds something, keep it and record the new digest. Otherwise undo it,"
    " and enter the revised source with `anchorpress add VAULT FILE --supersedes SOURCE`, withheld"
    " like the old one.",
    across=_failures,
)

ORIGINAL_ABSENT = VaultRule(
    code="N-ORIGINAL-ABSENT",
    summary="An original that the manifest lists is missing, and was not checked.",
    why="Originals are seldom committed, so `build` and `check --chapter` continue. A `check` of"
    " the whole vault raises E-MANIFEST.",
    fix="Run `anchorpress check` where the originals are kept.",
    across=lambda context: (
        _defect(entry, context)
        for entry in _entries(context)
        if _is_absent_original(entry, context)
    ),
)


def _unlisted(context: RuleContext) -> Iterator[Defect]:
    manifest = context.files.manifest
    if manifest is None or manifest.entries is None:
        return
    listed = {entry.path for entry in manifest.entries}
    for linked in context.of_type("representation"):
        if linked.note.path not in listed:
            yield Defect(linked.note.path, 1, f"{MANIFEST} does not list this representation.")


UNLISTED = VaultRule(
    code="W-MANIFEST",
    summary="The manifest leaves out a representation.",
    why="An edit to a representation that the manifest does not list would go unnoticed.",
    fix="Make sure that it has not been edited. Then run `anchorpress add VAULT ORIGINAL`, or add"
    " its path and SHA-256 to the manifest by hand.",
    across=_unlisted,
)
