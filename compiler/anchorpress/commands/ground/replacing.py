"""Take out a statement or an assertion whose place the new one takes."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from anchorpress.analysis.impact.find_node import find_node
from anchorpress.commands.editing.groundings import with_grounding_moved
from anchorpress.commands.editing.statements import without_statement
from anchorpress.commands.editing.text import UneditableError, as_plain, decoded
from anchorpress.commands.editing.topic_maps import without_entry
from anchorpress.commands.editing.working_copy import State, WorkingCopy
from anchorpress.commands.ground.passage import among
from anchorpress.commands.succession.passages import Passages, match
from anchorpress.commands.succession.reach import passage_under
from anchorpress.commands.succession.versions import Versions, is_superseded
from anchorpress.formats.vault.layout import OUTER_KEYS
from anchorpress.model.nodes import Node
from anchorpress.parsing.comments.ranges import has_comment
from anchorpress.project.settings import vault_id
from anchorpress.support.errors import AnchorpressError


class Replaced(NamedTuple):
    id: str
    kept_because: str | None  # None once it is deleted


def find_replaced(state: State, typed: Iterable[str], *, repeated: bool) -> list[str]:
    """In a repeated run, what the first one deleted cannot be found."""
    known, names = among(state.graph, "statement", "assertion"), []
    for each in typed:
        try:
            names.append(find_node(known, each, "statement or assertion").id)
        except AnchorpressError:
            if not repeated:
                raise
            names += _dead_links_to(state, vault_id(each))
    return list(dict.fromkeys(names))


def _dead_links_to(state: State, name: str) -> list[str]:
    dead = (node.id for node in state.graph.of_kind("missing"))
    return [each for each in dead if "#^" in each and f"/{each}".endswith(f"/{name}")]


def outdated_by(state: State, assertion: str, passage: Node) -> list[str]:
    """The assertion's statements on the earlier versions of this very passage.

    One whose passage has no likeness counts only if the assertion has no other on the source.
    """
    graph, earlier = state.graph, Versions(state).earlier(passage.owner)
    under = {s.id: passage_under(s, graph) for s in graph.beneath(graph[assertion])}
    own = {
        name: old for name, old in under.items() if old and old.owner in (*earlier, passage.owner)
    }
    passages, outdated = cache(partial(Passages, state)), []
    for name, old in own.items():
        if old.owner in earlier and not graph[name].privacy.takedown:
            new = passages(passage.owner)
            outcome, nearest = match(old, "", passages(old.owner), new)
            meant = new.same_as(old) if outcome == "several" else [nearest]
            if passage in meant or (outcome == "gone" and len(own) == 1):
                outdated.append(name)
    return outdated


def move_groundings(work: WorkingCopy, assertion: str, old: Iterable[str], new: str) -> list[str]:
    """Returns those that the assertion rested on."""
    linked = work.read().vault.notes[assertion]
    moves = {name: new for name in old if name in (a.target for a in linked.in_role("grounding"))}
    if moves:
        work.edit(linked.note.path, with_grounding_moved, linked, moves)
    return list(moves)


def delete_unused(work: WorkingCopy, names: Iterable[str]) -> Iterator[Replaced]:
    """Assertions go first, since they may be all that cites a statement."""
    for name in sorted(names, key=lambda name: "#^" in name):
        state = work.read()
        if (node := state.graph.nodes.get(name)) and node.kind != "missing":
            delete = _delete_statement if node.kind == "statement" else _delete_assertion
            yield Replaced(name, _why_needed(state, node) or delete(work, state, node))


def _why_needed(state: State, node: Node) -> str | None:
    if node.privacy.takedown:
        return "the ledger names it"
    if is_superseded(state.graph[node.owner]):
        return "a superseded distillate stays as it was"
    for name, linked in state.vault.notes.items():
        is_entry = linked.note.type == "moc" and node.kind == "assertion"
        if not is_entry and any(anchor.target == node.id for anchor in linked.anchors):
            return f"{name} links to it"
    return None


def _delete_statement(work: WorkingCopy, state: State, node: Node) -> str | None:
    note = state.note(node.owner)
    if len(note.statements) == 1:
        return "it is its distillate's only statement"
    with suppress(UneditableError):
        content = without_statement(work.content(note.path), note.path, node.id.partition("#^")[2])
        work.put(note.path, content)
        return None
    return "more than its one line would go with it"


def _delete_assertion(work: WorkingCopy, state: State, node: Node) -> str | None:
    """Only one that is no more than `ground` writes: a title, and entries without a remark."""
    note = state.note(node.id)
    text = as_plain(decoded(work.content(note.path)))
    others = note.fields.mapping.keys() - OUTER_KEYS - {"publish"}
    if (
        note.sections
        or others
        or note.problem
        or has_comment(text)
        or text.count("#") > text.count("#^") + 1
    ):
        return "it has more than a title"
    if len(node.rests_on) > 1:
        return "it rests on several statements"
    maps: dict[str, bytes] = {}
    for linked in (each for each in state.vault.notes.values() if each.note.type == "moc"):
        path, lines = linked.note.path, {a.line for a in linked.anchors if a.note == node.id}
        try:
            for line in sorted(lines, reverse=True):
                maps[path] = without_entry(maps.get(path) or work.content(path), line)
        except UneditableError:
            return f"{linked.note.id} has a remark on it"
    for path, content in maps.items():
        work.put(path, content)
    work.put(note.path, None)
    return None
