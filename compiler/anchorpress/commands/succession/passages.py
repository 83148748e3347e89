"""Find what has become of a passage in a newer version of its source."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from anchorpress.analysis.word_diff import SimilarTexts, words_of
from anchorpress.commands.editing.working_copy import State
from anchorpress.commands.succession.captions import Caption, captions_of
from anchorpress.model.nodes import Node
from anchorpress.model.prose import Block, Prose, plain_text
from anchorpress.originals.document import Document
from anchorpress.originals.match import Sought
from anchorpress.originals.matching.copy import copy_of
from anchorpress.originals.matching.finder import Finder
from anchorpress.parsing.fields import wikilink

_ALIKE = 0.5  # the share of words in common
_FEWEST_WORDS = 4  # fewer stand within some other passage by chance


class Passages:
    """The passages of one version."""

    def __init__(self, state: State, source: str) -> None:
        self._source, linked = state.graph[source], state.vault.notes.get(source)
        self._title = linked.note.heading if linked else None
        self.original = wikilink(linked.note.fields.get("source")) if linked else None
        self.all = [passage for passage in state.graph.parts(source) if passage.text]
        self.has_headings = any(passage.heading_path for passage in self.all)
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
    def captions(self) -> dict[str, list[Caption]]:
        return captions_of(self._source, self.all, self._title)

    @cached_property
    def body_texts(self) -> set[tuple[str, ...]]:
        """As captions' names, since what one converter takes for text is another's heading."""
        names = {caption.name for own in self.captions.values() for caption in own}
        return {Caption(passage.text or "").name for passage in self.all} - names

    def places(self, passage: Node) -> list[object]:
        """What can tell it from another with the same words, the weightiest first."""
        at, own = self._positions[passage.id], self.captions[passage.id]
        before, after = (
            self._spaced[n] if 0 <= n < len(self.all) else "" for n in (at - 1, at + 1)
        )
        names = [caption.name for caption in own]
        return [names, own, names[-1:], (names, before), (names, before, after)]

    def above(self, passage: Node) -> str:
        own = [caption.text for caption in self.captions[passage.id]]
        return " › ".join(filter(None, [*own, plain_text(_header(passage))]))

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {passage.id: n for n, passage in enumerate(self.all)}

    @cached_property
    def _similar(self) -> SimilarTexts:
        return SimilarTexts([passage.text or "" for passage in self.all])

    @cached_property
    def _spaced(self) -> list[str]:
        return list(map(_spaced, self.all))


class Match(NamedTuple):
    # `moved`: the same words have another caption or header.
    # `several`: nothing says which of those with the same words is meant.
    outcome: Literal["unchanged", "moved", "several", "changed", "gone"]
    passage: Node | None  # the nearest in the new version


def match(passage: Node, statement: str, old: Passages, new: Passages) -> Match:
    """What has become of the passage, as evidence for a statement with these words."""
    twins, same = old.same_as(passage), new.same_as(passage)
    fitting = [other for other in same if not _has_moved(passage, other, statement, old, new)]
    if own := _in_its_place(passage, twins, same, old, new):
        return Match("unchanged" if own in fitting else "moved", own)
    if fitting:
        return Match("several", fitting[0])
    # Where the old version had the words twice, those that are left may be the other's.
    repeated = new.with_same_words(passage)
    if repeated and len(repeated) >= len(old.with_same_words(passage)):
        return Match("moved", repeated[0])
    alike = [other for other in new.like(passage) if other not in repeated]
    return Match("changed", alike[0]) if alike else Match("gone", None)


def _in_its_place(
    passage: Node, twins: list[Node], same: list[Node], old: Passages, new: Passages
) -> Node | None:
    """`twins` and `same` are the passages with its words, in the old version and in the new."""
    if not same or len(twins) == len(same) == 1:
        return next(iter(same), None)
    ours, theirs = [old.places(p) for p in twins], [new.places(p) for p in same]
    for n, place in enumerate(old.places(passage)):
        found = [p for p, places in zip(same, theirs, strict=True) if places[n] == place]
        if len(found) == 1 and [places[n] for places in ours].count(place) == 1:
            return found[0]
    return same[twins.index(passage)] if ours == theirs else None


def _has_moved(passage: Node, same: Node, statement: str, old: Passages, new: Passages) -> bool:
    """Whether it has gained or lost a caption, or a figure there that the statement uses."""
    before, after = old.captions[passage.id], new.captions[same.id]
    lost, gained = _names(before) - _names(after), _names(after) - _names(before)
    if not new.has_headings:  # a plain text says nothing of them
        lost -= _names(map(Caption, passage.heading_path))
    differs = bool(lost or gained)
    # A heading that is now read as text leaves the passage under the one before, and the reverse.
    if lost & new.body_texts or gained & old.body_texts:
        differs = bool(lost - new.body_texts and gained - old.body_texts)
    # Two conversions of one file differ in their headings, though the source says the same.
    if differs and (old.original is None or old.original != new.original):
        return True
    figures = _figures(before) - _figures(after) - set(words_of(same.text or ""))
    return not figures.isdisjoint(words_of(statement))


def _names(captions: Iterable[Caption]) -> set[tuple[str, ...]]:
    return {caption.name for caption in captions}


def _figures(captions: Iterable[Caption]) -> set[str]:
    return {word for caption in captions for word in words_of(caption.text) if word[0].isdigit()}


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
