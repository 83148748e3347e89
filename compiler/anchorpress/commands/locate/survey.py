"""Compare the passages and quotations of the selected notes. No rule is checked, no script run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from anchorpress.commands.writing.changes import Changes
from anchorpress.formats.registry import list_vault
from anchorpress.formats.vault import VAULT
from anchorpress.formats.vault.link.copies import copies_in, originals_of
from anchorpress.formats.vault.link.replaced_sources import replaced_sources
from anchorpress.formats.vault.link.statements_in_use import statements_in_use
from anchorpress.formats.vault.link.vault import LinkedNote, LinkedVault, link_vault
from anchorpress.formats.vault.read.files import read_vault
from anchorpress.model.nodes import Node
from anchorpress.project.comparisons.compare import Comparer
from anchorpress.project.comparisons.located import Compared, Copies, Located
from anchorpress.project.ledger import ledger_file, read_ledger
from anchorpress.project.takedowns import apply_takedowns
from anchorpress.support.caching import Memo
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.progress import Tracker, untracked


@dataclass(frozen=True, eq=False)
class Survey:
    vault: LinkedVault
    nodes: Mapping[str, Node]  # with the ledger's takedowns
    selected: list[LinkedNote]
    whole: bool  # every note is selected
    compared: Mapping[str, Compared]  # by note, for those that may have an original
    changes: Changes  # none yet, begun before the notes were read
    outside: Path | None = None  # the file that `--original` names

    def results(self, linked: LinkedNote) -> Iterator[tuple[Node, Located | None]]:
        compared = self.compared.get(linked.note.id)
        for node in (self.nodes[own.id] for own in linked.nodes if own.quoted):
            yield node, compared.located.get(node.id) if compared else None

    @property
    def fails(self) -> bool:
        return any(_faulty(each) for name, each in self.compared.items() if name not in self.mended)

    @cached_property
    def mended(self) -> dict[str, str]:
        """The successor of each faulty copy, once no statement in use rests on its faults."""
        replaced = dict(replaced_sources(self.vault))
        used = statements_in_use(self.vault, self.vault.notes.values()) if replaced else {}
        faults = {old: _faulty(self.compared[old]) for old in replaced if old in self.compared}
        return {old: replaced[old] for old, own in faults.items() if own and own.isdisjoint(used)}


def _faulty(compared: Compared) -> set[str]:
    return {node.id for node, _ in compared.results("differs", "not-found")}


def survey(
    root: Path, prefix: str = "", original: Path | None = None, track: Tracker = untracked
) -> Survey:
    """`original` is a file to compare one publication's quotations with."""
    folder, memo = list_vault(root, "has originals to compare"), Memo(lasts=False)
    changes = Changes(folder)
    vault = link_vault(read_vault(folder, memo, track), memo)
    nodes, resolved = vault.nodes(), vault.files.library.resolved
    ledger = read_ledger(ledger_file(folder, [VAULT.layout]))
    apply_takedowns(nodes, {resolved(name): entry for name, entry in ledger.items()})
    selected = _selected(vault, prefix, exactly=original is not None)
    copies = list(copies_in(vault, nodes, originals_of(vault, selected, memo)))
    comparer = Comparer(folder, vault.files.records, vault.notes, memo)
    if original:
        only = _only_publication(selected, copies)
        _refuse_note(original, vault)
        named = replace(only.original, name=original.name, path=None, listed_sha256=None)
        compared = [comparer.compare_with(original, replace(only, original=named))]
    else:
        compared = comparer.compare(copies, track)
    by_note = {each.copies.note: each for each in compared}
    return Survey(vault, nodes, selected, not prefix, by_note, changes, original)


def _selected(vault: LinkedVault, prefix: str, *, exactly: bool) -> list[LinkedNote]:
    """With `exactly`, a note's whole name selects it alone, though others begin with it."""
    if exactly and prefix in vault.notes:
        return [vault.notes[prefix]]
    notes = [linked for linked in vault.notes.values() if linked.note.path.startswith(prefix)]
    if exactly or not prefix or any(node.quoted for linked in notes for node in linked.nodes):
        return notes
    # A document's distillate has no words of the source, so it stands for its representation.
    sources = {name for linked in notes for name in linked.nodes[0].related("distils")}
    if not notes:
        raise AnchorpressError(
            f"No note's path starts with {prefix}. --path takes the start of a path from the"
            " vault's root."
        )
    return notes + [linked for name, linked in vault.notes.items() if name in sources]


def _only_publication(selected: list[LinkedNote], copies: list[Copies]) -> Copies:
    if len(selected) != 1:
        raise AnchorpressError(
            f"--original needs a --path that selects one distillate, and this selects"
            f" {len(selected):,} notes."
        )
    if selected[0].note.type != "distillate" or not copies:
        raise AnchorpressError(
            f"--original is for a publication's distillate, and {selected[0].note.path} is none."
            " A document's original is the file that its `source` names."
        )
    return copies[0]


def _refuse_note(original: Path, vault: LinkedVault) -> None:
    """A quotation would be found in itself."""
    folder = vault.files.folder
    for path in (linked.note.path for linked in vault.notes.values()):
        if path in folder and original.samefile(folder.location(path)):
            raise AnchorpressError(
                f"--original names the note {path}. Name the publication's own file."
            )
