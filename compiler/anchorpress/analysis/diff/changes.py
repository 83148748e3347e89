"""List the changes from one bundle to another, and the sentences that each affects."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import Literal, get_args

from msgspec import Struct

from anchorpress.analysis.diff.compared_texts import changed_cells, rewordings, same_words
from anchorpress.analysis.diff.corrections import Correction, Corrections
from anchorpress.analysis.diff.earlier_release import lost_signs
from anchorpress.analysis.diff.files import Files
from anchorpress.analysis.diff.matching import counterparts
from anchorpress.analysis.diff.published import Published
from anchorpress.analysis.diff.report import REPORT, moved_chapters, other_fields, reworded_fields
from anchorpress.analysis.diff.sentence_matching import SentenceMatching
from anchorpress.analysis.diff.standing import standing_changes
from anchorpress.analysis.diff.support import anchors, is_stand_in
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node
from anchorpress.model.changes import CellChange
from anchorpress.model.nodes import MARKER_KINDS

ChangeType = Literal[
    "reworded", "re-anchored", "status", "disclosure", "added", "removed", "changed"
]
CHANGE_TYPES: tuple[ChangeType, ...] = get_args(ChangeType)
_OTHER_EDGES = ("rests-on", "part-of", "links-to", "in-topic")


class Change(Struct, frozen=True):
    """`node` is from the new edition, except for a removal. `earlier` is its old version."""

    type: ChangeType
    node: Node
    earlier: Node | None = None
    field: str | None = None
    old: str | None = None
    new: str | None = None
    dropped: tuple[str, ...] = ()
    gained: tuple[str, ...] = ()
    cells: tuple[CellChange, ...] = ()


class Comparison:
    """`changes` are by node, and `corrections` by sentence. Both may read the sites' files."""

    def __init__(self, old: Published, new: Published) -> None:
        self.old, self.new = old.bundle, new.bundle
        self.detailed = self.old.build.detailed and self.new.build.detailed
        self.matching = SentenceMatching(self.old, self.new)
        self.earlier = counterparts(self.old, self.new, self.matching.marker_pairs())
        self._later = {old_id: new_id for new_id, old_id in self.earlier.items()}
        self._files, self._has_pages = Files(old, new), bool(old.files and self.new.build.detailed)

    @cached_property
    def changes(self) -> list[Change]:
        """By type, and within a type in the bundle's order."""
        changes = list(self._of_report())
        changes += [Change("removed", n) for n in _real_nodes(self.old) if n.id not in self._later]
        for node in _real_nodes(self.new):
            if node.id in self.earlier:
                changes += self._between(self.old.nodes[self.earlier[node.id]], node)
            else:
                changes.append(Change("added", node))
        changes += self._restyled(changes)
        return sorted(changes, key=lambda change: CHANGE_TYPES.index(change.type))

    @cached_property
    def corrections(self) -> list[Correction]:
        same = partial(same_words, self.old, self.new)
        return list(Corrections(self.old, self.new, self.matching, same))

    @cached_property
    def other_changes(self) -> list[Change]:
        """The changes that the corrections do not already tell."""
        return [change for change in self.changes if not self._is_among_corrections(change)]

    @cached_property
    def uncompared(self) -> tuple[str, ...]:
        """What an edition does not record, or what needs files that are not at hand."""
        found = ["signs"] * lost_signs(self.old)
        if not self.detailed:
            found += ["formatting", "new-links" if self._has_pages else "files"]
        _ = self.changes  # which tries to read the datasets
        return (*found, *sorted(self._files.uncompared))

    def sentences(self, change: Change) -> list[Node]:
        """The affected sentences in reading order, then those that only the old edition has."""
        node, removed = change.node, change.type == "removed"
        bundle = self.old if removed else self.new
        start = [node]
        if _concerns_parts(change):
            start += bundle.parts(node.id)
        found = {lower.id: lower for lower in start}
        for lower in start:
            found.update((upper.id, upper) for upper in bundle.all_above(lower.id))
        markers = [reached for reached in found.values() if reached.kind in MARKER_KINDS]
        if removed:
            later = self._later
            markers = [self.new.nodes[later[m.id]] if m.id in later else m for m in markers]
        return sorted(markers, key=lambda marker: self._order[marker.id])

    @cached_property
    def _order(self) -> dict[str, int]:
        order: dict[str, int] = {}
        for bundle in (self.new, self.old):
            in_chapters = (part.id for c in bundle.project.chapters for part in bundle.parts(c))
            for name in (*in_chapters, *bundle.nodes):
                order.setdefault(name, len(order))
        return order

    def _of_report(self) -> Iterator[Change]:
        old, new, names = self.old, self.new, self.matching.names
        for difference in reworded_fields(old, new):
            yield Change("reworded", REPORT, REPORT, *difference)
        for difference in other_fields(old, new, names, self._files.pages):
            yield Change("changed", REPORT, REPORT, *difference)
        for was, now in names.items():
            if was != now:
                yield Change("changed", new.nodes[now], old.nodes[was], "address", was, now)
        for name, (before, after) in moved_chapters(old, new, names).items():
            if name in new.nodes:
                yield Change("changed", new.nodes[name], None, "order", str(before), str(after))

    def _between(self, was: Node, now: Node) -> Iterator[Change]:
        for field, before, after in rewordings(self.old, self.new, was, now):
            in_table = field in ("text", "prose") and now.kind not in ("chapter", *MARKER_KINDS)
            cells = changed_cells(was, now, after) if in_table else ()
            yield Change("reworded", now, was, field, before, after, cells=cells)
        if differ := _differing(anchors(self.old, was.id), anchors(self.new, now.id)):
            yield Change("re-anchored", now, was, dropped=differ[0], gained=differ[1])
        for type_, state, old, new in standing_changes(self.old, self.new, was, now):
            yield Change(type_, now, was, state, old, new)
        for each in self._files.replacements(was, now):
            yield Change("changed", now, was, each.field, each.old, each.new, cells=each.cells)
        if differ := _differing(_related(self.old, was), _related(self.new, now)):
            yield Change("changed", now, was, "relations", dropped=differ[0], gained=differ[1])

    def _restyled(self, changes: list[Change]) -> list[Change]:
        """Nodes that look different although no change to them or to a part says why."""
        if not self.detailed:
            return []
        explained = {c.chapter for c in self.corrections}
        explained |= {
            self.matching.names.get(u.chapter, "") for c in self.corrections for u in c.old
        }
        for change in changes:
            if change.type not in ("status", "re-anchored"):
                bundle = self.old if change.type == "removed" else self.new
                explained |= {n.id for n in (change.node, bundle.part_of(change.node.id)) if n}
        restyled = [
            Change("changed", now, was, "formatting")
            for now in _real_nodes(self.new)
            if now.id in self.earlier and now.id not in explained
            if _looks(was := self.old.nodes[self.earlier[now.id]]) != _looks(now)
        ]
        wholes = {whole.id for c in restyled if (whole := self.new.part_of(c.node.id))}
        return [change for change in restyled if change.node.id not in wholes]

    def _is_among_corrections(self, change: Change) -> bool:
        node, matching = change.node, self.matching
        chapter = node.id.rpartition("#")[0] if node.kind in MARKER_KINDS else node.id
        if chapter not in (matching.old if change.type == "removed" else matching.new):
            return False
        if node.kind in MARKER_KINDS:
            return change.type in ("added", "removed", "re-anchored") or change.field == "text"
        if change.type in ("added", "removed"):  # a renamed chapter is both
            return chapter in (matching.names if change.type == "removed" else self._kept_chapters)
        if change.field == "title":
            return any(unit.text == node.title for unit in matching.new[chapter][:1])
        return change.field in ("prose", "notes", *(("picture", "link") if self.detailed else ()))

    @cached_property
    def _kept_chapters(self) -> set[str]:
        return set(self.matching.names.values())


