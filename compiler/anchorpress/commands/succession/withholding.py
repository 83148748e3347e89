"""See to it that what was withheld of the old version is withheld of the new one."""

from collections.abc import Iterator

from anchorpress.commands.editing.control_files import with_entries_after, with_entry_like
from anchorpress.commands.editing.working_copy import State, WorkingCopy
from anchorpress.commands.succession.passages import Passages
from anchorpress.commands.succession.versions import Versions, strictest
from anchorpress.disclose.repeats import runs_of
from anchorpress.formats.vault.layout import LAYOUT
from anchorpress.model.nodes import Privacy, Takedown
from anchorpress.project.ledger import LEDGER, ledger_file
from anchorpress.project.settings import SETTINGS, vault_id
from anchorpress.support.errors import AnchorpressError


def privacy_to_inherit(state: State, old: str) -> Privacy:
    """For the representation that supersedes `old`. A distillate can make it confidential too."""
    versions = Versions(state)
    distillate, source = versions.distillate(old), state.graph[old]
    notes = [source, distillate] if distillate else [source, *versions.handed_down(old)]
    return Privacy(strictest(notes).confidential, source.privacy.audiences)


def refuse_if_more_open(state: State, old: str, new: str) -> None:
    due, source = privacy_to_inherit(state, old), state.graph[new]
    own = source.privacy.audiences
    if due.confidential and not source.privacy.confidential:
        raise AnchorpressError(f"{old} is confidential, so {new} must be. Add --confidential.")
    if due.audiences is not None and (own is None or not own <= due.audiences):
        raise AnchorpressError(f"Not everyone may see {old}, so {new} must be restricted like it.")


def refuse_if_withdrawn(state: State, new: str) -> None:
    """Of a text that is withdrawn whole or deleted, nothing says which new words are affected."""
    versions = Versions(state)
    for note in versions.handed_down(new):
        if note.privacy.takedown:
            raise AnchorpressError(
                f"{LEDGER} withdraws {note.id} as a whole, and a successor would publish its words"
                " again. Revoke that entry first, or add the file as a source of its own."
            )
    earlier = versions.earlier(new)
    for name, entry in state.ledger.items():
        node = state.graph.nodes.get(name)
        if name.partition("#")[0] in earlier and (node is None or node.kind == "missing"):
            raise AnchorpressError(
                f"{LEDGER}:{entry.line} withdraws {name}, whose words are deleted, so they cannot"
                " be sought in the new version. Make sure that it lacks them, and close that entry"
                " with `revokes`."
            )


def carry_level(work: WorkingCopy, old: str, new: str) -> str | None:
    """Returns the new version's level, if the settings give it one."""
    levels = work.read().settings.disclose
    keys = {vault_id(key): key for key in levels}
    if new not in keys and old in keys:
        work.edit(SETTINGS, with_entry_like, "disclose", keys[old], new)
    key = keys.get(new) or keys.get(old)
    return levels[key] if key else None


def carry_takedowns(work: WorkingCopy, new: str) -> list[str]:
    """Returns the new version's withdrawn passages. An entry that was revoked stays so."""
    state = work.read()
    ledger = ledger_file(state.folder, [LAYOUT])
    known = {vault_id(item.text_of("id") or "") for item in (ledger.value.items if ledger else ())}
    due = {name: why for name, why in _withdrawn_again(state, new) if name not in known}
    if due:
        entries = [
            {"id": name, "by": why.by, "date": why.date, "reason": why.reason}
            for name, why in due.items()
        ]
        work.edit(LEDGER, with_entries_after, entries)
    return [node.id for node in work.read().graph.parts(new) if node.privacy.takedown]


def _withdrawn_again(state: State, new: str) -> Iterator[tuple[str, Takedown]]:
    """In doubt a passage is withheld, unless the old version shows just these words."""
    graph, after = state.graph, Passages(state, new)
    for name in Versions(state).earlier(new):
        before = Passages(state, name)
        withdrawn = [p for p in before.all if p.privacy.takedown]
        for passage in () if graph[name].privacy.takedown else withdrawn:
            runs = set(runs_of(passage.prose))
            repeating = (other for other in after.all if not runs.isdisjoint(runs_of(other.prose)))
            for other in (*after.like(passage), *repeating):
                same = before.with_same_words(other)
                if passage.privacy.takedown and (not same or any(p.privacy.takedown for p in same)):
                    yield other.id, passage.privacy.takedown
