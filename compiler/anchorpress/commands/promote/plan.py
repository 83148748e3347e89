"""Decide which notes get a validation date or a higher status. Nothing is written here.

The ladder is not worked out again. The vault is loaded with every note dated and declared at the
top, in memory, and the status that a note is then lowered to is the one that it has earned.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple

from anchorpress.commands.editing.frontmatter import with_check, with_status
from anchorpress.commands.editing.text import UneditableError
from anchorpress.commands.promote import ladder
from anchorpress.commands.promote.errors import errors_by_note
from anchorpress.commands.writing.changes import Changes
from anchorpress.formats.registry import load_project
from anchorpress.model.findings import Finding
from anchorpress.model.graph import Graph
from anchorpress.model.nodes import Node
from anchorpress.pipeline import Checked, check_vault
from anchorpress.project.options import Options
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError

Cause = Literal[
    "errors",
    "new-errors",
    "broken",
    "not-run",
    "withdrawn",
    "edited-later",
    "read-only",
    "uneditable",
]


class Obstacle(NamedTuple):
    """Why a note is left as it is."""

    cause: Cause
    errors: tuple[Finding, ...] = ()


class Change(NamedTuple):
    note: Node
    date: str | None  # of its validation, unless the one that it has still counts
    status: str | None  # if that is raised
    after: bytes


@dataclass(frozen=True)
class Plan:
    notes: list[Node]  # those selected, lowest first
    changes: list[Change]  # in the same order
    obstacles: Mapping[str, Obstacle]
    held_by: Mapping[str, list[str]]  # by note, those beneath it that fail validation
    before: Checked
    after: Checked  # the vault as it stands once the changes are made
    at_best: Graph  # with the top status declared, so its reasons say what is lacking


class Planner:
    def __init__(
        self, files: Changes, checked: Checked, options: Options, memo: Memo, date: str
    ) -> None:
        """`checked` must have come from the same `options` and `memo`."""
        self._files, self._vault = files, files.folder.root
        self._before, self._memo, self._date = checked, memo, date
        self._graph, self._folder = checked.project.graph, checked.project.folder
        self._rungs = ladder.rungs(self._graph.vocabulary)
        self._errors_before = errors_by_note(checked)
        computed = self._graph.of_kind("computation")
        outcomes = {node.id: node.computation.outcome for node in computed if node.computation}
        self._options = replace(options, computations=False, recorded_outcomes=outcomes)
        self._content = cache(self._folder.content)
        self._edited = cache(self._edit)

    def plan(self, notes: list[Node]) -> Plan:
        """A note may have errors, provided that the changes mend them."""
        obstacles = {note.id: first for note in notes if (first := self._obstacle(note))}
        while True:
            free = [note for note in notes if note.id not in obstacles]
            best = self._changes((note, self._rungs[-1]) for note in free)
            at_best = load_project(self._vault, self._with(best), self._memo).graph
            held_by = self._held_by(self._errors_before.keys() - {note.id for note in free})
            changes = self._changes(
                (note, None if note.id in held_by else ladder.earned_status(at_best[note.id]))
                for note in free
            )
            after = self._checked_with(changes)
            errors = errors_by_note(after)
            found = {n.id: self._failure(n, errors[n.id]) for n in free if n.id in errors}
            found = {c.note.id: Obstacle("read-only") for c in changes if self._locked(c)} | found
            if not found:
                self._refuse_new_errors(after)
                return Plan(notes, changes, obstacles, held_by, self._before, after, at_best)
            # What a note is denied may lower those above it, so they are tried again.
            obstacles |= found

    def _obstacle(self, note: Node) -> Obstacle | None:
        """Those that show without trying the changes."""
        cause, errors = self._cause(note), self._errors_before.get(note.id)
        if errors and cause in ("broken", "uneditable"):  # the errors say more
            return Obstacle("errors", tuple(errors))
        return Obstacle(cause) if cause else None

    def _cause(self, note: Node) -> Cause | None:
        evidence = ladder.evidence_of(note, self._graph)
        outcomes = {lower.computation.outcome for lower in evidence if lower.computation}
        if note.privacy.takedown:
            return "withdrawn"
        if "failed" in outcomes or any(lower.kind == "missing" for lower in evidence):
            return "broken"
        if "skipped" in outcomes:
            return "not-run"
        if self._needs_date(note) and self._date < ladder.last_edit(note, self._graph)[0]:
            return "edited-later"
        if (note.path or "") not in self._folder:
            return "uneditable"
        try:
            self._changes([(note, self._rungs[-1])])
        except UneditableError:
            return "uneditable"
        return None

    def _needs_date(self, note: Node) -> bool:
        present = note.check_date(ladder.VALIDATION)
        return present is None or present < ladder.last_edit(note, self._graph)[0]

    def _changes(self, wanted: Iterable[tuple[Node, str | None]]) -> list[Change]:
        changes = []
        for note, status in wanted:
            date = self._date if self._needs_date(note) else None
            raised = status if self._is_raise(note, status) else None
            if (path := note.path) and (date or raised):
                after = self._edited(path, date, raised)
                changes.append(Change(note, date, raised, after))
        return changes

    def _is_raise(self, note: Node, status: str | None) -> bool:
        written, rank = ladder.written_status(note), self._graph.vocabulary.rank
        on_ladder = written in self._rungs and ladder.earned_status(note) in self._rungs
        return on_ladder and rank(status) > rank(written)

    def _edit(self, path: str, date: str | None, status: str | None) -> bytes:
        if status:
            return with_status(self._edited(path, date, None), status)
        content = self._content(path)
        return with_check(content, ladder.VALIDATION, date) if date else content

    def _with(self, changes: Iterable[Change]) -> Options:
        return replace(self._options, unsaved={c.note.path or "": c.after for c in changes})

    def _checked_with(self, changes: list[Change]) -> Checked:
        return (
            check_vault(self._vault, self._with(changes), self._memo) if changes else self._before
        )

    def _held_by(self, failing: Iterable[str]) -> dict[str, list[str]]:
        """An error need not lower a status, but nothing is raised on top of one."""
        beneath = {name: [name] for name in failing}
        held_by = {}
        for note in ladder.notes_upward(self._graph) if beneath else ():
            cited = {lower.owner for lower in ladder.evidence_of(note, self._graph)} - {note.id}
            if found := sorted({name for lower in cited for name in beneath.get(lower, ())}):
                held_by[note.id] = found
                beneath.setdefault(note.id, found)
        return held_by

    def _failure(self, note: Node, remaining: list[Finding]) -> Obstacle:
        """The errors are given as they stand on disk, where a change has not moved their lines."""
        on_disk = {(e.code, e.path, e.message): e for e in self._errors_before.get(note.id, ())}
        errors = (on_disk.get((e.code, e.path, e.message), e) for e in remaining)
        return Obstacle("errors" if on_disk else "new-errors", tuple(errors))

    def _locked(self, change: Change) -> bool:
        return self._files.obstacle(change.note.path or "") is not None

    def _refuse_new_errors(self, after: Checked) -> None:
        known = {(finding.code, finding.path) for finding in self._before.defects}
        for new in after.defects:
            if new.severity == "error" and (new.code, new.path) not in known:
                raise AnchorpressError(
                    f"Nothing was written, since it would raise {new.code} in {new.path}:"
                    f" {new.message}"
                )
