"""List the changes since an earlier edition, without revealing what is now withheld.

A deleted note looks the same as one that is now restricted, so the two are treated alike:

- Removed nodes are counted, but never named or quoted.
- The old wording of a sentence is shown only if a similar sentence still exists, and only if it
  neither drew on nor shares words with removed or withheld text, or a comment in its note.
- A query about a figure or a quoted phrase is forgotten if its evidence is now withheld.
- If the earlier edition was for another audience, no old wording, address or count is shown, and
  nodes that this edition lacks are removed from it before the comparison.
"""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from anchorpress.analysis.diff.changes import Change, Comparison
from anchorpress.analysis.diff.corrections import Correction, words_in
from anchorpress.analysis.diff.published import Published
from anchorpress.analysis.diff.support import WITHHELD
from anchorpress.bundle.reading import Bundle, with_graph
from anchorpress.disclose.earlier_corrections import named, published_cells, published_corrections
from anchorpress.disclose.earlier_links import Forwarding, handed_on
from anchorpress.disclose.earlier_private import PrivateWords
from anchorpress.disclose.earlier_queries import without_withheld_queries
from anchorpress.disclose.earlier_wording import EarlierWording, link_targets
from anchorpress.model.changes import ChangeEntry, Changes, EarlierEdition
from anchorpress.model.nodes import EVIDENCE_KINDS, MARKER_KINDS
from anchorpress.model.prose import WITHHELD_WORD


def published_changes(old: Published, new: Published, private: PrivateWords) -> Changes:
    old = old._replace(bundle=without_withheld_queries(old, new))
    build = old.bundle.build
    if build.audience not in (None, new.bundle.build.audience):
        return _for_other_readers(old.bundle, new)
    comparison = Comparison(old, new)
    words = EarlierWording(comparison, private)
    name = old.bundle.project.edition
    earlier = EarlierEdition(build.id, build.date, name and words.of_label(name))
    kept = [change for change in comparison.other_changes if change.type != "removed"]
    if earlier.name and new.bundle.project.edition:  # the page opens with both names
        kept = [change for change in kept if change.field != "edition"]
    return Changes(
        earlier=earlier,
        corrections=list(published_corrections(comparison, comparison.corrections, words)),
        entries=[*(_entry(comparison, change, words) for change in kept), *_removals(comparison)],
        uncompared=comparison.uncompared,
        old_links=Forwarding(comparison, words, private).links(handed_on(old), earlier),
    )


def _for_other_readers(old: Bundle, new: Published) -> Changes:
    comparison = Comparison(Published(_narrowed(old, new.bundle)), new)
    corrections = (c for c in comparison.corrections if _is_not_for_others(c, old, new.bundle))
    changes = (c for c in comparison.other_changes if _concerns_this_audience(c, old, new.bundle))
    return Changes(
        earlier=None,
        corrections=list(published_corrections(comparison, corrections, None)),
        entries=[_entry(comparison, change, None) for change in changes],
    )


def _entry(comparison: Comparison, change: Change, words: EarlierWording | None) -> ChangeEntry:
    shown, old, new = comparison.new.nodes, change.old, change.new
    if change.type == "reworded" or change.field == "link":
        old = words.of_change(change, old or "", new or "") if words else None
    elif change.type == "changed" and change.field != "order":
        # No earlier digest or name returns: only whether there was one.
        old = None if old is None else ""
    return ChangeEntry(
        type=change.type,
        kind=change.node.kind,
        node=change.node.id or None,
        sentences=[marker.id for marker in comparison.sentences(change)],
        field=change.field,
        old=old,
        new=new,
        old_basis=change.earlier.basis if change.earlier and change.field == "status" else None,
        dropped=named(change.dropped, shown),
        gained=named(change.gained, shown),
        cells=published_cells(change.cells, change, words),
    )


def _removals(comparison: Comparison) -> Iterator[ChangeEntry]:
    shown = comparison.new.nodes
    groups: dict[tuple[str, str], list[Change]] = defaultdict(list)
    for change in comparison.other_changes:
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
    narrowed = with_graph(new, (node for node in old.nodes.values() if known(node.id)), edges)
    narrowed.build = old.build
    return narrowed


def _is_not_for_others(correction: Correction, old: Bundle, new: Bundle) -> bool:
    """False for a correction that may be due only to the other audience's notes."""
    if not correction.new or WITHHELD_WORD in words_in(correction.new):
        return False
    linked = [link.node for unit in correction.old for link in unit.record.links if link.node]
    if correction.old and not old.build.detailed:
        linked = link_targets(old, correction.old[0].chapter)
    return correction.events != ("formatting",) and all(name in new.nodes for name in linked)


def _concerns_this_audience(change: Change, old: Bundle, new: Bundle) -> bool:
    """False for a change that may be due only to the other audience's notes."""
    node = change.node
    if change.type == "disclosure":
        return change.new == "withdrawn"
    if change.type == "changed":
        return False
    if change.earlier and change.earlier.original and not node.original:
        return False  # its query would give away an outcome that these readers may not learn
    # Which of a source's passages an edition holds depends on all the notes that cite them.
    if change.type == "removed" or node.kind in (*EVIDENCE_KINDS, "source"):
        return change.type == "status"
    if change.type == "reworded" and change.earlier:
        linked = link_targets(old, change.earlier.id)
        return WITHHELD_WORD not in (change.new or "") and all(name in new.nodes for name in linked)
    return True
