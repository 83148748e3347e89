"""Link every note of a vault.

Each note is linked separately, against the outlines of the others. So an edit that does not change
a note's outline relinks only that note.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.formats.vault.link.anchors import Target, VaultLinker, VaultResolver
from anchorpress.formats.vault.link.assertions import assertion_nodes, term_nodes, topic_nodes
from anchorpress.formats.vault.link.chapters import chapter_nodes
from anchorpress.formats.vault.link.check_dates import CheckDates
from anchorpress.formats.vault.link.distillates import distillate_nodes, source_type
from anchorpress.formats.vault.link.nodes import topics_of
from anchorpress.formats.vault.link.sources import reference_node, source_nodes
from anchorpress.formats.vault.link.statuses import declared_status
from anchorpress.formats.vault.read.files import VaultFiles
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.formats.vault.read.references import Library
from anchorpress.model.nodes import Node
from anchorpress.project.intro import Intro
from anchorpress.project.linker import Anchor
from anchorpress.support.caching import Memo
from anchorpress.support.source_date import last_day

_DATES = ("checked", "created", "updated")


class LinkedNote(Struct, frozen=True, eq=False):
    """A note with its links resolved. The first of `nodes` is the note's own."""

    note: VaultNote
    anchors: list[Anchor]
    nodes: list[Node]
    dates: CheckDates
    status: str | None = None  # as declared, if that is clear
    unknown_topics: Sequence[tuple[str, int]] = ()

    def rule_inputs(self) -> object:
        """The parts of a note that rules across notes may use. Body text and dates are left out."""
        note = self.note
        fields = {key: value for key, value in note.fields.mapping.items() if key not in _DATES}
        target = note.type, note.problem, note.repeated, note.heading, note.block_ids
        return note.id, target, fields, self.anchors, self.unknown_topics, self.nodes[0].relations

    def in_role(self, *roles: str) -> list[Anchor]:
        return [anchor for anchor in self.anchors if anchor.role in roles]


@dataclass(frozen=True, eq=False)
class LinkedVault:
    files: VaultFiles
    resolver: VaultResolver
    notes: dict[str, LinkedNote]

    def nodes(self) -> dict[str, Node]:
        nodes = {node.id: node for linked in self.notes.values() for node in linked.nodes}
        for linked in self.notes.values():
            note = linked.note
            if note.type == "distillate" and source_type(note) == "publication":
                key = note.text_of("reference")
                if key:
                    nodes[f"references/{key}"] = reference_node(key, self.files.library.find(key))
        return nodes

    @cached_property
    def intro(self) -> Intro:
        intro = self.files.intro
        return replace(intro, prose=VaultLinker(self.resolver, intro.path or "").prose(intro.prose))


def link_vault(files: VaultFiles, memo: Memo) -> LinkedVault:
    target, link = memo.table("targets"), memo.table("linked")
    targets = {n.id: target(n.id, (n,), Target.of, n) for n in files.notes.values()}
    paths = files.folder.paths
    inputs = targets, paths, files.private_files
    resolver = memo.table("resolver")(None, inputs, VaultResolver, *inputs)
    shared = resolver, files.library, last_day()
    notes = {n.id: link(n.id, (n, shared), _link, n, *shared) for n in files.notes.values()}
    return LinkedVault(files, resolver, notes)


def _link(note: VaultNote, resolver: VaultResolver, library: Library, last_day: str) -> LinkedNote:
    linker, dates = VaultLinker(resolver, note.id), CheckDates.of(note, last_day)
    match note.type:
        case "representation":
            nodes = source_nodes(note, linker)
        case "distillate":
            nodes = distillate_nodes(note, dates, linker, library)
        case "assertion":
            nodes = assertion_nodes(note, dates, linker)
        case "moc":
            nodes = topic_nodes(note, linker)
        case "glossary":
            nodes = term_nodes(note, linker)
        case "chapter":
            nodes = chapter_nodes(note, dates, linker)
    unknown = [named for named in topics_of(note) if not resolver.topic_map(named[0])]
    return LinkedNote(note, linker.anchors, nodes, dates, declared_status(note), unknown or ())
