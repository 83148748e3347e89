"""Make the corrections to the report's text into those that an edition may publish."""

from collections.abc import Container, Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from anchorpress.analysis.diff.changes import Change, Comparison
from anchorpress.analysis.diff.corrections import Correction, words_in
from anchorpress.analysis.diff.units import Unit
from anchorpress.disclose.earlier_wording import EarlierWording
from anchorpress.model.changes import CellChange, TextCorrection

_OF_WORDS = frozenset({"reworded", "split", "joined"})
_GROUPED = (("added",), ("removed",), ("moved",))


def published_corrections(
    comparison: Comparison, corrections: Iterable[Correction], words: EarlierWording | None
) -> Iterator[TextCorrection]:
    """A chapter that comes or goes is one change, and its sentences are none."""
    kept = set(comparison.matching.names.values())
    listed = (c for c in corrections if c.chapter in kept or (c.old and c.new))
    for first, *others in _runs(listed):
        published = _published(comparison, first, words)
        sentences = (unit.record.id for each in others for unit in each.new)
        yield replace(
            published,
            sentences=tuple(dict.fromkeys((*published.sentences, *sentences))),
            count=1 + len(others),
        )


def published_cells(
    cells: Iterable[CellChange], holder: Change | Unit, words: EarlierWording | None
) -> tuple[CellChange, ...]:
    """A row or a column that is gone is not named."""
    return tuple(
        CellChange(cell.what)
        if cell.what.endswith("-removed")
        else CellChange(
            cell.what,
            cell.row,
            cell.column,
            words.of_cell(cell, holder) if words else None,
            cell.new,
            cell.new_row,
        )
        for cell in cells
    )


def named(targets: Iterable[str], shown: Container[str]) -> tuple[str | None, ...]:
    """Those that may not be named come last, so that their place says nothing."""
    names = sorted(target for target in targets if target in shown)
    return (*names, *(None for target in targets if target not in shown))


def _runs(corrections: Iterable[Correction]) -> list[list[Correction]]:
    """Neighbours of one kind that were added, removed or moved together."""
    runs: list[list[Correction]] = []
    for correction in corrections:
        if runs and _continues(runs[-1][-1], correction):
            runs[-1].append(correction)
        else:
            runs.append([correction])
    return runs


def _continues(last: Correction, correction: Correction) -> bool:
    adjoins = correction.position - last.position == (1 if correction.new else 0)
    return adjoins and correction.events in _GROUPED and _likeness(last) == _likeness(correction)


def _likeness(correction: Correction) -> tuple[object, ...]:
    origin = correction.old[0].chapter if correction.old else None
    return correction.events, correction.kind, correction.chapter, origin


def _published(
    comparison: Comparison, correction: Correction, words: EarlierWording | None
) -> TextCorrection:
    old, new, shown = correction.old, correction.new, comparison.new.nodes
    place = int(correction.position + 1)
    before = comparison.matching.new[correction.chapter][max(place - 1, 0) : place]
    origin = comparison.matching.names.get(old[0].chapter) if old else None
    quote = partial(words.of_sentences, old) if words and old else lambda *_: None
    old_links, new_links = correction.links or ((), ())
    outward = {link.url for unit in old for link in unit.record.links if not link.node}
    reworded = not _OF_WORDS.isdisjoint(correction.events)
    return TextCorrection(
        events=correction.events,
        kind=correction.kind,
        chapter=correction.chapter,
        sentences=tuple(unit.record.id for unit in new or before),
        old=quote(words_in(old), words_in(new)) if reworded else None,
        new=words_in(new),
        origin=origin if origin != correction.chapter else None,
        cells=published_cells(correction.cells, old[0], words) if old else (),
        old_links=tuple(
            url if url in outward and quote(url, "\n".join(new_links)) == url else None
            for url in old_links
        ),
        new_links=new_links,
        dropped=named(correction.dropped, shown),
        gained=named(correction.gained, shown),
    )