def _real_nodes(bundle: Bundle) -> Iterator[Node]:
    return (node for node in bundle.nodes.values() if not is_stand_in(node.id))


def _differing(old: list[str], new: list[str]) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
    dropped, gained = {*old} - {*new}, {*new} - {*old}
    return (tuple(sorted(dropped)), tuple(sorted(gained))) if dropped or gained else None


def _related(bundle: Bundle, node: Node) -> list[str]:
    """What it disputes, replaces or sums up."""
    edges = (edge for edge in bundle.edges_from(node.id) if edge.kind not in _OTHER_EDGES)
    return [edge.target for edge in edges if not is_stand_in(edge.target)]


def _looks(node: Node) -> tuple[object, ...]:
    """Its formatting, and the order of its lines. A marker's words are its chapter's."""
    own = "" if node.kind in MARKER_KINDS else node.text or ""
    texts = (own, *(section.text for section in node.sections))
    return node.formatting, [line.split() for text in texts for line in text.split("\n")]


def _concerns_parts(change: Change) -> bool:
    """Whether a change affects a note's parts too, as a status does and an appraisal does not."""
    if change.field == "query":  # it may be on one part only, whose sentences are listed themselves
        return False
    if change.node.kind == "chapter":
        return change.type in ("added", "removed")
    if change.type == "changed":
        return change.field in ("dataset", "original-file", "relations")
    if change.type == "reworded":
        return change.node.kind == "source" and change.field in ("title", "details")
    return True
