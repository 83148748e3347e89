"""Find what has become of a passage in a newer version of its source."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from anchorpress.analysis.word_diff import SimilarTexts, words_of
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Prose
from anchorpress.originals.document import Document
from anchorpress.originals.match import Sought
from anchorpress.originals.matching.copy import copy_of
from anchorpress.originals.matching.finder import Finder

_ALIKE = 0.5  # the share of words in common
_FEWEST_WORDS = 4  # fewer stand within some other passage by chance


class Passages:
    """The passages of one version."""

    def __init__(self, passages: Sequence[Node]) -> None:
        self.all = [passage for passage in passages if passage.text]
        self._by_key: dict[object, list[Node]] = defaultdict(list)
        for passage in self.all:
            self._by_key[_key(passage.prose)].append(passage)

    def with_same_words(self, passage: Node) -> list[Node]:
        """A passage within a longer one is not among them: the new words may qualify the old."""
        alike = self._by_key.get(_key(passage.prose), ()) if passage.text else ()
        return [other for other in alike if _are_same(passage.prose, other.prose)]

    def same_as(self, passage: Node) -> list[Node]:
        """A table's row means the same only under the same header."""
        same = self.with_same_words(passage)
        return [other for other in same if _are_same(_header(passage), _header(other))]

    def like(self, passage: Node) -> list[Node]:
        """Those that may be a rewording of it, hold it, or are a part of it. The best first."""
        similar = self._similar.like(passage.text or "", _ALIKE)
        ours = _spaced(passage)
        nested = (
            other
            for other, theirs in zip(self.all, self._spaced, strict=True)
            if _is_within(ours, theirs) or _is_within(theirs, ours)
        )
        found = [*self.with_same_words(passage), *(self.all[n] for _, n in similar), *nested]
        return list({other.id: other for other in found}.values())

    @cached_property
    def _similar(self) -> SimilarTexts:
        return SimilarTexts([passage.text or "" for passage in self.all])

    @cached_property
    def _spaced(self) -> list[str]:
        return list(map(_spaced, self.all))


def unchanged(passage: Node, old: Passages, new: Passages) -> Node | None:
    """Where the old version had the words twice, only its heading says which of them is left."""
    same, twins = new.same_as(passage), old.same_as(passage)
    if len(same) != 1:
        return None
    if len(twins) > 1:
        twins = [twin for twin in twins if twin.heading_path == same[0].heading_path]
    return same[0] if [twin.id for twin in twins] == [passage.id] else None


def _key(prose: Prose) -> object:
    """Words must not move between cells, though they may between lines."""
    keyed = copy_of(prose).keyed
    cells = [
        (start, s.cell) for start, s in zip(keyed.starts, keyed.segments, strict=False) if s.cell
    ]
    return keyed.key, tuple(cells)


def _are_same(ours: Prose, theirs: Prose) -> bool:
    if _key(ours) != _key(theirs):
        return False
    if not copy_of(ours).keyed.key:  # signs alone, which no comparison reads
        return copy_of(ours).plain == copy_of(theirs).plain
    return _is_found(ours, theirs) and _is_found(theirs, ours)


def _is_found(sought: Prose, within: Prose) -> bool:
    document = Document(tuple(copy_of(within).keyed.segments))
    return Finder(document).find(Sought(sought)).outcome == "found"


def _header(passage: Node) -> tuple[Block, ...]:
    return next((item.prose for item in passage.context if item.key == "table-header"), ())


def _spaced(passage: Node) -> str:
    return f" {' '.join(words_of(passage.text or ''))} "


def _is_within(inner: str, outer: str) -> bool:
    return inner.count(" ") > _FEWEST_WORDS and inner in outer
