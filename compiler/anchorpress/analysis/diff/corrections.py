"""Say what happened to each sentence, heading, picture and row of the report."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from anchorpress.analysis.diff.attachments import Replaced, replaced_links, replaced_pictures
from anchorpress.analysis.diff.order import moved
from anchorpress.analysis.diff.sentence_matching import Match, SentenceMatching
from anchorpress.analysis.diff.support import anchors
from anchorpress.analysis.diff.units import Unit
from anchorpress.analysis.word_diff import normalize
from anchorpress.bundle.reading import Bundle
from anchorpress.bundle.schema import Node
from anchorpress.model.changes import CellChange, Event

# Where it is unclear which of two has moved, a heading stays, and else a footnoted sentence.
_WEIGHTS = {"heading": 15, "footnoted": 11, "other": 10}

SameWords = Callable[[str, str, Node], bool]  # old words, new words, and the new chapter


class Correction(NamedTuple):
    events: tuple[Event, ...]
    chapter: str  # of the new edition, unless the whole chapter is gone
    position: float  # among that chapter's units
    old: tuple[Unit, ...] = ()
    new: tuple[Unit, ...] = ()
    cells: tuple[CellChange, ...] = ()
    links: Replaced | None = None
    dropped: tuple[str, ...] = ()
    gained: tuple[str, ...] = ()

    @property
    def kind(self) -> str:
        return (self.new or self.old)[0].kind


def words_in(units: Sequence[Unit]) -> str:
    return " ".join(unit.text for unit in units)


class Corrections:
    def __init__(
        self, old: Bundle, new: Bundle, matching: SentenceMatching, same: SameWords
    ) -> None:
        self._old, self._new, self._matching, self._same = old, new, matching, same
        self._detailed = old.build.detailed and new.build.detailed

    def __iter__(self) -> Iterator[Correction]:
        """In the new edition's reading order, and then those of chapters that are gone."""
        removed = defaultdict(list)
        for name in self._matching.old:
            for correction in self._removals(name):
                removed[correction.chapter].append(correction)
        for name, units in self._matching.new.items():
            own = [*self._in_chapter(name, units), *removed.pop(name, ())]
            yield from sorted(own, key=lambda correction: correction.position)
        for corrections in removed.values():
            yield from corrections

    def _removals(self, name: str) -> Iterator[Correction]:
        """Each stands after the last of its neighbours that has stayed."""
        chapter, position = self._matching.names.get(name, name), -0.5
        for unit in self._matching.old[name]:
            if (match := self._matching.matches.get(unit)) is None:
                yield Correction(("removed",), chapter, position, old=(unit,))
            elif match.new[0].chapter == chapter:
                position = match.new[-1].position + 0.5

    def _in_chapter(self, name: str, units: Sequence[Unit]) -> Iterator[Correction]:
        matches = self._matching.matches
        own = list(dict.fromkeys(matches[unit] for unit in units if unit in matches))
        stayed = [m for m in own if self._matching.names.get(m.old[0].chapter) == name]
        shifted = moved([m.old[0].position for m in stayed], [_weight(m.new[0]) for m in stayed])
        in_place = {match for n, match in enumerate(stayed) if n not in shifted}
        for unit in units:
            if unit not in matches:
                yield Correction(("added",), name, unit.position, new=(unit,))
        for previous, match in zip([None, *own], own, strict=False):
            correction = self._between(match, previous, has_moved=match not in in_place)
            if correction.events:
                yield correction

    def _between(self, match: Match, previous: Match | None, *, has_moved: bool) -> Correction:
        old, new = match
        cells, events = self._cells(new[0]), list[Event]()
        same = self._same(words_in(old), words_in(new), self._new.nodes[new[0].chapter])
        if len(old) != len(new):
            events.append("split" if len(new) > 1 else "joined")
        elif cells:
            events.append("cells")
        elif not same and not self._differs_by_columns(match):
            events.append("reworded")
        events += ["moved"] * has_moved
        before, after = ([marker for unit in side for marker in unit.markers] for side in match)
        under_old, under_new = _cited(self._old, before), _cited(self._new, after)
        if event := _footnotes(before, after, same_support=under_old == under_new, same_words=same):
            events.append(event)
        links = None
        if self._detailed:
            links = replaced_links(*([x for u in side for x in u.record.links] for side in match))
            events += ["link"] * bool(links)
            if replaced_pictures(*([x for u in side for x in u.record.pictures] for side in match)):
                events.append("picture")
            if same and not events and _is_restyled(match, previous):
                events.append("formatting")
        dropped, gained = sorted(under_old - under_new), sorted(under_new - under_old)
        chapter, position = new[0].chapter, new[0].position
        return Correction(
            (*events,), chapter, position, old, new, cells, links, (*dropped,), (*gained,)
        )

    def _cells(self, row: Unit) -> tuple[CellChange, ...]:
        if not (row.table and (compared := self._matching.tables.get(row.table))):
            return ()
        position = row.position - row.table.rows[0].position
        return tuple(compared.in_row(position)) if position in compared.earlier else ()

    def _differs_by_columns(self, match: Match) -> bool:
        """Columns that come, go or change places are reported with the header alone."""
        row = match.new[0]
        return row.table in self._matching.tables and not row.record.header


def _weight(unit: Unit) -> int:
    return _WEIGHTS[
        "heading" if unit.kind == "heading" else "footnoted" if unit.markers else "other"
    ]


def _cited(bundle: Bundle, markers: Sequence[Node]) -> set[str]:
    return {target for marker in markers for target in anchors(bundle, marker.id)}


def _footnotes(
    before: Sequence[Node], after: Sequence[Node], *, same_support: bool, same_words: bool
) -> Event | None:
    was, now = ({marker.kind for marker in markers} for markers in (before, after))
    if "posit" in now - was:
        return "now-posit"
    if bool(was) != bool(now):
        return "footnote-gained" if now else "footnote-lost"
    if now != was and "posit" not in now and "citation" not in was:
        return "now-cited"
    if not same_support:
        return "re-anchored"
    covered = [[normalize(marker.text or "") for marker in markers] for markers in (before, after)]
    differ = len(before) != len(after) or (same_words and covered[0] != covered[1])
    return "footnotes" if differ else None


def _is_restyled(match: Match, previous: Match | None) -> bool:
    """It is set differently, or has begun or ceased to open a paragraph."""
    was, now = match.old[0], match.new[0]
    if was.record.formatting != now.record.formatting:
        return True
    if previous is None:
        return False
    last_was, last_now = previous.old[-1], previous.new[-1]
    adjoin = (was.position - last_was.position, now.position - last_now.position) == (1, 1)
    breaks = was.block != last_was.block, now.block != last_now.block
    return adjoin and was.chapter == last_was.chapter and breaks[0] != breaks[1]
