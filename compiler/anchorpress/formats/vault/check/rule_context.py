"""The data passed to vault rules that check several notes at once."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache, cached_property

from anchorpress.checks.rule import Rule
from anchorpress.formats.vault.layout import NoteType
from anchorpress.formats.vault.link.edited_evidence import OvertakenCheck
from anchorpress.formats.vault.link.run_computations import Failure
from anchorpress.formats.vault.link.vault import LinkedNote, LinkedVault
from anchorpress.formats.vault.link.verdicts import Change, Objection
from anchorpress.formats.vault.read.files import VaultFiles
from anchorpress.model.prose import inline_text, walk
from anchorpress.project.comparisons.located import Compared
from anchorpress.project.settings import Settings
from anchorpress.support.caching import Memo
from anchorpress.support.suggestions import Suggestions


@dataclass(frozen=True, eq=False, kw_only=True)
class RuleContext:
    """Rules may read only the note fields in `LinkedNote.rule_inputs`, or `serve` misses edits."""

    vault: LinkedVault
    settings: Settings
    scope: Sequence[LinkedNote]  # the notes to check; any other may still be looked up
    unsettled: Sequence[LinkedNote]  # of those, the ones that `Settled` cannot pass over
    withdrawn: Set[str]  # the IDs in the ledger
    chapter: str | None  # as the caller named it; None when the whole vault is checked
    building: bool
    min_coverage: float
    overtaken: Sequence[OvertakenCheck]
    failures: Sequence[Failure]
    unconsented: Sequence[str]  # the scripts that did not run for lack of consent
    changes: Sequence[Change]
    objections: Sequence[Objection]
    compared: Sequence[Compared]  # of the notes with a result that calls for a finding
    at_hand: Set[str]  # the notes whose originals were read

    @property
    def whole(self) -> bool:
        return self.chapter is None

    @property
    def files(self) -> VaultFiles:
        return self.vault.files

    def version(self, memo: Memo) -> object:
        """A cache key that covers everything that the rules across notes depend on."""
        files, notes = self.files, self.vault.notes
        others = [(p, files.folder.version(p)) for p in files.folder.paths if p[:-3] not in notes]
        return (
            list(memo.each("rule inputs", notes, LinkedNote.rule_inputs).values()),
            (others, files.folder.links, files.manifest, files.copies, files.collisions),
            (self.settings, self.chapter, self.building, self.min_coverage, self.overtaken),
            (self.failures, self.unconsented, self.changes, self.objections),
            (self.compared, self.at_hand),
        )

    def of_type(self, *types: NoteType) -> list[LinkedNote]:
        """The notes in scope that have one of these types and readable frontmatter."""
        return [linked for note_type in types for linked in self._by_type.get(note_type, ())]

    def unsettled_of_type(self, *types: NoteType) -> list[LinkedNote]:
        """`of_type`, for a rule that may use `unsettled`."""
        return [n for n in self.unsettled if n.note.type in types and n.note.readable]

    def lookup(self, note_id: str | None) -> LinkedNote | None:
        return self.vault.notes.get(note_id or "")

    @cached_property
    def suggestions(self) -> Suggestions:
        return Suggestions(self.vault.notes)

    @cached_property
    def by_other_name(self) -> Mapping[str, str]:
        """The notes by their aliases and titles, in lower case."""
        notes = [linked.note for linked in self.vault.notes.values()]
        aliases = {a.text: note.id for note in notes for a in note.fields.get("aliases").items}
        names = {note.title: note.id for note in notes} | aliases
        return {name.casefold(): note for name, note in names.items() if name}

    @cached_property
    def listed(self) -> Set[str | None]:
        """The notes that a topic map links to."""
        maps = (linked for linked in self.vault.notes.values() if linked.note.type == "moc")
        anchors = (anchor for linked in maps for anchor in linked.anchors)
        return {note for anchor in anchors for note in (anchor.note, *anchor.namesakes)}

    @cached_property
    def file_suggestions(self) -> Suggestions:
        return Suggestions(path for path in self.files.folder.paths if not path.endswith(".md"))

    @cached_property
    def record_suggestions(self) -> Suggestions:
        return Suggestions(self.files.library.records)

    @cached_property
    def block_suggestions(self) -> Callable[[LinkedNote], Suggestions]:
        return cache(lambda linked: Suggestions(dict(linked.note.block_ids), 0.3))

    @cached_property
    def record_spellings(self) -> Mapping[str, list[str]]:
        return _by_lower_case(self.files.library.records)

    @cached_property
    def block_spellings(self) -> Callable[[LinkedNote], Mapping[str, list[str]]]:
        return cache(lambda linked: _by_lower_case(name for name, _ in linked.note.block_ids))

    @cached_property
    def unspaced_ids(self) -> Callable[[LinkedNote], dict[str, int]]:
        """What would be a block's ID with a space before it, and that block's line."""

        def ids_in(linked: LinkedNote) -> dict[str, int]:
            blocks = (block for block in walk(linked.note.body) if block.kind != "code")
            ends = ((inline_text(block.inlines).rpartition("^"), block.line) for block in blocks)
            return {name.strip(): line for (_, caret, name), line in ends if caret}

        return cache(ids_in)

    @cached_property
    def _by_type(self) -> Mapping[NoteType, list[LinkedNote]]:
        index = defaultdict(list)
        for linked in self.scope:
            if linked.note.readable:
                index[linked.note.type].append(linked)
        return index


VaultRule = Rule[LinkedNote, RuleContext]


def _by_lower_case(names: Iterable[str]) -> Mapping[str, list[str]]:
    spellings = defaultdict(list)
    for name in names:
        spellings[name.lower()].append(name)
    return spellings


def chapter_scope(vault: LinkedVault, name: str) -> list[LinkedNote]:
    """A chapter and every note that it rests on. Empty if `name` is not a chapter."""
    named = vault.resolver.notes(unicodedata.normalize("NFC", name), "", "40_output/")
    if len(named) != 1 or vault.notes[named[0]].note.type != "chapter":
        return []
    scope = {named[0]: vault.notes[named[0]]}
    pending = list(scope.values())
    for linked in pending:
        roles = ("footnote", "assertions", "grounding", "representation", "statement")
        for anchor in linked.in_role(*roles):
            if anchor.note and anchor.note not in scope and anchor.state != "wrong-layer":
                scope[anchor.note] = vault.notes[anchor.note]
                pending.append(scope[anchor.note])
    return pending
