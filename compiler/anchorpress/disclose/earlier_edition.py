"""List the changes since an earlier edition, without revealing what is now withheld.

A deleted note looks the same as one that is now restricted, so the two are treated alike:

- Removed nodes are counted, but never named or quoted.
- The old wording of a sentence is shown only if a similar sentence still exists, and only if it
  neither drew on nor shares words with removed or withheld text, or a comment in its note.
- A query about a figure or a quoted phrase is forgotten if its evidence is now withheld.
- If the earlier edition was for another audience, no old wording or count is shown, and nodes that
  this edition lacks are removed from it before the comparison.
"""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from anchorpress.analysis.diff.changes import Change, Comparison
from anchorpress.analysis.diff.matching import WITHHELD
from anchorpress.bundle.reading import Bundle, with_graph
from anchorpress.disclose.earlier_queries import without_withheld_queries
from anchorpress.disclose.earlier_wording import EarlierWording, PrivateWords, link_targets
from anchorpress.model.edition import ChangeEntry, Changes, EarlierBuild
from anchorpress.model.nodes import EVIDENCE_KINDS, MARKER_KINDS
from anchorpress.model.prose import WITHHELD_WORD


def published_changes(old: Bundle, new: Bundle, private: PrivateWords) -> Changes:
    old = without_withheld_queries(old, new)
    if old.build.audience in (None, new.build.audience):
        comparison = Comparison(old, new)
        words = EarlierWording(comparison, private)
        kept = (change for change in comparison.changes if change.type != "removed")
        entries = [_entry(comparison, change, words.earlier(change)) for change in kept]
        return Changes(
            [*entries, *_removals(comparison)], EarlierBuild(old.build.id, old.build.date)
        )
    comparison = Comparison(_narrowed(old, new), new)
    changes = (change for change in comparison.changes if _concerns_this_audience(change, old, new))
    return Changes([_entry(comparison, change, None) for change in changes], None)


def _entry(comparison: Comparison, change: Change, wording: str | None) -> ChangeEntry:
    shown = comparison.new.nodes
    return ChangeEntry(
        type=change.type,
        kind=change.node.kind,
        node=change.node.id,
        sentences=[marker.id for marker in comparison.sentences(change)],
        field=change.field,
        old=wording if change.type == "reworded" else change.old,
        new=change.new,
        old_basis=change.earlier.basis if change.earlier and change.field == "status" else None,
        dropped=tuple(
            sorted((t if t in shown else None for t in change.dropped), key=_named_first)
        ),
        gained=tuple(target if target in shown else None for target in change.gained),
    )


def _named_first(target: str | None) -> tuple[bool, str]:
    return target is None, target or ""


def _removals(comparison: Comparison) -> Iterator[ChangeEntry]:
    shown = comparison.new.nodes
    groups: dict[tuple[str, str], list[Change]] = defaultdict(list)
    for change in comparison.changes:
        if change.type == "removed":
            whole = comparison.old.part_of(change.node.id)
            groups[whole.id if whole and whole.id in shown else "", change.node.kind].append(change)
    for (whole_id, kind), changes in sorted(groups.items()):
        reached = (marker.id for change in changes for marker in comparison.sentences(change))
        sentences = [name for name in dict.fromkeys(reached) if name in shown]
        yield ChangeEntry(
            type="removed",
            kind=kind,
            node=whole_id or None,
            sentences=sentences,
            count=len(changes),
        )


def _narrowed(old: Bundle, new: Bundle) -> Bundle:
    """The old edition without the nodes that the new one's audience may not know about."""

    def known(name: str) -> bool:
        marker = name in old.nodes and old.nodes[name].kind in MARKER_KINDS
        return (name.rpartition("#")[0] if marker else name) in new.nodes

    edges = [
        edge if known(edge.target) else replace(edge, target=f"{WITHHELD}/")
        for edge in old.edges
        if known(edge.source) and (edge.kind == "rests-on" or known(edge.target))
    ]
    return with_graph(new, (node for node in old.nodes.values() if known(node.id)), edges)


def _concerns_this_audience(change: Change, old: Bundle, new: Bundle) -> bool:
    """False for a change that may be due only to the other audience's notes."""
    node = change.node
    if change.type == "disclosure":
        return change.new == "withdrawn"
    if change.earlier and change.earlier.original and not node.original:
        return False  # its query would give away an outcome that these readers may not learn
    # Which of a source's passages an edition holds depends on all the notes that cite them.
    if change.type == "removed" or node.kind in (*EVIDENCE_KINDS, "source"):
        return change.type == "status"
    if change.type == "reworded" and change.earlier:
        named = link_targets(old, change.earlier.id)
        return WITHHELD_WORD not in (change.new or "") and all(name in new.nodes for name in named)
    return True
