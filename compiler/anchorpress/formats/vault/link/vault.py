"""Link every note of a vault.

Each note is linked separately, against the outlines of the others. So an edit relinks only that
note, and those that link to it or to a namesake if its name, title, headings or block IDs change.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.formats.vault.link.anchors import Target, VaultLinker, VaultResolver
from anchorpress.formats.vault.link.assertions import assertion_nodes, term_nodes, topic_nodes
from anchorpress.formats.vault.link.chapters import chapter_nodes
from anchorpress.formats.vault.link.check_dates import CheckDates
from anchorpress.formats.vault.link.distillates import distillate_nodes, source_type
from anchorpress.formats.vault.link.sources import reference_node, source_nodes
from anchorpress.formats.vault.link.statuses import declared_status
from anchorpress.formats.vault.read.files import VaultFiles
from anchorpress.formats.vault.read.notes import VaultNote
from anchorpress.formats.vault.read.references import Library
from anchorpress.model.nodes import Node
from anchorpress.model.prose import HOME_PAGE
from anchorpress.project.intro import Intro
from anchorpress.project.link_headings import Contents
from anchorpress.project.linker import ANY_FILE, Anchor
from anchorpress.support.caching import Kept, Memo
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
    work: Node | None = None  # the publication that it distils, which other notes may share
    cites: tuple[str, ...] = ()  # the notes directly beneath it
    read: tuple[str, ...] = ()  # see `Linker.read`
    roles: frozenset[str] = frozenset()  # those of its anchors

    def rule_inputs(self) -> object:
        """The parts of a note that rules across notes may use. Body text and dates are left out."""
        note = self.note
        fields = {key: value for key, value in note.fields.mapping.items() if key not in _DATES}
        target = note.type, note.problem, note.repeated, note.heading, note.headings, note.block_ids
        return note.id, target, fields, self.anchors, self.unknown_topics, self.nodes[0].relations

    def in_role(self, *roles: str) -> list[Anchor]:
        return [anchor for anchor in self.anchors if anchor.role in roles]


@dataclass(frozen=True, eq=False)
class LinkedVault:
    files: VaultFiles
    resolver: VaultResolver
    contents: Mapping[str, Contents]
    notes: Mapping[str, LinkedNote]

    def nodes(self) -> dict[str, Node]:
        nodes = {node.id: node for linked in self.notes.values() for node in linked.nodes}
        nodes |= {linked.work.id: linked.work for linked in self.notes.values() if linked.work}
        return nodes

    @cached_property
    def intro(self) -> Intro:
        intro = self.files.intro
        linker = VaultLinker(self.resolver, self.contents, intro.path or "")
        return replace(intro, prose=linker.prose(intro.prose))


def link_vault(files: VaultFiles, memo: Memo, title: str | None = None) -> LinkedVault:
    """`title` is the site's, if the settings give one."""
    targets = memo.each("targets", files.notes, Target.of)
    inputs = targets, files.folder.paths, files.private_files
    resolver = memo.table("resolver")(None, inputs, VaultResolver, *inputs)
    contents, day = _contents(files, memo, title), last_day()
    kept: Kept[LinkedNote] = memo.kept("linked", (files.library, day))
    if memo.lasts:
        _outdate(kept, files, resolver, contents)

    def link(name: str) -> LinkedNote:
        linked = _link(files.notes[name], VaultLinker(resolver, contents, name), files.library, day)
        kept.reads(linked.read)
        return linked

    return LinkedVault(files, resolver, contents, kept.results(list(files.notes), link))


def _outdate(
    kept: Kept[LinkedNote],
    files: VaultFiles,
    resolver: VaultResolver,
    contents: Mapping[str, Contents],
) -> None:
    kept.outdate(kept.changes("notes", files.notes))
    kept.outdate_readers(kept.changes("contents", contents))
    kept.outdate_readers(kept.changes("topics", resolver.topics))
    moved = {
        *kept.changes("targets", resolver.targets),
        *kept.changes("paths", resolver.paths),
        *kept.changes("private files", resolver.private_files),
    }
    if moved:
        kept.outdate_readers((*moved, *resolver.namesakes(moved), ANY_FILE))


def _contents(files: VaultFiles, memo: Memo, title: str | None) -> dict[str, Contents]:
    title = title or files.intro.title or ""
    # A title that holds a link may name a hidden note.
    home = Contents("" if "[[" in title else title)
    return {**memo.each("contents", files.notes, _contents_of), HOME_PAGE: home}


def _contents_of(note: VaultNote) -> Contents:
    return Contents(note.title, note.headings)


def _link(note: VaultNote, linker: VaultLinker, library: Library, last_day: str) -> LinkedNote:
    dates, work = CheckDates.of(note, last_day), None
    match note.type:
        case "representation":
            nodes = source_nodes(note, linker)
        case "distillate":
            nodes = distillate_nodes(note, dates, linker, library)
            if source_type(note) == "publication" and (key := note.text_of("reference")):
                work = reference_node(key, library)
        case "assertion":
            nodes = assertion_nodes(note, dates, linker)
        case "moc":
            nodes = topic_nodes(note, linker)
        case "glossary":
            nodes = term_nodes(note, linker)
        case "chapter":
            nodes = chapter_nodes(note, dates, linker)
    return LinkedNote(
        note=note,
        anchors=linker.anchors,
        nodes=nodes,
        dates=dates,
        status=declared_status(note),
        unknown_topics=linker.unknown_topics,
        work=work,
        cites=_cites(note, nodes[0], linker),
        read=tuple(linker.read),
        roles=_shared(frozenset([anchor.role for anchor in linker.anchors])),
    )


def _cites(note: VaultNote, node: Node, linker: VaultLinker) -> tuple[str, ...]:
    if note.type == "distillate":
        return tuple(name for name in node.related("distils") if name in linker.resolver.targets)
    anchors = (a for a in linker.anchors if a.role in ("grounding", "footnote"))
    return tuple({a.found[0]: None for a in anchors if a.state == "resolved"})


@cache
def _shared(roles: frozenset[str]) -> frozenset[str]:
    """There are few such sets, and each takes 200 bytes."""
    return roles
