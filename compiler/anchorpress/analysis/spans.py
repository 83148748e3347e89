"""Carry a comparison's places over to another version of the same text."""

from collections.abc import Sequence

from msgspec.structs import replace

from anchorpress.analysis.word_diff import kept_words
from anchorpress.model.originals import Alteration, Comparison, Difference


def refitted(comparison: Comparison, old: str, new: str) -> Comparison:
    """The comparison of `old`, with its spans and words taken from `new`.

    A span that ends in changed words takes in all that replaced them. One with no words left goes.
    """
    if old == new or not (comparison.differences or comparison.alterations):
        return comparison
    kept = kept_words(old, new)
    differences = []
    for difference in comparison.differences:
        if difference.span is None:
            differences.append(difference)
        elif span := _moved(difference.span, kept, new):
            differences.append(Difference(new[slice(*span)], span))
    alterations = (
        Alteration(alteration.kind, span)
        for alteration in comparison.alterations
        if (span := _moved(alteration.span, kept, new))
    )
    return replace(
        comparison, differences=tuple(dict.fromkeys(differences)), alterations=tuple(alterations)
    )


def _moved(
    span: tuple[int, int], kept: Sequence[tuple[int, int, int]], new: str
) -> tuple[int, int] | None:
    first, last = span
    start = max((to + min(first - at, size) for at, to, size in kept if at <= first), default=0)
    end = min(
        (to + max(last - at, 0) for at, to, size in kept if at + size >= last), default=len(new)
    )
    words = new[start:end]
    start, end = end - len(words.lstrip()), start + len(words.rstrip())
    return (start, end) if start < end else None
