"""Decide which markers have their note printed, so that each page holds the notes that it cites.

Printing a note once more moves later markers to other pages. So the document is laid out again
until every marker has its note on its page.
"""

from collections.abc import Callable, Sequence

_EXACT_ROUNDS = 4  # these also take away a note that is not needed, and so need not come to an end
_MOST_ROUNDS = 12

Pages = Callable[[Sequence[int]], Sequence[int]]


def placed_notes(notes: Sequence[int], pages_of: Pages, start: Sequence[int] = ()) -> list[int]:
    """`notes` has the note of each marker. Returns for each the marker under which it is printed.

    `pages_of` lays the document out with such a list, and gives the page of each marker.
    `start` is the result for a layout that was nearly the same.
    """
    if len(set(notes)) == len(notes):
        return [*range(len(notes))]
    printed = set(start or _firsts(notes).values())
    places = [(note, 0) for note in notes]
    for number in range(_MOST_ROUNDS):
        pages = pages_of(_leading_to(places, printed))
        places = [*zip(notes, pages, strict=True)]
        firsts = _firsts(places)
        served = {places[marker] for marker in printed}
        lacking = {marker for place, marker in firsts.items() if place not in served}
        if not lacking and (len(printed) == len(firsts) or number >= _EXACT_ROUNDS):
            return _leading_to(places, printed)
        printed = set(firsts.values()) if number < _EXACT_ROUNDS else printed | lacking
    return [*range(len(notes))]


def _firsts(keys: Sequence[object]) -> dict[object, int]:
    return {key: position for position, key in reversed([*enumerate(keys)])}


def _leading_to(places: Sequence[object], printed: set[int]) -> list[int]:
    on_page = {places[marker]: marker for marker in sorted(printed, reverse=True)}
    return [m if m in printed else on_page[place] for m, place in enumerate(places)]
