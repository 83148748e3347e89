"""Find a quoted phrase in the evidence, with the tolerance that originals have.

The search is imported late, so that a vault without quotations does not load it.
"""

from collections.abc import Sequence

Span = tuple[int, int]
Place = tuple[int, Span]  # the index of a text, and a span in it


def find_phrase(phrase: str, text: str) -> Span | None:
    """From the first quoted word to the last, with whatever an omission leaves out."""
    places = find_phrase_across(phrase, (text,))
    return places[0][1] if places else None


def find_phrase_across(phrase: str, texts: Sequence[str]) -> list[Place] | None:
    """One place in each text that holds some of it. The texts are read in turn, as one."""
    from anchorpress.checks.tracing.phrase_search import places_of

    return places_of(phrase, tuple(texts))


def nearest_phrase(phrase: str, texts: Sequence[str]) -> Place | None:
    """The whole words that are most like it, if any are close. This never decides a match."""
    from anchorpress.checks.tracing.phrase_nearest import nearest_place

    return nearest_place(phrase, texts)
