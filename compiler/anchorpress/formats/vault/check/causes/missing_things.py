"""Find the findings that follow from one missing file, block, record or topic map."""

from collections.abc import Hashable, Iterable
from functools import cache

from anchorpress.formats.vault.check.causes.faulty_notes import FaultyNotes
from anchorpress.formats.vault.check.dead_links import broken_source, is_dead
from anchorpress.formats.vault.check.rule_context import RuleContext
from anchorpress.formats.vault.layout import CONTENT_FOLDERS, MANIFEST
from anchorpress.formats.vault.link.vault import LinkedNote
from anchorpress.model.findings import Finding, Place
from anchorpress.project.link_targets import split_address
from anchorpress.project.linker import Anchor
from anchorpress.support.suggestions import nearest


class MissingThings:
    def __init__(self, errors: Iterable[Finding], context: RuleContext) -> None:
        self._context = context
        self._notes = {linked.note.path: linked for linked in context.scope}
        self._failed = {e.path: (e.path, e.line) for e in errors if e.code == "E-COMPUTATION"}
        self._dead: dict[str, Place] = {}  # a link to each file that is missing
        self._anchors: dict[Place, list[Anchor]] = {}
        for linked in self._notes.values():
            for anchor in filter(is_dead, linked.anchors):
                place = linked.note.path, anchor.line
                self._anchors.setdefault(place, []).append(anchor)
                if anchor.state == "no-file":
                    self._dead.setdefault(_file_of(anchor), place)
        manifest = context.files.manifest
        entries = (manifest and manifest.entries) or ()
        self._absent = {entry.path: entry.line for entry in entries if entry.state == "absent"}
        self._absent_by_line = {line: path for path, line in self._absent.items()}
        self._lacks_ids, self._files_in = cache(_lacks_ids), cache(context.files.folder.under)

    def cause_of(self, finding: Finding, faulty: FaultyNotes) -> Place | None:
        """The error that says more plainly what is missing, if there is one."""
        if finding.path == MANIFEST:
            return self._dead.get(
                self._absent_by_line.get(finding.line or 0, "").removesuffix(".md")
            )
        if not (linked := self._notes.get(finding.path or "")):
            return None
        match finding.code:
            case "E-ANCHOR" if anchor := self._anchor(finding):
                return self._of_anchor(anchor, faulty)
            case "E-ANCHOR":
                return self._of_reference(linked)
            case "N-CHANGED":
                return self._failed.get(finding.path)
            case "E-COMPUTATION" if finding.quoted:
                return broken_source(linked, self._context)
            case "E-ORPHAN" | "E-TOPIC":
                return self._of_topic(finding, linked, faulty)
            case "W-MANIFEST" if near := nearest(linked.note.path, list(self._absent)[:50], 0.85):
                return MANIFEST, self._absent[near]
        return None

    def lacking(self, finding: Finding) -> Hashable | None:
        """The same for all findings that the return of one thing would end."""
        linked = self._notes.get(finding.path or "")
        match finding.code:
            case "E-ANCHOR" if anchor := self._anchor(finding):
                return self._target(anchor)
            case "E-ANCHOR" if not self._context.files.library.records:
                return "library"
            case "E-TOPIC":
                return finding.message
            case "E-COMPUTATION":  # the same exception, or the same missing script
                crashed = "exit status" in finding.message
                return (finding.path, finding.quoted) if crashed else finding.message
            case "E-MIRROR" if linked and _has_open_comment(linked):
                return finding.path
            case "E-ORPHAN" if linked:
                maps = map(self._context.lookup, linked.nodes[0].related("in-topic"))
                return next((m.note.path for m in maps if m and _has_open_comment(m)), None)
        return None

    def _anchor(self, finding: Finding) -> Anchor | None:
        """Of those on its line, the one that its message names."""
        for anchor in self._anchors.get((finding.path, finding.line), ()):
            names = f"[[{anchor.address}]]", f"{anchor.note} has no block ^{anchor.block}."
            if finding.message.startswith(names):
                return anchor
        return None

    def _target(self, anchor: Anchor) -> Hashable | None:
        if anchor.state == "no-block" and (target := self._context.lookup(anchor.note)):
            return anchor.note, anchor.block if target.note.block_ids else None
        if anchor.state != "no-file":
            return None
        folder = (file := _file_of(anchor)).rpartition("/")[0]
        is_gone = file.startswith(CONTENT_FOLDERS) and not self._files_in(folder)
        top = file.partition("/")[0]
        return (folder if self._files_in(top) else top) if is_gone else file

    def _of_anchor(self, anchor: Anchor, faulty: FaultyNotes) -> Place | None:
        if anchor.state == "no-file":  # it may have been moved to another layer's folder
            moved = faulty.void_named(_file_of(anchor).rpartition("/")[2])
            return faulty.void(moved.id) if moved and not moved.problem else None
        target = self._context.lookup(anchor.note)
        if anchor.state != "no-block" or not target or target.note.type != "distillate":
            return None
        return (target.note.path, None) if self._lacks_ids(target) else None

    def _of_reference(self, linked: LinkedNote) -> Place | None:
        library, key = self._context.files.library, linked.note.text_of("reference") or ""
        if records := library.records.get(key):
            return records[-1].path, records[-1].line
        unusable = (
            path for path, problem in library.problems if problem.message.startswith("Record")
        )
        path = library.problems[0][0] if library.is_unread(key) else next(unusable, None)
        return (path, None) if path else None

    def _of_topic(self, finding: Finding, linked: LinkedNote, faulty: FaultyNotes) -> Place | None:
        """The topic's map is missing, or cannot be read as one."""
        if linked.unknown_topics:
            topic, line = linked.unknown_topics[0]
            if mistyped := faulty.void_named(f"MOC-{topic.replace(' ', '-')}"):
                return faulty.void(mistyped.id)
            return (linked.note.path, line) if finding.code == "E-ORPHAN" else None
        maps = map(self._context.lookup, linked.nodes[0].related("in-topic"))
        unread = (faulty.void(each.note.id) for each in maps if each and not each.note.sections)
        return next(filter(None, unread), None)


def _file_of(anchor: Anchor) -> str:
    return split_address(anchor.address)[0]


def _lacks_ids(distillate: LinkedNote) -> bool:
    """Whether it has no statements, or one without an ID of its own."""
    ids = [statement.id for statement in distillate.note.statements]
    return not (ids and all(ids) and len(set(ids)) == len(ids))


def _has_open_comment(linked: LinkedNote) -> bool:
    return any(issue.kind == "unclosed-comment" for issue in linked.note.text_issues)
