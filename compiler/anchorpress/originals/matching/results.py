"""Turn what a search has found, or has failed to find, into a `Match`."""

from collections.abc import Iterable, Sequence, Set

from msgspec.structs import replace

from anchorpress.model.originals import Alteration, Difference
from anchorpress.originals.document import Span
from anchorpress.originals.match import Match
from anchorpress.originals.matching.alignment import Alignment, Stretch
from anchorpress.originals.matching.alterations import Marked, parts_between, unjoined
from anchorpress.originals.matching.copy import Copy
from anchorpress.originals.matching.differences import CLEAR, Words, differing_words, nearest
from anchorpress.originals.matching.keyed_text import KeyedText
from anchorpress.originals.matching.obstacles import obstacle_to, unread_pages
from anchorpress.originals.matching.original import Original
from anchorpress.originals.matching.places import characters_of, pages_of
from anchorpress.originals.matching.search import faults, readings

_LONGEST_WORDING = 240  # of the original, in a finding


def found(
    copy: Copy, original: Original, alignment: Alignment, marked: Sequence[Marked] = ()
) -> Match:
    match = Match(
        outcome="found",
        alterations=_alterations(copy, marked),
        characters=characters_of(copy.keyed, original.keyed, alignment, altered=bool(marked)),
        positions=tuple((s.theirs, s.ends[1]) for s in alignment if s.length),
    )
    return placed(match, original, alignment)


def mismatch(
    copy: Copy,
    original: Original,
    faulty: Alignment | None,
    marked: Sequence[Marked] = (),
    named: Set[int] = frozenset(),
) -> Match:
    """`faulty` is a place with the same key, if there is one."""
    ours, theirs = copy.keyed, original.keyed
    if faulty:
        words = differing_words(ours, copy.whole, theirs, faults(ours, original, faulty))
        return differing(copy, original, faulty, words)
    stretches: list[Stretch] = []
    words, parts = [], parts_between(ours, marked)
    for part in parts:
        if marked and (sound := readings(ours, part, original, named)[0]):
            after = stretches[-1].ends[1] if stretches else 0
            stretches += min(sound, key=lambda place: abs(place[0].theirs - after))
        elif near := nearest(ours, part, original):
            stretches += near.stretches
            words += differing_words(ours, part, theirs, near.faults) or [_unmatched(ours, part)]
        else:
            words.append(_unmatched(ours, part))
    agreeing = sum(stretch.length for stretch in stretches)
    if not agreeing or agreeing < CLEAR * sum(end - start for start, end in parts):
        obstacle = unread_pages(original.pages, sorted(named))
        return Match(outcome="unreadable" if obstacle else "not-found", obstacle=obstacle)
    words = words or unjoined(ours, original, stretches, marked)
    return differing(copy, original, stretches, words, marked)


def differing(
    copy: Copy,
    original: Original,
    stretches: Sequence[Stretch],
    words: Sequence[Words],
    marked: Sequence[Marked] = (),
) -> Match:
    spans = [copy.span_in_plain(mine) for mine, _ in words]
    theirs = [original.keyed.shown(its) for _, its in words]
    pages = pages_of(original.keyed, stretches)
    if obstacle := obstacle_to(copy, spans, theirs, original.pages, pages):
        return Match(outcome="unreadable", obstacle=obstacle)
    match = Match(
        outcome="differs",
        differences=tuple(Difference(copy.plain[slice(*span)], span) for span in spans),
        theirs=tuple(map(_shortened, theirs)),
        alterations=_alterations(copy, marked),
    )
    return placed(match, original, stretches)


def placed(match: Match, original: Original, stretches: Iterable[Stretch]) -> Match:
    pages = pages_of(original.keyed, stretches)
    return replace(match, pages=pages, labels=tuple(original.pages[n - 1].label for n in pages))


def _unmatched(ours: KeyedText, part: Span) -> Words:
    words = ours.words(*part)
    return (words[0][0], words[-1][1]), (0, 0)


def _alterations(copy: Copy, marked: Iterable[Marked]) -> tuple[Alteration, ...]:
    return tuple(Alteration(mark.kind, copy.span_in_plain(mark.span)) for mark in marked)


def _shortened(words: str) -> str:
    half = _LONGEST_WORDING // 2
    return words if len(words) <= _LONGEST_WORDING else f"{words[:half]} … {words[-half:]}"
