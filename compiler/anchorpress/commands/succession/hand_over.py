"""Carry the unchanged statements into the new distillate, and mark the old one as superseded."""

from dataclasses import dataclass, field
from itertools import count

from anchorpress.commands.editing.frontmatter import with_scalar, with_text
from anchorpress.commands.editing.groundings import with_grounding_moved
from anchorpress.commands.editing.statements import with_statements
from anchorpress.commands.editing.statuses import Lowered, lower_above, mark_edited
from anchorpress.commands.editing.working_copy import State, WorkingCopy
from anchorpress.commands.succession.copied_statements import StatementCopier
from anchorpress.commands.succession.distillates import last_number, start_distillate
from anchorpress.commands.succession.journal import record
from anchorpress.commands.succession.passages import Passages, match
from anchorpress.commands.succession.reach import LeftBehind, left_behind, passage_under
from anchorpress.commands.succession.versions import Versions
from anchorpress.formats.vault.link.nodes import topics_of
from anchorpress.formats.vault.link.statuses import SUPERSEDED
from anchorpress.model.nodes import Node, part_id


@dataclass
class Succession:
    old: str  # the two representations
    new: str
    is_dataset: bool
    superseded: str | None = None  # the old distillate
    successor: str | None = None  # the new one. None while no statement stands on the new source.
    carried: dict[str, str] = field(default_factory=dict)  # each old statement, with its copy
    regrounded: list[str] = field(default_factory=list)
    lowered: list[Lowered] = field(default_factory=list)
    left: list[LeftBehind] = field(default_factory=list)
    level: str | None = None  # under `disclose`, as taken over
    withdrawn: list[str] = field(default_factory=list)  # passages of the new source
    unreleased: bool = False  # `release` names the old distillate, and not the new one


def is_pending(state: State, source: str) -> bool:
    old = Versions(state).last_distilled(source)
    return old is not None and not old.related("superseded-by")


def hand_over(work: WorkingCopy, source: str, today: str) -> Succession:
    state = work.read()
    versions = Versions(state)
    is_dataset = state.note(source).text_of("source-type") == "data"
    result = Succession(versions.earlier(source)[0], source, is_dataset)
    if not (old := versions.last_distilled(source)):
        record(work, result.old, source, today)
        return result
    present, pending = versions.distillate(source), is_pending(state, source)
    result.superseded, result.successor = old.id, present.id if present else None
    result.carried, missing = _sort_statements(state, old, source, present)
    if pending and missing:
        _copy(work, result, missing, today)
    if pending and result.successor:
        _reground(work, result, today)
        path = old.path or ""
        work.edit(path, with_scalar, "status", SUPERSEDED)
        work.edit(path, with_text, "superseded-by", f"[[{result.successor}]]")
        work.write_last(path)
        result.lowered += lower_above(work, [old.id, result.successor])
        record(work, result.old, source, today)
    result.left = list(left_behind(work.read(), source, result.carried))
    return result


def _sort_statements(
    state: State, old: Node, source: str, present: Node | None
) -> tuple[dict[str, str], dict[str, str]]:
    """Of those on unchanged passages: each that has a copy already, and the others' Markdown."""
    graph, copier = state.graph, StatementCopier(state, state.vault.notes[old.id])
    before, after = (Passages(state, name) for name in (old.related("distils")[0], source))
    copies = {(n.text, n.rests_on): n.id for n in (graph.parts(present.id) if present else ())}
    carried, missing = {}, {}
    for statement in graph.parts(old.id):
        if statement.privacy.takedown or not (passage := passage_under(statement, graph)):
            continue
        outcome, same = match(passage, statement.text or "", before, after)
        if outcome != "unchanged" or not same or same.privacy.takedown:
            continue
        if copy := copies.get((" ".join((statement.text or "").split()), (same.id,))):
            carried[statement.id] = copy
        elif markdown := copier.copied(statement.id.partition("#^")[2], same.id):
            missing[statement.id] = markdown
    return carried, missing


def _copy(work: WorkingCopy, result: Succession, missing: dict[str, str], today: str) -> None:
    state, is_new = work.read(), result.successor is None
    topics = [topic for topic, _ in topics_of(state.note(result.superseded or ""))]
    name = result.successor or start_distillate(work, state, state.graph[result.new], topics, today)
    path = f"{name}.md" if is_new else state.note(name).path
    taken = () if is_new else dict(state.note(name).block_ids)
    free = (f"s{number}" for number in count(last_number(state, name, result.new) + 1))
    lines = []
    for statement, markdown in missing.items():
        block = statement.partition("#^")[2]
        block = next(free) if block in taken else block
        result.carried[statement] = part_id(name, block)
        lines.append(f"{markdown} ^{block}")
    work.edit(path, with_statements, path, lines)
    result.successor = name
    result.lowered += mark_edited(work, name, path, today)


def _reground(work: WorkingCopy, result: Succession, today: str) -> None:
    for name, linked in work.read().vault.notes.items():
        if any(anchor.target in result.carried for anchor in linked.in_role("grounding")):
            work.edit(linked.note.path, with_grounding_moved, linked, result.carried)
            result.lowered += mark_edited(work, name, linked.note.path, today)
            result.regrounded.append(name)
