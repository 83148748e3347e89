"""The gate for an earlier edition: nothing of it reaches the page but through `published_changes`.

An edition cannot tell a deleted note from one that is now restricted, so the two are treated alike:

- What is gone is counted, and never named or quoted.
- An earlier wording returns only for a sentence that still stands in like words, and only if it
  had nothing to do with, and shares no words with, anything that is gone or now withheld.
- Of an edition for other readers, no wording and no count returns, and whatever this edition does
  not hold is taken out of it before the two are compared.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from anchorpress.bundle import schema
from anchorpress.bundle.reading import Bundle
from anchorpress.compare.changes import Change, ChangeType, Comparison
from anchorpress.compare.matching import WITHHELD
from anchorpress.emit.changes.earlier_words import EarlierWords, linked
from anchorpress.graph.nodes import EVIDENCE_KINDS, MARKER_KINDS
from anchorpress.graph.prose import WITHHELD_WORD


class Entry(Struct, frozen=True, kw_only=True):
    """A change that may be published. Every ID in it is one of the new edition's."""

    type: ChangeType
    kind: str
    node: str | None  # for removals, the note that they were part of, if that is still there
    sentences: list[str]
    field: str | None = None
    old: str | None = None  # for a rewording, None if the earlier words may not return
    new: str | None = None
    dropped: tuple[str | None, ...] = ()  # None for what this edition does not show
    gained: tuple[str | None, ...] = ()
    count: int = 1


class Published(NamedTuple):
    entries: list[Entry]
    earlier: schema.BuildRecord | None  # None if that edition was for other readers


def published_changes(old: Bundle, new: Bundle) -> Published:
    if old.build.audience in (None, new.build.audience):
        comparison = Comparison(old, new)
        gate = EarlierWords(comparison)
        kept = (change for change in comparison.changes if change.type != "removed")
        entries = [_entry(comparison, change, gate.earlier(change)) for change in kept]
        return Published([*entries, *_removals(comparison)], old.build)
    comparison = Comparison(_narrowed(old, new), new)
    changes = (change for change in comparison.changes if _is_about_readers_text(change, old, new))
    return Published([_entry(comparison, change, None) for change in changes], None)


def _entry(comparison: Comparison, change: Change, wording: str | None) -> Entry:
    shown = comparison.new.nodes
    return Entry(
        type=change.type,
        kind=change.node.kind,
        node=change.node.id,
        sentences=[marker.id for marker in comparison.sentences(change)],
        field=change.field,
        old=wording if change.type == "reworded" else change.old,
        new=change.new,
        dropped=tuple(
            sorted((t if t in shown else None for t in change.dropped), key=_named_first)
        ),
        gained=tuple(target if target in shown else None for target in change.gained),
    )


def _named_first(target: str | None) -> tuple[bool, str]:
    return target is None, target or ""


def _removals(comparison: Comparison) -> Iterator[Entry]:
    shown = comparison.new.nodes
    groups: dict[tuple[str, str], list[Change]] = defaultdict(list)
    for change in comparison.changes:
        if change.type == "removed":
            whole = comparison.old.part_of(change.node.id)
            groups[whole.id if whole and whole.id in shown else "", change.node.kind].append(change)
    for (whole_id, kind), changes in sorted(groups.items()):
        reached = (marker.id for change in changes for marker in comparison.sentences(change))
        sentences = [name for name in dict.fromkeys(reached) if name in shown]
        yield Entry(
            type="removed",
            kind=kind,
            node=whole_id or None,
            sentences=sentences,
            count=len(changes),
        )


def _narrowed(old: Bundle, new: Bundle) -> Bundle:
    """The old edition, as far as the new one's readers may know of it."""

    def known(name: str) -> bool:
        marker = name in old.nodes and old.nodes[name].kind in MARKER_KINDS
        return (name.rpartition("#")[0] if marker else name) in new.nodes

    edges = [
        edge if known(edge.target) else replace(edge, target=f"{WITHHELD}/")
        for edge in old.edges
        if known(edge.source) and (edge.kind == "rests-on" or known(edge.target))
    ]
    record = schema.BundleRecord(
        format=schema.FORMAT,
        version=schema.VERSION,
        build=new.build,
        project=new.project,
        nodes=[node for node in old.nodes.values() if known(node.id)],
        edges=edges,
        findings=[],
        waivers=[],
    )
    return Bundle(record)


def _is_about_readers_text(change: Change, old: Bundle, new: Bundle) -> bool:
    """False for a difference that may come from the other readers' notes alone."""
    node = change.node
    if change.type == "disclosure":
        return change.new == "withdrawn"
    # Which of a source's passages an edition holds depends on all the notes that cite them.
    if change.type == "removed" or node.kind in (*EVIDENCE_KINDS, "source"):
        return change.type == "status"
    if change.type == "reworded" and change.earlier:
        named = linked(old, change.earlier.id)
        return WITHHELD_WORD not in (change.new or "") and all(name in new.nodes for name in named)
    return True
