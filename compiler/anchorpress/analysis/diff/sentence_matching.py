"""Find what became of each sentence, heading and row of an old edition.

The surest matches are made first, and each later step sees only what is left.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from anchorpress.analysis.diff.chapters import Chapters, chapters_of, later_names
from anchorpress.analysis.diff.splits import splits
from anchorpress.analysis.diff.support import support_of
from anchorpress.analysis.diff.table_matching import paired_tables
from anchorpress.analysis.diff.tables import TableComparison
from anchorpress.analysis.diff.units import Table, Unit
from anchorpress.analysis.word_diff import SimilarTexts, similarity
from anchorpress.bundle.reading import Bundle

_ALIKE, _ALIKE_ELSEWHERE, _ALIKE_IN_PLACE = 0.6, 0.7, 0.3
_Key = Callable[[Unit, str | None, Bundle], Hashable]  # given its chapter's ID in the new edition


class Match(NamedTuple):
    """One side has several units if a sentence was split, or several were joined."""

    old: tuple[Unit, ...]
    new: tuple[Unit, ...]


class SentenceMatching:
    def __init__(self, old: Bundle, new: Bundle) -> None:
        self._bundles = old, new
        self.old, self.new = chapters_of(old, new), chapters_of(new, old)
        self.names = later_names(self.old, self.new)
        self.matches: dict[Unit, Match] = {}  # by each of their units
        self.tables: dict[Table, TableComparison] = {}  # by the new table
        self._pair_tables()
        self._pair_equal_words()
        self._pair_splits()
        self._pair_alike()
        self._pair_equal(_by_support, alone=True)
        self._pair_in_place()

    def _pair(self, old: Sequence[Unit], new: Sequence[Unit]) -> None:
        match = Match(tuple(old), tuple(new))
        if self.matches.keys().isdisjoint((*old, *new)):
            self.matches |= dict.fromkeys((*old, *new), match)

    def _left(self, chapters: Chapters) -> list[Unit]:
        return [unit for units in chapters.values() for unit in units if unit not in self.matches]

    def _pair_tables(self) -> None:
        for was, now in paired_tables(self.old, self.new, self.names):
            compared = TableComparison(*([row.cells for row in t.rows] for t in (was, now)))
            self.tables[now] = compared
            for position, earlier in compared.earlier.items():
                self._pair([was.rows[earlier]], [now.rows[position]])

    def _pair_equal_words(self) -> None:
        self._pair_equal(lambda u, chapter, _: (chapter, u.key, u.record.pictures), alone=True)
        # Of several equal sentences, each is the one that has kept its neighbour.
        for step in (1, -1):
            for was, now in self._neighbours(step):
                if was.key == now.key and was.record.pictures == now.record.pictures:
                    self._pair([was], [now])
        self._pair_equal(lambda u, chapter, _: (chapter, u.key, u.record.pictures))
        self._pair_equal(lambda u, _, __: u.record.pictures or None)
        self._pair_equal(lambda u, chapter, _: (chapter, u.key) if u.key else None)
        # Many chapters have a heading such as "Summary", and none has it from another.
        self._pair_equal(lambda u, _, __: u.key if u.key and u.kind != "heading" else None)
        for was, now in self._neighbours(-1):
            if was.key == now.key:
                self._pair([was], [now])

    def _pair_equal(self, key: _Key, *, alone: bool = False) -> None:
        groups: dict[Hashable, tuple[list[Unit], list[Unit]]] = defaultdict(lambda: ([], []))
        for side, chapters in enumerate((self.old, self.new)):
            for unit in self._left(chapters):
                chapter = unit.chapter if side else self.names.get(unit.chapter)
                if (own := key(unit, chapter, self._bundles[side])) is not None:
                    groups[own][side].append(unit)
        for before, after in groups.values():
            if not alone or len(before) == len(after) == 1:
                for was, now in zip(before, after, strict=False):
                    self._pair([was], [now])

    def _neighbours(self, step: int) -> Iterator[tuple[Unit, Unit]]:
        """Unmatched units that follow a match, or a chapter's start. With -1, that precede one."""
        earlier_names = {now: was for was, now in self.names.items()}
        for name, units in self.new.items():
            earlier = self.old.get(earlier_names.get(name, ""), [])
            candidate = earlier[::step][:1]
            for unit in units[::step]:
                if candidate and self.matches.keys().isdisjoint((unit, *candidate)):
                    yield candidate[0], unit
                match = self.matches.get(unit)
                candidate = self._beside(match.old[::step][-1], step) if match else []

    def _beside(self, old: Unit, step: int) -> list[Unit]:
        position = old.position + step
        return self.old[old.chapter][position : position + 1] if position >= 0 else []

    def _pair_splits(self) -> None:
        gone, fresh = self._left(self.old), self._left(self.new)
        found = [(score, Match((one,), (*parts,))) for score, one, parts in splits(gone, fresh)]
        found += [(score, Match((*parts,), (one,))) for score, one, parts in splits(fresh, gone)]
        for _, match in sorted(found, key=lambda each: -each[0]):
            self._pair(*match)

    def _pair_alike(self) -> None:
        old, new = self._bundles
        gone = _without_rows(self._left(self.old))
        finder, pairs = SimilarTexts([unit.text for unit in gone]), []
        for now in _without_rows(self._left(self.new)):
            for score, position in finder.like(now.text, _ALIKE):
                was = gone[position]
                elsewhere = self.names.get(was.chapter) != now.chapter
                if not elsewhere or (score >= _ALIKE_ELSEWHERE and now.kind != "heading"):
                    differs = support_of(old, was.markers) != support_of(new, now.markers)
                    pairs.append(((elsewhere, differs, -score), was, now))
        for _, was, now in sorted(pairs, key=lambda each: each[0]):
            self._pair([was], [now])

    def _pair_in_place(self) -> None:
        for step in (1, -1):
            for was, now in self._neighbours(step):
                if self._stands_for(was, now):
                    self._pair([was], [now])

    def _stands_for(self, was: Unit, now: Unit) -> bool:
        """A heading or a picture in the place of another replaces it, whatever its words."""
        if was.table or now.table:
            return False
        if now.kind != "sentence":
            return was.kind == now.kind or not self._bundles[0].build.detailed
        return was.kind == now.kind and similarity(was.words, now.words) >= _ALIKE_IN_PLACE

    def marker_pairs(self) -> Mapping[str, str]:
        """Old IDs by new, for the markers of sentences that both editions have."""
        old, new = self._bundles
        found = {}
        for match in dict.fromkeys(self.matches.values()):
            before, after = ([m for unit in side for m in unit.markers] for side in match)
            for marker in list(after):
                same = (m for m in before if support_of(old, [m]) == support_of(new, [marker]))
                if earlier := next(same, None):
                    found[marker.id] = earlier.id
                    before.remove(earlier)
                    after.remove(marker)
            if len(before) == len(after):
                found |= {now.id: was.id for was, now in zip(before, after, strict=True)}
        return found


def _by_support(unit: Unit, chapter: str | None, bundle: Bundle) -> Hashable:
    return (chapter, support_of(bundle, unit.markers)) if unit.markers and not unit.table else None


def _without_rows(units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if not unit.table]
