"""Match the nodes of a new edition with those of an old one.

Notes and blocks keep their IDs. A marker's ID is made from its words and targets, so one that was
edited, or moved to another chapter, has to be recognised.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping

from anchorpress.analysis.diff.support import support_of
from anchorpress.analysis.word_diff import SimilarTexts, normalize
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node
from anchorpress.model.nodes import MARKER_KINDS

_MIN_SIMILARITY = 0.6


def counterparts(old: Bundle, new: Bundle, in_sentences: Mapping[str, str]) -> dict[str, str]:
    """Old IDs by new ID. `in_sentences` has those that matching the sentences has found."""
    found = {
        name: name
        for name, node in new.nodes.items()
        if name in old.nodes and old.nodes[name].kind == node.kind
    }
    removed, added = (
        {n.id: n for n in side.nodes.values() if n.kind in MARKER_KINDS and n.id not in found}
        for side in (old, new)
    )

    def pair(old_id: str, new_id: str) -> None:
        found[new_id] = old_id
        del removed[old_id], added[new_id]

    def pair_equal(key: Callable[[Bundle, Node], Hashable], *, only_if_alone: bool = False) -> None:
        groups: dict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        for position, (bundle, nodes) in enumerate(((old, removed), (new, added))):
            for node in nodes.values():
                groups[key(bundle, node)][position].append(node.id)
        for before, after in groups.values():
            if not only_if_alone or len(before) == len(after) == 1:
                for ids in zip(before, after, strict=False):
                    pair(*ids)

    for new_id, old_id in in_sentences.items():
        if old_id in removed and new_id in added:
            pair(old_id, new_id)
    pair_equal(lambda bundle, node: (_chapter(node), _words(node), _support(bundle, node)))
    pair_equal(lambda bundle, node: (_words(node), _support(bundle, node)))
    pair_equal(lambda _, node: (_chapter(node), _words(node)))
    for old_id, new_id in _alike(old, new, list(removed.values()), list(added.values())):
        if old_id in removed and new_id in added:
            pair(old_id, new_id)
    # Rewritten, but the only added and the only removed sentence in a chapter with this support.
    pair_equal(lambda bundle, node: (_chapter(node), _support(bundle, node)), only_if_alone=True)
    return found


def _alike(
    old: Bundle, new: Bundle, removed: list[Node], added: list[Node]
) -> list[tuple[str, str]]:
    """Likely pairs within each chapter: those with equal support first, then the most alike."""
    chapters = defaultdict(list)
    for node in removed:
        chapters[_chapter(node)].append(node)
    finders = {name: SimilarTexts(list(map(_words, nodes))) for name, nodes in chapters.items()}
    pairs = []
    for node in (node for node in added if _chapter(node) in finders):
        chapter = _chapter(node)
        for score, position in finders[chapter].like(_words(node), _MIN_SIMILARITY):
            earlier = chapters[chapter][position]
            differs = _support(old, earlier) != _support(new, node)
            pairs.append((differs, -score, earlier.id, node.id))
    return [(old_id, new_id) for _, _, old_id, new_id in sorted(pairs)]


def _chapter(marker: Node) -> str:
    return marker.id.rpartition("#")[0]


def _words(marker: Node) -> str:
    return normalize(marker.text or "")


def _support(bundle: Bundle, marker: Node) -> Hashable:
    return support_of(bundle, [marker])
